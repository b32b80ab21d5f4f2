"""Wins and scores over all finished games."""

import csv
import io
from collections.abc import Sequence

import click

from gameai.app import library, stats
from gameai.app.lineup import Lineup
from gameai.cli.shell import command, options
from gameai.cli.terminal import layout, plots, prompts, reviews, screen, tables
from gameai.wording import stats as wording
from gameai.wording.review import Review

_BEGINS_A_FORMULA = tuple("=+-@＝＋－＠")


@command("stats")
@click.option(
    "--all", "in_full", is_flag=True, help="Add the results by level, opponent, side and month."
)
@click.option(
    "--csv", "as_csv", is_flag=True, help="Print a row for each result, for a spreadsheet."
)
@options.as_json
def stats_command(in_full: bool, as_csv: bool, as_json: bool) -> None:
    options.at_most_one({"--all": in_full, "--csv": as_csv, "--json": as_json})
    summed = stats.sum_up(library.shelf())
    if as_json:
        screen.say_json(_as_data(summed))
        return
    if as_csv:
        # Without the mark at its start, Excel would read it in the system's old code page.
        click.echo(_as_csv(summed.results).encode("utf-8-sig"), nl=False)
        return
    overviews = {game: wording.overview(game, r) for game, r in summed.of_each_game().items()}
    notes = [line for note in wording.notes(summed) for line in layout.paragraph(note)]
    if in_full:
        blocks = [
            block
            for game, overview in overviews.items()
            for block in (reviews.in_full(overview), tables.table(wording.breakdown(summed, game)))
        ]
    else:
        blocks = _fitting(list(overviews.values()), reviews.SCREEN - len(notes))
    prompts.page([line for block in blocks for line in ("", *block)][1:] + notes)


def _fitting(overviews: Sequence[Review], room: int) -> list[list[str]]:
    """The plots go first, and then all but the heading of the games not played last."""

    every = len(overviews)
    for plotted, told in ((every, every), (1, every), (0, every), (0, 1)):
        blocks = [
            layout.title(overview.heading)
            + reviews.findings(overview.findings if index < told else ())
            + plots.draw(overview.plots if index < plotted else ())
            for index, overview in enumerate(overviews)
        ]
        if sum(len(lines) + 1 for lines in blocks) - 1 <= room:
            break
    return blocks


def _as_csv(results: Sequence[stats.Result]) -> str:
    items = dict.fromkeys(name for result in results for name in result.items)
    scored = {(result.game, name) for result in results for name in result.items}
    columns = ["name", "game", "played", "verdict", "score", "opponent_score", *Lineup._fields]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*columns, *(f"{side}_{name}" for name in items for side in ("your", "their"))])
    for result in results:
        fields = _result_as_data(result) | {"played": result.played.replace("T", " ").rstrip("Z")}
        none = {name: (0, 0) if (result.game, name) in scored else ("", "") for name in items}
        points = (n for pair in (none | result.items).values() for n in pair)
        writer.writerow([*(_as_cell(fields[column]) for column in columns), *points])
    return text.getvalue()


def _as_cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running the text."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(_BEGINS_A_FORMULA)
    return f"'{value}" if is_formula else value


def _as_data(summed: stats.Stats) -> dict[str, object]:
    games = summed.of_each_game()
    return {
        "stats": [row._asdict() for row in stats.rows(summed.results, *stats.BREAKDOWN)],
        "months": [row._asdict() for row in stats.rows(summed.results, "month")],
        "results": [_result_as_data(result) for result in summed.results],
        "left_out": summed.left_out,
        "points": [
            {"game": game, "item": name, "mean": round(ours, 1), "opponent_mean": round(theirs, 1)}
            for game, results in games.items()
            for name, (ours, theirs) in stats.mean_points(results).items()
        ],
        "combats": [
            {"game": game, **combats._asdict()}
            for game, results in games.items()
            if (combats := stats.combats(results)).fought
        ],
    }


def _result_as_data(result: stats.Result) -> dict[str, object]:
    fields = result._asdict()
    del fields["lineup"], fields["items"], fields["path"]
    return fields | result.lineup._asdict()
