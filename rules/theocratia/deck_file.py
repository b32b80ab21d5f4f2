"""Card faces as CSV, read as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from gameai.events.refusal import Unreadable, listing, within
from gameai.events.textfile import read_text
from gameai.events.theocratia import STYLES, Card, CardNumber, Style
from gameai.rules import words
from gameai.rules.theocratia import cards

PRACTICE = Path(__file__).with_name("practice_deck.csv")
COLUMNS = ("number", "arrow", "die", "action", "worship", "styles")
MAX_ROWS = 2_000

_HEADINGS = {"card": "number", "card number": "number", "no": "number", "#": "number"}
_HEADINGS |= {"die value": "die", "dice": "die", "worship points": "worship", "style": "styles"}
# Not 1.000, which some write for a thousand.
_NUMBER = r"""(?:'|=")?\+?([0-9]{1,9}(?:[.,][0-9]{1,2}|(?:[.,][0-9]+)?[eE]\+?0?[01])?)"?"""


class Entry(Struct, frozen=True):
    face: Card
    styles: tuple[Style, ...]  # the decks that the card is in

    @property
    def cells(self) -> tuple[int | str, ...]:
        """In the order of COLUMNS."""
        face = self.face
        return face.number, face.arrow, face.die, face.action, face.worship, " ".join(self.styles)


def deck_of(entries: Iterable[Entry], style: Style) -> tuple[CardNumber, ...]:
    return tuple(sorted(entry.face.number for entry in entries if style in entry.styles))


def read_styles(text: str) -> tuple[Style, ...]:
    typed = [word for word in re.split(r"[\s,;/|+&]+", text.lower()) if word not in ("", "and")]
    if typed == ["all"]:
        return STYLES
    if typed in (["none"], ["-"]):
        return ()
    named = {words.one_of(word, STYLES, "a style") for word in typed}
    return tuple(style for style in STYLES if style in named)


def to_csv(entries: Iterable[Entry]) -> str:
    """Every cell is a number or one of our own words, so a spreadsheet finds no formula in it."""
    rows = [entry.cells for entry in sorted(entries, key=lambda entry: entry.face.number)]
    return "".join(",".join(map(str, row)) + "\n" for row in (COLUMNS, *rows))


def load(path: Path) -> list[Entry]:
    text = read_text(path)
    with within(path.name):
        return parse(text)


def parse(text: str) -> list[Entry]:
    if text.rstrip(" \t\n,;").count("\n") >= MAX_ROWS:
        raise Unreadable(f"It is over the limit of {MAX_ROWS:,} rows.", "Is it the right file?")
    header, rows = _table(unicodedata.normalize("NFKC", text))
    found: dict[CardNumber, tuple[int, Entry]] = {}
    for row, cells in rows:
        if _header(cells) == header or cells[0].startswith(("# ", "```")):
            continue
        with within(f"Row {row}"):
            entry = _entry(header, cells)
        earlier, same = found.setdefault(entry.face.number, (row, entry))
        if same != entry:
            raise Unreadable(
                f"Row {row}: card {entry.face.number} is already on row {earlier}.",
                "Give each card one row, with all its styles.",
            )
    if not found:
        raise Unreadable("It has no cards.", "Put one card on each row below the header.")
    return [entry for _, (_, entry) in sorted(found.items())]


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    try:
        for row, cells in enumerate(reader, 1):
            if any(tidied := [_tidy(cell) for cell in cells]):
                yield row, tidied
    except csv.Error as error:
        raise Unreadable(
            f"Row {reader.line_num} is not CSV ({error}).", "Look for a stray quotation mark."
        ) from error


def _tidy(cell: str) -> str:
    """Without what a spreadsheet adds: invisible characters, a mark for text, and 3.0 for 3."""
    cell = " ".join(re.sub("[\u200b-\u200f\u2060\ufeff]", "", cell).split())
    if not (found := re.fullmatch(_NUMBER, cell)):
        return cell
    number = float(found[1].replace(",", "."))
    return str(int(number)) if number.is_integer() else cell


def _header(cells: list[str]) -> list[str]:
    names = [cell.lower().replace("_", " ").strip(" .:*") for cell in cells]
    return [
        _HEADINGS.get(name, name) if _HEADINGS.get(name) not in names else name for name in names
    ]


def _table(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header, and the rows below it. Whatever stands above it is a title."""
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for row, cells in rows:
            header = _header(cells)
            if len(set(header) & set(COLUMNS)) < 3:
                continue
            if missing := [name for name in COLUMNS if name not in header]:
                raise Unreadable(
                    f"Row {row}: the header has no column {listing(missing, 'or')}.",
                    f"It needs {listing(COLUMNS)}.",
                )
            if twice := [name for name in COLUMNS if header.count(name) > 1]:
                raise Unreadable(f"Row {row}: the header has {twice[0]} twice.", "Remove one.")
            return header, rows
    raise Unreadable("It has no header row.", f"Begin it with {','.join(COLUMNS)}.")


def _entry(header: list[str], cells: list[str]) -> Entry:
    named = dict.fromkeys(COLUMNS, "") | dict(zip(header, cells, strict=False))
    # Styles typed with commas and no quotation marks spill into the next cells.
    after = header.index("styles") + 1
    for heading, cell in zip([*header[after:], *[""] * len(cells)], cells[after:], strict=False):
        if cell.lower() in STYLES and heading not in COLUMNS:
            named["styles"] += f" {cell}"
    for name in ("number", "arrow", "die", "action"):
        if not named[name]:
            raise Unreadable(f"the {name} is missing.", "Fill it in, or delete the row.")
    number = cards.read_number(named["number"])
    face = cards.make(number, named["arrow"], named["die"], named["action"], named["worship"])
    return Entry(face, read_styles(named["styles"]))
