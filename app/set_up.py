"""From what the player chose to the first line of a log.

A game's choices are one typed struct. The options of `new`, the interview and the page's form
fill it, and `SetUp.options` is the only way from there to a game.
"""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from gameai.app.game import part
from gameai.rules.words import ToEnglish

C = TypeVar("C", bound=Struct)


class NoChoices(Struct, frozen=True):
    pass


class SetUp(Generic[C]):
    """As it stands, it stores the choices unchanged, and a rematch has the same."""

    readings: Mapping[str, tuple[str, ...]] = {}  # each open reading's choices, the default first

    def __init__(self, choices: type[C]) -> None:
        self.choices = choices

    def is_under_way(self, choices: C) -> bool:
        """Whether they are for a game on the table, whose position must be taken down first."""
        return False

    def options(
        self, choices: C, readings: Mapping[str, str], seed: int, *, demo: bool, english: ToEnglish
    ) -> Struct:
        """What the log's first line stores. `readings` has only those that are not the default."""
        return choices

    def rematch(self, options: dict[str, Any], seed: int) -> Struct:
        """The same for a rematch of the game that stored these."""
        return msgspec.convert(options, self.choices)

    def for_next_time(self, choices: C, options: dict[str, Any]) -> C:
        """What the next interview begins with, once these choices have given those options."""
        return choices

    def from_settings(self, stored: dict[str, Any], english: ToEnglish) -> C:
        """Those choices again, as this or any earlier gameai stored them."""
        return msgspec.convert(stored, self.choices)


def set_up_of(game: str) -> SetUp[Any]:
    found: SetUp[Any] = part(game, "set_up.set_up", "SET_UP", SetUp(NoChoices))
    return found
