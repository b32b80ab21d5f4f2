"""Putting a step of any game into words, and what to do on the table after a request.

The shell, the prompt and the page all say this.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gameai.app.playing import Outcome
from gameai.events import (
    CANNOT,
    Amended,
    CorrectionEntered,
    Events,
    GameEnded,
    GameForked,
    GameScored,
    GameStarted,
    MoveEntered,
    OddsAsked,
    Redone,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    Undone,
)
from gameai.events.step import Step, crosses_an_amendment
from gameai.wording import Heading, Line, Text, all_of, say, say_as
from gameai.wording.commands import command
from gameai.wording.narrator import Narrator, Voice


class Block(Struct, frozen=True):
    heading: Heading
    lines: list[Line]


def heading(narrator: Narrator[Any], state: Any, step: Step, voice: Voice = "order") -> Heading:
    match step.input:
        case GameStarted(demo=demo):
            return Heading(say("Set-up of a demo") if demo else say("Set-up"))
        case MoveEntered(text) if voice == "order":
            return Heading(say("Your move, turn {turn}", turn=step.turn), (narrator.echo(text),))
        case MoveEntered():
            seats = (getattr(event, "seat", None) for event in step.events)
            if seat := next(filter(None, seats), None):
                return Heading(say("{Side}, turn {turn}", side=narrator.seat(seat), turn=step.turn))
            return Heading(say("Turn {turn}", turn=step.turn))
        case CorrectionEntered(text):
            typed = (narrator.echo(text),) if voice == "order" else ()
            return Heading(say("Correction, turn {turn}", turn=step.turn), typed)
        case ScoreRequested():
            return Heading(say("Final score"))
    if step.lead_up:
        return Heading(say("Before turn {turn}", turn=step.turn))
    own = narrator.heading(state, step.events, step.turn)
    details = own.details
    if isinstance(step.input, TurnOverruled) and step.input.rulings.keys() - {CANNOT}:
        details += (say_as("of a turn", "overruled"),)
    if isinstance(step.input, TurnKept):
        details += (say_as("of a turn", "kept as played"),)
    return Heading(own.title, details)


def lines(
    narrator: Narrator[Any], state: Any, events: Events, voice: Voice = "order"
) -> Iterator[Line]:
    for event in events:
        match event:
            case GameStarted(demo=True):
                note = say("An unofficial stand-in makes up the human's moves and answers.")
                yield Line(say_as("label", "Note"), note, fact=True)
                yield from narrator.tell(state, event, voice)
            case GameEnded():
                yield Line(say_as("label", "End"), say("The game is over."), news=True)
            case GameScored():
                yield from score_lines(narrator, event)
            case GameForked(parent):
                told = say("This game was forked here from {parent}.", parent=parent)
                yield Line(say_as("label", "Fork"), told, fact=True)
            case OddsAsked():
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


def of_outcome(narrator: Narrator[Any], outcome: Outcome) -> list[Block]:
    """One list, or none where only the score is left to tell. An open question is apart too."""
    given, head, state = outcome.given, outcome.head, outcome.state
    if _rewrites_the_past(outcome):
        nothing = Line(say_as("label", "Table"), say("Leave everything as it is."))
        lines = net_change(narrator, outcome)
        if all(line.fact for line in lines):
            lines.insert(0, nothing)
        return [Block(_what_happened(narrator, outcome), upshots(narrator, outcome) + lines)]
    if state.result:
        return []
    # With no input, `next` is repeating a question.
    whole = given is None or isinstance(given, GameStarted)
    lines = step_lines(narrator, state, head, None if whole else outcome.change.gained)
    return [Block(_what_happened(narrator, outcome), lines)]


def last_step(narrator: Narrator[Any], state: Any, step: Step) -> Block:
    """The whole of a step, for whoever comes back to the table."""
    return Block(heading(narrator, state, step), step_lines(narrator, state, step))


def net_change(narrator: Narrator[Any], outcome: Outcome) -> list[Line]:
    """Straight from the table as it was to the table as it should be."""
    change, state = outcome.change, outcome.state
    lines = narrator.rearrange(outcome.state_before, state, change.dropped, change.gained)
    return sorted(lines, key=lambda line: line.fact)


def upshots(narrator: Narrator[Any], outcome: Outcome) -> list[Line]:
    """Such as a combat that was not fought before."""
    if not (gained := outcome.change.gained):
        return []
    new = outcome.match.rules.amending().upshots(gained)
    return [replace(line, fact=False) for line in lines(narrator, outcome.state, new, "report")]


def _rewrites_the_past(outcome: Outcome) -> bool:
    """All but one more step, or more of the last one."""
    match outcome.given:
        case Undone() | Amended() | TurnOverruled():
            return True
        case Redone(seqs):
            across = crosses_an_amendment(outcome.before, outcome.head)
            return across or bool(seqs[1:] or outcome.change.dropped)
    return False


def _what_happened(narrator: Narrator[Any], outcome: Outcome) -> Heading:
    match outcome.given:
        case Amended(turn):
            return Heading(
                say("Turn {turn} is amended. Do what the table doesn't show yet:", turn=turn)
            )
        case Undone() as undone:
            return _undone(narrator, outcome, undone)
        case Redone((_,)) if crosses_an_amendment(outcome.before, outcome.head):
            return Heading(say("Back in force: the amendment"))
    step = heading(narrator, outcome.state, outcome.head)
    if isinstance(outcome.given, Redone):
        return Heading(say("Back in force: {step}", step=step.title), step.details)
    return step


def _undone(narrator: Narrator[Any], outcome: Outcome, undone: Undone) -> Heading:
    before, head = outcome.before, outcome.head
    if not undone.seqs[1:] and crosses_an_amendment(before, head):
        return Heading(say("Undone: the amendment"))
    step = heading(narrator, outcome.state_before, before)
    if undone.upto:
        return Heading(say("Undone, but only its own action: {step}", step=step.title))
    if head.first_seq == before.first_seq and len(head.replies) < len(before.replies):
        reply = before.replies[len(head.replies)]
        if isinstance(reply, str):
            return Heading(say("Undone: the answer '{answer}'", answer=narrator.echo(reply)))
        return Heading(say("Undone: the correction '{line}'", line=narrator.echo(reply.text)))
    if not undone.to and not undone.seqs[1:]:
        if isinstance(before.input, TurnOverruled) and head.turns == before.turns:
            return Heading(say("Undone: your ruling in turn {turn}", turn=head.turn))
        return Heading(say("Undone: {step}", step=step.title), step.details)
    if before.turn == head.turn:
        return Heading(say("Undone: several steps of turn {turn}", turn=head.turn))
    return Heading(
        say("Undone: from turn {last} back to turn {turn}", last=before.turn, turn=head.turn)
    )
