"""The folder of games, and which of them is the current one."""

import os
import re
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path

from gameai.events.locking import sync_folder
from gameai.events.logfile import holding, write_whole
from gameai.events.refusal import Impossible, Refusal, Unreadable, quote, suggest

SUFFIX = ".jsonl"
MAX_NAME = 60

_NAME = r"\w([\w .-]*\w)?"
_WINDOWS_DEVICE = r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?"


class NoGame(Refusal):
    """No game has been started or chosen."""


def home() -> Path:
    if chosen := os.environ.get("GAMEAI_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("gameai", appauthor=False)


def folder() -> Path:
    return home() / "games"


def stored() -> list[Path]:
    # Hidden files are not games: macOS and some editors put theirs beside a log.
    return sorted(folder().glob(f"[!.]*{SUFFIX}"))


def current_name() -> str | None:
    try:
        return (home() / "current").read_text("utf-8-sig", "surrogateescape").strip() or None
    except OSError:
        return None


def choose(path: Path) -> None:
    if current_name() == path.stem:
        return
    try:
        write_whole(home() / "current", f"{path.stem}\n".encode(errors="surrogateescape"))
    except Refusal:
        if current_name() != path.stem:  # else only the last sync failed, and no game is at stake
            raise


def find(name_or_path: str | None) -> Path:
    """The log that `--game` means, or the current game's."""
    if name_or_path is None:
        if (name := current_name()) and (path := _named(name)):
            return path
        hint = "Start one with `gameai new`"
        hint += ", or pick one of `gameai games`." if stored() else "."
        raise NoGame("There is no current game.", hint)
    if path := _named(name_or_path):
        return path
    if os.path.isfile(name_or_path):
        return Path(name_or_path)
    near = suggest(name_or_path, [path.stem for path in stored()])
    raise Refusal(
        f"There is no game or file {quote(name_or_path)}.",
        f"{near} `gameai games` lists the games.".strip(),
    )


def _named(name: str) -> Path | None:
    path = folder() / f"{name}{SUFFIX}"
    if path.parent == folder() and os.path.isfile(path):
        return path
    return next((path for path in stored() if path.stem.casefold() == name.casefold()), None)


def create(data: bytes, name: str | None, stem: str) -> Path:
    """Store a log as the current game, under `name` or else a free name made from `stem`."""
    with _naming():
        path = _free(_unused(stem) if name is None else name)
        try:
            write_whole(path, data)
            choose(path)
        except Refusal:
            with suppress(OSError):
                path.unlink()
            raise
    return path


def rename(path: Path, name: str) -> Path:
    was_current = (current_name() or "").casefold() == path.stem.casefold()
    with _naming():
        target = _free(name, but=path)
        path.rename(target)
        try:
            sync_folder(folder())
            if was_current:
                choose(target)
        except (OSError, Refusal):
            target.rename(path)
            raise
    return target


def _naming() -> AbstractContextManager[None]:
    """Keep two commands from taking the same name."""
    return holding(home() / "lock")


def _unused(stem: str) -> str:
    stem = re.sub(r"[^\w-]+", "-", stem)[: MAX_NAME - 6].strip("-") or "game"
    taken = {path.stem.casefold() for path in stored()}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def _free(name: str, but: Path | None = None) -> Path:
    if len(name) > MAX_NAME or not re.fullmatch(_NAME, name) or re.fullmatch(_WINDOWS_DEVICE, name):
        raise Unreadable(
            f"{quote(name)} can't be the name of a game.",
            f"Use up to {MAX_NAME} letters, digits and dashes, and no path: friday-night, say.",
        )
    if (taken := _named(name)) and taken != but:
        raise Impossible(
            f"There is already a game named {quote(taken.stem)}.",
            f"Pick another name, such as {_unused(name)}.",
        )
    return folder() / f"{name}{SUFFIX}"
