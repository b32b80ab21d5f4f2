"""An English line of Theocratia as a player of another language would type it, as briefly."""

import re

from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.rules.amending.plan import FIX
from gameai.wording.typed import dictionary, keyboard, vocabulary

_CRYSTAL_LETTERS = {"ai": "a", "green": "g", "unplayed": "u", "player": "p", "black": "k"}
_GAME = "theocratia"
_WORD = re.compile(
    r"""
      (?<![a-z])(?P<arrow>[lr])(?P<value>[1-6])(?P<action>[a-z]+)(?=[0-9]*\b)
    | (?P<letters>[a-z_]+)(?P<number>[0-9]*)
    """,
    re.VERBOSE,
)
_CRYSTALS = re.compile(r"(crystals )?(?=.*[aguk])([agupk]+[0-9]* ?)+")


def to_type(english: str) -> str:
    if english.startswith(FIX):
        return f"{vocabulary.to_type('fix')} {to_type(english.removeprefix(FIX))}"
    if found := _CRYSTALS.fullmatch(english):
        topic = found[1] or ""
        kinds = {ord(letter): _short(kind) for kind, letter in _CRYSTAL_LETTERS.items()}
        return _WORD.sub(_word, topic) + english.removeprefix(topic).translate(kinds)
    return _WORD.sub(_word, english)


def _word(found: re.Match[str]) -> str:
    if found["arrow"]:
        return _short(_named(found["arrow"], SIDES)) + found["value"] + _action(found["action"])
    letters, number, before = found["letters"], found["number"], found.string[: found.start()]
    if found[0] in dictionary.terms(_GAME):
        return vocabulary.to_type(found[0], _GAME)
    if not number:
        is_first = letters == "f" and not found.string[found.end() :]
        return _short("first") if is_first else _head(letters, is_alone=True)
    if len(letters) == 1 and letters in "mtvp" and number in "123456":
        return _short(_named(letters, CIVILIZATIONS)) + number
    hex = letters[-1] + number
    is_in_a_run = len(letters) > 1 or before[-1:].strip()
    return _head(letters[:-1]) + (keyboard.hex_to_type(hex) if is_in_a_run else hex)


def _head(letters: str, *, is_alone: bool = False) -> str:
    """What stands before a hex: a building, with its civilization or without, or an x."""
    if letters == "x":
        return _short("clear")
    if len(letters) == 2 and letters[0] in "mtvp" and letters[1] in "hfbp":
        return _short(_named(letters[0], CIVILIZATIONS)) + _short(_named(letters[1], BUILDINGS))
    if len(letters) == 1:
        names = (*CIVILIZATIONS, *BUILDINGS) if is_alone else (*BUILDINGS, *CIVILIZATIONS)
        return _short(_named(letters, names))
    return vocabulary.to_type(letters, _GAME).lower()


def _action(begun: str) -> str:
    """The fewest letters that tell it from the other actions."""
    names = {action: vocabulary.to_type(action, _GAME).lower() for action in ACTIONS}
    name = names.pop(_named(begun, ACTIONS), begun)
    beginnings = (name[:length] for length in range(1, len(name) + 1))
    return next(b for b in beginnings if not any(n.startswith(b) for n in names.values()))


def _named(begun: str, names: tuple[str, ...]) -> str:
    return next((name for name in names if name.startswith(begun)), begun)


def _short(english: str) -> str:
    return vocabulary.short_form(english, _GAME)
