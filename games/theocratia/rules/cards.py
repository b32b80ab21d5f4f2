"""A card's face, as it is typed (T1, T2)."""

import re

from msgspec.structs import replace

from gameai.events.refusal import Problem, Unreadable
from gameai.events.theocratia import (
    ACTIONS,
    MAX_CARD,
    MAX_COUNT,
    Action,
    Card,
    CardNumber,
    Side,
    Value,
)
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
