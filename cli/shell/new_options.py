"""A game's set-up on the command line."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

import click

from gameai.app.game import part
from gameai.app.set_up import C


class NewOptions(Generic[C]):
    """As it stands, each option fills the field of its own name."""

    def __init__(self, *options: click.Option) -> None:
        self.options: Sequence[click.Option] = options  # of `new GAME` and `demo GAME`

    def fields(self, given: Mapping[str, Any], *, demo: bool) -> Mapping[str, Any]:
        """Those of the game's choices, from the options' values."""
        return given

    def completed(self, choices: C) -> C:
        """After the interview: ask for whatever is too much for one question."""
        return choices


def new_options_of(game: str) -> NewOptions[Any]:
    found: NewOptions[Any] = part(game, "terminal.new_options", "NEW_OPTIONS", NewOptions())
    return found
