"""What the player has chosen for all games: the language, the last set-ups, the readings."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from gameai.events import store
from gameai.events.logfile import CANNOT_READ, holding, refusing, write_whole
from gameai.events.refusal import Unreadable


class Settings(msgspec.Struct, omit_defaults=True):
    language: str | None = None  # None follows the system
    reminders: bool = True  # of a recruit's bonus, where gameai can't tell that it is due
    last_game: str | None = None
    rematch: int | None = None  # the latest game's seed, if its table is out from the game before
    set_ups: dict[str, dict[str, Any]] = {}  # each game's last choices
    readings: dict[str, str] = {}  # by id, where not the default

    def __post_init__(self) -> None:
        """The file may have been edited by hand."""
        self.language = self.language and _plain(self.language)
        self.readings = {
            _plain(id).upper(): _plain(way).lower() for id, way in self.readings.items()
        }


def _plain(word: str) -> str:
    if word.isascii():
        return word.strip()
    from unicodedata import normalize  # an ordinary turn does without it

    return normalize("NFKC", word).strip()


def path() -> Path:
    return store.home() / "settings.json"


def load() -> Settings:
    file = path()
    if not os.path.exists(file):
        return Settings()
    with refusing(CANNOT_READ, file):
        data = file.read_bytes()
    try:
        return msgspec.json.decode(data.decode().removeprefix("\ufeff"), type=Settings)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unreadable(
            "settings_damaged",
            "{path} is damaged ({error}).",
            "It holds only your settings and last set-ups. Mend it, or delete it.",
            path=str(file),
            error=str(error),
        ) from error


@contextmanager
def editing() -> Iterator[Settings]:
    with holding(path().with_suffix(".lock")):
        settings = load()
        yield settings
        write_whole(path(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def change(name: str, value: str | None) -> None:
    """The language, the reminders ("on" or "off") or a reading. None forgets the choice."""
    with editing() as kept:
        if name == "language":
            kept.language = value
        elif name == "reminders":
            kept.reminders = value != "off"
        elif value:
            kept.readings[name] = value
        else:
            kept.readings.pop(name, None)
