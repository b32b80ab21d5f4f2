"""The owner's map as a text grid. docs/theocratia.md gives the format."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from gameai.events import theocratia as ev
from gameai.events.refusal import Refusal, Unreadable, listing, quote, within
from gameai.events.textfile import read_text
from gameai.events.theocratia import (
    CIVILIZATIONS,
    DESERT,
    MAX_SIDE,
    PLAINS,
    Colour,
    Hex,
    HexName,
    Map,
)
from gameai.rules import words
from gameai.rules.theocratia import facts, land

PRACTICE = Path(__file__).with_name("practice_map.txt")
PRACTICE_COLOURS = {"zevron": "red", "ori": "orange", "nox": "white"}  # as unofficial as the map
MAX_LINES = 2_000
MAX_COLOURS = 8

_NORTHS: tuple[ev.North, ...] = ("up", "right", "down", "left")
_NEUTRAL = {PLAINS: PLAINS, DESERT: DESERT, "green": PLAINS, "yellow": DESERT}
_GAPS = ("", "-", ".", "_", "\u2013", "\u2014")
_SETTING = r"[\s,;]*(colou?rs|north)\b[\s:=]*(.*)"
_COMMENT = r"^```.*|#(?!n/a|[a-z/0]+[!?]).*"  # but not a spreadsheet's error, such as #REF!
_CELL = (
    "A hex is plains, desert or a player colour, with +monster or a building such as +th after "
    "it. A fortress is its civilization's name, and - is no hex."
)


def load(path: Path) -> Map:
    text = read_text(path)
    with within(path.name):
        return parse(text, practice=path == PRACTICE)


def parse(text: str, *, practice: bool = False) -> Map:
    if text.rstrip(" \t\n,;").count("\n") >= MAX_LINES:
        raise Unreadable(f"It is over the limit of {MAX_LINES:,} lines.", "Is it the right file?")
    settings, lines = _sort_lines(text)
    if "colours" not in settings:
        raise Unreadable(
            "It doesn't list the player colours.", "Begin it with a line like `colours: blue red`."
        )
    start, listed = settings["colours"]
    north_line, north = settings.get("north", (0, "up"))
    with within(f"Line {start}"):
        colours = _colours(listed)
    with within(f"Line {north_line}"):
        facing = words.one_of(" ".join(words.split(north)), _NORTHS, "a side of the page")
    rows = [(line, cells) for line, cells in lines if line > start or _is_row(cells, colours)]
    return Map(colours, _hexes(rows, colours), facing, practice)


def _sort_lines(text: str) -> tuple[dict[str, tuple[int, str]], list[tuple[int, list[str]]]]:
    """The settings and the other lines' cells, each with its line number."""
    settings: dict[str, tuple[int, str]] = {}
    lines = []
    text = re.sub('["\u200b-\u200f\u2060\ufeff]', "", unicodedata.normalize("NFKC", text).lower())
    for number, whole in enumerate(text.split("\n"), 1):
        line = re.sub(_COMMENT, "", whole)
        if found := re.fullmatch(_SETTING, line):
            key = "north" if found[1] == "north" else "colours"
            if key in settings:
                raise Unreadable(f"Line {number} gives the {key} again.", "Keep one such line.")
            settings[key] = number, found[2]
        elif any(cells := _cells(line)):
            lines.append((number, cells))
    return settings, lines


def _cells(line: str) -> list[str]:
    """As in a spreadsheet, nothing between two commas, semicolons or tabs is an empty cell."""
    fields = re.split("[,;\t]", "+".join(part.strip(" ") for part in line.split("+")))
    # Where spaces part the cells, a tab is only there to line them up.
    if any(len(field.split()) > 1 for field in fields) and not re.search("[,;]", line):
        fields = [" ".join(fields)]
    cells = [cell for field in fields for cell in field.split() or [""]]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _colours(text: str) -> tuple[Colour, ...]:
    colours = tuple(dict.fromkeys(facts.read_colour(word) for word in words.split(text)))
    if not 2 <= len(colours) <= MAX_COLOURS:
        raise Unreadable(
            f"A map has 2 to {MAX_COLOURS} player colours.", "List them all: `colours: blue red`."
        )
    return colours


def _is_row(cells: list[str], colours: Sequence[Colour]) -> bool:
    """Above the colours, a line that is mostly other words is a title."""
    typed = [cell for cell in cells[: MAX_SIDE + 1] if cell]
    good = 0
    for cell in typed:
        try:
            good += _hex(cell, colours) is not None
        except Refusal:
            continue
    return 2 * good > len(typed)


def _hexes(rows: list[tuple[int, list[str]]], colours: Sequence[Colour]) -> dict[str, Hex]:
    hexes = {}
    for row, (line, cells) in enumerate(rows):
        if row >= MAX_SIDE or len(cells) > MAX_SIDE:
            raise Unreadable(
                f"Line {line} is past the limit of {MAX_SIDE} rows of {MAX_SIDE} hexes.",
                "Is it the right file?",
            )
        for column, cell in enumerate(cells):
            name = land.name(row, column)
            with within(f"Line {line}, hex {name}"):
                if hex := _hex(cell, colours):
                    hexes[name] = hex
                    _check_supply(hexes, hex)
    if missing := [name for name in CIVILIZATIONS if not land.built(hexes, name, ev.FORTRESS)]:
        raise Unreadable(
            f"It has no {listing(missing, 'or')} fortress.",
            "Type each civilization's name on the hex of its fortress.",
        )
    return hexes


def _check_supply(hexes: dict[str, Hex], hex: Hex) -> None:
    if hex.civilization and hex.piece:
        *others, _ = land.built(hexes, hex.civilization, hex.piece)
        if len(others) >= land.SUPPLY.get(hex.piece, 1):
            raise Unreadable(
                f"That is one {hex.civilization} {hex.piece} too many, after {listing(others)}.",
                "Check which of them is mistyped.",
            )


def _hex(cell: str, colours: Sequence[Colour]) -> Hex | None:
    if cell in _GAPS:
        return None
    if cell in CIVILIZATIONS:
        return Hex(PLAINS, ev.FORTRESS, cell)
    word, plus, piece = cell.partition("+")
    ground = words.one_of(word, (*_NEUTRAL, *colours), "plains, desert or a listed colour")
    ground = _NEUTRAL.get(ground, ground)
    if not plus:
        return Hex(ground)
    if piece in ("m", ev.MONSTER):
        return Hex(ground, ev.MONSTER)
    for name in CIVILIZATIONS:
        for kind in ev.BUILDINGS:
            if piece in (name[0] + kind[0], f"{name}+{kind}", f"{name}-{kind}"):
                return Hex(ground, kind, name)
    raise Unreadable(f"{quote(piece)} is neither a monster nor a building.", _CELL)


def to_lines(whole: Map, hexes: Mapping[HexName, Hex]) -> list[str]:
    lines = ["# An unofficial practice map, not the real game's."] * whole.practice
    lines += [f"colours: {' '.join(whole.colours)}", f"north: {whole.north}"]
    cells = {name: _to_cell(hex) for name, hex in hexes.items()}
    width = max(map(len, cells.values())) + 1
    columns = range(max(int(name[1:]) for name in hexes))
    for row in range(max(land.place(name)[1] for name in hexes) + 1):
        typed = "".join(cells.get(land.name(row, column), "-").ljust(width) for column in columns)
        lines.append(" " * (row % 2 * width // 2) + typed.rstrip())
    return lines


def _to_cell(hex: Hex) -> str:
    if not hex.civilization or not hex.piece:
        return hex.ground + "+m" * bool(hex.piece)
    building = f"{hex.ground}+{hex.civilization[0]}{hex.piece[0]}"
    return hex.civilization if hex.piece == ev.FORTRESS else building
