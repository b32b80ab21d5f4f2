"""The new branch as it grows: each step is tried on its state, and then taken or not."""

from typing import Any, Generic

from msgspec import Struct

from gameai.events import Answered, Asked, Branched, CorrectionEntered, Event, Input, Replayed
from gameai.events.refusal import Caution, Refusal
from gameai.events.step import Interjection, Reply, Step
from gameai.projections import S
from gameai.rules.amending.answers import Answers, Given
from gameai.rules.match import Match, check_allowed
from gameai.rules.table import Table


class Trial(Struct):
    """A step as it would go."""

    events: list[Event]  # as they are stored: the input, the replies and their consequences
    state: Any  # after them
    used: list[Given] = []
    refused: dict[Given, Refusal] = {}  # old answers that were tried, and no longer fit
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
    def __init__(self, match: Match[S], base: Step, answers: Answers[S], version: int) -> None:
        self.events: list[Event] = [Branched(base.first_seq)]
        self._match, self._base, self._answers = match, base, answers
        self._seed, self._version = match.history.seed_after(base), version
        self._spare: S | None = None  # the state of the step last taken, until someone uses it

    def state(self) -> S:
        """After the steps taken, as a state of the caller's own."""
        state, self._spare = self._spare, None
        if state is None:
            state = self._match.state_after(self._base)
            for event in self.events:
                self._match.rules.projection.apply(state, event)
        return state

    def take(self, trial: Trial, old: Step | None) -> None:
        self.events += [Replayed(old.first_seq if old else None), *trial.events]
        self._answers.use([*trial.used, *trial.refused])
        self._spare = trial.state

    def attempt(self, given: Input, turn: int, old: Step | None) -> Trial | Refusal:
        """The refusal of the input is returned, and that of an answer typed now is raised."""
        used: list[Given] = []
        refused: dict[Given, Refusal] = {}
        replies: list[Reply] = []
        asked: list[Asked] = []
        seed, version = (old.seed, old.version) if old else (self._seed, self._version)

        def supply(table: Table[S], question: Asked) -> str | None:
            if not (found := self._answers.find(table, question, turn, used, refused)):
                return None
            used.append(found)
            asked.append(question)
            if found.corrects:
                replies.append(Interjection(found.text, len(table.segments[-1]) - 1))
                raise _Interrupt
            replies.append(found.text)
            return found.text

        while True:
            table = self._match.rules.table(self.state(), given, seed, replies, version)
            table.supply = supply
            try:
                check_allowed(table.state, given)
                table.play()
                break
            except _Interrupt:
                continue
            except Refusal as refusal:
                if not used:
                    return refusal
                if used[-1].typed_now:
                    raise
                del replies[-1], asked[-1]
                refused[used.pop()] = refusal
        events = _as_stored(given, table.segments, replies, asked)
        return Trial(events, table.state, used, refused, table.cautions, table.stops_at_card)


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
