"""Whatever is replaced or forgotten goes here first, so that it can be had back.

An item is a folder such as `trash/12-board/`. It holds one file, under the path that the file had
in gameai's own folder. Nothing here is ever deleted, except by being restored.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from gameai.events import store, storing
from gameai.events.logfile import CANNOT_READ, CANNOT_WRITE, holding, refusing, write_whole
from gameai.events.refusal import Impossible, printable

TrashKind = Literal["game", "board", "position", "map", "cards"]

_ITEM = re.compile(rf"([0-9]{{1,9}})-({'|'.join(get_args(TrashKind))})")


class TrashItem(NamedTuple):
    number: int
    kind: TrashKind
    path: Path  # of the copy in the trash
    origin: Path

    @property
    def name(self) -> str:
        return printable(self.path.stem)


def folder() -> Path:
    return store.home() / "trash"


_noted: ContextVar[list[TrashItem]] = ContextVar("noted")


@contextmanager
def noting() -> Iterator[list[TrashItem]]:
    """What is put here meanwhile, leaving out what other commands put."""
    token = _noted.set([])
    try:
        yield _noted.get()
    finally:
        _noted.reset(token)


def items() -> list[TrashItem]:
    """The latest last."""
    with refusing(CANNOT_READ, folder()):
        return sorted(
            TrashItem(number, kind, path, store.home() / path.relative_to(place))
            for number, kind, place in _places()
            for path in place.rglob("[!.]*")
            if path.is_file()
        )


def _places() -> Iterator[tuple[int, TrashKind, Path]]:
    """The items' folders, also of those that were restored."""
    for place in folder().glob("*"):
        if named := _ITEM.fullmatch(place.name):
            yield int(named[1]), cast(TrashKind, named[2]), place


def replace(path: Path, data: bytes, kind: TrashKind) -> TrashItem | None:
    """Write a file of gameai's own folder. The item is what it held before, if that differs."""
    old = _content(path)
    item = None if old is None or old == data else _put(path, old, kind)
    write_whole(path, data)
    return item


def remove(path: Path, kind: TrashKind) -> TrashItem:
    """Of a link only the link goes, and the item is a copy of what it led to."""
    item = _put(path, _content(path) or b"", kind)
    with refusing(CANNOT_WRITE, path):
        path.unlink()
    return item


def find(number: int | None) -> TrashItem:
    """With no number, the latest."""
    for item in reversed(items()):
        if number in (None, item.number):
            return item
    raise Impossible(
        "not_in_the_trash",
        "There is no such thing to bring back.",
        "{step} lists what was replaced, forgotten or removed.",
        step="restore",
    )


def restore(item: TrashItem) -> tuple[Path, TrashItem | None]:
    """Where it is now, and what it displaced there. A game takes a free name instead."""
    data = _content(item.path) or b""
    if item.kind == "game":
        path, displaced = storing.create(data, None, item.path.stem), None
    else:
        path, displaced = item.origin, replace(item.origin, data, item.kind)
    with refusing(CANNOT_WRITE, item.path):
        item.path.unlink()  # its folder stays, so that no number ever means two things
    return path, displaced


def _content(path: Path) -> bytes | None:
    with refusing(CANNOT_READ, path):
        return path.read_bytes() if os.path.exists(path) else None


def _put(path: Path, data: bytes, kind: TrashKind) -> TrashItem:
    with holding(folder() / ".lock"):
        number = 1 + max((taken for taken, _, _ in _places()), default=0)
        place = folder() / f"{number}-{kind}"
        with refusing(CANNOT_WRITE, place):
            place.mkdir()  # it fails if the trash could not be listed and the number is taken
        copy = place / path.relative_to(store.home())
        write_whole(copy, data)
    item = TrashItem(number, kind, copy, path)
    _noted.get([]).append(item)
    return item
