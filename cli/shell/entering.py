"""Handing a typed line to the game, once its meaning is clear."""

from collections.abc import Iterable

import click

from gameai.app import playing
from gameai.app.playing import Outcome, Request, Typed
from gameai.app.requests import Amend, Answer, Move
from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import prompts
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Ambiguous, Complaint, Impossible, NextStep, Refusal, Unreadable
from gameai.wording import Line, joined, one_of, say
from gameai.wording.commands import line_to_type
from gameai.wording.typed import reader
from gameai.wording.typed.reader import Meaning


def play(saved: SavedGame, request: Request, seen: str | None, *, asking: bool) -> Outcome:
    """Any request. A typed one is read first, and its outcome says how it was understood."""
    if not isinstance(request, Typed):
        return playing.play(saved, request, seen)
    meaning = _meaning(saved, request, asking=asking)
    if asking and meaning.ends_the_game:
        prompts.tell(f"= {meaning.echo}")  # as the preview shows it
        if not prompts.confirm(say("That ends the game. Go on?"), default=False):
            raise click.Abort
    outcome = playing.play(saved, meaning.request, seen)
    if isinstance(request, Answer):
        outcome.told_back.append(say("Your answer: {answer}", answer=meaning.echo))
    if meaning.passed_over:
        rest = joined(meaning.passed_over, "; ")
        outcome.told_back.append(say("Not tracked, so passed over: {rest}", rest=rest))
    return outcome


def amendment(saved: SavedGame, request: Amend, *, asking: bool) -> Amend:
    """With its lines in the log's notation."""
    meant = _meaning(saved, request, asking=asking).request
    assert isinstance(meant, Amend)
    return meant


def _meaning(saved: SavedGame, request: Typed | Amend, *, asking: bool) -> Meaning:
    meanings, refusal = reader.understand(saved, request, by_script=not asking)
    if refusal:
        raise refusal
    return choose(saved.name, meanings, asking=asking)


def choose(game: str, meanings: list[Meaning], *, asking: bool) -> Meaning:
    """Of several, the one that the player picks. Where nobody can be asked, they are refused."""
    if not meanings[1:]:
        return meanings[0]
    rows = [Line(_spelt_out(game, meaning.request), meaning.echo) for meaning in meanings]
    if asking:
        return meanings[prompts.choose_by_number(say("Which does that line mean?"), rows)]
    raise Ambiguous(
        "several_meanings",
        "That line can mean more than one thing.",
        "Type {meanings}.",
        meanings=one_of(joined([f"`{row.label}`", f"({row.text})"], " ") for row in rows),
    )


def _spelt_out(game: str, request: Typed | Amend) -> str:
    text = request.text if isinstance(request, Typed) else "; ".join(request.lines)
    return line_to_type(game, text)


def refuse(saved: SavedGame, request: Request, refusal: Refusal) -> NextStep | None:
    """Show the refusal, and any earlier slip that it points to. Return an amendment on offer."""
    about_the_line = isinstance(refusal, Unreadable | Impossible | Ambiguous)
    complain(refusal, say("Not entered.") if about_the_line and isinstance(request, Move) else "")
    if slip := playing.earlier_slip(saved, refusal):
        complain(slip)
    return offer_among([slip or refusal])


def offer_among(doubts: Iterable[Complaint]) -> NextStep | None:
    """The first amendment that one of them suggests."""
    steps = (doubt.step for doubt in doubts if doubt.step and doubt.step.arguments)
    return next((step for step in steps if step.action.startswith("amend")), None)
