"""A review and a score as markup, for both pages. Their style is review.css."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from markupsafe import Markup

from gameai.events import GameScored
from gameai.web import board, svg
from gameai.web.svg import tag
from gameai.wording import say, scores
from gameai.wording.narrator import Narrator
from gameai.wording.review import Moment, Plot, ReviewFinding

_DASHES = (None, "7 5", "1 5", "10 5 1 5", "3 4", "14 5")  # so lines differ in more than colour


def _last(values: Sequence[int]) -> Markup:
    return tag("b", values[-1])


def plot(shown: Plot, figure: Callable[[Sequence[int]], Markup] = _last) -> Markup:
    """`figure` stands beside a name. All is placed by percentages, so only the lines stretch."""
    last = max(len(series.values) for series in shown.series) - 1
    highest = max(value for series in shown.series for value in series.values)
    levels = _ticks(max(highest, 4))

    def down(value: int) -> float:
        return round(100 - 100 * max(value, 0) / levels[-1], 1)

    axes, lines, legend = [], [], []
    for level in levels:
        y = f"{down(level):g}%"
        axes += [tag("line", x2="100%", y1=y, y2=y), tag("text", level, x=-8, y=y, class_="level")]
    for index in (tick for tick in _ticks(max(last, 1)) if tick <= last):
        x = f"{across(index, last):g}%"
        number = index + shown.first
        axes.append(
            tag("text", number if index else f"{shown.unit()} {number}", x=x, y="100%", dy=17)
        )
    for rank, (name, values, colour, _) in enumerate(shown.series):
        dashes = _DASHES[rank % len(_DASHES)]
        pen = {"class_": svg.paint(colour, "series"), "stroke_dasharray": dashes}
        points = [(across(index, last), down(value)) for index, value in enumerate(values)]
        lines.append(tag("polyline", points=points, **pen))
        sample = board.icon(tag("path", d="M-20 0H20", **pen))
        legend.append(tag("li", sample, f"{name} ", figure(values)))
    chart = tag(
        "svg",
        *axes,
        tag("svg", *lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        tag("line", x1="100%", x2="100%", y2="100%", class_="cursor"),
        class_="chart",
        role="img",
        aria_label=say("A plot. The highest value is {highest}.", highest=highest),
    )
    return tag("figure", tag("figcaption", shown.title), tag("ul", *legend), chart, class_="plot")


def across(index: int, last: int) -> float:
    return round(100 * index / max(last, 1), 1)


def _ticks(highest: int) -> range:
    """At most six round numbers, from 0 to at least `highest`."""
    power = 10 ** max(len(str(highest)) - 2, 0)
    pitch = next(n * power for n in (1, 2, 5, 10, 20) if 5 * n * power >= highest)
    return range(0, math.ceil(highest / pitch) * pitch + 1, pitch)


def title_of(moment: Moment) -> str:
    return f"{say('Turn {turn}', turn=moment.turn)} · {moment.label}"


def findings(found: Iterable[ReviewFinding]) -> Iterator[Markup]:
    """A table stands in for the text that sums it up."""
    for label, run in groupby(found, lambda finding: finding.label):
        told = [table(each.table) if each.table else tag("p", each.text) for each in run]
        yield tag("div", tag("h3", label) if label else "", *told, class_="finding")


def table(rows: Sequence[Sequence[object]], style: str = "") -> Markup:
    """The first row has the headings, and the first cell of each other row names it."""
    head = tag("tr", *(tag("th", cell, scope="col") if cell else tag("td") for cell in rows[0]))
    body = [
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, *cells in rows[1:]
    ]
    whole = tag("table", tag("thead", head), tag("tbody", *body))
    return tag("div", whole, class_=f"grid {style}".strip())


def sheets(narrator: Narrator[Any], result: GameScored) -> Markup:
    tables = (table(scores.rows(narrator, sheet), "sheet") for sheet in scores.ranked(result))
    return tag("div", *tables, class_="sheets")
