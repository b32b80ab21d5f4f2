"""Plots as rows of bars, one series to a row, so that they need no colour and no key."""

from collections.abc import Sequence

from gameai.cli.terminal import layout, screen
from gameai.wording.review import Plot

_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " _.,-=+*#"
_LEAST_ROOM = 24  # for the bars, or else their names go above them
_WIDEST_BAR = 3


def draw(plots: Sequence[Plot]) -> list[str]:
    """Above one axis. The series of a plot share its scale."""
    series = [each for plot in plots for each in plot.series]
    if not series:
        return []
    count = max(len(each.values) for each in series)
    titles = max(layout.width(plot.title) for plot in plots) + 2
    unit = plots[0].unit()
    names = max(map(layout.width, (unit, *(each.name for each in series)))) + 1
    figure = max(len(str(each.values[-1])) for each in series if each.values) + 1
    columns = screen.size().columns
    if columns - titles - names - figure < _LEAST_ROOM:
        titles = 0
    room = max(1, columns - titles - names - figure)
    shown, cells = _sampled(count, room), max(1, min(_WIDEST_BAR, room // count))
    lines = []
    for plot in plots:
        title = plot.title if titles else ""
        lines += [] if titles else layout.title(plot.title)
        top = max(1, *(value for each in plot.series for value in each.values))
        for name, values, *_ in plot.series:
            picked = [values[at] for at in shown if at < len(values)]
            row = _steps(picked, cells) if plot.few else _bars(picked, top, cells)
            label = screen.paint(layout.pad(title, titles), bold=True) + layout.pad(name, names)
            lines.append(f"{label}{row}{picked[-1]:>{figure}}")
            title = ""
    axis = _axis([at + plots[0].first for at in shown], cells)
    return [*lines, " " * titles + layout.pad(unit, names) + axis]


def _sampled(count: int, room: int) -> list[int]:
    """The values that get a bar: all, or every second and so on, and always the last."""
    pitch = -(-count // room)
    return list(range(count - 1, -1, -pitch))[::-1]


def _bars(values: Sequence[int], top: int, cells: int) -> str:
    blocks = _BLOCKS if screen.encodable(_BLOCKS) == _BLOCKS else _PLAIN_BLOCKS
    levels = (max(value > 0, round(value / top * (len(blocks) - 1))) for value in values)
    return "".join(blocks[level] * cells for level in levels)


def _steps(values: Sequence[int], cells: int) -> str:
    """The figure wherever it changes."""
    pairs = zip(values, (0, *values), strict=False)
    return "".join((str(now)[-1] if now != was else ".").ljust(cells) for now, was in pairs)


def _axis(numbers: Sequence[int], cells: int) -> str:
    pitch = 1 if len(numbers) * cells <= 20 and cells > 2 else 5
    axis = ""
    for index, number in enumerate(numbers):
        is_due = index == 0 or number // pitch != numbers[index - 1] // pitch
        if is_due and (index == 0 or len(axis) < index * cells):
            axis = axis.ljust(index * cells) + str(number)
    return axis
