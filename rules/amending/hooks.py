"""What amending needs to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from gameai.events.common import Asked, Event
from gameai.projections.fold import S

Events = Sequence[Event]


class Amending(ABC, Generic[S]):
    # Questions about the box and not about the game, whose answers hold in any turn.
    timeless: frozenset[str] = frozenset()

    def question_for(self, line: str) -> str | None:
        """The question by which a turn asks for such a line, if it was not entered beforehand."""
        return None

    @abstractmethod
    def things(self, state: S, question: Asked, so_far: Events) -> Hashable:
        """What a question is about, beyond what it says itself. `so_far` is its step up to it."""

    @abstractmethod
    def spelled_out(self, state: S, entry: Events) -> str:
        """A line that says what an entry did, and leaves nothing to be inferred."""

    @abstractmethod
    def doings(self, turn: Events) -> list[Event]:
        """What the opponent did in a turn, without the running totals that earlier turns move."""

    @abstractmethod
    def as_played(self, state: S, event: Event) -> Event | None:
        """The event with its running totals brought up to date, or None if it can't happen now."""

    def is_made(self, state: S, correction: Events) -> bool:
        """Whether things already are as a correction made them, so that it mustn't act twice."""
        return False

    def overwritten(self, then: Events, now: Events) -> list[str]:
        """The hexes where the same entry now finds, and replaces, something else."""
        return []

    def can_stand(self, state: S) -> bool:
        """Whether a table can look like this after a turn."""
        return True
