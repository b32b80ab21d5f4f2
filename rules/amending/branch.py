"""The new branch as it grows: each step is tried on its state, and then taken or not."""

from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from gameai.events.common import (
    Answered,
    Asked,
    Branched,
    CorrectionEntered,
    Event,
    Input,
    NewAnswer,
    Replayed,
)
from gameai.events.refusal import Caution, Refusal
from gameai.events.step import Interjection, Reply, Step
from gameai.projections.fold import S
from gameai.rules.amending.answers import Answers, Given
from gameai.rules.match import Match, check_allowed
from gameai.rules.table import Table


class Trial(Struct):
    """A step as it would go."""

    events: list[Event]  # as they are stored: the input, the replies and their consequences
    used: list[Given] = []
    refused: list[tuple[Given, Refusal]] = []  # old answers that were tried, and no longer fit
    lead_up: int = 0
    cautions: list[Caution] = []
    stops_at_card: bool = False  # in a preview, before one that the player has not seen

    @property
    def question(self) -> Asked | None:
        return self.events[-1] if isinstance(self.events[-1], Asked) else None

    @property
    def unfinished(self) -> bool:
        return self.stops_at_card or self.question is not None


class _Interrupt(Exception):
    """A correction was made at this question, so the step must run again with it."""


class Branch(Generic[S]):
    def __init__(
        self,
        match: Match[S],
        base: Step,
        answers: Answers[S],
        new: Sequence[NewAnswer],
        version: int,
    ) -> None:
        self.answers = answers
        self.events: list[Event] = [Branched(base.first_seq)]
        self.new = [Given(0, a.turn, Asked(a.id, a.text), a.text, typed_now=True) for a in new]
        self._match, self._base = match, base
        self._seed, self._version = match.history.seed_after(base), version
        self._state: S | None = None
        self.refused_now = False  # whether the last refusal was of an answer typed now

    def state(self) -> S:
        """After the steps taken. A trial uses it up, and hands it back only if it is taken."""
        state, self._state = self._state or self.fold(), None
        self.tried = state
        return state

    def fold(self) -> S:
        """The same, as a state of the caller's own."""
        state = self._match.state_after(self._base)
        for event in self.events:
            self._match.rules.projection.apply(state, event)
        return state

    def take(self, trial: Trial, old: Step | None, *, last_tried: bool = True) -> None:
        self.events += [Replayed(old.first_seq if old else None), *trial.events]
        self.answers.use([*trial.used, *(given for given, _ in trial.refused)])
        self.new = [given for given in self.new if given not in trial.used]
        self._state = self.tried if last_tried else None

    def attempt(self, given: Input, turn: int, old: Step | None) -> Trial:
        """Raises the refusal of the input itself, or of an answer typed now."""
        trial, self.refused_now = Trial([]), False
        replies: list[Reply] = []
        asked: list[Asked] = []
        seed, version = (old.seed, old.version) if old else (self._seed, self._version)

        def supply(table: Table[S], question: Asked) -> str | None:
            if not (found := self._find(table, question, turn, trial)):
                return None
            trial.used.append(found)
            asked.append(question)
            if found.corrects:
                replies.append(Interjection(found.text, len(table.segments[-1]) - 1))
                raise _Interrupt
            replies.append(found.text)
            return found.text

        while True:
            state = self.state()
            check_allowed(state, given)
            table = self._match.rules.table(state, given, seed, replies, version)
            table.supply = supply
            try:
                table.play()
            except _Interrupt:
                continue
            except Refusal as refusal:
                self.refused_now = bool(trial.used) and trial.used[-1].typed_now
                if not trial.used or self.refused_now:
                    raise
                del replies[-1], asked[-1]
                trial.refused.append((trial.used.pop(), refusal))
                continue
            trial.events = _as_stored(given, table.segments, replies, asked)
            trial.lead_up, trial.cautions = table.lead_up, table.cautions
            trial.stops_at_card = table.stops_at_card
            return trial

    def _find(self, table: Table[S], question: Asked, turn: int, trial: Trial) -> Given | None:
        refused = [given for given, _ in trial.refused]
        found = self.answers.find(table.state, question, table.events, turn, trial.used + refused)
        # After a card that can't be right, the next in the pile would only be a guess.
        if found and not any(
            given.topic == found.topic and not given.corrects for given in refused
        ):
            return found
        new = (each for each in self.new if (each.turn, each.question.id) == (turn, question.id))
        return next((each for each in new if each not in trial.used), None)


def _as_stored(
    given: Input, segments: list[list[Event]], replies: list[Reply], asked: list[Asked]
) -> list[Event]:
    events: list[Event] = [given, *segments[0]]
    for reply, question, segment in zip(replies, asked, segments[1:], strict=False):
        if isinstance(reply, str):
            events += [Answered(reply, question.seat), *segment]
        else:
            events += [question, CorrectionEntered(reply.text), *segment]
    return events
