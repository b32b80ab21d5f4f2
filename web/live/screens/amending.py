"""Mending an earlier turn: pick it, enter what really happened, and see what follows."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from gameai.app import amending, playing
from gameai.app.amending import PastTurn, TypedLine
from gameai.app.requests import Amend, UndoTo
from gameai.events.refusal import Impossible
from gameai.rules.amending.plan import FIX
from gameai.rules.amending.report import Amendment, SetAside, Stop
from gameai.web.live import asking, commands, markup, steps
from gameai.web.live.controls import Control, Finished, Key, Row, Then
from gameai.web.live.taps import PLAY, UNKNOWN_TAP, Place
from gameai.web.live.visit import Scene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import amendments, story
from gameai.wording.live import buttons, screens
from gameai.wording.refusals import phrase
from gameai.wording.text import Heading, say, say_as, say_counted
from gameai.wording.typed import lines


def turns(visit: Visit) -> Screen:
    keys = [
        Key(
            f"turn:{past.number}",
            _title(visit, past),
            _open(past.number),
            note=_summary(visit, past),
        )
        for past in reversed(amending.past_turns(visit.saved.match))
    ]
    listed = markup.section(say("Which turn went wrong?"), visit.row(Row(keys, style="list")))
    set_up = steps.key("undo_to", "0")._replace(label=say_as("button", "Go back to the set-up"))
    return Screen(
        title=buttons.COMMANDS["amend"](), story=[listed, visit.button(set_up, style="small")]
    )


def go_back(visit: Visit) -> Screen:
    """It can take back a whole evening, so it shows where it leads and asks first."""
    match, number = visit.saved.match, visit.place.turn
    target = match.history.as_of(number)
    turns = match.history.head.turn - number
    return Screen(
        title=buttons.COMMANDS["undo"](),
        story=[
            markup.note(
                say("The board shows where that leads. Until you play on, Redo reverses it.")
            )
        ],
        scene=Scene(match.state_after(target), map_only=True),
        control=Control(
            prompt=say_counted("Take back {count} turn?", "Take back {count} turns?", count=turns),
            beside=[Key("cancel", buttons.CANCEL(), Place("turns"))],
            main=Key(
                "main", buttons.COMMANDS["undo"](), lambda: commands.play(visit, UndoTo(number))
            ),
        ),
    )


def turn(visit: Visit) -> Screen:
    match, number = visit.saved.match, visit.place.turn
    past, last = _past(visit, number), match.history.as_of(number)
    state = match.state_after(last)
    typed = [_typed(visit, state, line) for line in past.lines]
    told = [
        tag("ul", *typed, class_="typed")
        if typed
        else markup.note(say("Nothing was entered in this turn."))
    ]
    if past.opponent:
        events = markup.lines(story.lines(visit.narrator, state, past.opponent.events, "report"))
        told.append(markup.section(_title(visit, past), events))
    keys = [
        Key("add", say_as("button", "Add a move"), _rewrite(Amend(number, "add", ()))),
        Key(
            "add_fix", say_as("button", "Add a correction"), _rewrite(Amend(number, "add", (FIX,)))
        ),
    ]
    if past.opponent:
        keys.append(steps.key("why")._replace(then=Place("why", turn=number)))
    if last.seq != match.history.head.seq:
        keys.append(steps.key("undo_to", str(number)))
    return Screen(
        title=screens.TURN(turn=number),
        story=told,
        scene=Scene(state, last.events),
        control=Control(rows=[Row(keys, style="answers")]),
        way_out=Place("turns"),
    )


def rewrite(visit: Visit) -> Screen:
    """The control of that moment. A request whose line begins with FIX wants a correction."""
    match, request, draft = visit.saved.match, _request(visit), visit.draft
    past = _past(visit, request.turn)
    line = next((line for line in past.lines if _is_meant(line, request)), None)
    if line:
        state = match.state_at(line.step, line.seq)
    else:
        step = past.opponent.base if past.opponent else match.history.as_of(request.turn)
        state = match.state_after(step)
    prefix = FIX if request.lines == (FIX,) else ""
    if line and line.question:
        control = asking.control(visit, state, line.question)
    elif prefix:
        control = visit.controls.fix(state, draft)
    else:
        control = visit.controls.entry(state, draft, amending=True)
    was = [markup.note(say("It was: {line}", line=_shown(visit, state, line)))] if line else []
    return Screen(
        title=screens.TURN(turn=request.turn),
        story=[markup.note(say("The board shows that moment. Enter what really happened.")), *was],
        scene=Scene(state),
        control=control,
        finish=lambda done: steps.preview(replace(request, lines=(prefix + done.line,))),
        way_out=Place("turn", turn=request.turn),
    )


def preview(visit: Visit) -> Screen:
    """Nothing is stored until the last button, so none of the new branch's cards is drawn."""
    request = _request(visit)
    amendment = playing.try_out(visit.saved, request).amendment
    assert amendment
    warnings = [markup.note(phrase(warning).cause) for warning in amendment.warnings]
    told = markup.lines(amendments.consequences(amendment))
    typed = tuple(_to_read(visit, line) for line in request.lines)
    heading = Heading(say("If turn {turn} is amended", turn=request.turn), typed)
    screen = Screen(
        title=buttons.COMMANDS["amend"](),
        story=[markup.section(heading, told, *warnings)],
        scene=Scene(visit.state),
    )
    offer = amending.next_offer(amendment)
    if not offer or (amendment.changed and not visit.place.topic):
        screen.control = _verdict(visit, request, amendment, last=not offer)
        return screen

    def settle(text: str) -> Place:
        return Place("preview", topic="picked", amend=amending.settled(request, offer, text))

    screen.finish = lambda finished: settle(finished.line)
    if isinstance(offer, Stop):
        screen.scene, screen.control = (
            Scene(offer.state, map_only=True),
            asking.control(visit, offer.state, offer.question),
        )
        screen.control.prompt = amendments.new_question(visit.narrator, offer)
    else:
        _offer_again(visit, screen, offer, settle)
    return screen


def _verdict(visit: Visit, request: Amend, amendment: Amendment, *, last: bool) -> Control:
    """Replay, keep or cancel. If that is the `last` thing to settle, it stores the amendment."""
    go_on: Then = (
        (lambda: commands.play(visit, request)) if last else replace(visit.place, topic="picked")
    )
    rows = []
    if amendment.changed and not visit.place.topic:
        ways = {
            False: say_as("button", "Replay its turns"),
            True: say_as("button", "Keep its turns as played"),
        }
        keys = [
            Key(
                f"keep={keep}",
                label,
                steps.preview(replace(request, keep=keep)),
                pressed=keep == request.keep,
            )
            for keep, label in ways.items()
        ]
        rows = [Row(keys, style="answers")]
    main = Key("main", say_as("button", "Amend") if last else buttons.CONTINUE(), go_on)
    return Control(rows=rows, beside=[Key("cancel", buttons.CANCEL(), PLAY)], main=main)


def _offer_again(
    visit: Visit, screen: Screen, item: SetAside, settle: Callable[[str], Place]
) -> None:
    if visit.place.topic == "anew":
        state = item.state
        screen.scene = Scene(state, map_only=True)
        if item.kind == "correction":
            screen.control = visit.controls.fix(state, visit.draft)
            screen.finish = lambda finished: settle(FIX + finished.line)
        else:
            screen.control = visit.controls.entry(state, visit.draft, amending=True)
        screen.control.prompt = screen.control.prompt or say(
            "What did you do in turn {turn}?", turn=item.turn
        )
        return
    keys = [
        Key("anew", say_as("button", "Enter it anew"), replace(visit.place, topic="anew")),
        Key("leave_out", say_as("button", "Leave it out"), Finished("")),
    ]
    if item.readings:
        then, now = (_to_read(visit, reading) for reading in item.readings)
        keys[:0] = [
            Key("then", say_as("button", "As it was played"), Finished("then"), note=then),
            Key("now", say_as("button", "As it reads now"), Finished("now"), note=now),
        ]
    screen.control = Control(prompt=amendments.left_out(item), rows=[Row(keys, style="answers")])


def _request(visit: Visit) -> Amend:
    if visit.place.amend is None:
        raise Impossible(*UNKNOWN_TAP)
    return visit.place.amend


def _past(visit: Visit, number: int) -> PastTurn:
    for past in amending.past_turns(visit.saved.match):
        if past.number == number:
            return past
    raise Impossible(*UNKNOWN_TAP)


def _is_meant(line: TypedLine, request: Amend) -> bool:
    return replace(line.changed_to(""), lines=request.lines) == request


def _open(number: int) -> Place:
    return Place("turn", turn=number)


def _rewrite(request: Amend) -> Place:
    return Place("rewrite", amend=request)


def _title(visit: Visit, past: PastTurn) -> str:
    if not past.opponent:
        return screens.TURN(turn=past.number)
    state = visit.saved.match.state_after(past.opponent)
    return str(story.heading(visit.narrator, state, past.opponent))


def _summary(visit: Visit, past: PastTurn) -> str:
    """What the players did. Rolls and facts about the box would only crowd the list."""
    own = (line for line in past.lines if not line.question or line.question.seat)
    return " · ".join(_shown(visit, visit.state, line) for line in own)


def _shown(visit: Visit, state: Any, line: TypedLine) -> str:
    if line.question and line.text in line.question.choices:
        return visit.narrator.choice(state, line.question, line.text)
    return _to_read(visit, line.text)


def _to_read(visit: Visit, text: str) -> str:
    return lines.to_type(visit.saved.name, text)


def _typed(visit: Visit, state: Any, line: TypedLine) -> Markup:
    wanted = line.changed_to(FIX if line.kind == "correction" else "")
    keys = [Key(f"change:{line.seq}", say_as("button", "Change"), _rewrite(wanted))]
    if not line.question:
        keys.append(
            Key(
                f"remove:{line.seq}",
                say_as("button", "Remove"),
                steps.preview(line.changed_to("pass")),
            )
        )
    asked = visit.narrator.question(state, line.question).asks if line.question else ""
    words = tag("p", tag("small", asked) if asked else "", tag("b", _shown(visit, state, line)))
    return tag("li", words, *(visit.button(key, style="small") for key in keys))
