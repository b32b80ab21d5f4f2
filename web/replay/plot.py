"""The plot of the opponent's score. It is placed by percentages, so that only its lines stretch."""

import math
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from gameai.web import board, svg
from gameai.web.picture import Series
from gameai.web.replay import timeline
from gameai.web.svg import tag
from gameai.wording import replay as words
from gameai.wording.text import say

_DASHES = (None, "7 5", "1 5", "10 5 1 5", "3 4", "14 5")  # so lines differ in more than colour


def across(step: int, steps: int) -> float:
    return round(100 * step / max(steps - 1, 1), 1)


def plot(steps: Sequence[Mapping[Series, int]], turns: Sequence[int]) -> Iterator[Markup]:
    """`turns` has the turn of each step."""
    highest = max((value for values in steps for value in values.values()), default=0)
    levels = _ticks(max(highest, 4))

    def down(value: int) -> float:
        return round(100 - 100 * value / levels[-1], 1)

    axes, lines, dots, legend = [], [], [], []
    for level in levels:
        y = f"{down(level):g}%"
        axes += [tag("line", x2="100%", y1=y, y2=y), tag("text", level, x=-8, y=y, class_="level")]
    ends = {turn: step for step, turn in enumerate(turns)} | {0: 0}
    for turn in filter(ends.__contains__, _ticks(max(ends))):
        x = f"{across(ends[turn], len(steps)):g}%"
        axes.append(tag("text", turn or words.TURN(turn=0), x=x, y="100%", dy=17))
    for number, series in enumerate(timeline.appearances(steps)):
        dashes = _DASHES[number % len(_DASHES)]
        pen = {"class_": svg.paint(series.colour, "series"), "stroke_dasharray": dashes}
        heights = [values.get(series, 0) for values in steps]
        points = [(across(step, len(steps)), down(height)) for step, height in enumerate(heights)]
        lines.append(tag("polyline", points=points, **pen))
        x, y = (f"{share:g}%" for share in points[-1])
        dots.append(tag("circle", cx=x, cy=y, r=4.5, class_=svg.paint(series.colour)))
        sample = board.icon(tag("path", d="M-20 0H20", **pen))
        now = timeline.changing("b", [[height] for height in heights])
        legend.append(tag("li", sample, f"{series.name} ", *now))
    yield tag("ul", *legend)
    yield tag(
        "svg",
        *axes,
        tag("svg", *lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        tag("line", id="cursor", x1="100%", x2="100%", y2="100%"),
        *dots,
        id="chart",
        role="img",
        aria_label=say("A plot by turn. The highest value is {highest}.", highest=highest),
    )


def _ticks(highest: int) -> range:
    """At most six round numbers, from 0 to at least `highest`."""
    power = 10 ** max(len(str(highest)) - 2, 0)
    pitch = next(n * power for n in (1, 2, 5, 10, 20) if 5 * n * power >= highest)
    return range(0, math.ceil(highest / pitch) * pitch + 1, pitch)
