"""Card faces as CSV, read as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import astuple

from gameai.events.refusal import Problem, Unreadable, within
from gameai.events.textfile import read_text
from gameai.events.theocratia import STYLES, Card, CardNumber, Style
from gameai.games.theocratia.rules import cards, typed_files
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed, in_english

PRACTICE = Path(__file__).with_name("practice_deck.csv")
COLUMNS = ("number", "arrow", "die", "action", "worship", "styles")  # a `Card`, and its decks

_Rows = Iterator[tuple[int, list[str]]]
# Translating is slow, so it is tried only where a person would put the words.
_MOST_TITLE_ROWS = 20
_MOST_COLUMNS = 30
_MOST_WORDS = 20  # that name styles
_HEADINGS = dict.fromkeys(("card", "card number", "no", "nr", "#"), "number")
_HEADINGS |= {"die value": "die", "dice": "die", "worship points": "worship", "style": "styles"}
# Not 1.000, which some write for a thousand.
_NUMBER = r"""(?:'|=")?\+?([0-9]{1,9}(?:[.,][0-9]{1,2}|(?:[.,][0-9]+)?[eE]\+?0?[01])?)"?"""


class CardEntry(NamedTuple):
    face: Card
    styles: tuple[Style, ...]  # the decks that the card is in


def deck_of(entries: Iterable[CardEntry], style: Style) -> tuple[CardNumber, ...]:
    return tuple(sorted(entry.face.number for entry in entries if style in entry.styles))


def read_styles(text: str, english: ToEnglish = as_typed) -> tuple[Style, ...]:
    known = (*STYLES, "all", "none", "and")
    split = [*dict.fromkeys(re.findall(r"[^\s,;/|+&]+", text.lower()))][:_MOST_WORDS]
    typed = [word for word in (in_english(word, known, english) for word in split) if word != "and"]
    if typed == ["all"]:
        return STYLES
    if typed in (["none"], ["-"]):
        return ()
    named = {
        words.one_of(word, STYLES, Problem("theocratia.not_a_style", "{typed} is not a style."))
        for word in typed
    }
    return tuple(style for style in STYLES if style in named)


def to_csv(entries: Iterable[CardEntry]) -> str:
    """Every cell is a number or one of our own words, so a spreadsheet finds no formula in it."""
    lines = [",".join(COLUMNS)]
    for face, styles in sorted(entries, key=lambda entry: entry.face.number):
        lines.append(",".join(map(str, (*astuple(face), " ".join(styles)))))
    return "\n".join(lines) + "\n"


def load(path: Path, english: ToEnglish = as_typed) -> list[CardEntry]:
    text = read_text(path)
    with within("file", path.name):
        return parse(text, english)


def parse(text: str, english: ToEnglish = as_typed) -> list[CardEntry]:
    english = cache(english)
    heading, header, rows = _table(typed_files.plain(text), english)
    found: dict[CardNumber, tuple[int, CardEntry]] = {}
    for row, cells in rows:
        is_header = cells == heading or _header(cells[: len(header)], as_typed) == header
        if is_header or cells[0].startswith(("# ", "```")):
            continue
        with within("row", row):
            entry = _entry(header, cells, english)
            earlier, same = found.setdefault(entry.face.number, (row, entry))
            if same != entry:
                raise Unreadable(
                    "theocratia.card_twice",
                    "Card {card} is already on row {row}.",
                    "Give each card one row, with all its styles.",
                    card=entry.face.number,
                    row=earlier,
                )
    if not found:
        raise Unreadable(
            "theocratia.no_cards", "It has no cards.", "Put one card on each row below the header."
        )
    return [entry for _, (_, entry) in sorted(found.items())]


def _rows(text: str, delimiter: str) -> _Rows:
    """Without the empty cells that a spreadsheet pads them with."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    try:
        for row, cells in enumerate(reader, 1):
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield row, [cell and _tidy(cell) for cell in cells]
    except csv.Error as error:
        with within("row", reader.line_num):
            raise Unreadable(
                "theocratia.not_csv", "This is not CSV.", "Look for a stray quotation mark."
            ) from error


def _tidy(cell: str) -> str:
    """Without what a spreadsheet adds: a mark for text, and 3.0 for 3."""
    cell = " ".join(cell.split())
    if not (found := re.fullmatch(_NUMBER, cell)):
        return cell
    number = float(found[1].replace(",", "."))
    return str(int(number)) if number.is_integer() else cell


def _header(cells: list[str], english: ToEnglish) -> list[str]:
    """A column's own name goes before any other word for it."""
    names = [cell.lower().replace("_", " ").strip(" .:*") for cell in cells]
    own = set(names).intersection(COLUMNS)
    meant = [
        _HEADINGS.get(name) or (in_english(name, COLUMNS, english) if 2 < len(name) < 40 else name)
        for name in names[:_MOST_COLUMNS]
    ] + names[_MOST_COLUMNS:]
    return [name if word in own else word for name, word in zip(names, meant, strict=True)]


def _table(text: str, english: ToEnglish) -> tuple[list[str], list[str], _Rows]:
    """The header as typed and as meant, and the rows below it. Whatever stands above is a title."""
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for number, (row, cells) in enumerate(rows):
            header = _header(cells, english if number < _MOST_TITLE_ROWS else as_typed)
            if len(set(header) & set(COLUMNS)) < 3:
                continue
            with within("row", row):
                if missing := [name for name in COLUMNS if name not in header]:
                    raise Unreadable(
                        "theocratia.no_column",
                        "The header lacks {column}.",
                        "Each column is one of {options}.",
                        column=missing,
                        options=COLUMNS,
                    )
                if twice := [name for name in COLUMNS if header.count(name) > 1]:
                    raise Unreadable(
                        "theocratia.column_twice",
                        "The header has {column} twice.",
                        "Remove one.",
                        column=twice[0],
                    )
            return cells, header[: max(map(header.index, COLUMNS)) + 1], rows
    raise Unreadable(
        "theocratia.no_header",
        "It has no header row.",
        "Begin it with the columns {column}.",
        column=COLUMNS,
    )


def _entry(header: list[str], cells: list[str], english: ToEnglish) -> CardEntry:
    named = dict.fromkeys(COLUMNS, "") | dict(zip(header, cells, strict=False))
    # Styles typed with commas and no quotation marks spill into the next cells.
    after = header.index("styles") + 1
    spilt = cells[after : after + len(STYLES)]
    for heading, cell in zip_longest(header[after:], spilt, fillvalue=""):
        if heading not in COLUMNS and in_english(cell, STYLES, english).lower() in STYLES:
            named["styles"] += f" {cell}"
    for name in ("number", "arrow", "die", "action"):
        if not named[name]:
            raise Unreadable(
                "theocratia.empty_cell",
                "The cell under {column} is empty.",
                "Fill it in, or delete the row.",
                column=name,
            )
    face = cards.make(
        cards.read_number(named["number"]),
        in_english(named["arrow"], cards.SIDES, english),
        named["die"],
        cards.action_in_english(named["action"], english),
        named["worship"],
    )
    return CardEntry(face, read_styles(named["styles"], english))
