"""The results over all games in words: where the points go, and what is still to be beaten."""

from collections.abc import Iterator, Sequence

from gameai.app import stats
from gameai.wording import Counted, Heading, Term, Text, all_of, joined, say, say_as, say_counted
from gameai.wording.lineup import lineup_in_words
from gameai.wording.narrator import narrator_of
from gameai.wording.review import (
    Plot,
    Review,
    ReviewFinding,
    Series,
    decimal,
    item_name,
    reviewer_of,
    signed,
)

_MONTHS_SHOWN = 12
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


def overview(game: str, results: Sequence[stats.Result]) -> Review:
    """Of one game's results, in the shape of a review."""
    (whole,) = stats.rows(results, "game")
    details = (
        say("won {won} of {played}", won=whole.won, played=whole.played),
        say("mean {ours}:{theirs}", ours=decimal(whole.mean), theirs=decimal(whole.opponent_mean)),
        say("best {score}", score=whole.best),
    )
    return Review(
        heading=Heading(narrator_of(game).title(), details),
        plots=[_plot(results)] if results[1:] else [],
        findings=[
            *_points(game, results),
            *_combats(results),
            _trend(results),
            *_unbeaten(results),
        ],
    )


def _sides() -> tuple[Text, Text]:
    return say_as("column of figures", "you"), say_as("column of figures", "opponent")


def _plot(results: Sequence[stats.Result]) -> Plot:
    latest, (you, opponent) = results[-2 * stats.RECENT :], _sides()
    series = [
        Series(you, [result.score for result in latest]),
        Series(opponent, [result.opponent_score for result in latest], "grey"),
    ]
    unit = Term("along a plot", "game")
    return Plot(say_as("plot", "Score"), series, unit, first=len(results) - len(latest) + 1)


def _points(game: str, results: Sequence[stats.Result]) -> Iterator[ReviewFinding]:
    means = stats.mean_points(results)
    if len(means) > 1:
        head = (say("Mean points"), *_sides(), say_as("column of figures", "gap"))
        rows = [
            (item_name(game, name), decimal(ours), decimal(theirs), signed(ours - theirs))
            for name, (ours, theirs) in means.items()
        ]
        yield ReviewFinding("points", "", table=[head, *rows])


def _combats(results: Sequence[stats.Result]) -> Iterator[ReviewFinding]:
    games, fought, won, expected = stats.combats(results)
    if not fought:
        return
    parts = [
        say(
            "You won {won} of {fought}, and the chances add up to {expected}.",
            won=won,
            fought=fought,
            expected=decimal(expected),
        )
    ]
    if games < len(results):
        only = Counted("That is in the last {count} game.", "That is in the last {count} games.")
        parts.append(only(count=games))
    elif fought < stats.ENOUGH:
        parts.append(say("Too few to tell."))
    yield ReviewFinding("combats", say_as("label", "Combats"), joined(parts, " "))


def _trend(results: Sequence[stats.Result]) -> ReviewFinding:
    parts = [say("Too few games to tell a trend, or where you usually lose points.")]
    if trend := stats.trend(results):
        figures = say(
            "Mean gap {latest} in the last {games}, {before} before.",
            games=trend.games,
            latest=signed(trend.latest),
            before=signed(trend.before),
        )
        is_gaining = trend.latest > trend.before
        verdict = say("You are gaining.") if is_gaining else say("You are slipping.")
        parts = [figures, verdict if trend.is_clear else say("That may be chance.")]
    text = joined(filter(None, (*parts, _record(results))), " ")
    return ReviewFinding("trend", say_as("label", "Trend"), text)


def _unbeaten(results: Sequence[stats.Result]) -> Iterator[ReviewFinding]:
    reviewer = reviewer_of(results[0].game)
    tries = {
        _in_words(results[0], by, value): count
        for by, known in (("level", reviewer.levels), ("opponent", reviewer.opponents))
        for value, count in stats.unbeaten(results, by, known).items()
    }
    met = [f"{name} 0/{count}" for name, count in tries.items() if count]
    parts = [f"{joined(met)}."] if met else []
    if untried := [name for name, count in tries.items() if not count]:
        parts.append(say("Not yet tried: {names}.", names=joined(untried)))
    if parts:
        yield ReviewFinding("unbeaten", say_as("label", "Unbeaten"), joined(parts, " "))


def breakdown(summed: stats.Stats, game: str) -> list[tuple[str, ...]]:
    """Under its headings: one game's results in all, and by level, opponent, side and month."""
    results = summed.of_each_game()[game]
    rows, months = stats.rows(results, *stats.BREAKDOWN), stats.rows(results, "month")
    rows += months[-_MONTHS_SHOWN:] if months[1:] else []
    columns = {
        # Translators: the headings over numbers of games, and over scores. Keep them short.
        "played": say_as("column of figures", "played"),
        "won": say_as("column of figures", "won"),
        "drawn": say_as("column of figures", "drawn"),
        "lost": say_as("column of figures", "lost"),
        "mean": say_as("column of figures", "mean"),
        "best": say_as("column of figures", "best"),
        "opponent_mean": say_as("column of figures", "their mean"),
    }
    if not rows[0].drawn:  # which is rare, and room is short
        del columns["drawn"]
    cells = [
        (_row_name(row, results[0]), *(decimal(getattr(row, column)) for column in columns))
        for row in rows
    ]
    return [("", *columns.values()), *cells]


def _row_name(row: stats.StatsRow, result: stats.Result) -> str:
    if row.by == "game":
        return narrator_of(row.game).title()
    if row.by == "month":
        # Translators: {month} is a year and a month, as in 2026-03.
        return say_as("games grouped by", "in {month}", month=row.value)
    return _ROWS[row.by](value=_in_words(result, row.by, row.value))


def _in_words(result: stats.Result, by: str, value: str) -> str:
    """One field of a lineup. A game words only whole ones, so any result of it gives the rest."""
    lineup = lineup_in_words(result.game, result.lineup._replace(**{by: value}))
    return lineup[lineup._fields.index(by)]


def _record(results: Sequence[stats.Result]) -> Text | None:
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


def notes(summed: stats.Stats) -> Iterator[Text]:
    if not summed.results:
        yield say("No game has been scored yet.")
    if kinds := [_LEFT_OUT[kind](count=count) for kind, count in summed.left_out.items() if count]:
        yield say("Left out: {games}.", games=all_of(kinds))
