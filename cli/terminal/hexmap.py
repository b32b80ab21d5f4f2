"""Drawing a map of pointy-top hexes in characters: with outlines, or as bricks to save lines.

     _.-' '-._ _.-' '-._
    |D1 forest~D2 mount.|          |D1 forest|D2 mount.|
    |         ~         |          |_________|_________|
     '-._ _.-' ~~~~ _.-'

Bricks show no rivers. A map that has too little room even so is cut to the part that matters.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter

from msgspec import Struct

from gameai.cli.terminal import screen
from gameai.cli.terminal.screen import Size
from gameai.rules.hexes import Axial
from gameai.wording import say

WIDE, NARROW = 5, 4  # half a hex, in columns
GREY = 8

_RISING = {NARROW: "_.'", WIDE: "_.-'"}
_FALLING = {NARROW: "'._", WIDE: "'-._"}
_RAMPS = {NARROW: "▂▄▆", WIDE: "▂▃▅▆"}
_SEAM, _YELLOW = 234, 3
_RESET = "\x1b[m"


class Ink(Struct, frozen=True):
    text: str
    colour: int | None = None  # one of the terminal's 256
    bold: bool = False
    invert: bool = False
    background: int | None = None  # instead of the hex's


class Scale(Struct, frozen=True):
    half_width: int
    lines: int  # of text in a hex
    outlines: bool = True  # without them a row of hexes takes only its lines of text
    coloured: bool = False

    @property
    def room(self) -> int:
        """For the characters of one line of a hex."""
        return 2 * self.half_width - 1


class Cell(Struct, frozen=True, eq=False):
    """Hand in the same cell while a hex is unchanged, and its row is not drawn anew."""

    lines: Sequence[str]  # painted, and as wide as the hex
    outlined: bool = False
    ground: int | None = None
    name: str = ""  # what a click on it types
    brackets: str = ""  # two signs that stand in place of its sides, to mark it


class MapLine(str):
    """A line of a map, which knows the hex at each of its columns."""

    hexes: Mapping[range, str]


# By the distance from the map's left edge to a hex's, in half hexes.
_Row = Mapping[int, Cell]
_NOTHING = Cell(())
_TEXT = attrgetter("text")


def cell(
    lines: Sequence[Sequence[Ink]], scale: Scale, ground: int | None, name: str, brackets: str = ""
) -> Cell:
    """Its inks stand in the middle, cut off if they must be. Only one with a ground is outlined.

    The ground is one of the 256 colours, so give every ink a colour that shows on it.
    """
    outlined, room = ground is not None, scale.room
    fillers = " _" if outlined and not scale.outlines else "   "[: scale.lines]  # a brick's floor
    if scale.coloured:
        drawn = [_inside(*each, ground, room) for each in zip(lines, fillers, strict=False)]
        return Cell(drawn, outlined, ground, name, brackets)
    texts = ["".join(map(_TEXT, inks)) for inks in lines]
    drawn = [*map(format, texts, _centred(fillers, room))]
    return Cell(drawn, outlined, None, name, brackets)


@cache
def _centred(fillers: str, room: int) -> list[str]:
    """For each line of a hex, the format that pads it or cuts it off."""
    return [f"{filler}^{room}.{room}" for filler in fillers]


def _inside(inks: Sequence[Ink], filler: str, ground: int | None, room: int) -> str:
    line = ""
    for ink in inks:
        line += _painted(ink, ground, ink.text[:room])
        room = max(0, room - len(ink.text))
    blank = Ink(filler, None if filler == " " else _SEAM)
    left, right = filler * (room // 2), filler * (room - room // 2)
    if not line:  # with no paint at all, it can be stripped from the end of a row
        return left + right if ground is None else _painted(blank, ground, left + right) + _RESET
    return f"{_painted(blank, ground, left)}{line}{_painted(blank, ground, right)}{_RESET}"


def draw_in_strips(
    cells: Mapping[Axial, Cell],
    strips: Sequence[Iterable[Axial]],
    scale: Scale,
    rivers: Collection[tuple[Axial, Axial]] = (),
) -> list[str]:
    lines = []
    for number, strip in enumerate(strips, 1):
        if strips[1:]:
            title = say("Strip {number} of {all}", number=number, all=len(strips))
            lines.append(screen.paint(title, bold=True))
        lines += draw({at: cells[at] for at in strip}, scale, rivers)
    return lines


def draw(
    cells: Mapping[Axial, Cell], scale: Scale, rivers: Iterable[tuple[Axial, Axial]] = ()
) -> list[str]:
    across = _across(cells)
    left, columns = min(across), screen.size().columns
    rows: dict[int, dict[int, Cell]] = {}
    for ((_, r), each), x in zip(cells.items(), across, strict=True):
        rows.setdefault(r, {})[x - left] = each
    # Where a river crosses a row's lines, or runs above a row: by that row, and how far across.
    beside: dict[int, set[int]] = {}
    above: dict[int, set[int]] = {}
    for one, other in rivers:
        if one in cells or other in cells:
            (q, r), (other_q, other_r) = one, other
            x = max(2 * q + r, 2 * other_q + other_r) - left
            (beside if r == other_r else above).setdefault(max(r, other_r), set()).add(x)
    lines = []
    for r in range(min(rows), max(rows) + 2):
        if scale.outlines:
            lines.append(_seam(rows.get(r - 1, {}), rows.get(r, {}), above.get(r, ()), scale))
        if r in rows:
            lines += _bodies(tuple(rows[r].items()), tuple(beside.get(r, ())), scale, columns)
    return [line for line in lines if line]


@lru_cache(maxsize=128)
def _bodies(
    cells: tuple[tuple[int, Cell], ...], wet: tuple[int, ...], scale: Scale, columns: int
) -> list[MapLine]:
    """The lines of text of one row of hexes, with the sides between them."""
    row, half, count = dict(cells), scale.half_width, scale.lines
    first, last, gap = min(row), max(row), [" " * scale.room] * count
    parts: list[Sequence[str]] = [[" " * first * half] * count]
    hexes, left = {}, _NOTHING
    for x in range(first, last + 4, 2):
        right = row.get(x, _NOTHING)
        if x * half >= columns:
            break  # the last side falls off, where the map just fills the screen
        if left.brackets or right.brackets or x in wet:
            parts.append(_marks(right.brackets[:1] + left.brackets[1:], x in wet, scale) * count)
        elif left.outlined or right.outlined:
            parts.append(_wall(left.ground, right.ground, scale))
        else:
            parts.append(" " * count)
        parts.append(right.lines or gap)
        if right.name:
            hexes[range(x * half + 1, (x + 2) * half)] = right.name
        left = right
    lines = [MapLine("".join(line).rstrip()) for line in zip(*parts, strict=False)]
    for line in lines:
        line.hexes = hexes
    return lines


def _marks(brackets: str, wet: bool, scale: Scale) -> list[str]:
    """Where more than one sign stands between two hexes, the lines take turns."""
    brackets = brackets.strip("()") or brackets  # round ones give way
    marks = [paint(Ink(bracket, _YELLOW, bold=True), scale.coloured) for bracket in brackets]
    return [*marks, _water(1, scale)] if wet else marks


@cache
def _wall(left: int | None, right: int | None, scale: Scale) -> list[str]:
    """A line between like grounds, and otherwise a block that is half of each."""
    if left == right or not scale.outlines:
        on_ground = left is not None and scale.outlines
        ink = Ink("│", _SEAM, background=left) if on_ground else Ink("|", GREY)
    else:
        ink = Ink("▌", left) if right is None else Ink("▐", right, background=left)
    return [paint(ink, scale.coloured)] * scale.lines


def _seam(upper: _Row, lower: _Row, wet: Collection[int], scale: Scale) -> str:
    """The line between two rows: the feet of the upper hexes, and the heads of the lower."""
    line, width = "", scale.half_width - 1
    for x in range(max([*upper, *lower], default=0) + 2):
        rising = x in lower or x - 1 in upper
        over = upper.get(x - 1 if rising else x, _NOTHING)
        under = lower.get(x if rising else x - 1, _NOTHING)
        if (ground := (over if rising else under).ground) is None:
            line += " "
        elif x - 1 in wet and x in wet:
            line += _water(1, scale)
        else:
            line += paint(Ink(" ", background=ground), True)
        if x in wet:
            line += _water(width, scale)
        elif over.outlined or under.outlined:
            line += _slope(rising, over.ground, under.ground, scale)
        else:
            line += " " * width
    return line.rstrip()


@cache
def _slope(rising: bool, upper: int | None, lower: int | None, scale: Scale) -> str:
    """A line between like grounds, and otherwise blocks that shade from one into the other."""
    slope = (_RISING if rising else _FALLING)[scale.half_width]
    ramp = _RAMPS[scale.half_width][:: 1 if rising else -1]
    if upper == lower:
        ink = Ink(slope, GREY if upper is None else _SEAM, background=upper)
    elif lower is None:  # blocks stand on the line, so above the terminal's own they are inverted
        ink = Ink(ramp, upper, invert=True)
    else:
        ink = Ink(ramp, lower, background=upper)
    return paint(ink, scale.coloured)


def _water(width: int, scale: Scale) -> str:
    return paint(Ink(river_sign(scale) * width, 231, bold=True, background=33), scale.coloured)


def river_sign(scale: Scale) -> str:
    return "≈" if scale.coloured else "~"


def paint(ink: Ink, coloured: bool) -> str:
    return _painted(ink, None, ink.text) + _RESET if coloured else ink.text


def _painted(ink: Ink, ground: int | None, text: str) -> str:
    """Its paint stays on. A map is mostly these codes, so they are as short as they can be."""
    background = ground if ink.background is None else ink.background
    return text and _codes(ink.colour, background, ink.bold, ink.invert) + text


@cache
def _codes(colour: int | None, background: int | None, bold: bool, invert: bool) -> str:
    codes = ";1" * bold + ";7" * invert
    codes += "" if colour is None else f";38;5;{colour}"
    codes += "" if background is None else f";48;5;{background}"
    return f"\x1b[0{codes}m"


def _across(places: Iterable[Axial]) -> list[int]:
    """In half hexes."""
    return [2 * q + r for q, r in places]


def strips(places: Collection[Axial], columns: int) -> tuple[int, list[list[Axial]]]:
    """Half a hex's width, and the parts that a map is drawn in, one below the other.

    They overlap, so that any two neighbours are seen together. Narrow hexes are harder to read, so
    they must save a part.
    """
    across = _across(places)
    left, right = min(across), max(across)

    def starts(half: int) -> list[int]:
        span = columns // half - 1
        last = max(left, right - span + 1)
        return [*range(left, last, span - 2), last]

    half = min(WIDE, NARROW, key=lambda half: len(starts(half)))
    spans = (range(start, start + columns // half - 1) for start in starts(half))
    parts = ([at for at, x in zip(places, across, strict=True) if x in span] for span in spans)
    return half, [part for part in parts if part]


def height(strips: Sequence[Collection[Axial]], scale: Scale) -> int:
    rows = [[r for _, r in strip] for strip in strips]
    each, around = scale.lines + scale.outlines, scale.outlines + (len(strips) > 1)
    return sum([(max(its) - min(its) + 1) * each + around for its in rows])


def around(weights: Mapping[Axial, int], scale: Scale, size: Size) -> list[Axial]:
    """The bricks that fit and weigh most. Give the hexes of a move the most weight."""
    rows = _heaviest([r for _, r in weights], weights.values(), size.lines // scale.lines)
    band = {at: weight for at, weight in weights.items() if at[1] in rows}
    across = _across(band)
    stretch = _heaviest(across, band.values(), size.columns // scale.half_width - 1)
    return [at for at, x in zip(band, across, strict=True) if x in stretch]


def _heaviest(places: Sequence[int], weights: Iterable[int], span: int) -> range:
    """Of stretches that weigh the same, the one that has its weight nearest to the middle."""
    first = min(places)
    sums = [0] * (max(places) - first + 1)
    if len(sums) <= span:
        return range(first, first + span)
    for place, weight in zip(places, weights, strict=True):
        sums[place - first] += weight

    def merit(start: int) -> tuple[int, int]:
        inside = sums[start : start + span]
        return sum(inside), -sum([w * abs(2 * n + 1 - span) for n, w in enumerate(inside)])

    start = first + max(range(len(sums) - span + 1), key=merit)
    return range(start, start + span)
