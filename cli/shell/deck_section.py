"""What each game adds to `gameai deck`."""

from collections.abc import Sequence
from typing import Any, Generic

import click

from gameai.app.parts import part
from gameai.projections.fold import S


class DeckSection(Generic[S]):
    """All of it is optional. There is a state only if the current game is of this kind."""

    commands: Sequence[click.Command] = ()

    def text(self, state: S | None) -> list[str]:
        return []

    def data(self, state: S | None) -> dict[str, object]:
        """The same for scripts. `deck --json` prints the fields of all games together."""
        return {}


def deck_section_of(game: str) -> DeckSection[Any]:
    found: DeckSection[Any] = part(game, "terminal.deck", "DECK", DeckSection())
    return found
