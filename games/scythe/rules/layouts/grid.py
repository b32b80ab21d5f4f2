"""A board as a typed grid.

    A:  .  base:albion  .
    B:    mountain  farm+  village*
    rivers: B1-B2
    start albion: B1 B2

Rows B, D, F and so on sit half a hex to the right of the others. A dot is no hex, `+` is a tunnel
and `*` an encounter. Cells may also be parted by commas, semicolons or tabs, as a spreadsheet does.
"""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress

from msgspec import structs

from gameai.events.refusal import Problem, Refusal, Unreadable, within
from gameai.events.scythe import BASE, TERRAINS, Base, Layout, Territory
from gameai.games.scythe.rules.layouts import checks, editing, places
from gameai.games.scythe.rules.layouts.places import ROWS, LayoutCell, at
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed

_LONGEST_LINE = 2000
_HOLES = ("", ".", "-", "_", "–", "—")
_KEYWORDS = ("name", "rivers", "river", "start")
_CELL = r"(?:([^=]+)=)?([^+*:]+)([+*]*)(?::(.+))?"

_ROW_TOO_LONG = Problem(
    "scythe.row_too_long", "This line is too long.", "A board is at most {limit} hexes wide."
)
_NO_CELL = Problem(
    "scythe.no_cell",
    "{typed} is no hex.",
    "A cell is a terrain, with + for a tunnel and * for an encounter, or base:NAME.",
)


def read(text: str, english: ToEnglish = as_typed) -> Layout:
    """Checked."""
    reader = _Reader(english)
    for number, line in enumerate(text.split("\n"), 1):
        with within("line", number):
            reader.read_line(line)
    return checks.checked(reader.layout())


def _split(line: str) -> list[str]:
    """The label and the cells. Between separators, an empty cell counts."""
    line = line.partition("#")[0].replace('"', "").strip().strip("\t;, ")
    if len(line) > _LONGEST_LINE:
        raise Unreadable(*_ROW_TOO_LONG, limit=checks.MAX_SPAN)
    separator = next((mark for mark in "\t;," if mark in line), None)
    cells = line.split(separator) if separator else [line]
    label, *first = re.sub(r"^([^\s:]+)\s*:", r"\1 ", cells[0]).split() or [""]
    return [label, *first, *(cell.strip() for cell in cells[1:])]


class _Reader:
    def __init__(self, english: ToEnglish) -> None:
        self.english = english
        self.name = ""
        self.rows: set[str] = set()
        self.cells: list[LayoutCell] = []
        self.rivers: list[str] = []
        self.starts: dict[str, list[str]] = {}

    def read_line(self, line: str) -> None:
        label, *cells = _split(line)
        rest = " ".join(cells)
        if len(label) == 1 and (row := self.english(label.upper(), tuple(ROWS))) in ROWS:
            self.read_row(row, cells)
            return
        match label and self.english(label, _KEYWORDS).lower():
            case "name":
                self.name = " ".join(rest.split())
            case "rivers" | "river":
                self.rivers += re.sub(r" *([-–/]) *", r"\1", re.sub("[,;]", " ", rest)).split()
            case "start" if named := re.sub("[:,;]", " ", rest).split():
                self.starts[named[0]] = named[1:]
            # Any other line above the rows is a title.
            case _ if label and (self.rows or self.is_row([label, *rest.split()])):
                raise Unreadable(
                    "scythe.no_board_line",
                    "{typed} begins no line of a board.",
                    "A line begins with a row's letter, or with rivers, start or name.",
                    typed=label,
                )

    def is_row(self, cells: Sequence[str]) -> bool:
        """Whether most of these words are hexes, as in a row that lacks its letter."""
        hexes = 0
        for cell in cells[: checks.MAX_SPAN]:
            with suppress(Refusal):
                hexes += cell in _HOLES or bool(self.read_cell(cell, 0, 0))
        return hexes > len(cells) / 2

    def read_row(self, letter: str, cells: Sequence[str]) -> None:
        if letter in self.rows:
            raise Unreadable(
                "scythe.row_twice",
                "Row {row} is there twice.",
                "Give each row the next letter.",
                row=letter,
            )
        if len(cells) > 2 * checks.MAX_SPAN:
            raise Unreadable(*_ROW_TOO_LONG, limit=checks.MAX_SPAN)
        self.rows.add(letter)
        r = ROWS.index(letter)
        for column, cell in enumerate(cells):
            if cell not in _HOLES:
                self.cells.append(self.read_cell(cell, column - r // 2, r))

    def read_cell(self, cell: str, q: int, r: int) -> LayoutCell:
        if not (parts := re.fullmatch(_CELL, cell.replace(" ", ""))):
            raise Unreadable(*_NO_CELL, typed=cell)
        id, word, marks, name = parts.groups("")
        known = (*TERRAINS, BASE)
        kind = words.one_of(self.english(word, known), known)
        if kind == BASE and not marks:
            return Base(places.base_name(name or id), q, r)
        if kind == BASE or name:
            raise Unreadable(*_NO_CELL, typed=cell)
        return Territory(id, q, r, kind, "+" in marks, "*" in marks)

    def layout(self) -> Layout:
        if not self.cells:
            raise Unreadable(
                "scythe.no_rows",
                "This has no rows of hexes.",
                "A row begins with its letter, as in B: farm lake village*.",
            )
        hexes = [cell for cell in self.cells if isinstance(cell, Territory)]
        ids = places.usual_ids(map(at, hexes), top=0)
        territories = tuple(structs.replace(hex, id=hex.id or ids[at(hex)]) for hex in hexes)
        bases = [cell for cell in self.cells if isinstance(cell, Base)]
        checks.check_size(len(territories), len(bases))
        for index, base in enumerate(bases):
            name = base.id or places.free_base_name(other.id for other in bases)
            bases[index] = structs.replace(base, id=name)
        draft = Layout(territories, tuple(bases), (), self.name)
        for name, start in self.starts.items():
            draft = editing.set_start(draft, name, (self.id_of(draft, hex) for hex in start))
        rivers = tuple(self.river(draft, typed) for typed in dict.fromkeys(self.rivers))
        return structs.replace(draft, rivers=rivers)

    def river(self, draft: Layout, typed: str) -> tuple[str, str]:
        ends = re.split("/" if "/" in typed else "[-–]", typed)
        if len(ends) != 2:
            raise Unreadable(
                "scythe.no_river",
                "{typed} is no river.",
                "Name the two hexes that it parts, as in B3-B4.",
                typed=typed,
            )
        return self.id_of(draft, ends[0]), self.id_of(draft, ends[1])

    def id_of(self, draft: Layout, typed: str) -> str:
        return places.named(draft, places.hex_in_english(draft, typed, self.english)).id


def write(layout: Layout) -> str:
    """In columns that show how the hexes lie."""
    every, top = places.cells(layout), places.top_row(layout)
    ids = places.usual_ids(map(at, layout.territories), top)
    texts = {
        (cell.r - top, cell.q + (cell.r - top) // 2): _cell(cell, ids.get(at(cell)))
        for cell in every
    }
    left = min(column for _, column in texts)
    width = max(map(len, texts.values())) + 1
    lines = [f"name: {layout.name.replace('#', '')}", ""] if layout.name else []
    for row in sorted({row for row, _ in texts}):
        right = max(column for other, column in texts if other == row)
        cells = (texts.get((row, column), ".").ljust(width) for column in range(left, right + 1))
        lines.append(f"{ROWS[row]}: {' ' * (row % 2 * width // 2)}{''.join(cells)}".rstrip())
    rivers = " ".join(("/" if "-" in "".join(ends) else "-").join(ends) for ends in layout.rivers)
    lines += ["", *(f"rivers: {part}" for part in textwrap.wrap(rivers, break_on_hyphens=False))]
    lines += [f"start {base.id}: {' '.join(base.start)}" for base in layout.bases if base.start]
    return "\n".join(lines) + "\n"


def _cell(cell: LayoutCell, usual_id: str | None) -> str:
    if isinstance(cell, Base):
        return f"{BASE}:{cell.id}"
    id = "" if cell.id == usual_id else f"{cell.id}="
    return id + cell.terrain + ("+" if cell.tunnel else "") + ("*" if cell.encounter else "")
