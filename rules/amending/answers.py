"""The answers of the old branch, each for the same question about the same things."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Generic

from msgspec import Struct

from gameai.events import (
    Answered,
    Asked,
    CorrectionEntered,
    Event,
    Input,
    NewAnswer,
    TurnKept,
    TurnOverruled,
)
from gameai.events.step import Step
from gameai.projections import S
from gameai.rules.match import Match
from gameai.rules.table import Table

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
    def __init__(self, match: Match[S], base: Step, new: Sequence[NewAnswer]) -> None:
        """Those of the steps after `base`, and new ones for what the old branch never asked."""
        self._game = match.rules.amending()
        self._new = [Given(0, a.turn, Asked(a.id, a.text), a.text, typed_now=True) for a in new]
        steps = [step for step in match.history.head.path() if step.first_seq > base.first_seq]
        self.unused = [given for step in steps for given in replies_of(step)]
        self.needless: list[Given] = []  # corrections that the amendment has made true
        by_seq = {given.seq: given for given in self.unused}
        state = match.state_after(base)
        for step in steps:
            so_far: list[Event] = []
            for seq, event in step.numbered:
                if given := by_seq.get(seq):
                    given.topic = self._topic(state, given.question, so_far)
                if not isinstance(event, Input):
                    match.rules.projection.apply(state, event)
                    so_far.append(event)

    def _topic(self, state: S, question: Asked, so_far: Sequence[Event]) -> Hashable:
        if question.id == CARD:
            return CARD, question.seat
        about = tuple(sorted(question.about.items()))
        return question.id, question.seat, about, self._game.things(state, question, so_far)

    def find(
        self,
        table: Table[S],
        question: Asked,
        turn: int,
        used: Collection[Given],
        refused: Collection[Given],
    ) -> Given | None:
        """`used` and `refused` are those that the step at this table has tried so far."""
        old = self._old(table, question, turn, but=[*used, *refused])
        # After a card that can't be right, the next in the pile would only be a guess.
        if old and not any(given.topic == old.topic and not given.corrects for given in refused):
            return old
        new = (each for each in self._new if (each.turn, each.question.id) == (turn, question.id))
        return next((each for each in new if each not in used), None)

    def _old(self, table: Table[S], question: Asked, turn: int, but: list[Given]) -> Given | None:
        topic = self._topic(table.state, question, table.events)
        any_turn = question.id == CARD or question.id in self._game.timeless
        for given in self.unused:
            in_time = given.turn == turn or (any_turn and not given.corrects)
            if given.topic != topic or not in_time or given in but:
                continue
            if not (given.corrects and self._game.is_made(table.state, given.made)):
                return given
            self.needless.append(given)
        return None

    def use(self, used: Sequence[Given]) -> None:
        self.unused = [given for given in self.unused if given not in used]
        self._new = [given for given in self._new if given not in used]
