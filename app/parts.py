"""Finding a game by its name. A part of it is loaded only when a command asks for that part."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from gameai import games
from gameai.events.refusal import Refusal


def game_names() -> list[str]:
    return sorted(_folders(*games.__path__))


def folder(game: str) -> Path:
    try:
        return _folders(*games.__path__)[game]
    except KeyError:
        raise Refusal(
            "unknown_game",
            "This gameai does not know the game {typed}.",
            "Install a newer gameai to open it.",
            typed=game,
        ) from None


@cache
def _folders(*homes: str) -> dict[str, Path]:
    found = (Path(home, name) for home in homes for name in os.listdir(home))
    return {path.name: path for path in found if (path / "__init__.py").is_file()}


def part(game: str, module: str, name: str, default: Any = None) -> Any:
    """What a module of that game has under this name. With a default, the module is optional."""
    home = folder(game)
    if default is not None and not _has(home, module):
        return default
    return getattr(_imported(f"gameai.games.{game}.{module}"), name)


_imported = cache(import_module)


@cache  # a list of a thousand games asks as often
def _has(home: Path, module: str) -> bool:
    return home.joinpath(*module.split(".")).with_suffix(".py").is_file()
