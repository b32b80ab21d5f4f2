"""Handing a typed line to the game: in English, and only once its meaning is clear."""

from typing import TypeVar, cast

from gameai.app import playing
from gameai.app.playing import Outcome
from gameai.app.requests import Amend, Move, Request, Typed
from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import prompts
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Ambiguous, Caution, Impossible, NextStep, Refusal, Unreadable
from gameai.wording import outcomes
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase
from gameai.wording.text import Line, say
from gameai.wording.typed import lines

R = TypeVar("R", bound=Request)

_LINES_TO_TELL = 3


def meant(saved: SavedGame, request: R, *, asking: bool) -> R:
    """With nobody to ask, a line means what it means as it stands."""
    if not isinstance(request, Typed | Amend):
        return request
    readings = lines.readings(saved, request) if asking else [lines.first_reading(saved, request)]
    picked = 0
    if readings[1:]:
        meanings = [_meaning(saved, reading) for reading in readings]
        picked = prompts.choose_by_number(
            say("That line can mean two things. Which is it?"), meanings
        )
    return cast(R, readings[picked])  # a reading is the same kind of request


def _meaning(saved: SavedGame, reading: Request) -> Line:
    """The line spelt out, and what it would do."""
    assert isinstance(reading, Typed | Amend)
    text = "; ".join(reading.lines) if isinstance(reading, Amend) else reading.text
    try:
        blocks = outcomes.tell(narrator_of(saved.name), playing.try_out(saved, reading))
        effect = " ".join(line.text for block in blocks for line in block.lines[:_LINES_TO_TELL])
    except Refusal as refusal:
        effect = phrase(refusal).cause
    return Line(lines.to_type(saved.name, text), effect)


def refuse(saved: SavedGame, request: Request, refusal: Refusal) -> NextStep | None:
    """Show the refusal, and any earlier slip that it points to. Return an amendment on offer.

    The request is as the player typed it, so that the refusal can quote it.
    """
    about_the_line = isinstance(refusal, Unreadable | Impossible | Ambiguous)
    if about_the_line:
        lines.requote(saved, request, refusal)
    complain(refusal, say("Not entered.") if about_the_line and isinstance(request, Move) else "")
    if slip := playing.earlier_slip(saved, refusal):
        complain(slip)
    return _amendment([slip or refusal])


def offer_in(outcome: Outcome) -> NextStep | None:
    return _amendment([*outcome.warnings])


def _amendment(doubts: list[Refusal | Caution]) -> NextStep | None:
    steps = (doubt.step for doubt in doubts if doubt.step)
    return next(
        (step for step in steps if step.action.startswith("amend") and step.arguments), None
    )
