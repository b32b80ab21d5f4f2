"""Drawing a map of pointy-top hexes in characters: with outlines, or as bricks to save lines.

     _.-' '-._ _.-' '-._
    |D1 forest~D2 mount.|          |D1 forest|D2 mount.|
    |         ~         |          |_________|_________|
     '-._ _.-' ~~~~ _.-'

Bricks show no rivers. A map that has too little room even so is cut to the part that matters.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache

import click
from msgspec import Struct, structs

from gameai.cli.terminal import screen
from gameai.cli.terminal.screen import Size
from gameai.rules.hexes import Axial


class Ink(Struct, frozen=True):
    text: str
    colour: str | int | None = None  # by its name, or one of the terminal's 256
    bold: bool = False
    invert: bool = False
    background: int | None = None  # instead of the hex's

    def writing(self, text: str) -> "Ink":
        return structs.replace(self, text=text)


class Scale(Struct, frozen=True):
    half_width: int  # 3 to 5; a hex holds twice this, less one, characters a line
    lines: int  # of text in a hex
    outlines: bool = True  # without them a row of hexes takes only its lines of text

    @property
    def room(self) -> int:
        return 2 * self.half_width - 1


class Cell(Struct, frozen=True, eq=False):
    """Hand in the same cell while a hex is unchanged, and its row is not drawn anew."""

    lines: Sequence[Sequence[Ink]]
    outlined: bool = True
    background: int | None = None  # one of 256; then give every ink a colour that shows on it
    name: str = ""  # what a click on it types
    brackets: str = ""  # two signs that stand in place of its sides, to mark it


class MapLine(str):
    """A line of a map, which knows the hex at each of its columns."""

    hexes: Mapping[range, str]


# A cell without its lines: the column of its left side, whether it is outlined, and its ground.
_Shape = tuple[int, bool, int | None]

_RISING = {3: ".'", 4: "_.'", 5: "_.-'"}
_FALLING = {3: "'.", 4: "'._", 5: "'-._"}
_RAMPS = {3: "▃▅", 4: "▂▄▆", 5: "▂▃▅▆"}
_OUTLINE, _SEAM = "bright_black", 234
_RIVERS = {True: Ink("≈", 231, bold=True, background=33), False: Ink("~")}  # with colour, or not


def draw(
    cells: Mapping[Axial, Cell], scale: Scale, rivers: Iterable[tuple[Axial, Axial]] = ()
) -> list[str]:
    coloured, half, columns = screen.in_colour(), scale.half_width, screen.size().columns
    left = min(map(_across, cells))
    rows: defaultdict[int, dict[int, Cell]] = defaultdict(dict)  # by the column of its left side
    for at, cell in sorted(cells.items()):
        rows[at[1]][(_across(at) - left) * half] = cell
    # Where a river crosses a row's lines, or runs above a row: by that row and its first column.
    beside, above = defaultdict(set), defaultdict(set)
    for one, other in rivers if scale.outlines else ():
        if one in cells or other in cells:
            column = (max(_across(one), _across(other)) - left) * half
            if one[1] == other[1]:
                beside[one[1]].add(column)
            else:
                above[max(one[1], other[1])].add(column + 1)

    def shapes(r: int) -> tuple[_Shape, ...]:
        row = rows.get(r, {}).items()
        return tuple((x, cell.outlined, cell.background if coloured else None) for x, cell in row)

    lines = []
    for r in range(min(rows), max(rows) + 2):
        if scale.outlines:
            lines.append(_seam(shapes(r - 1), shapes(r), frozenset(above[r]), half, coloured))
        if r in rows:
            row = tuple(rows[r].items())
            lines += _bodies(row, frozenset(beside[r]), scale, columns, coloured)
    return [line for line in lines if line]


def height(places: Collection[Axial], scale: Scale) -> int:
    rows = [r for _, r in places]
    return (max(rows) - min(rows) + 1) * (scale.lines + scale.outlines) + scale.outlines


def fits(places: Collection[Axial], scale: Scale, columns: int) -> bool:
    across = [*map(_across, places)]
    return (max(across) - min(across) + 2) * scale.half_width <= columns


def around(weights: Mapping[Axial, float], scale: Scale, size: Size) -> list[Axial]:
    """The part of a map that fits and weighs most. Give the hexes of a move the most weight."""
    rows = (size.lines - scale.outlines) // (scale.lines + scale.outlines)
    band = _heaviest(weights, lambda at: at[1], rows)
    return list(_heaviest(band, _across, size.columns // scale.half_width - 1))


def _heaviest(
    weights: Mapping[Axial, float], index: Callable[[Axial], int], span: int
) -> Mapping[Axial, float]:
    """Of stretches that weigh the same, the one that has its weight nearest to the middle."""
    sums: defaultdict[int, float] = defaultdict(float)
    for at, weight in weights.items():
        sums[index(at)] += weight
    if not sums or span < 1:
        return {}
    if max(sums) - min(sums) < span:
        return weights

    def merit(start: int) -> tuple[float, float]:
        inside = [(n, sums.get(n, 0)) for n in range(start, start + span)]
        middle = start + (span - 1) / 2
        return sum(w for _, w in inside), -sum(w * abs(n - middle) for n, w in inside)

    start = max(range(min(sums), max(sums) - span + 2), key=merit)
    return {at: weight for at, weight in weights.items() if start <= index(at) < start + span}


def strips(places: Iterable[Axial], scale: Scale, columns: int) -> list[list[Axial]]:
    """A map that is too wide, cut into parts to draw one below the other."""
    across = {at: _across(at) for at in places}
    left = min(across.values())
    span = max(2, columns // scale.half_width - 1)
    parts = defaultdict(list)
    for at, x in across.items():
        parts[(x - left) // span].append(at)
    return [parts[number] for number in sorted(parts)]


def _across(at: Axial) -> int:
    """In half hexes."""
    return 2 * at[0] + at[1]


def river_sign() -> Ink:
    return _RIVERS[screen.in_colour()]


def width(inks: Iterable[Ink]) -> int:
    return sum([len(ink.text) for ink in inks])


def paint(inks: Iterable[Ink]) -> str:
    """A line of inks outside any map."""
    coloured = screen.in_colour()
    return "".join([_painted(ink, None) if coloured else ink.text for ink in inks])


@lru_cache(maxsize=128)
def _bodies(
    cells: tuple[tuple[int, Cell], ...],
    wet: frozenset[int],
    scale: Scale,
    columns: int,
    coloured: bool,
) -> list[str]:
    """The lines of text of one row of hexes, with the sides between them."""
    row, step, room = dict(cells), 2 * scale.half_width, scale.room
    hexes = {range(x + 1, x + step): cell.name for x, cell in row.items() if cell.name}
    walls = sorted({*row, *(x + step for x in row)})
    sides = {x: _side(row.get(x - step), row.get(x), x in wet, scale, coloured) for x in walls}
    lines: list[str] = []
    for line in range(scale.lines):
        floor = not scale.outlines and 0 < line == scale.lines - 1
        parts, column = [], 0
        for x, side in sides.items():
            if x < columns:  # the last side may fall off, where the map just fills the screen
                parts += [" " * (x - column), side[line % len(side)]]
            column = x + 1
            if cell := row.get(x):
                inks = tuple(cell.lines[line]) if line < len(cell.lines) else ()
                parts.append(
                    _inside(inks, cell.background, room, floor and cell.outlined, coloured)
                )
                column += room
        drawn = MapLine("".join(parts).rstrip())
        drawn.hexes = hexes
        lines.append(drawn)
    return lines


def _side(
    left: Cell | None, right: Cell | None, wet: bool, scale: Scale, coloured: bool
) -> list[str]:
    """What stands between two hexes. Where that is more than one sign, the lines take turns."""
    brackets = (right.brackets[:1] if right else "") + (left.brackets[1:] if left else "")
    brackets = brackets.strip("()") or brackets  # round ones give way
    inks = [Ink(bracket, "yellow", bold=True) for bracket in brackets] + [_RIVERS[coloured]] * wet
    if not inks:
        outlined = [cell for cell in (right, left) if cell and cell.outlined]
        grounds = [cell.background if cell and coloured else None for cell in (right, left)]
        if not outlined:
            return [" "]
        if not scale.outlines:  # a brick's side is a plain line
            grounds = [None, None]
        way = "w" if outlined[0] is right else "e"
        inks = [_edge(way, scale.half_width, *(grounds if way == "w" else grounds[::-1]))]
    return [_painted(ink, None) if coloured else ink.text for ink in inks]


@lru_cache(maxsize=128)
def _seam(
    upper: tuple[_Shape, ...],
    lower: tuple[_Shape, ...],
    wet: frozenset[int],
    half: int,
    coloured: bool,
) -> str:
    """The line between two rows: the feet of the upper hexes, and the heads of the lower."""
    inks: dict[int, Ink] = {}
    for row, opposite, pole in ((upper, lower, "s"), (lower, upper, "n")):
        beyond = {x: ground for x, _, ground in opposite}
        for x, outlined, ground in row:
            if outlined:
                inks[x + 1] = _edge(f"{pole}w", half, ground, beyond.get(x - half))
                inks[x + half + 1] = _edge(f"{pole}e", half, ground, beyond.get(x + half))
            if ground is not None:
                flooded = x + 1 in wet and x + half + 1 in wet
                inks[x + half] = _RIVERS[True] if flooded else Ink(" ", background=ground)
    river = _RIVERS[coloured]
    inks |= {x: river.writing(river.text * (half - 1)) for x in wet}
    parts, column = [], 0
    for x, ink in sorted(inks.items()):
        parts += [" " * (x - column), _painted(ink, None) if coloured else ink.text]
        column = x + len(ink.text)
    return "".join(parts).rstrip()


@lru_cache(maxsize=512)
def _edge(way: str, half: int, ground: int | None, beyond: int | None) -> Ink:
    """A line between like grounds, and otherwise blocks that shade from one into the other."""
    rising = way in ("nw", "se")
    if ground == beyond:
        slope = (_RISING if rising else _FALLING)[half]
        if ground is None:
            return Ink(slope if way[1:] else "|", _OUTLINE)
        return Ink(slope if way[1:] else "│", _SEAM, background=ground)
    if not way[1:]:
        return Ink("▐" if way == "w" else "▌", ground, background=beyond)
    upper, lower = (beyond, ground) if way[0] == "n" else (ground, beyond)
    ramp = _RAMPS[half] if rising else _RAMPS[half][::-1]
    # Blocks stand on the line, so above the terminal's own background they are inverted.
    return Ink(ramp, upper, invert=True) if lower is None else Ink(ramp, lower, background=upper)


@lru_cache(maxsize=1024)
def _inside(
    inks: tuple[Ink, ...], ground: int | None, room: int, floor: bool, coloured: bool
) -> str:
    """The inks in the middle, cut off if they must be. A brick's last line draws its floor."""
    spare, line = room, []
    for ink in inks:
        line.append(ink if len(ink.text) <= spare else ink.writing(ink.text[:spare]))
        spare -= len(line[-1].text)
    filler, colour = ("_", _SEAM) if floor else (" ", None)
    line = [Ink(filler * (spare // 2), colour), *line, Ink(filler * (spare - spare // 2), colour)]
    return "".join([_painted(ink, ground) if coloured else ink.text for ink in line])


def _painted(ink: Ink, ground: int | None) -> str:
    background = ground if ink.background is None else ink.background
    codes = _codes(ink.colour, background, ink.bold, ink.invert) if ink.text else ""
    return f"{codes}{ink.text}\x1b[0m" if codes else ink.text


@lru_cache(maxsize=512)
def _codes(colour: str | int | None, background: int | None, bold: bool, invert: bool) -> str:
    return click.style("", colour, background, bold or None, reverse=invert or None, reset=False)
