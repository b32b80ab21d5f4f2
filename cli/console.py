"""What each game provides to the terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

import click

from gameai.app.game import Events
from gameai.app.parts import part
from gameai.cli.terminal.screen import Size
from gameai.projections.fold import S

if TYPE_CHECKING:
    from gameai.wording.help.page import GameHelp


class Console(ABC, Generic[S]):
    commands: tuple[str, ...]  # its own; `deck` and `check` serve both games
    figures: tuple[str, ...]  # its options of `score`

    @abstractmethod
    def board(self, state: S, events: Events, size: Size) -> list[str]:
        """With what these events changed marked."""

    @abstractmethod
    def completions(self, state: S, *, correcting: bool) -> Iterable[str]:
        """English words for Tab, in an entry or in a correction."""

    @abstractmethod
    def command(self, name: str) -> click.Command: ...

    @abstractmethod
    def help(self) -> "GameHelp": ...

    @abstractmethod
    def deck_text(self, state: S | None) -> list[str]:
        """For a bare `deck`. There is a state only if the current game is of this kind."""

    @abstractmethod
    def deck_data(self, state: S | None) -> dict[str, object]:
        """The same for scripts. `deck --json` prints the fields of all games together."""

    def deck_commands(self) -> Sequence[click.Command]:
        return ()


def console_of(game: str) -> Console[Any]:
    found: Console[Any] = part(game, "terminal.console", "CONSOLE")
    return found
