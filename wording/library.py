"""The stored games in words: their list, what was done with one, and the results over all."""

from collections.abc import Mapping, Sequence

from gameai.app import stats
from gameai.app.library import StoredGame, Unopened
from gameai.app.set_up import Lineup
from gameai.wording.commands import command
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.text import Counted, Message, Term, Text, all_of, say, say_as, say_counted

_COPIES = {
    "same": Message("{name} is a copy of {other}."),
    "behind": Message("{name} is an earlier copy of {other}, which goes on after line {line}."),
    "parted": Message(
        "{name} and {other} are copies of one game, which part ways after line {line}, "
        "in turn {turn}."
    ),
}
_VERDICTS = {
    "won": Term("a game's result", "won"),
    "drawn": Term("a game's result", "drawn"),
    "lost": Term("a game's result", "lost"),
}
_ROWS = {
    "level": Term("games grouped by", "level {value}"),
    "opponent": Term("games grouped by", "against {value}"),
    "played_as": Term("games grouped by", "as {value}"),
}
_LEFT_OUT = {
    "demo": Counted("{count} demo", "{count} demos"),
    "unfinished": Counted("{count} unfinished game", "{count} unfinished games"),
    "unscored": Counted("{count} game with no score", "{count} games with no score"),
    "damaged": Counted("{count} damaged log", "{count} damaged logs"),
    "copy": Counted("{count} copy", "{count} copies"),
}


def game_columns() -> tuple[Text, ...]:
    return (
        # Translators: the headings of the list of games. Keep them short.
        say_as("column of games", "name"),
        say_as("column of games", "against"),
        say_as("column of games", "level"),
        say_as("column of games", "played"),
        say_as("column of games", "standing"),
        say_as("column of games", "score"),
    )


def lineup(game: StoredGame) -> Lineup:
    return set_up_words_of(game.summary.started.game).lineup(game.lineup)


def standing(game: StoredGame | Unopened) -> Text:
    if isinstance(game, Unopened):
        return say_as("a game's standing", "damaged")
    if result := game.summary.result:
        winners = [narrator_of(game.summary.started.game).seat(seat) for seat in result.winners]
        if len(winners) == 1:
            return say_as("a game's standing", "{side} won", side=winners[0])
        return say_as("a game's standing", "{sides} won", sides=all_of(winners))
    if game.summary.end.stage == "over":
        return say_as("a game's standing", "not scored")
    return say_as("a game's standing", "turn {turn}", turn=game.summary.end.turn)


def score(result: stats.Result | None) -> str:
    """Yours, then the opponent's."""
    return f"{result.score}:{result.opponent_score}" if result else ""


def copy_note(game: StoredGame | Unopened) -> Text | None:
    if isinstance(game, Unopened) or (copy := game.copy) is None:
        return None
    return _COPIES[copy.relation](
        name=game.name, other=copy.of.stem, line=copy.line, turn=copy.turn
    )


def no_games() -> str:
    none, hint = say("There are no games yet."), say("{step} starts one.", step=command("new"))
    return f"{none} {hint}"


def now_current(name: str) -> Text:
    return say("The current game is now {name}.", name=name)


def renamed(name: str) -> Text:
    return say("It is now called {name}.", name=name)


def imported(*, cut_short: bool) -> Text:
    if cut_short:
        return say("The log is imported, without its unfinished last command.")
    return say("The log is imported.")


def rescued(line: int) -> Text:
    return say("It is saved up to line {line}. Check it against the table.", line=line)


def forked(turn: int, *, same_cards: bool) -> Text:
    if same_cards:
        return say("Forked after turn {turn}. The unseen cards come in the same order.", turn=turn)
    return say("Forked after turn {turn}. The unseen cards are shuffled anew.", turn=turn)


def figures(rows: Sequence[stats.Row]) -> list[tuple[str, ...]]:
    """A table under its headings. The first row is the whole game's."""
    columns = _figure_columns()
    if not rows[0].figures.drawn:  # which is rare, and room is short
        del columns["drawn"]
    cells = [
        (_row_name(row), *(_figure(getattr(row.figures, column)) for column in columns))
        for row in rows
    ]
    return [("", *columns.values()), *cells]


def _figure_columns() -> dict[str, Text]:
    return {
        # Translators: the headings over numbers of games, and over scores. Keep them short.
        "played": say_as("column of figures", "played"),
        "won": say_as("column of figures", "won"),
        "drawn": say_as("column of figures", "drawn"),
        "lost": say_as("column of figures", "lost"),
        "mean": say_as("column of figures", "mean"),
        "best": say_as("column of figures", "best"),
        "opponent_mean": say_as("column of figures", "their mean"),
    }


def _figure(number: float) -> str:
    # Translators: what stands before the tenths of a number, as in 41.5.
    return str(number).replace(".", say_as("decimal mark", "."))


def _row_name(row: stats.Row) -> str:
    narrator = narrator_of(row.game)
    if row.by == "game":
        return narrator.title()
    if row.by == "month":
        # Translators: {month} is a year and a month, as in 2026-03.
        return say_as("games grouped by", "in {month}", month=row.value)
    lineup = row.results[0].lineup._replace(**{row.by: row.value})
    return _ROWS[row.by](value=getattr(set_up_words_of(row.game).lineup(lineup), row.by))


def latest(game: str) -> Text:
    return say("The latest games of {game}", game=narrator_of(game).title())


def verdict(result: stats.Result) -> Text:
    return _VERDICTS[result.verdict]()


def trend(results: Sequence[stats.Result]) -> Text | None:
    """What stands out about the latest of one game's results."""
    *earlier, last = results
    if earlier and last.score > max(result.score for result in earlier):
        return say("Your last score, {score}, is your best so far.", score=last.score)
    if last.verdict == "won" and (count := stats.streak(results)) > 1:
        return say_counted(
            "You have won {count} game in a row.",
            "You have won {count} games in a row.",
            count=count,
        )
    return None


def nothing_scored() -> Text:
    return say("No game has been scored yet.")


def left_out(counts: Mapping[str, int]) -> Text:
    kinds = [_LEFT_OUT[kind](count=count) for kind, count in counts.items() if count]
    return say("Left out: {games}.", games=all_of(kinds))
