"""What each game provides for its lines to be typed in any language."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

from gameai.app.parts import part
from gameai.events.common import Asked
from gameai.projections.fold import S

if TYPE_CHECKING:
    from gameai.wording.typed.translating import Translator


class Notation(ABC, Generic[S]):
    """Each of the four kinds of line gives its English readings, whether they fit or not."""

    def __init__(self, state: S, translator: "Translator") -> None:
        self.state = state
        self.translator = translator

    @abstractmethod
    def move(self, text: str) -> list[str]: ...

    @abstractmethod
    def answer(self, text: str, question: Asked | None) -> list[str]:
        """With no question, as the answer to any."""

    @abstractmethod
    def correction(self, text: str) -> list[str]: ...

    @abstractmethod
    def ruling(self, text: str) -> list[str]: ...

    @staticmethod
    def takes_any_word(topic: str) -> bool:
        """For this question or correction, so that a word fits even if it was not translated."""
        return False

    @staticmethod
    def is_deliberate(move: str) -> bool:
        """Whether this reading is too well formed to have come from English by chance."""
        return False

    @staticmethod
    @abstractmethod
    def to_type(english: str) -> str: ...


def notation_of(game: str) -> type[Notation[Any]]:
    found: type[Notation[Any]] = part(game, "typed.notation", "NOTATION")
    return found
