"""The questions of Theocratia that have a control of their own."""

from collections import Counter

from gameai.events import RECALLED, Asked
from gameai.events.theocratia import MAX_COUNT
from gameai.games.theocratia.app import learning
from gameai.games.theocratia.page.controls import card_form, entering, roll, widgets
from gameai.games.theocratia.rules import cards, dice, festival
from gameai.games.theocratia.rules.questions import Crystals, Face, PlayerColours, Roll, Take
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.questions import Entry, Fits
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Spots
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm
from gameai.wording import say, say_as

_USUAL_SIZES = range(1, 14)


def control(state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
    match fits:
        case Roll():
            return roll.control(draft, least=fits.least)
        case Take():
            return entering.turn(state, draft, may_go_on=False)
        case Entry():
            return entering.expansion(state, draft)
        case Face():
            return card_form.control(fits.card, draft)
        case Crystals():
            return widgets.crystals(state, draft)
        case PlayerColours():
            return widgets.colours(fits.colours, fits.count, draft)
    match asked.id:
        case "card":
            return _card(state, asked, draft)
        case "festival":
            return _festival(draft)
        case "size":
            return _size(draft)
    return None


def as_draft(state: State, asked: Asked, fits: Fits, line: str) -> Draft | None:
    """The line was accepted in that state."""
    match fits:
        case Roll():
            return Draft(tuple(dice.read_all(line)))
        case Take() | Entry():
            return entering.as_draft(state, line)
        case Face():
            face = cards.read_face(fits.card, line.removeprefix(RECALLED))
            return Draft(held=card_form.held(face))
        case Crystals():
            return Draft(tuple(Counter(festival.read_crystals(state, line)).elements()))
    number, rest = cards.split_number(line)
    if asked.id == "card" and rest:
        face = cards.read_face(int(number), rest)
        return Draft(held=card_form.held(face), about=(str(face.number),))
    if asked.id == "festival":
        return Draft(held=tuple(words.split(line)))
    return Draft() if asked.id == "size" else None


def _card(state: State, asked: Asked, draft: Draft) -> Control:
    """One tap for a card that is known. For a new one, that tap brings up its form."""
    if draft.about:
        number = draft.about[0]
        found = card_form.control(int(number), draft, number, renumber=Draft(held=draft.held))
        found.prompt = say("What does it show?")
        return found

    def key(number: str) -> Key:
        face = Asked("face", "", about={"card": number})
        if int(number) in state.faces or learning.recall(state, face):
            return Key(number, number, Finished(number))
        return Key(number, number, Draft(held=draft.held, about=(number,)))

    in_the_row = widgets.cards_to_mend(state)
    return Control(
        rows=[KeyRow([key(number) for number in asked.choices], style="numbers")],
        spots=Spots(list(in_the_row), in_the_row.__getitem__) if in_the_row else None,
        hint=say("Tap a card above if its face is wrong.") if in_the_row else "",
    )


def _size(draft: Draft) -> Control:
    if draft.about:
        return pads.number(0, MAX_COUNT, draft)
    more = Key("more", "…", Draft(about=("more",)))
    keys = [*pads.answers(map(str, _USUAL_SIZES), str), more]
    return Control(rows=[KeyRow(keys, style="numbers")])


def _festival(draft: Draft) -> Control:
    form = KeyForm(draft, ["", ""])
    rows = [
        form.count(0, say_as("row of buttons", "Size"), MAX_COUNT, 8),
        form.count(1, say_as("row of buttons", "Crystals due"), MAX_COUNT, 8),
    ]
    line = " ".join(form.values) if all(form.values) else None
    return Control(rows=[row._replace(style="dial") for row in rows], main=pads.done(line))
