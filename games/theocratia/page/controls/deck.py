"""Entering the cards' faces before a game. A draft is about a style, then a card or the size."""

from gameai.events.refusal import Impossible
from gameai.events.theocratia import MAX_CARD, STYLES, Style
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.page.controls import parts
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.live import markup, pads
from gameai.web.live.controls import Control, Finished, Key, Row
from gameai.web.live.drafts import Draft
from gameai.web.live.taps import UNKNOWN_TAP
from gameai.web.live.visit import Drawing, Screen, Visit
from gameai.wording.live import buttons
from gameai.wording.text import say, say_as

_SIZE = "size"


def show(visit: Visit) -> Screen:
    known, draft = memory.load(), visit.draft
    style, *which = draft.about or STYLES[:1]
    numbers = sorted(known.of(style).deck)
    size = known.facts(style).get("deck_size")
    faces = [
        svg.tag(
            "svg",
            pieces.card(n, known.faces[n]),
            viewBox=(-35, -40, 70, 80),
            class_="icon",
            role="img",
            aria_label=f"{n}: {names.face(known.faces[n])}",
        )
        for n in numbers
    ]
    count = say_as(
        "of a deck's cards", "{known} of {size} known", known=len(numbers), size=size or "?"
    )
    story = [
        markup.section(f"{names.style(style)} · {count}", svg.tag("div", *faces, class_="cards"))
    ]
    screen = Screen(
        title=words.DECK(),
        story=story,
        scene=Drawing("theocratia", ()),
        finish=lambda done: _store(done.line),
    )
    if not which:
        screen.control = _overview(known, style)
        return screen
    if which == [_SIZE]:
        control = pads.number(max(deck.FEWEST, len(numbers)), MAX_CARD, draft, f"{style} {_SIZE}")
        control.prompt = words.THINGS["deck_size"]()
    else:
        control = _card(known, style, int(which[0]), draft)
    control.beside = [Key("back", buttons.CANCEL(), Draft(about=(style,))), *control.beside]
    screen.control = control
    return screen


def _overview(known: Memory, style: Style) -> Control:
    styles = [Key(s, names.style(s), Draft(about=(s,)), pressed=s == style) for s in STYLES]
    numbers = [
        Key(str(n), str(n), Draft(about=(style, str(n))), pressed=n in known.of(style).deck)
        for n in range(1, MAX_CARD + 1)
    ]
    beside = [Key(_SIZE, words.THINGS["deck_size"](), Draft(about=(style, _SIZE)))]
    if deck.unchecked_of(style):
        beside.append(
            Key("confirm", say_as("button", "These faces are right"), Finished(f"{style} confirm"))
        )
    rows = [
        Row(styles, say_as("row of buttons", "Style"), "inline"),
        Row(numbers, say("Tap a card's number to enter its face."), "numbers"),
    ]
    return Control(rows=rows, beside=beside)


def _card(known: Memory, style: Style, number: int, draft: Draft) -> Control:
    face = known.faces.get(number)
    if face and not draft.held:
        draft = draft.holding(face.arrow, str(face.die), face.action, str(face.worship))
    control = parts.face(draft, f"{style} {number}")
    control.prompt = names.cards([number])
    if face:
        control.beside = [
            Key("forget", say_as("button", "Forget it"), Finished(f"{style} forget {number}"))
        ]
    return control


def _store(line: str) -> Draft:
    match line.split():
        case [style, "size", size] if style in STYLES:
            deck.set_size(style, size)
        case [style, "confirm"] if style in STYLES:
            deck.confirm(face.number for face in deck.unchecked_of(style))
        case [style, "forget", number] if style in STYLES:
            deck.forget([cards.read_number(number)])
        case [style, number, *face] if style in STYLES:
            card = cards.read_number(number)
            deck.set_card(card, cards.read_face(card, " ".join(face)), [style], adding=True)
        case _:
            raise Impossible(*UNKNOWN_TAP)
    return Draft(about=(style,))
