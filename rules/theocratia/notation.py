"""A human's line: a die, then what else happened, as in `t3 +hc4 xd5 first`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gameai.events import theocratia as ev
from gameai.events.refusal import Ambiguous, Impossible, Unreadable, quote
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS, DESERT, PLAINS, Civilization, HexName
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.theocratia import dice, land

TRANSFORM, CLEAR = "transform", "clear"
WORDS = (*BUILDINGS, *CIVILIZATIONS, ev.MONSTER, TRANSFORM, CLEAR, PLAINS, DESERT)

_BUILDINGS = {name[0]: name for name in BUILDINGS}
_CIVILIZATIONS = {name[0]: name for name in CIVILIZATIONS}
_SIGNS = {"+": TRANSFORM, "x": CLEAR, "remove": CLEAR, "green": PLAINS, "yellow": DESERT}
_FORM = "Type what, then where: hc4 is a house on C4, +c4 transforms it, and xc4 clears it."


class Change(NamedTuple):
    hex: HexName
    ground: str | None  # TRANSFORM stands for the colour of whoever is moving
    piece: str | None  # CLEAR for none
    civilization: Civilization | None


class Claim(NamedTuple):
    """Of the end-of-round card."""


class Gift(NamedTuple):
    """What the base rules give the AI: worship, or with None a power card (T27, T28)."""

    civilization: Civilization
    worship: int | None


Entry = Change | Claim | Gift


def split_die(text: str) -> tuple[str | None, str]:
    """The die that a line begins with, if any, and the rest."""
    line = " ".join(words.split(text))
    found = re.match(dice.PATTERN, line)
    # Two letters are a building and a row, as in `pi4`.
    if found and len(found[1]) != 2 and any(name.startswith(found[1]) for name in CIVILIZATIONS):
        return found[0], line[found.end() :].strip()
    return None, line


def split_turns(text: str) -> list[str]:
    """Each further die starts another human's turn. After a word such as `house`, m5 is a hex."""
    return re.split(r"(?:(?<=\d)|(?<=first)|(?<= f)) (?=[mtvp][1-6]\b)", " ".join(_words(text)))


def _words(text: str) -> list[str]:
    """Spaces are optional after a number, as in `t3hc4xd5`."""
    return words.split(re.sub(r"(?i)(?<=\d)(?=[a-z])(?!st\b)", " ", text).replace("+", " + "))


def read(state: State, text: str) -> list[Entry]:
    typed = [word for word in _words(text) if word not in ("on", "and")]
    if typed in (["none"], ["no"], ["n"], ["-"]):
        return []
    if typed[-1:] == ["f"]:  # with no hex after it, it is no factory
        typed[-1] = "first"
    return list(_entries(state, iter(typed)))


def _entries(state: State, typed: Iterator[str]) -> Iterator[Entry]:
    pending: list[str] = []
    for word in typed:
        if word in ("first", "1st"):
            yield Claim()
        elif word in ("power", "worship"):
            yield _gift(word, typed)
        elif not state.hexes:
            raise Unreadable(
                f"{quote(word)} can't follow here: this game has no map to enter changes on.",
                "Type the die that you took, such as t3, and `first` if you claimed first player.",
            )
        elif found := re.fullmatch(r"([a-z]*)([a-z][0-9]+)", word):
            named = [*pending, found[1]] if found[1] else pending
            yield _change(state, land.read_hex(found[2], state.hexes), named)
            pending = []
        else:
            pending.append(word)
    if pending:
        raise Unreadable(f"{quote(' '.join(pending))} is not followed by a hex.", _FORM)


def _gift(word: str, typed: Iterator[str]) -> Gift:
    found = re.fullmatch(r"([a-z]+)([0-9]*)", next(typed, ""))
    if not found or (word == "power" and found[2]):
        raise Unreadable(
            f"'{word}' needs a civilization after it.", "Type `power t`, or `worship t 2`."
        )
    civilization = dice.read_civilization(found[1])
    if word == "power":
        return Gift(civilization, None)
    count = found[2] or next(typed, "")
    return Gift(civilization, words.number(count, 1, ev.MAX_COUNT, "the worship gained"))


def _change(state: State, name: HexName, typed: list[str]) -> Change:
    if not typed:
        raise Unreadable(f"What happened on {name}?", _FORM)
    meant = [meaning for word in typed for meaning in _meanings(state, word)]
    pieces = [word for word in meant if word in (*BUILDINGS, ev.MONSTER, CLEAR)]
    owners = [word for word in meant if word in CIVILIZATIONS]
    grounds = [word for word in meant if word not in (*pieces, *owners)]
    if max(map(len, (pieces, owners, grounds))) > 1:
        raise Ambiguous(f"{quote(' '.join(typed))} says two things of {name}.", _FORM)
    if owners and not set(pieces) & set(BUILDINGS):
        raise Unreadable(f"Which {owners[0]} building is on {name}?", _FORM)
    if state.hexes[name].piece == ev.FORTRESS:
        raise Impossible(f"{name} holds a fortress, which never changes.", "Check the hex.")
    ground, piece, owner = (next(iter(found), None) for found in (grounds, pieces, owners))
    return Change(name, ground, piece, owner)


def _meanings(state: State, word: str) -> list[str]:
    if short := _SIGNS.get(word) or _BUILDINGS.get(word) or _CIVILIZATIONS.get(word):
        return [short]
    if len(word) == 2 and word[0] in _CIVILIZATIONS and word[1] in _BUILDINGS:
        return [_CIVILIZATIONS[word[0]], _BUILDINGS[word[1]]]
    known = (*WORDS, *state.map_colours)
    return [words.one_of(word, known, "a building, a civilization or a colour")]
