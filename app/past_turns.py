"""What was typed in each turn, and so could be amended."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from gameai.app.requests import Amend
from gameai.events import RECALLED, Amended, Asked, CorrectionEntered, MoveEntered, Replayed
from gameai.events.log import Command
from gameai.events.step import Step
from gameai.rules.amending.answers import replies_of
from gameai.rules.amending.plan import FIX


class TypedLine(NamedTuple):
    kind: Literal["entry", "correction", "answer"]
    text: str  # a correction's begins with "fix "
    step: Step
    seq: int  # of its input, or of the question that it answers
    question: Asked | None = None
    occasion: int = 1

    @property
    def amend(self) -> Amend:
        """The request that changes it, once it has a line."""
        if self.question:
            return Amend(self.step.turn, "answer", (), self.question.id, self.occasion)
        return Amend(self.step.turn, "line", (), replaces=self.seq)


class PastTurn(NamedTuple):
    number: int
    steps: list[Step]

    @property
    def opponent(self) -> Step | None:
        """None while it has not played yet."""
        return next((step for step in self.steps if step.is_turn), None)

    @property
    def lines(self) -> list[TypedLine]:
        return list(_typed_in(self.steps))

    def replaced_by(self, request: Amend | Amended) -> list[TypedLine]:
        """The lines that the request names. With several humans, only some of them may go."""
        match request.what:
            case "answer":
                named = (request.question, request.occasion)
                return [
                    x for x in self.lines if x.question and (x.question.id, x.occasion) == named
                ]
            case "line":
                return [x for x in self.lines if not x.question and x.seq == request.replaces]
            case "entries":
                return [line for line in self.lines if line.kind == "entry"]
        return []


def past_turns(head: Step) -> list[PastTurn]:
    """Those in force at that step, the earliest first."""
    turns = groupby(head.path(), lambda step: step.turn)
    return [PastTurn(number, list(steps)) for number, steps in turns if number]


def past_turn(head: Step, number: int) -> PastTurn:
    return PastTurn(number, [step for step in head.path() if step.turn == number])


def lines_replaced(amendment: Command, before: Step, after: Step) -> list[str]:
    """What a stored amendment's own lines took the place of."""
    amended = amendment.input
    assert isinstance(amended, Amended)
    old, new = past_turn(before, amended.turn), past_turn(after, amended.turn)
    stays = {step.first_seq for step in new.steps}
    stays |= {
        event.step for event in amendment.events if isinstance(event, Replayed) and event.step
    }
    named = old.replaced_by(amended)
    if amended.what == "answer":
        return [line.text for line in named]
    if amended.what == "entries" and not named:  # the entry was given as an answer
        pairs = zip(old.lines, new.lines, strict=False)
        return [was.text for was, now in pairs if was.question and was.text != now.text][:1]
    return [line.text for line in named if line.seq not in stays]


def _typed_in(turn: list[Step]) -> Iterator[TypedLine]:
    asked: Counter[str] = Counter()
    for step in turn:
        if isinstance(step.input, MoveEntered):
            yield TypedLine("entry", step.input.text, step, step.first_seq)
        elif isinstance(step.input, CorrectionEntered):
            yield TypedLine("correction", FIX + step.input.text, step, step.first_seq)
        for given in replies_of(step):
            if not given.corrects:
                asked[given.question.id] += 1
                text, occasion = given.text.removeprefix(RECALLED), asked[given.question.id]
                yield TypedLine("answer", text, step, given.seq, given.question, occasion)
