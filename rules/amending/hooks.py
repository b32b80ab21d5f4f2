"""What amending needs to know of a game. A game whose lines leave nothing unsaid needs none."""

from collections.abc import Hashable, Sequence
from typing import Generic

from gameai.events import Asked, Event, GameEnded, Input, MoveEntered
from gameai.projections import S

Events = Sequence[Event]

NOBODY = ""  # in place of a seat


class AmendingHooks(Generic[S]):
    # Questions about the box and not about the game, whose answers hold in any turn.
    timeless: frozenset[str] = frozenset()

    def humans(self, state: S) -> Sequence[str]:
        """Their seats. A game with one human need not say."""
        return ()

    def by_human(self, state: S, line: str) -> dict[str, str]:
        """With several humans: what an entry says for each, as a line that means no other."""
        return {NOBODY: line}

    def question_for(self, line: str) -> str | None:
        """The question by which a turn asks for such a line, if it was not entered beforehand."""
        return None

    def things(self, state: S, question: Asked, so_far: Events) -> Hashable:
        """What a question is about, beyond what it says itself. `so_far` is its step up to it."""
        return None

    def spelled_out(self, state: S, entry: Events) -> str:
        """A line that says what an entry did, and leaves nothing to be inferred."""
        return next(event.text for event in entry if isinstance(event, MoveEntered))

    def doings(self, turn: Events) -> list[Event]:
        """What the opponent did in a turn, without the running totals that earlier turns move."""
        return [event for event in turn if not isinstance(event, Input | Asked)]

    def upshots(self, events: Events) -> list[Event]:
        """Those to tell when they are new, since a list of pieces to move doesn't show them."""
        return [event for event in events if isinstance(event, GameEnded)]

    def as_played(self, state: S, event: Event) -> Event | None:
        """The event with its running totals brought up to date, or None if it can't happen now."""
        return event

    def is_borrowed(self, event: Event, branch: Events, version: int) -> bool:
        """Whether a kept turn goes without this draw, since something new has taken its card."""
        return False

    def is_made(self, state: S, correction: Events) -> bool:
        """Whether things already are as a correction made them, so that it mustn't act twice."""
        return False

    def overwritten(self, then: Events, now: Events) -> list[str]:
        """The hexes where the same entry now finds, and replaces, something else."""
        return []

    def can_stand(self, state: S) -> bool:
        """Whether a table can look like this after a turn."""
        return True
