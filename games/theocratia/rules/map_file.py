"""The owner's map as a text grid. docs/theocratia.md gives the format."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gameai.events import theocratia as ev
from gameai.events.refusal import Problem, Refusal, Unreadable, within
from gameai.events.textfile import read_text
from gameai.events.theocratia import CIVILIZATIONS, MAX_SIDE, Hex, HexName, Map
from gameai.games.theocratia.rules import land, map_cells, typed_files
from gameai.games.theocratia.rules.map_cells import Legend
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed, in_english

PRACTICE = Path(__file__).with_name("practice_map.txt")
PRACTICE_COLOURS = {"zevron": "red", "ori": "orange", "nox": "white"}  # as unofficial as the map
NORTHS: tuple[ev.North, ...] = ("up", "right", "down", "left")

_MOST_ABOVE = 2 * MAX_SIDE  # lines before the colours that are tried as rows, which is slow
_NAMES = ("colours", "north")
_KEYS = {"north": "north"} | dict.fromkeys(("colours", "colors", "colour", "color"), "colours")
_SETTING = r"[\s,;]*([^\W\d_]{4,}+)\b[\s:=]*(.*)"
_COMMENT = r"^```.*|#(?!n/a|н/д|nv\b|[\w/]+[!?]).*"  # but not a spreadsheet's error, such as #REF!


class _Setting(NamedTuple):
    line: int
    text: str
    foreign: bool = False


class _Row(NamedTuple):
    line: int
    cells: list[str]  # none, for a spreadsheet's row of empty cells


def load(path: Path, english: ToEnglish = as_typed) -> Map:
    text = read_text(path)
    with within("file", path.name):
        return parse(text, english, practice=path == PRACTICE)


def parse(
    text: str, english: ToEnglish = as_typed, *, practice: bool = False, finished: bool = True
) -> Map:
    english = cache(english)
    settings, lines = _sort_lines(typed_files.plain(text).lower().replace('"', ""), english)
    if not (colours := settings.get("colours")):
        raise Unreadable(
            "theocratia.no_colours_line",
            "It doesn't list the player colours.",
            "Begin it with a line like `colours: blue red`.",
        )
    with within("line", colours.line):
        legend = map_cells.read_legend(colours.text, english, foreign=colours.foreign)
    north = settings.get("north", _Setting(0, "up"))
    with within("line", north.line):
        facing = read_north(north.text, english)
    above = [row for row in lines if row.cells and row.line < colours.line][-_MOST_ABOVE:]
    rows = [row for row in above if _is_row(row, legend)]
    rows += [row for row in lines if row.cells and row.line > colours.line]
    hexes: dict[HexName, Hex] = {}
    for number, row in enumerate(rows):
        with within("line", row.line):
            put_cells(hexes, row.cells, legend, number)
    _check_empty_rows(rows, [row.line for row in lines if not row.cells], colours.line)
    if finished:
        check_fortresses(hexes)
    return Map(legend.colours, hexes, facing, practice)


def read_north(text: str, english: ToEnglish = as_typed) -> ev.North:
    word = in_english(" ".join(words.split(text)), NORTHS, english)
    return words.one_of(
        word, NORTHS, Problem("theocratia.not_a_north", "{typed} is not a side of the page.")
    )


def _sort_lines(text: str, english: ToEnglish) -> tuple[dict[str, _Setting], list[_Row]]:
    settings: dict[str, _Setting] = {}
    rows = []
    tabbed = False  # whether tabs part the cells, and so can stand for empty ones
    for number, whole in enumerate(text.split("\n"), 1):
        line = re.sub(_COMMENT, "", whole)
        found = re.fullmatch(_SETTING, line)
        word = found[1] if found else ""
        if found and (key := _KEYS.get(word) or _KEYS.get(in_english(word, _NAMES, english))):
            if key in settings:
                with within("line", number):
                    raise Unreadable(
                        "theocratia.setting_twice",
                        "It gives {typed} again.",
                        "Keep one such line.",
                        typed=word,
                    )
            settings[key] = _Setting(number, found[2], word not in _KEYS)
        elif cells := map_cells.split(line):
            rows.append(_Row(number, cells))
            tabbed = "\t" in line.strip()
        elif line == whole and re.search("[,;\t]" if tabbed else "[,;]", line):
            rows.append(_Row(number, []))
    return settings, rows


def _is_row(row: _Row, legend: Legend) -> bool:
    """Above the colours, a line that is mostly other words is a title."""
    typed = [cell for cell in row.cells[: MAX_SIDE + 1] if cell]
    good = 0
    for cell in typed:
        with suppress(Refusal):
            good += legend.read(cell) is not None
    return 2 * good > len(typed)


def _check_empty_rows(rows: list[_Row], empty: list[int], colours_line: int) -> None:
    """After every line they are spacing. Otherwise one may be a row with no hexes, or may not."""
    filled = sorted([colours_line, *(row.line for row in rows)])
    if not rows or all(any(a < line < b for line in empty) for a, b in pairwise(filled)):
        return
    for line in empty:
        if rows[0].line < line < rows[-1].line:
            with within("line", line):
                raise Unreadable(
                    "theocratia.empty_row",
                    "This row has only empty cells, so the rows below it could lie in two ways.",
                    "Type - in it if the map has a row with no hexes there. Otherwise delete it.",
                )


def put_cells(
    hexes: dict[HexName, Hex], cells: list[str], legend: Legend, row: int, start: int = 0
) -> None:
    """From the column `start` on, in place of what is there. Rows and columns count from 0."""
    if row >= MAX_SIDE or start + len(cells) > MAX_SIDE:
        raise Unreadable(
            "theocratia.map_too_large",
            "A map has at most {count} rows of {count} hexes.",
            "Is it the right file?",
            count=MAX_SIDE,
        )
    for column, cell in enumerate(cells, start):
        name = land.name(row, column)
        hexes.pop(name, None)
        with within("hex", name):
            if hex := legend.read(cell):
                put(hexes, name, hex)


def put(hexes: dict[HexName, Hex], name: HexName, hex: Hex) -> None:
    if hex.civilization and hex.piece:
        others = [n for n in land.built(hexes, hex.civilization, hex.piece) if n != name]
        if len(others) >= land.SUPPLY.get(hex.piece, 1):
            raise Unreadable(
                "theocratia.one_too_many",
                "That is one {piece} too many, after {hexes}.",
                "Check which of them is wrong.",
                piece=hex,
                hexes=others,
            )
    hexes[name] = hex


def check_fortresses(hexes: Mapping[HexName, Hex]) -> None:
    if missing := [name for name in CIVILIZATIONS if not land.built(hexes, name, ev.FORTRESS)]:
        raise Unreadable(
            "theocratia.no_fortress",
            "The map has no fortress for {civilization}.",
            "Give each civilization the hex of its fortress.",
            civilization=missing,
        )


def to_text(whole: Map) -> str:
    # A comment in a data file, like the one that the practice map begins with.
    lines = [PRACTICE.read_text("utf-8").partition("\n")[0]] if whole.practice else []
    lines += [f"colours: {' '.join(whole.colours)}", f"north: {whole.north}"]
    hexes = whole.hexes
    width = max((len(map_cells.write(hex)) for hex in hexes.values()), default=0) + 1
    rows, columns = land.extent(hexes)
    for row in range(rows):
        cells = (map_cells.write(hexes.get(land.name(row, column))) for column in range(columns))
        indent = " " * (row % 2 * width // 2)
        lines.append(indent + "".join(cell.ljust(width) for cell in cells).rstrip())
    return "\n".join(lines) + "\n"
