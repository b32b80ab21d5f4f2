"""What each game provides to have its set-up put into words."""

from abc import ABC, abstractmethod

from gameai.app.set_up import Lineup, SetUpQuestion
from gameai.wording.text import Line, Text


class SetUpWords(ABC):
    """The wording of a game's set-up, and of its line in a list of games."""

    @abstractmethod
    def question(self, question: SetUpQuestion) -> Text: ...

    @abstractmethod
    def choice(self, question: SetUpQuestion, choice: str) -> Line:
        """Its name, and what it means, if that needs saying."""

    @abstractmethod
    def reading(self, id: str) -> Text:
        """The open point."""

    @abstractmethod
    def reading_choice(self, id: str, choice: str) -> Text: ...

    @abstractmethod
    def lineup(self, lineup: Lineup) -> Lineup:
        """The same in the player's words."""
