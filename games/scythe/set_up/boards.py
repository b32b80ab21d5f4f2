"""The player's own boards, kept by name as typed grids."""

import os
from pathlib import Path

from msgspec import structs

from gameai.app import trash
from gameai.events.logfile import write_whole
from gameai.events.names import folded
from gameai.events.refusal import Impossible, Problem, Unreadable, printable, within
from gameai.events.scythe import Layout
from gameai.events.textfile import read_text
from gameai.games.scythe.rules import datafile
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.layouts import checks, data, grid
from gameai.games.scythe.rules.position_data import board_data
from gameai.games.scythe.set_up.named_files import NamedFiles
from gameai.rules.words import ToEnglish, as_typed

STANDARD = "standard"

_FILES = NamedFiles("board", ".txt")
names, spelling = _FILES.names, _FILES.spelling  # the standard board is not among them

STANDARD_STAYS = Problem(
    "scythe.standard_stays", "The standard board can't be replaced or removed.", "Use another name."
)


def path_of(name: str) -> Path:
    if path := _FILES.find(name):
        return path
    raise Unreadable(
        "scythe.no_such_board",
        "There is no board or file {typed}.",
        "The boards are {boards}.",
        typed=name,
        boards=[STANDARD, *names()],
    )


def kept(name: str, english: ToEnglish = as_typed) -> Layout:
    """A kept board or the standard one, and never any other file."""
    if folded(name) == STANDARD:
        return structs.replace(standard().layout, name=STANDARD)
    path = path_of(name)
    return structs.replace(_read(path, english), name=printable(path.stem))


def load(name_or_path: str | Path, english: ToEnglish = as_typed) -> Layout:
    """A file, if there is one of that name."""
    path = Path(name_or_path)
    is_name = path.name == str(name_or_path) and not os.path.isfile(path)
    if is_name and (not path.suffix or _FILES.find(path.name)):
        return kept(path.name, english)
    layout = _read(path, english)
    return structs.replace(layout, name=layout.name or printable(path.stem)[: checks.MAX_NAME])


def chosen(board: str | Layout | None, english: ToEnglish = as_typed) -> Board:
    """The board of a set-up's choices."""
    if board is None:
        return standard()
    return Board(board if isinstance(board, Layout) else load(board, english))


def _read(path: Path, english: ToEnglish) -> Layout:
    text = read_text(path)
    with within("file", path.name):
        if text.lstrip().startswith("{") or path.suffix.lower() in (".json", ".toml"):
            return data.from_data(datafile.parse(text, path.suffix.lower()))
        return grid.read(text, english)


def keep(name: str, layout: Layout) -> Path:
    """Check it, and store it in place of any that has this name."""
    if folded(name) == STANDARD:
        raise Impossible(*STANDARD_STAYS)
    return _FILES.write(name, grid.write(checks.checked(structs.replace(layout, name=name))))


def forget(name: str) -> None:
    """Games keep their own copy."""
    if folded(name) == STANDARD:
        raise Impossible(*STANDARD_STAYS)
    trash.remove(path_of(name), "board")


def to_text(layout: Layout, *, as_json: bool = False) -> str:
    return datafile.as_json(board_data(layout)) if as_json else grid.write(layout)


def export(layout: Layout, path: Path) -> None:
    """As JSON if the name ends so, and else as a grid."""
    write_whole(path, to_text(layout, as_json=path.suffix.lower() == ".json").encode())
