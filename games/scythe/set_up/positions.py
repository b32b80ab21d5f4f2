"""Positions that were set up piece by piece, kept by name as the files that `--position` reads."""

import os
from pathlib import Path

from gameai.events.scythe import Position
from gameai.games.scythe.rules import datafile, position
from gameai.games.scythe.rules.position_data import to_data
from gameai.games.scythe.set_up.named_files import NamedFiles

_FILES = NamedFiles("position", ".json")
names, spelling = _FILES.names, _FILES.spelling


def find(name_or_path: str) -> Path:
    """A file, if there is one of that name."""
    is_file = os.path.isfile(name_or_path)
    return Path(name_or_path) if is_file else _FILES.find(name_or_path) or Path(name_or_path)


def save(found: Position, name: str) -> Path:
    """Check it, and store it in place of any that has this name."""
    position.check(found)
    return _FILES.write(name, datafile.as_json(to_data(found)))
