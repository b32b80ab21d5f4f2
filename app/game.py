"""What each game provides, and finding it by name. A part is loaded only when it is asked for."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic

import msgspec

from gameai import games
from gameai.events import Answered, Asked, Event, Events, Input, ScoreRequested, TurnRequested
from gameai.events.refusal import Caution, Refusal
from gameai.events.step import Step
from gameai.projections import S
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from gameai.rules.table import Rules


class Game(Generic[S]):
    """Only `rules` is needed."""

    rules: Rules[S]
    kinds: Mapping[str, tuple[type[Event], ...]] = {}  # that a game's story can be narrowed to

    def view(self, state: S) -> dict[str, object]:
        """`state` for scripts, besides "game" and "over"."""
        fields: dict[str, object] = msgspec.to_builtins(state)
        return {name: fields[name] for name in fields if name not in ("over", "result")}

    def holdings(self, state: S, *, everyone: bool) -> dict[str, dict[str, list[str]]]:
        """What should be on the table, by side and place, to check it against."""
        return {"table": {name: [str(value)] for name, value in self.view(state).items()}}

    def stand_in(self, state: S, step: Events, choices: SeededChoices) -> Input:
        """The next input of a demo: the answer, if the step just played ends in a question."""
        if step and isinstance(asked := step[-1], Asked):
            return Answered(asked.example)
        return ScoreRequested() if state.over else TurnRequested()

    def hands_over(self, state: S, entry: Events) -> bool:
        """Whether an entry leaves nothing more to enter, so that the opponent can play at once."""
        return False

    def recall(self, state: S, question: Asked) -> str | None:
        """An answer that the player gave in another game."""
        return None

    def remember(self, match: Match[S], before: Step, path: Path) -> list[Caution]:
        """Keep what outlasts a game, after the player's own input moved it on from `before`."""
        return []


def game_names() -> list[str]:
    return sorted(_folders(*games.__path__))


def folder(game: str) -> str:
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
def _folders(*homes: str) -> dict[str, str]:
    found = {name: os.path.join(home, name) for home in homes for name in os.listdir(home)}
    return {name: path for name, path in found.items() if _has(path, "game")}


@cache  # a list of a thousand games asks as often
def _has(folder: str, module: str) -> bool:
    return os.path.isfile(os.path.join(folder, *module.split(".")) + ".py")


def part(game: str, module: str, name: str, default: Any = None) -> Any:
    """What a module of that game has under this name. With a default, the module is optional."""
    home = folder(game)
    if default is not None and not _has(home, module):
        return default
    return getattr(_imported(f"gameai.games.{game}.{module}"), name)


_imported = cache(import_module)


def game_named(game: str) -> Game[Any]:
    found: Game[Any] = part(game, "game", "GAME")
    return found
