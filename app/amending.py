"""Amending: what has been typed and could be changed, and seeing an amendment through."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from gameai.app.requests import Amend
from gameai.app.saved_game import now
from gameai.events.common import RECALLED, Amended, Asked, CorrectionEntered, MoveEntered, NewAnswer
from gameai.events.step import Step
from gameai.rules.amending import replay
from gameai.rules.amending.answers import replies_of
from gameai.rules.amending.plan import FIX
from gameai.rules.amending.report import Amendment, SetAside, Stop
from gameai.rules.match import Match
from gameai.rules.words import tidy


class TypedLine(NamedTuple):
    """An entry, a correction or an answer that is in force."""

    kind: Literal["entry", "correction", "answer"]
    text: str  # a correction's begins with "fix "
    step: Step
    seq: int  # of its input, or of the question that it answers
    question: Asked | None = None
    occasion: int = 1

    def changed_to(self, text: str) -> Amend:
        """An entry or a correction goes altogether with "pass"."""
        if self.question:
            return Amend(self.step.turn, "answer", (text,), self.question.id, self.occasion)
        return Amend(self.step.turn, "line", (text,), replaces=self.seq)


class PastTurn(NamedTuple):
    number: int
    opponent: Step | None  # None while it has not played yet
    lines: list[TypedLine]


def past_turns(match: Match[Any]) -> list[PastTurn]:
    """Every turn in force, the earliest first."""
    steps: dict[int, list[Step]] = {}
    for step in match.history.head.path()[1:]:
        steps.setdefault(step.turn, []).append(step)
    return [
        PastTurn(number, next((step for step in turn if step.is_turn), None), _typed_in(turn))
        for number, turn in steps.items()
        if number
    ]


def _typed_in(turn: list[Step]) -> list[TypedLine]:
    lines = []
    asked: Counter[str] = Counter()
    for step in turn:
        if isinstance(step.input, MoveEntered):
            lines.append(TypedLine("entry", step.input.text, step, step.first_seq))
        elif isinstance(step.input, CorrectionEntered):
            lines.append(TypedLine("correction", FIX + step.input.text, step, step.first_seq))
        for given in replies_of(step):
            if not given.corrects:
                asked[given.question.id] += 1
                text, occasion = given.text.removeprefix(RECALLED), asked[given.question.id]
                lines.append(TypedLine("answer", text, step, given.seq, given.question, occasion))
    return lines


def amend(match: Match[Any], request: Amend) -> tuple[Amended, Amendment]:
    """Add the amendment to the match."""
    given = Amended(
        request.turn,
        request.what,
        tuple(map(tidy, request.lines)),
        request.question.strip().lower(),
        request.occasion,
        request.replaces,
        request.keep,
        {str(seq): tidy(pick) for seq, pick in request.picks.items()},
        tuple(replace(answer, text=tidy(answer.text)) for answer in request.answers),
        by_human=len(match.rules.amending().humans(match.state)) > 1,
    )
    amendment = replay.amend(match, given)
    match.append(given, amendment.events, now())
    return given, amendment


def next_offer(amendment: Amendment) -> SetAside | Stop | None:
    """The earliest thing that only the player can settle. Then try the request again."""
    for item in amendment.set_aside:
        is_a_step = item.kind in ("entry", "correction") and not item.question
        if is_a_step and item.cause != "not_reached":
            return item
    return amendment.stop


def settled(request: Amend, offer: SetAside | Stop, text: str) -> Amend:
    """For a stop, its answer. Otherwise "then" or "now", another line, or "" to leave it out."""
    if isinstance(offer, Stop):
        answer = NewAnswer(offer.turn, offer.question.id, text)
        return replace(request, answers=(*request.answers, answer))
    return replace(request, picks=request.picks | {offer.seq: text})
