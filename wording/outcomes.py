"""What to do on the table after a request. The shell, the prompt and the page all say this."""

from typing import Any, NamedTuple

from gameai.app.playing import Outcome
from gameai.events import common
from gameai.events.step import Step, crosses_an_amendment
from gameai.wording import story
from gameai.wording.narrator import Narrator
from gameai.wording.text import Heading, Line, say, say_as


class Block(NamedTuple):
    heading: Heading
    lines: list[Line]


def tell(narrator: Narrator[Any], outcome: Outcome) -> list[Block]:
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
    whole = given is None or isinstance(given, common.GameStarted)
    lines = story.step_lines(narrator, state, head, None if whole else outcome.change.gained)
    return [Block(_what_happened(narrator, outcome), lines)]


def last_step(narrator: Narrator[Any], state: Any, step: Step) -> Block:
    """The whole of a step, for whoever comes back to the table."""
    return Block(story.heading(narrator, state, step), story.step_lines(narrator, state, step))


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
    return [
        line._replace(fact=False) for line in story.lines(narrator, outcome.state, new, "report")
    ]


def _rewrites_the_past(outcome: Outcome) -> bool:
    """All but one more step, or more of the last one."""
    match outcome.given:
        case common.Undone() | common.Amended() | common.TurnOverruled():
            return True
        case common.Redone(seqs):
            across = crosses_an_amendment(outcome.before, outcome.head)
            return across or bool(seqs[1:] or outcome.change.dropped)
    return False


def _what_happened(narrator: Narrator[Any], outcome: Outcome) -> Heading:
    match outcome.given:
        case common.Amended(turn):
            return Heading(
                say("Turn {turn} is amended. Do what the table doesn't show yet:", turn=turn)
            )
        case common.Undone() as undone:
            return _undone(narrator, outcome, undone)
        case common.Redone((_,)) if crosses_an_amendment(outcome.before, outcome.head):
            return Heading(say("Back in force: the amendment"))
    heading = story.heading(narrator, outcome.state, outcome.head)
    if isinstance(outcome.given, common.Redone):
        return Heading(say("Back in force: {step}", step=heading.title), heading.details)
    return heading


def _undone(narrator: Narrator[Any], outcome: Outcome, undone: common.Undone) -> Heading:
    before, head = outcome.before, outcome.head
    if not undone.seqs[1:] and crosses_an_amendment(before, head):
        return Heading(say("Undone: the amendment"))
    step = story.heading(narrator, outcome.state_before, before)
    if undone.upto:
        return Heading(say("Undone, but only its own action: {step}", step=step.title))
    if head.first_seq == before.first_seq and len(head.replies) < len(before.replies):
        reply = before.replies[len(head.replies)]
        if isinstance(reply, str):
            return Heading(say("Undone: the answer '{answer}'", answer=narrator.echo(reply)))
        return Heading(say("Undone: the correction '{line}'", line=narrator.echo(reply.text)))
    if not undone.to and not undone.seqs[1:]:
        if isinstance(before.input, common.TurnOverruled) and head.turns == before.turns:
            return Heading(say("Undone: your ruling in turn {turn}", turn=head.turn))
        return Heading(say("Undone: {step}", step=step.title), step.details)
    if before.turn == head.turn:
        return Heading(say("Undone: several steps of turn {turn}", turn=head.turn))
    return Heading(
        say("Undone: from turn {last} back to turn {turn}", last=before.turn, turn=head.turn)
    )
