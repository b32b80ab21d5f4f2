"""The stored games in words: their list, and what was done with one."""

from gameai.app import stats
from gameai.app.library import StoredGame, Unopened
from gameai.app.lineup import Lineup
from gameai.wording.commands import command
from gameai.wording.lineup import lineup_in_words
from gameai.wording.narrator import narrator_of
from gameai.wording.text import Message, Term, Text, all_of, say, say_as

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
    return lineup_in_words(game.summary.started.game, game.lineup)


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


def verdict(result: stats.Result) -> Text:
    return _VERDICTS[result.verdict]()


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
