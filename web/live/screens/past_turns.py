"""The past turns, in words and pictures: to find the one that went wrong."""

from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from gameai.app.past_turns import PastTurn, past_turn
from gameai.app.requests import Amend
from gameai.app.undoing import UndoTo
from gameai.rules.amending.plan import PASS, check_turn
from gameai.web import board
from gameai.web.live import commands, markup, story_lines
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.drafts import AmendmentDraft
from gameai.web.live.taps import BACK, PagePlace
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import Heading, say, say_as, say_counted, story
from gameai.wording import past_turns as words
from gameai.wording.live import buttons


def turns(visit: Visit) -> Screen:
    told = [_listed(visit, past, rows) for past, rows in words.by_turn(visit.saved.match)]
    set_up = commands.key("undo_to", "0")._replace(label=say_as("button", "Go back to the set-up"))
    control = None
    if begun := visit.begun(AmendmentDraft):
        label = say_as("button", "Go on amending turn {turn}", turn=begun.said[0].request.turn)
        control = Control(main=Key("main", label, begun.place))
    listed = markup.section(say("Which turn went wrong?"), *reversed(told))
    return Screen(story=[listed, visit.button(set_up, style="small")], control=control)


def turn(visit: Visit) -> Screen:
    match, number = visit.saved.match, visit.place.turn
    check_turn(match.history, number)
    past = past_turn(match.history.head, number)
    last = past.steps[-1]
    told = [_in_full(visit, row) for row in words.rows(match, past)]
    add = partial(commands.amend, visit, Amend(number, "add", ()))
    control = Control(
        beside=[Key("add_fix", say_as("button", "Add a correction"), partial(add, fix=True))],
        main=Key("add", say_as("button", "Add a move"), add),
    )
    keys = []
    if past.opponent:
        keys.append(commands.key("why")._replace(then=PagePlace("why", turn=number)))
    if last.seq != match.history.head.seq:
        keys.append(commands.key("undo_to", str(number)))
    return Screen(
        title=say("Turn {turn}", turn=number),
        story=[*told, visit.answers(*keys)],
        scene=BoardScene(match.state_after(last), [e for step in past.steps for e in step.events]),
        control=control,
    )


def go_back(visit: Visit) -> Screen:
    """It can take back a whole evening, so it shows where it leads and asks first."""
    match, number = visit.saved.match, visit.place.turn
    target = match.history.as_of(number)
    turns = match.history.head.turn - number
    undo = partial(commands.play, visit, UndoTo(number))
    note = say("The board shows where that leads. Until you play on, Redo reverses it.")
    return Screen(
        story=[markup.note(note)],
        scene=BoardScene(match.state_after(target), map_only=True),
        control=Control(
            prompt=say_counted("Take back {count} turn?", "Take back {count} turns?", count=turns),
            beside=[Key("cancel", buttons.CANCEL(), BACK)],
            main=Key("main", buttons.COMMANDS["undo"](), undo),
        ),
    )


def _listed(visit: Visit, past: PastTurn, rows: list[words.TurnRow]) -> Markup:
    """What each side did. The answers would only crowd the list."""
    picture, sides = visit.picture, []
    for row in rows:
        if row.is_a_turn:
            first = row.lines[0]
            shape = picture.piece(first.piece, first.side)
            name = tag("b", row.label, " ") if row.label else ""
            told = tag("span", name, first.text)
            sides.append(tag("li", board.icon(shape) if shape else tag("i"), told))
    number = past.number
    details: tuple[str, ...] = ()
    if step := past.opponent:
        details = story.heading(visit.narrator, visit.saved.match.state_after(step), step).details
    title = str(Heading(say("Turn {turn}", turn=number), details))
    summary = tag("ul", *sides)
    key = Key(f"turn:{number}", title, PagePlace("turn", turn=number), summary)
    return visit.button(key, "past-turn")


def _in_full(visit: Visit, row: words.TurnRow) -> Markup:
    def key(id: str, label: str, request: Amend) -> Key:
        return Key(id, label, partial(commands.amend, visit, request))

    keys = []
    if amend := row.amend:
        if amend.lines:
            return visit.row(KeyRow([key("object", row.text, amend)]))
        id = f"{amend.question}{amend.replaces or amend.occasion}"
        keys.append(key(f"change:{id}", say_as("button", "Change"), amend))
        if amend.what == "line":
            removal = replace(amend, lines=(PASS,))
            keys.append(key(f"remove:{id}", say_as("button", "Remove"), removal))
    top = tag("div", markup.heading(row.name), *map(visit.button, keys), class_="top")
    return tag("section", top, story_lines.lines(visit.picture, row.lines))
