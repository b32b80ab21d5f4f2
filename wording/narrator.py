"""What each game provides to be put into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from gameai.app.game import Events
from gameai.app.parts import part
from gameai.events.common import Asked, Event, Sheet
from gameai.projections.fold import S
from gameai.rules.choice import Narrowing, Reason
from gameai.wording import language
from gameai.wording.text import Heading, Line, Question, Text

# An order is for the player at the table, and a report for whoever reads about the game later.
Voice = Literal["order", "report"]


class Subject(NamedTuple):
    """What a reason is about, and what was chosen."""

    text: Text
    inner: bool = False  # it stands under the subject before it


class Explainer(ABC, Generic[S]):
    """The wording of `why`."""

    @abstractmethod
    def subject(self, state: S, reason: Reason, voice: Voice) -> Subject: ...

    @abstractmethod
    def test(self, reason: Reason, narrowing: Narrowing) -> Text: ...

    @abstractmethod
    def candidate(self, reason: Reason, name: str) -> str: ...


class Narrator(ABC, Generic[S]):
    name: str  # of its game

    def echo(self, logged: str) -> str:
        """A line of the log, which is English, as the player would type it."""
        if language.spoken() == language.ENGLISH:
            return logged
        from gameai.wording.typed.lines import to_type  # kept off an English turn's path

        return to_type(self.name, logged)

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def opponent(self) -> Text: ...

    @abstractmethod
    def seat(self, seat: str) -> Text:
        """A side's name, never "you"."""

    @abstractmethod
    def heading(self, state: S, events: Events, turn: int) -> Heading:
        """Of an opponent's turn."""

    @abstractmethod
    def tell(self, state: S, event: Event, voice: Voice) -> Iterable[Line]:
        """One event of this game, or its set-up for `GameStarted`."""

    @abstractmethod
    def standing(self, state: S, events: Events) -> Iterable[Line]:
        """How things stand after these events. With none, in full."""

    @abstractmethod
    def due(self, state: S) -> Text:
        """What to do next, with no question open and the game not over."""

    @abstractmethod
    def question(self, state: S, asked: Asked) -> Question:
        """It says nothing of how to type the answer, since a page has buttons."""

    @abstractmethod
    def how_to_answer(self, state: S, asked: Asked) -> Text | None:
        """For a terminal, where the choices or an example are not enough."""

    @abstractmethod
    def choice(self, state: S, asked: Asked, choice: str) -> str:
        """One of a question's choices, as a button shows it."""

    @abstractmethod
    def rearrange(self, now: S, then: S, dropped: Events, gained: Events = ()) -> Iterable[Line]:
        """How to get the table from one state to the other, naming each piece once."""

    @abstractmethod
    def holdings(
        self, state: S, holdings: Mapping[str, Mapping[str, list[str]]]
    ) -> Iterable[tuple[Text, Sequence[Line]]]:
        """For `check`: a title and its lines for each side."""

    @abstractmethod
    def score_item(self, sheet: Sheet, name: str) -> Text: ...

    @abstractmethod
    def tie_break(self, decided_by: str) -> Text: ...

    @abstractmethod
    def notation(self, state: S) -> Sequence[tuple[str, Text]]:
        """Examples of lines to type, each with its meaning."""

    @abstractmethod
    def explainer(self) -> Explainer[S]: ...


def narrator_of(game: str) -> Narrator[Any]:
    found: Narrator[Any] = part(game, "wording.narrator", "NARRATOR")
    return found
