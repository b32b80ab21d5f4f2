"""What each game provides to the terminal."""

from typing import Any, Generic

from gameai.app.game import Events
from gameai.app.parts import part
from gameai.cli.terminal.screen import Size
from gameai.projections.fold import S


class Console(Generic[S]):
    """All of it is optional."""

    commands: tuple[str, ...] = ()  # its own, each in `terminal/NAME_command.py`
    figures: tuple[str, ...] = ()  # its options of `score`

    def board(self, state: S, events: Events, size: Size) -> list[str]:
        """With what these events changed marked."""
        return []


def console_of(game: str) -> Console[Any]:
    found: Console[Any] = part(game, "terminal.console", "CONSOLE", Console())
    return found
