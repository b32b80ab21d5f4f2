"""A card's face, as it is typed (T1, T2)."""

import re

from gameai.events.refusal import Unreadable, quote
from gameai.events.theocratia import ACTIONS, MAX_CARD, MAX_COUNT, Action, Card, CardNumber, Side
from gameai.rules import words

SIDES: tuple[Side, ...] = ("left", "right")
FACE_EXAMPLE = "left 3 house 2"

_ARROWS = {"<": "left", "<-": "left", "\u2190": "left", ">": "right", "->": "right"}
_ARROWS |= {"\u2192": "right"}
_FACE = r"([^\d\s]+) ?(\d+) ?(\D+?) ?(\d*)"


def read_number(word: str) -> CardNumber:
    return words.number(word, 1, MAX_CARD, "a card's number")


def read_side(word: str) -> Side:
    return words.one_of(_ARROWS.get(word.strip(), word), SIDES, "left or right")


def read_action(word: str) -> Action:
    name = re.sub(r"^build[ _-]+(a )?", "", " ".join(word.lower().split()))
    return words.one_of("first" if name == "firstplayer" else name, ACTIONS, "an action")


def make(number: CardNumber, arrow: str, die: str, action: str, worship: str) -> Card:
    side, value = read_side(arrow), words.number(die, 1, 6, "a die value")
    kind = read_action(action)
    if not worship and kind == "festival":  # its points are never used (T39)
        worship = "0"
    points = words.number(worship, 0, MAX_COUNT, "the worship points")
    return Card(number, side, value, kind, points)


def read_face(number: CardNumber, text: str) -> Card:
    found = re.fullmatch(_FACE, " ".join(words.split(text)))
    if not found or not (found[4] or read_action(found[3]) == "festival"):
        raise Unreadable(
            f"{quote(text)} is not a whole face.",
            f"Type the arrow, die value, action and worship points: {FACE_EXAMPLE}, or l3h2.",
        )
    return make(number, *found.groups())


def face_text(card: Card) -> str:
    return f"{card.arrow} {card.die} {card.action} {card.worship}"
