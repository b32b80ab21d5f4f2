"""Putting a log into the folder of games, under a name that no other has."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path

from gameai.events import names, store
from gameai.events.logfile import holding, move, sync_folder, write_whole
from gameai.events.refusal import Impossible, Refusal


def create(data: bytes, name: str | None, stem: str) -> Path:
    """Store a log as the current game, under `name` or else a free name made from `stem`."""
    with _naming():
        path = _free(names.unused(stem, store.stored_names()) if name is None else name)
        try:
            write_whole(path, data)
            store.choose(path)
        except Refusal:
            with suppress(OSError):
                path.unlink()
            raise
    return path


def rename(path: Path, name: str) -> Path:
    with _naming():
        was_current = store.current() == path
        target = _free(name, but=path)
        _move(path, target)
        try:
            sync_folder(store.folder())
            if was_current:
                store.choose(target)
        except (OSError, Refusal):
            _move(target, path)
            raise
    return target


def _move(path: Path, target: Path) -> None:
    move(path, target)
    if target.stem not in store.stored_names():
        # Some systems that ignore letter case see nothing to do when only that differs.
        between = target.with_stem(names.unused(target.stem, store.stored_names()))
        move(target, between)
        move(between, target)


def _naming() -> AbstractContextManager[None]:
    """Keep two commands from taking the same name."""
    return holding(store.home() / "lock")


def _free(name: str, but: Path | None = None) -> Path:
    name = names.checked(name)
    if (taken := store.named(name)) and taken != but:
        raise Impossible(
            "name_taken",
            "There is already a game named {typed}.",
            "Pick another name, such as {free}.",
            typed=taken.stem,
            free=names.unused(name, store.stored_names()),
        )
    return store.folder() / f"{name}{store.SUFFIX}"
