"""The game as it stands: what to do on the table, and the control for whatever comes next."""

from contextlib import suppress
from functools import partial

from markupsafe import Markup

from gameai.app import looking_back, playing, requests
from gameai.app.playing import Next
from gameai.events import ScoreRequested
from gameai.events.refusal import Refusal
from gameai.rules.amending.answers import replies_of
from gameai.rules.rulings import may_object
from gameai.web.live import asking, commands, drafts, icons, markup, news, story_lines
from gameai.web.live.controls import Control, Finished, Key, Then
from gameai.web.live.news import News
from gameai.web.live.screens import looking, score
from gameai.web.live.taps import PLAY, PagePlace
from gameai.web.live.visit import Alert, BoardScene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import Line, say, say_as
from gameai.wording.live import buttons


def show(visit: Visit) -> Screen:
    state, history = visit.state, visit.saved.match.history
    if state.result:
        return score.result(visit)
    latest, control = news.latest(visit), _control(visit)
    visit.alerts += _begun_elsewhere(visit)
    scoring = isinstance(history.head.input, ScoreRequested)
    if not visit.draft.parts:
        control.chosen = control.chosen or latest.places
    last_turns = Key("recent", looking.LAST_TURNS(), PagePlace("recent"), icons.RECENT, bare=True)
    return Screen(
        title=control.title or visit.narrator.title(),
        story=[*_story(visit, latest), _figures_given(visit) if scoring else Markup()],
        scene=BoardScene(state, latest.marked, map_only=scoring),
        control=control,
        finish=partial(_finish, visit),
        tools=[last_turns, *commands.undo_and_redo(history)],
        news=" ".join(
            f"{block.heading}. " + " ".join(line.text for line in block.lines if not line.fact)
            for block in latest.blocks
        ),
        to_read=latest.id,
    )


def _begun_elsewhere(visit: Visit) -> list[Alert]:
    """Playing on would drop these, so they stay in sight."""
    owner = drafts.owner(visit.saved)
    begun = {name: kept for name, kept in visit.drafts.items() if kept.game == owner and kept.words}

    def alert(place: PagePlace, words: str | None) -> Alert:
        def drop() -> None:
            for name in (name for name, kept in begun.items() if kept.place == place):
                visit.drafts.pop(name, None)

        resume = Key("resume", buttons.CONTINUE(), place)
        discard = Key("discard", say_as("button", "Discard"), drop, icons.CLOSE, bare=True)
        return Alert(say("Not finished: {what}", what=words), [resume, discard])

    places = {kept.place: kept.words for kept in begun.values()}
    return [alert(place, words) for place, words in places.items() if place != PLAY]


def _story(visit: Visit, latest: News) -> list[Markup]:
    """Things to do come first, and whatever may go unread after all of them."""
    picture, head = visit.picture, visit.saved.match.history.head
    story: list[Markup] = []
    for block in latest.blocks:
        doubts = [] if story else _doubts(visit)
        top = tag("div", markup.heading(block.heading), *doubts, class_="top")
        story.append(tag("section", top, story_lines.to_do(picture, block.lines)))
    if head.question:
        story.append(story_lines.lead_up(visit.narrator.question(visit.state, head.question)))
    told = [line for block in latest.blocks for line in block.lines]
    story.append(story_lines.facts(picture, told, folded=not latest.is_an_entry))
    for block in latest.earlier:
        lines = story_lines.lines(picture, block.lines)
        story.append(markup.section(block.heading.title, lines, style="past"))
    story.append(story_lines.fold(say_as("heading", "Already done"), picture, latest.done))
    return story


def _doubts(visit: Visit) -> list[Markup]:
    """The button beside the heading of an opponent's turn."""
    match = visit.saved.match
    if may_object(match):
        return [visit.button(commands.key("cannot"), "small")]
    head = match.history.head
    has_chosen = head.is_turn and (not head.question or looking_back.reasons_for(match, head))
    return [visit.button(commands.key("why"), "small")] if has_chosen else []


def _control(visit: Visit) -> Control:
    state = visit.state
    if question := visit.saved.match.question:
        return asking.control(visit, state, question, lead_is_shown=True)
    if state.over:
        work_out = partial(commands.play, visit, requests.Score())
        return Control(main=Key("main", say_as("button", "Work out the score"), work_out))
    control = visit.controls.entry(state, visit.draft, amending=False)
    _stop_if_there_is_more(visit, control)
    return control


def _stop_if_there_is_more(visit: Visit, control: Control) -> None:
    """The big button promises the opponent's turn only if the entry leaves nothing to do."""
    line = control.main and control.main.then
    if not isinstance(line, Finished) or not line.go_on:
        return
    with suppress(Refusal):
        outcome = playing.try_out(visit.saved, requests.Move(line.line))
        if news.leaves_nothing_to_do(visit, outcome):
            return
    control.main = Key("main", buttons.ENTER(), Finished(line.line))
    control.beside = [key for key in control.beside if key.then != control.main.then]


def _finish(visit: Visit, finished: Finished) -> Then:
    if visit.saved.match.question:
        return commands.play(visit, requests.Answer(finished.line))
    if not finished.line:
        return commands.play(visit, Next())
    move = requests.Move(finished.line)
    return commands.ending(visit, move, partial(commands.play, visit, move, go_on=finished.go_on))


def _figures_given(visit: Visit) -> Markup:
    """So that a wrong tap is seen before the total."""
    given = [
        Line(reply.text, visit.narrator.question(visit.state, reply.question).asks)
        for reply in replies_of(visit.saved.match.history.head)
        if not reply.corrects
    ]
    return markup.lines(reversed(given), "given")
