"""Wins and scores over all finished games."""

from collections.abc import Iterator, Sequence

from gameai.app import library, stats
from gameai.app.parts import game_names
from gameai.cli.shell import options
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, screen
from gameai.wording import library as wording

_MONTHS_SHOWN = 12
_GAMES_SHOWN = 10
_LONGEST_BAR = 20


@command("stats")
@options.as_json
def stats_command(as_json: bool) -> None:
    summed = stats.sum_up(library.shelf())
    if as_json:
        screen.say_json(_as_data(summed))
        return
    blocks = [block for game in game_names() for block in _of_game(summed, game)]
    blocks = blocks or [layout.paragraph(wording.nothing_scored())]
    if any(summed.left_out.values()):
        blocks.append(layout.paragraph(wording.left_out(summed.left_out)))
    screen.say(*[line for block in blocks for line in ("", *block)][1:])


def _of_game(summed: stats.Stats, game: str) -> Iterator[list[str]]:
    rows = [row for row in summed.rows() if row.game == game]
    months = [row for row in summed.months() if row.game == game]
    if len(months) > 1:
        rows += months[-_MONTHS_SHOWN:]
    if rows:
        yield _table(rows)
        if len(rows[0].results) > 1:
            yield _latest(rows[0])


def _table(rows: Sequence[stats.Row]) -> list[str]:
    head, whole, *parts = wording.figures(rows)
    return layout.table([head, whole, *((f"  {name}", *figures) for name, *figures in parts)])


def _latest(row: stats.Row) -> list[str]:
    """A bar for each of your scores, so that the eye finds the trend."""
    results = row.results[-_GAMES_SHOWN:]
    highest = max(1, *(result.score for result in results))
    verdicts = [wording.verdict(result) for result in results]
    room = max(map(layout.width, verdicts))
    lines = layout.title(wording.latest(row.game))
    for result, verdict in zip(results, verdicts, strict=True):
        facts = f"  {result.played[:10]}  {layout.pad(verdict, room)}  {wording.score(result):>7}"
        longest = min(_LONGEST_BAR, screen.size().columns - layout.width(facts) - 2)
        lines += layout.paragraph(f"{facts}  {'#' * (longest * result.score // highest)}".rstrip())
    trend = wording.trend(row.results)
    return [*lines, *(layout.paragraph(trend) if trend else ())]


def _as_data(summed: stats.Stats) -> dict[str, object]:
    return {
        "stats": [_row_as_data(row) for row in summed.rows()],
        "months": [_row_as_data(row) for row in summed.months()],
        "results": [_result_as_data(result) for result in summed.results],
        "left_out": summed.left_out,
    }


def _row_as_data(row: stats.Row) -> dict[str, object]:
    return {"game": row.game, "by": row.by, "value": row.value, **row.figures._asdict()}


def _result_as_data(result: stats.Result) -> dict[str, object]:
    fields = result._asdict()
    del fields["lineup"]
    return fields | result.lineup._asdict()
