"""The remembered cards, as pictures to check and to mend.

A draft is about a style, then a card or the size.
"""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from gameai.app import trash
from gameai.app.requests import Fix
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import MAX_CARD, STYLES, Card, Style
from gameai.games.theocratia.app import corrected_faces
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.page.controls import card_form
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import deck as wording
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.live import commands, markup, pads
from gameai.web.live.controls import Confirm, Control, Key, KeyRow, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.taps import PLAY
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.wording import say, say_as
from gameai.wording.live import buttons
from gameai.wording.refusals import phrase

_SIZE = "size"


def show(visit: Visit) -> Screen:
    try:
        known, draft = memory.load(), visit.draft
    except Unreadable as damage:
        return _damaged(damage)
    playing = visit.game and visit.game.name == "theocratia"
    style, *which = draft.about or (visit.state.options.style if playing else STYLES[0],)
    if not which:
        return Screen(story=_overview(visit, known, style), control=_styles(style))
    if which == [_SIZE]:
        return _size(known, style, draft)
    return _card(visit, known, style, int(which[0]))


def show_face(visit: Visit) -> Screen:
    """Of a card of the game in play, after a tap on its picture. The topic is its number."""
    state, number = visit.playing("theocratia").match.state, cards.read_number(visit.place.topic)
    return Screen(
        scene=BoardScene(state),
        control=card_form.control(
            number, visit.draft, f"card {number}", now=state.faces.get(number)
        ),
        finish=lambda done: commands.play(visit, Fix(done.line)),
    )


def _damaged(damage: Unreadable) -> Screen:
    label = say("Start afresh")
    sure = Confirm(
        say("Forget all the remembered cards?"), label, _changing(deck.forget_everything, Draft())
    )
    story = [markup.note(phrase(damage).cause)]
    return Screen(story=story, control=Control(main=Key("main", label, sure)))


def _overview(visit: Visit, known: Memory, style: Style) -> list[Markup]:
    """The button that confirms the faces comes after them, so that they have been in view."""
    numbers, size = sorted(known.of(style).deck), known.facts(style).get("deck_size")
    count = say_as(
        "of a deck's cards", "{known} of {size} known", known=len(numbers), size=size or "?"
    )
    pictures = [
        _picture(known.faces[number], Draft(about=(style, str(number)))) for number in numbers
    ]
    shown = [
        markup.note(say("Tap a wrong card to mend it.")),
        visit.row(KeyRow(pictures, style="cards")),
    ]
    story = [
        *_offer(visit),
        markup.section(f"{names.style(style)} · {count}", *shown if numbers else ()),
    ]
    if set(numbers) - known.checked:
        confirm = _changing(partial(deck.confirm, numbers), Draft(about=(style,)))
        right = Key("right", say_as("button", "These faces are right"), confirm)
        story.append(visit.answers(right))
    unknown = (str(number) for number in range(1, MAX_CARD + 1) if number not in numbers)
    others = pads.keys(unknown, str, lambda number: Draft(about=(style, number)))
    resize = Key(_SIZE, words.THINGS["deck_size"](), Draft(about=(style, _SIZE)))
    adding = KeyRow(others, say("Tap a card's number to enter its face."), "numbers")
    return [*story, visit.row(adding), visit.row(KeyRow([resize]))]


def _picture(face: Card, then: Then) -> Key:
    name = say("Card {number}: {face}", number=face.number, face=names.face(face))
    drawn = svg.tag(
        "svg", pieces.card(face.number, face), viewBox=(-35, -40, 70, 80), class_="icon"
    )
    return Key(str(face.number), name, then, drawn, bare=True)


def _styles(style: Style) -> Control:
    keys = pads.keys(STYLES, names.style, lambda other: Draft(about=(other,)), style)
    return Control(rows=[KeyRow(keys, say_as("row of buttons", "Style"), "inline")])


def _size(known: Memory, style: Style, draft: Draft) -> Screen:
    its = known.of(style)
    control = pads.number(max(deck.FEWEST, len(its.deck)), MAX_CARD, draft, now=its.size)
    control.prompt = words.THINGS["deck_size"]()
    return _form(style, control, partial(deck.set_size, style))


def _card(visit: Visit, known: Memory, style: Style, number: int) -> Screen:
    def enter(line: str) -> None:
        deck.set_card(number, cards.read_face(number, line), [style], adding=True)

    draft, face = visit.draft, known.faces.get(number)
    if face and not draft.held:
        draft = draft.holding(*card_form.held(face))
    control = card_form.control(number, draft, now=face if number in known.of(style).deck else None)
    screen = _form(style, control, enter)
    if face:
        forgetting = say_as("button", "Forget it")
        question = say("Forget {card}, in every style's deck?", card=names.cards([number]))
        sure = Confirm(question, forgetting, partial(_forget, visit, style, number))
        forget = visit.row(KeyRow([Key("forget", forgetting, sure)]))
        screen.story = [markup.note(wording.card_set(known, number)), forget]
    return screen


def _form(style: Style, control: Control, enter: Callable[[str], object]) -> Screen:
    """Done or cancelled, it leads back to the style's cards."""
    back = Draft(about=(style,))
    control.beside = [Key("back", buttons.CANCEL(), back), *control.beside]
    return Screen(control=control, finish=lambda done: _changing(partial(enter, done.line), back))


def _changing(change: Callable[[], object], then: Then) -> Then:
    def go() -> Then:
        change()
        return then

    return go


def _forget(visit: Visit, style: Style, number: int) -> Then:
    overview = Draft(about=(style,))
    deck.forget([number])
    restore = _changing(partial(trash.restore, trash.find(None)), overview)
    back = Key("restore", say_as("button", "Bring back"), restore)
    visit.tell(wording.forgotten(), back)
    return overview


def _offer(visit: Visit) -> list[Markup]:
    """Of the faces that the game in play has otherwise."""
    if not visit.game or not (faces := corrected_faces.unused_by(visit.game)):
        return []

    def use() -> None:
        warnings = corrected_faces.use_in(visit.saved, faces)
        visit.alerts += [commands.alert(PLAY, warning) for warning in warnings]
        visit.tell(wording.now_in_use(faces))

    key = Key("use", say_as("button", "Correct this game"), use)
    return [visit.row(KeyRow([key], wording.whether_to_use(faces), "answers"))]
