"""The AI's cards: a face as it is typed (T1, T2), the deck and the row (T11 to T15, T17)."""

import re
from functools import partial

from msgspec.structs import replace

from gameai.events import Asked
from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, NextStep, Problem, Unreadable
from gameai.events.theocratia import (
    ACTIONS,
    AI,
    MAX_CARD,
    MAX_COUNT,
    Action,
    Card,
    CardNumber,
    Side,
    Slot,
    Value,
)
from gameai.games.theocratia.rules import box_facts
from gameai.games.theocratia.rules.box_facts import Table
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed, in_english

SIDES: tuple[Side, ...] = ("left", "right")
FACE_EXAMPLE = "left 3 house 2"
FACE_LABELS = ("arrow", "die", "worship")  # a face may be typed as it is printed, with these

_ARROWS = {"<": "left", "<-": "left", "\u2190": "left", ">": "right", "->": "right"}
_ARROWS |= {"\u2192": "right"}
_FACE = r"([^\d\s]+) ?(\d+) ?(\D+?) ?(\d*)"

NOT_WORSHIP_POINTS = Problem(
    "theocratia.not_worship_points", "{typed} can't be the worship points."
)


def read_number(word: str) -> CardNumber:
    return words.number(
        word, 1, MAX_CARD, Problem("theocratia.not_a_card_number", "{typed} is no card's number.")
    )


def read_side(word: str) -> Side:
    return words.one_of(
        _ARROWS.get(word.strip(), word),
        SIDES,
        Problem("theocratia.not_a_side", "{typed} is neither left nor right."),
    )


def read_value(word: str) -> Value:
    return words.number(
        word, 1, 6, Problem("theocratia.not_a_die_value", "{typed} is no value of a die.")
    )


def read_action(word: str) -> Action:
    name = re.sub(r"^(build[ _-]+)?(a )?", "", " ".join(word.lower().split()))
    return words.one_of(
        "first" if name == "firstplayer" else name,
        ACTIONS,
        Problem("theocratia.not_an_action", "{typed} is not one of the AI's actions."),
    )


def action_in_english(text: str, english: ToEnglish) -> str:
    """The rulebooks put the verb "build" before or after a building."""
    typed = [word for word in text.split() if not _is_one_of(("build",), word, english)]
    return in_english(" ".join(typed) or text, ACTIONS, english)


def _is_one_of(known: tuple[str, ...], word: str, english: ToEnglish) -> bool:
    """Short words are left alone, since they may begin a side or an action."""
    return word in known or (len(word) > 3 and english(word.lower(), known) in known)


def make(number: CardNumber, arrow: str, die: str, action: str, worship: str) -> Card:
    side, value = read_side(arrow), read_value(die)
    kind = read_action(action)
    if not worship and kind == "festival":  # its points are never used (T39)
        worship = "0"
    points = words.number(worship, 0, MAX_COUNT, NOT_WORSHIP_POINTS)
    return Card(number, side, value, kind, points)


def split_number(text: str) -> tuple[str, str]:
    """A card's number, and the face after it. `4l3h2` needs no space."""
    found = re.fullmatch(r"([0-9]+|\S*)[ ,;:]*(.*)", text)
    return (found[1], found[2]) if found else (text, "")


def read_face(number: CardNumber, text: str, english: ToEnglish = as_typed) -> Card:
    typed = [word for word in words.split(text) if not _is_one_of(FACE_LABELS, word, english)]
    if found := re.fullmatch(_FACE, " ".join(typed)):
        arrow, action = in_english(found[1], SIDES, english), action_in_english(found[3], english)
        if found[4] or read_action(action) == "festival":
            return make(number, arrow, found[2], action, found[4])
    raise Unreadable(
        "theocratia.not_a_face",
        "{typed} is not a whole face.",
        "Type the arrow, die value, action and worship points, as in {example}.",
        typed=text,
        example=FACE_EXAMPLE,
    )


def face_text(card: Card) -> str:
    return f"{card.arrow} {card.die} {card.action} {card.worship}"


def alike(one: Card, other: Card) -> bool:
    """Whether they play the same. A festival's own points are never used (T39)."""
    return (
        replace(one, worship=other.worship) == other if one.action == "festival" else one == other
    )


def at_pyramid_limit(state: State) -> bool:
    return sum(state.position.pyramids.values()) >= state.pyramid_limit


def is_known(state: State) -> bool:
    return len(state.deck) >= state.facts.get("deck_size", ev.MAX_CARD)


def drawable(state: State) -> list[CardNumber]:
    """The cards that the next draw could bring."""
    if state.cards_left == 0:
        return []
    unlimited = state.options.own_deck and not is_known(state)
    deck = range(1, ev.MAX_CARD + 1) if unlimited else state.deck
    return sorted(set(deck).difference(state.position.out))


def face(table: Table, number: CardNumber) -> Card:
    state = table.state
    if number not in state.faces:
        question = Asked("face", FACE_EXAMPLE, AI, about={"card": str(number)})
        table.record(ev.FaceLearnt(*box_facts.ask(table, question, partial(read_face, number))))
    elif number not in state.deck:
        table.record(ev.FaceLearnt(state.faces[number], recalled=True))
    return state.faces[number]


class Dealer:
    """Reveals cards during one turn or one round's start, which may reshuffle only once (T17)."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.may_reshuffle = True

    def fill(self, *slots: Slot) -> bool:
        """Reveal a card into each of these slots that is empty. Tell whether there were enough."""
        table, state = self.table, self.table.state
        while gaps := [slot for slot in slots if slot not in state.position.slots]:
            if self._learn_size() or self._reshuffle():
                continue  # a correction may have come with it
            if not drawable(state):
                return False
            number = self._draw(gaps[0])
            table.record(ev.CardRevealed(number, gaps[0]))
            face(table, number)
            self._learn_size()
            is_pyramid = state.faces[number].action == "pyramid"
            if is_pyramid and at_pyramid_limit(state) and number in state.position.slots.values():
                table.record(ev.CardReplaced(number))
        return True

    def _learn_size(self) -> bool:
        # With fewer cards seen than any game needs, the deck can be neither empty nor all known.
        state = self.table.state
        needed = len(state.deck) >= box_facts.smallest_deck(state.options.humans)
        if not needed or "deck_size" in state.facts:
            return False
        box_facts.number(self.table, "deck_size")
        return True

    def _reshuffle(self) -> bool:
        state = self.table.state
        if drawable(state) or not state.position.aside or not self.may_reshuffle:
            return False
        self.may_reshuffle = False
        self.table.record(ev.DeckShuffled("empty", tuple(sorted(state.position.aside))))
        return True

    def _draw(self, slot: Slot) -> CardNumber:
        table, state = self.table, self.table.state
        deck = drawable(state)
        if not state.options.own_deck:
            return table.pick(AI, state.draws, deck)
        number = min(deck, key=lambda number: number not in state.deck)
        with_face = state.asks_little and number not in state.faces
        example = f"{number} {FACE_EXAMPLE}" if with_face else str(number)
        question = Asked("card", example, AI, tuple(map(str, deck)), {"slot": slot})
        number, shown = table.ask(question, partial(_read_card, state))
        if shown and number not in state.faces:
            table.record(ev.FaceLearnt(shown))
        return number


def _read_card(state: State, text: str) -> tuple[CardNumber, Card | None]:
    """Its number, and its face if that follows."""
    word, rest = split_number(text)
    number = _read_drawn(state, word if rest else text)
    shown = read_face(number, rest) if rest else None
    known = state.faces.get(number)
    if shown and known and not alike(shown, known):
        raise Impossible(
            "theocratia.face_differs",
            "gameai knows card {card} as {example}.",
            "Check the number. If gameai is wrong, {step} corrects it.",
            step=NextStep("fix", ("card", str(number), *face_text(shown).split())),
            card=number,
            example=face_text(known),
        )
    return number, shown


def _read_drawn(state: State, text: str) -> CardNumber:
    number, position = read_number(text), state.position
    if number in drawable(state):
        return number
    if number in position.gone:
        raise Impossible(
            "theocratia.card_is_gone",
            "Card {card} has already left the game.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    if number in position.aside:
        raise Impossible(
            "theocratia.card_is_aside",
            "Card {card} was set aside.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    if number in position.out:
        raise Impossible(
            "theocratia.card_is_in_row",
            "Card {card} is in the row already.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    enlarge = NextStep("fix", ("deck_size", str(len(state.deck) + 1)))
    raise Impossible(
        "theocratia.deck_is_whole",
        "Card {card} is not in this deck, which has {cards}.",
        "Check the number. If the deck is larger, {step} makes room.",
        step=enlarge,
        card=number,
        cards=sorted(state.deck),
    )
