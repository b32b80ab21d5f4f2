"""The answers of the old branch, each for the same question about the same things."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Generic

from msgspec import Struct

from gameai.events.common import (
    Answered,
    Asked,
    CorrectionEntered,
    Event,
    Input,
    TurnKept,
    TurnOverruled,
)
from gameai.events.step import Step
from gameai.projections.fold import Projection, S
from gameai.rules.amending.hooks import AmendingHooks

# Both games call it that. A real deck's cards come in their order, whatever they are drawn for.
CARD = "card"


class Given(Struct, eq=False):
    """A reply to a question: its answer, or a correction made while it was open."""

    seq: int  # of the question
    turn: int
    question: Asked
    text: str
    corrects: bool = False
    made: Sequence[Event] = ()  # what followed a correction
    topic: Hashable = None
    typed_now: bool = False  # for this amendment, so a refusal of it is the player's to hear


def replies_of(step: Step) -> Iterator[Given]:
    """Each question of a step that has had a reply, with that reply."""
    first = step.input
    carried = list(first.answers) if isinstance(first, TurnOverruled | TurnKept) else []
    numbered = step.numbered
    for (seq, event), (_, following) in zip(numbered, [*numbered[1:], (0, None)], strict=True):
        if not isinstance(event, Asked):
            continue
        if isinstance(following, Answered | CorrectionEntered):
            corrects = isinstance(following, CorrectionEntered)
            made = [later for at, later in numbered if at > seq] if corrects else ()
            yield Given(seq, step.turn, event, following.text, corrects, made)
        elif carried:
            yield Given(seq, step.turn, event, carried.pop(0))


class Answers(Generic[S]):
    def __init__(
        self, game: AmendingHooks[S], projection: Projection[S], state: S, steps: Sequence[Step]
    ) -> None:
        """`state` is the one before these steps, and is used up."""
        self._game = game
        self.unused = [given for step in steps for given in replies_of(step)]
        self.needless: list[Given] = []  # corrections that the amendment has made true
        by_seq = {given.seq: given for given in self.unused}
        for step in steps:
            so_far: list[Event] = []
            for seq, event in step.numbered:
                if given := by_seq.get(seq):
                    given.topic = self._topic(state, given.question, so_far)
                if not isinstance(event, Input):
                    projection.apply(state, event)
                    so_far.append(event)

    def _topic(self, state: S, question: Asked, so_far: Sequence[Event]) -> Hashable:
        if question.id == CARD:
            return CARD, question.seat
        about = tuple(sorted(question.about.items()))
        return question.id, question.seat, about, self._game.things(state, question, so_far)

    def find(
        self, state: S, question: Asked, so_far: Sequence[Event], turn: int, but: Sequence[Given]
    ) -> Given | None:
        topic = self._topic(state, question, so_far)
        any_turn = question.id == CARD or question.id in self._game.timeless
        for given in self.unused:
            in_time = given.turn == turn or (any_turn and not given.corrects)
            if given.topic != topic or not in_time or given in but:
                continue
            if not (given.corrects and self._game.is_made(state, given.made)):
                return given
            self.needless.append(given)
        return None

    def use(self, used: Sequence[Given]) -> None:
        self.unused = [given for given in self.unused if given not in used]
