"""What each game provides to be put into words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal

from msgspec.structs import replace

from gameai.app.game import game_named, part
from gameai.events import Asked, Event, Events, Sheet
from gameai.projections import S
from gameai.wording import Heading, Line, Question, Text, joined, named, say
from gameai.wording.commands import command, line_to_type

# An order is for the player at the table, and a report for whoever reads about the game later.
Voice = Literal["order", "report"]


class Narrator(ABC, Generic[S]):
    """A game gives the three abstract methods. Any other has a plain default."""

    @property
    def name(self) -> str:
        """Of its game, which is that of the folder."""
        return self.__module__.split(".")[2]

    def echo(self, logged: str) -> str:
        """A line of the log, which is English, as the player would type it."""
        return line_to_type(self.name, logged)

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def opponent(self) -> Text: ...

    @abstractmethod
    def tell(self, state: S, event: Event, voice: Voice) -> Iterable[Line]:
        """One event of this game, or its set-up for `GameStarted`."""

    def seat(self, seat: str) -> Text:
        """A side's name, never "you"."""
        return say("the player") if seat == "human" else self.opponent()

    def heading(self, state: S, events: Events, turn: int) -> Heading:
        """Of an opponent's turn."""
        return Heading(say("{Side}, turn {turn}", side=self.opponent(), turn=turn))

    def standing(self, state: S, events: Events) -> Iterable[Line]:
        """How things stand after these events. With none, in full."""
        fields = {} if events else game_named(self.name).view(state)
        return [Line(spelt_out(name), str(value), fact=True) for name, value in fields.items()]

    def due(self, state: S) -> Text:
        """What to do next, with no question open and the game not over."""
        return say("Take your turn. Then {next} plays the opponent.", next=command("next"))

    def question(self, state: S, asked: Asked) -> Question:
        """It says nothing of how to type the answer, since a page has buttons."""
        if asked.id == "points" and asked.seat:
            return Question(say("How many points has {side}?", side=self.seat(asked.seat)))
        return Question(joined((spelt_out(asked.id), "?"), ""))

    def how_to_answer(self, state: S, asked: Asked) -> Text | None:
        """For a terminal, where the choices or an example are not enough."""
        return None

    def choice(self, state: S, asked: Asked, choice: str) -> str:
        """One of a question's choices, as a button shows it."""
        return spelt_out(choice)

    def rearrange(self, now: S, then: S, dropped: Events, gained: Events = ()) -> Iterable[Line]:
        """How to get the table from one state to the other, naming each piece once."""
        shown = list(self.standing(now, ()))
        return [
            replace(line, text=say("Make the table show this: {what}", what=line.text), fact=False)
            for line in self.standing(then, ())
            if line not in shown
        ]

    def holdings(
        self, state: S, holdings: Mapping[str, Mapping[str, list[str]]]
    ) -> Iterable[tuple[Text, Sequence[Line]]]:
        """For `check`: a title and its lines for each side."""
        return [(self.title(), list(self.standing(state, ())))]

    def score_item(self, sheet: Sheet, name: str) -> Text:
        return spelt_out(name)

    def tie_break(self, decided_by: str) -> Text:
        return spelt_out(decided_by)

    def notation(self, state: S) -> Sequence[tuple[str, Text]]:
        """Examples of lines to type, each with its meaning."""
        return ()


def spelt_out(id: str) -> Text:
    return named({}, id.replace("_", " "))


def narrator_of(game: str) -> Narrator[Any]:
    found: Narrator[Any] = part(game, "wording.narrator", "NARRATOR")
    return found
