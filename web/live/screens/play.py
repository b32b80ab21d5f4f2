"""The game as it stands: what to do on the table, and the control for whatever comes next."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.app import playing, requests
from gameai.app.playing import Outcome
from gameai.events import common
from gameai.events.common import Asked
from gameai.events.step import Step
from gameai.rules.amending.answers import replies_of
from gameai.web.live import asking, commands, markup, steps
from gameai.web.live.controls import Control, Finished, Key
from gameai.web.live.sheets import sheets
from gameai.web.live.taps import Place
from gameai.web.live.visit import Scene, Screen, Visit
from gameai.web.picture import picture_of
from gameai.web.svg import tag
from gameai.wording import outcomes, story
from gameai.wording.text import Heading, Line, say_as

_REWINDS = (common.Undone, common.Redone, common.Amended, common.TurnOverruled)


def show(visit: Visit) -> Screen:
    state, head = visit.state, visit.saved.match.history.head
    if state.result:
        return _result(visit)
    rewind = _rewind(visit)
    told, news = _rewound(visit, rewind) if rewind else _latest(visit)
    scene, control = Scene(state, head.events), _control(visit)
    if rewind and rewind.change.dropped and not visit.draft.parts:
        scene, control.chosen = Scene(state), control.chosen or _to_rearrange(visit, rewind)
    if isinstance(head.input, common.ScoreRequested):
        told, scene = [*told, _figures_given(visit)], Scene(state, map_only=True)
    if head.question and (steps_to_follow := asking.lead_in(visit, state, head.question)):
        told.append(tag("p", steps_to_follow, class_="steps start-here"))
        news += f" {steps_to_follow}"

    def finish(finished: Finished) -> Place:
        if head.question:
            return commands.play(visit, requests.Answer(finished.line))
        if not finished.line:
            return commands.play(visit, requests.Next())
        return commands.play(visit, requests.Move(finished.line), go_on=finished.go_on)

    return Screen(
        title=visit.narrator.title(),
        story=told,
        scene=scene,
        control=control,
        finish=finish,
        tools=steps.undo_and_redo(visit.saved.match.history),
        news=news,
    )


def _control(visit: Visit) -> Control:
    state = visit.state
    if question := visit.saved.match.question:
        return asking.control(visit, state, question)
    if state.over:
        return Control(
            main=Key(
                "main",
                say_as("button", "Work out the score"),
                lambda: commands.play(visit, requests.Score()),
            )
        )
    return visit.controls.entry(state, visit.draft, amending=False)


def _result(visit: Visit) -> Screen:
    state = visit.state
    verdict = story.verdict(visit.narrator, state.result)
    totals = tuple(f"{visit.narrator.seat(s.seat)} {s.total}" for s in state.result.sheets)
    heading = markup.heading(Heading(verdict, totals))
    return Screen(
        title=visit.narrator.title(),
        story=[tag("div", heading, class_="verdict"), sheets(visit, state.result)],
        control=Control(beside=[steps.key("new")], main=steps.key("rematch")),
        tools=steps.undo_and_redo(visit.saved.match.history),
        news=verdict,
    )


def _figures_given(visit: Visit) -> Markup:
    """So that a wrong tap is seen before the total."""
    given = [
        Line(reply.text, visit.narrator.question(visit.state, reply.question).asks)
        for reply in replies_of(visit.saved.match.history.head)
        if not reply.corrects
    ]
    return markup.lines(reversed(given), "given")


def _rewind(visit: Visit) -> Outcome | None:
    """The last thing that happened, if it changed what had been played."""
    commands = visit.saved.match.history.commands
    last = next(c.input for c in reversed(commands) if not isinstance(c.input, common.Note))
    return playing.last_outcome(visit.saved) if isinstance(last, _REWINDS) else None


def _to_rearrange(visit: Visit, rewind: Outcome) -> list[str]:
    """The hexes whose pieces are not as the table has them."""
    holdings = visit.saved.game.holdings
    was, now = (holdings(state, everyone=True) for state in (rewind.state_before, rewind.state))
    return [
        hex
        for hex in picture_of(visit.saved.name).hexes(visit.state)
        if any(was.get(side, {}).get(hex) != now.get(side, {}).get(hex) for side in was | now)
    ]


def _rewound(visit: Visit, rewind: Outcome) -> tuple[list[Markup], str]:
    blocks = outcomes.tell(visit.narrator, rewind)
    told = [markup.section(heading, markup.lines(lines)) for heading, lines in blocks]
    return told, " ".join(_spoken(str(heading), lines) for heading, lines in blocks)


def _latest(visit: Visit) -> tuple[list[Markup], str]:
    """The last step, under the others of its turn. What the player has seen already is greyed."""
    narrator, state, head = visit.narrator, visit.state, visit.saved.match.history.head
    since, told = _seen_up_to(visit, head), []
    for step in reversed(list(_before_it(head, since))):
        lines = markup.lines(story.lines(narrator, state, step.events))
        told.append(markup.section(story.heading(narrator, state, step), lines, style="past"))
    seen = [event for seq, event in head.numbered if seq <= since]
    if len(seen) == len(head.events):
        seen = []
    old = markup.lines(story.lines(narrator, state, seen), "past")
    new = story.step_lines(narrator, state, head, head.events[len(seen) :])
    heading = story.heading(narrator, state, head)
    why = (
        [visit.button(steps.key("why"), style="small")]
        if head.is_turn and not head.question
        else []
    )
    top = tag("div", markup.heading(heading), *why, class_="top")
    if old and new:
        told.append(tag("section", top, old, markup.lines(new, "start-here")))
    else:
        told.append(tag("section", top, old, markup.lines(new), class_="start-here"))
    return told, _spoken(str(heading), new)


def _seen_up_to(visit: Visit, head: Step) -> int:
    """A question about the box only interrupts, so what came just before it is still to do."""
    since = visit.since or _before_the_last_request(head)
    about_the_box = visit.saved.game.rules.amending().timeless
    for command in reversed(head.commands):
        asked = command.events[-1]
        if command.last_seq == since and isinstance(asked, Asked) and asked.id in about_the_box:
            since = command.seq - 1
    return since


def _before_the_last_request(head: Step) -> int:
    """The log's length then. An answer that gameai recalled came with the request before it."""
    for command in reversed(head.commands):
        given = command.input
        if not (isinstance(given, common.Answered) and given.text.startswith(common.RECALLED)):
            break
    return command.seq - 1


def _before_it(head: Step, since: int) -> Iterator[Step]:
    step = head.base
    while step and step.base and (step.turn == head.turn or step.last_seq > since):
        yield step
        step = step.base


def _spoken(heading: str, lines: list[Line]) -> str:
    return " ".join([f"{heading}.", *(line.text for line in lines)])
