"""What each game provides to be set up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from gameai.rules.translation import ToEnglish, as_typed

C = TypeVar("C", bound=Struct)


class Lineup(NamedTuple):
    """Who played, as `games` and `stats` give it to scripts."""

    level: str
    opponent: str
    played_as: str


class SetUpQuestion(NamedTuple):
    id: str
    choices: tuple[str, ...]
    default: str
    # With "file", a path fits as well as the choices. With "several", any number of them do.
    kind: Literal["choice", "several", "file"] = "choice"
    about: Mapping[str, str] = {}


class SetUp(ABC, Generic[C]):
    """Starting a game. `C` holds what the player chose, which is remembered for the next."""

    choices: type[C]
    readings: Mapping[str, tuple[str, ...]]  # each open reading's choices, the default first

    @abstractmethod
    def interview(
        self, ask: Callable[[SetUpQuestion], str], last: C | None, english: ToEnglish = as_typed
    ) -> C:
        """Ask for the choices, with the last ones as defaults. No id is asked twice."""

    @abstractmethod
    def options(
        self,
        choices: C,
        readings: Mapping[str, str],
        seed: int,
        *,
        demo: bool,
        english: ToEnglish = as_typed,
    ) -> Struct:
        """What the log's first line stores. `readings` has only those that are not the default."""

    @abstractmethod
    def options_again(self, options: dict[str, Any], seed: int) -> Struct:
        """For a rematch of the game that stored these."""

    @abstractmethod
    def lineup(self, options: dict[str, Any]) -> Lineup: ...
