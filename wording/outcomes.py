"""What to do on the table after a request. The shell, the prompt and the page all say this."""

from typing import Any, NamedTuple

from gameai.app.playing import Outcome
from gameai.events import common
from gameai.events.step import Step
from gameai.rules.change import Change
from gameai.wording import story
from gameai.wording.narrator import Narrator
from gameai.wording.text import Heading, Line, Text, say, say_as


class Block(NamedTuple):
    heading: Heading
    lines: list[Line]


def tell(narrator: Narrator[Any], outcome: Outcome) -> list[Block]:
    """First what to take back, if anything, then what to do. The question and score are apart."""
    given, head, state, change = outcome.given, outcome.head, outcome.state, outcome.change
    if change.across:
        return [_across(narrator, outcome, change)]
    undone = isinstance(given, common.Undone)
    blocks = [_taking_back(narrator, outcome, change)] if change.dropped or undone else []
    if state.result or (undone and not change.gained):
        return blocks
    # With no input, `next` is repeating a question.
    whole = given is None or isinstance(given, common.GameStarted)
    heading = story.heading(narrator, state, head)
    if isinstance(given, common.Undone | common.Redone):
        heading = heading._replace(title=say("Back in force: {step}", step=heading.title))
    lines = story.step_lines(narrator, state, head, None if whole else change.gained)
    return [*blocks, Block(heading, lines)]


def last_step(narrator: Narrator[Any], state: Any, step: Step) -> Block:
    """The whole of a step, for whoever comes back to the table."""
    return Block(story.heading(narrator, state, step), story.step_lines(narrator, state, step))


def _taking_back(narrator: Narrator[Any], outcome: Outcome, change: Change[Any]) -> Block:
    given, before, head = outcome.given, outcome.before, outcome.head
    was = outcome.state_before
    step, details = story.heading(narrator, was, before)
    if not isinstance(given, common.Undone):
        heading = Heading(say("First take back: {step}", step=step), details)
    elif given.upto:
        heading = Heading(say("Undone, but only its own action: {step}", step=step))
    elif head.first_seq == before.first_seq:
        reply = before.replies[len(head.replies)]
        if isinstance(reply, str):
            heading = Heading(say("Undone: the answer '{answer}'", answer=narrator.echo(reply)))
        else:
            line = narrator.echo(reply.text)
            heading = Heading(say("Undone: the correction '{line}'", line=line))
    elif given.to or given.seqs[1:]:
        heading = Heading(_several_undone(before, head))
    else:
        heading = Heading(say("Undone: {step}", step=step), details)
    return Block(heading, _or_nothing([*narrator.rearrange(was, change.between, change.dropped)]))


def _across(narrator: Narrator[Any], outcome: Outcome, change: Change[Any]) -> Block:
    given, head, state = outcome.given, outcome.head, outcome.state
    if isinstance(given, common.Amended):
        title = say("Turn {turn} is amended. Do what the table doesn't show yet:", turn=given.turn)
    elif isinstance(given, common.Undone) and given.seqs[1:]:
        title = _several_undone(outcome.before, head)
    elif isinstance(given, common.Undone):
        title = say("Undone: the amendment")
    else:
        title = say("Back in force: the amendment")
    was = outcome.state_before
    lines = _or_nothing([*narrator.rearrange(was, state, change.dropped, change.gained)])
    return Block(Heading(title), lines)


def _several_undone(before: Step, head: Step) -> Text:
    if before.turn == head.turn:
        return say("Undone: several steps of turn {turn}", turn=head.turn)
    return say("Undone: from turn {last} back to turn {turn}", last=before.turn, turn=head.turn)


def _or_nothing(lines: list[Line]) -> list[Line]:
    return lines or [Line(say_as("label", "Table"), say("Leave everything as it is."))]
