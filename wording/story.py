"""Putting a step of any game into words."""

from collections.abc import Iterator
from typing import Any

from gameai.app.game import Events
from gameai.events import common
from gameai.events.common import GameScored
from gameai.events.step import Step
from gameai.wording.commands import command
from gameai.wording.narrator import Narrator, Voice
from gameai.wording.text import Heading, Line, Text, all_of, say, say_as


def heading(narrator: Narrator[Any], state: Any, step: Step, voice: Voice = "order") -> Heading:
    match step.input:
        case common.GameStarted(demo=demo):
            return Heading(say("Set-up of a demo") if demo else say("Set-up"))
        case common.MoveEntered(text) if voice == "order":
            return Heading(say("Your move, turn {turn}", turn=step.turn), (narrator.echo(text),))
        case common.MoveEntered():
            seats = (getattr(event, "seat", None) for event in step.events)
            if seat := next(filter(None, seats), None):
                return Heading(say("{Side}, turn {turn}", side=narrator.seat(seat), turn=step.turn))
            return Heading(say("Turn {turn}", turn=step.turn))
        case common.CorrectionEntered(text):
            typed = (narrator.echo(text),) if voice == "order" else ()
            return Heading(say("Correction, turn {turn}", turn=step.turn), typed)
        case common.ScoreRequested():
            return Heading(say("Final score"))
    if step.lead_up:
        return Heading(say("Before turn {turn}", turn=step.turn))
    own = narrator.heading(state, step.events, step.turn)
    details = own.details
    if isinstance(step.input, common.TurnOverruled) and step.input.rulings.keys() - {common.CANNOT}:
        details += (say_as("of a turn", "overruled"),)
    if isinstance(step.input, common.TurnKept):
        details += (say_as("of a turn", "kept as played"),)
    return Heading(own.title, details)


def lines(
    narrator: Narrator[Any], state: Any, events: Events, voice: Voice = "order"
) -> Iterator[Line]:
    for event in events:
        match event:
            case common.GameStarted(demo=True):
                note = say("An unofficial stand-in makes up the human's moves and answers.")
                yield Line(say_as("label", "Note"), note, fact=True)
                yield from narrator.tell(state, event, voice)
            case common.GameEnded():
                yield Line(say_as("label", "End"), say("The game is over."), news=True)
            case GameScored():
                yield from score_lines(narrator, event)
            case common.GameForked(parent):
                told = say("This game was forked here from {parent}.", parent=parent)
                yield Line(say_as("label", "Fork"), told, fact=True)
            case common.OddsAsked():
                yield Line(say_as("label", "Odds"), say("The odds were asked for."), fact=True)
            case _:
                yield from narrator.tell(state, event, voice)


def step_lines(
    narrator: Narrator[Any],
    state: Any,
    step: Step,
    events: Events | None = None,
    voice: Voice = "order",
) -> list[Line]:
    """Some of a step's events, or all, and once it is finished, how things stand.

    Things to do come first.
    """
    standing = () if step.question else narrator.standing(state, step.events)
    told = [*lines(narrator, state, step.events if events is None else events, voice), *standing]
    return sorted(told, key=lambda line: line.fact) if voice == "order" else told


def score_lines(narrator: Narrator[Any], result: GameScored) -> list[Line]:
    totals = (f"{narrator.seat(sheet.seat)} {sheet.total}" for sheet in result.sheets)
    return [
        Line(say_as("label", "Score"), " · ".join(totals)),
        Line(say_as("label", "Result"), verdict(narrator, result)),
    ]


def verdict(narrator: Narrator[Any], result: GameScored) -> Text:
    sides = all_of(narrator.seat(seat) for seat in result.winners)
    if not result.decided_by:
        if result.winners[1:]:
            return say("{Sides} share the win.", sides=sides)
        return say("{Side} wins.", side=sides)
    tie_break = narrator.tie_break(result.decided_by)
    if result.winners[1:]:
        return say("{Sides} share the win, on {tie_break}.", sides=sides, tie_break=tie_break)
    return say("{Side} wins, on {tie_break}.", side=sides, tie_break=tie_break)


def due(narrator: Narrator[Any], state: Any) -> Text:
    """What to do next, with no question open."""
    if state.result:
        result = verdict(narrator, state.result)
        return say(
            "The game is over. {result} {score} shows the figures.",
            result=result,
            score=command("score"),
        )
    if state.over:
        return say("The game is over. {score} works out the result.", score=command("score"))
    return narrator.due(state)
