"""A human's line: a die, then what else happened, as in `t3>m +hc4 xd5 first`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from gameai.events import theocratia as ev
from gameai.events.refusal import Ambiguous, Impossible, Problem, Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS, DESERT, PLAINS, Civilization, HexName
from gameai.games.theocratia.rules import dice, land
from gameai.games.theocratia.rules.cards import NOT_WORSHIP_POINTS
from gameai.projections.theocratia import State
from gameai.rules import words

TRANSFORM, CLEAR, BLANK = "transform", "clear", "blank"
ENTRIES = ("first", "power", "worship")  # besides changes to the map
WORDS = (*BUILDINGS, *CIVILIZATIONS, ev.MONSTER, TRANSFORM, CLEAR, PLAINS, DESERT)

_BUILDINGS = {name[0]: name for name in BUILDINGS}
_CIVILIZATIONS = {name[0]: name for name in CIVILIZATIONS}
_SIGNS = {"+": TRANSFORM, "x": CLEAR, "remove": CLEAR, "green": PLAINS, "yellow": DESERT}

_NOT_A_CHANGE = Problem(
    "theocratia.not_a_change", "{typed} is no building, civilization or colour."
)
_ROW_COMES_FIRST = Problem(
    "theocratia.row_comes_first",
    "A civilization by itself names the die's row, and stands straight after the die.",
    "Type it like {example}.",
)


class HexChange(Struct, frozen=True):
    hex: HexName
    ground: str | None  # TRANSFORM stands for the colour of whoever is moving
    piece: str | None  # CLEAR for none
    civilization: Civilization | None


class Claim(Struct, frozen=True):
    """Of the end-of-round card."""


class Gift(Struct, frozen=True):
    """What the base rules give the AI: worship, or with None a power card (T27, T28)."""

    civilization: Civilization
    worship: int | None


EntryPart = HexChange | Claim | Gift


def _begun(word: str) -> Civilization | None:
    """The civilization whose name begins so."""
    return next((name for name in CIVILIZATIONS if word and name.startswith(word)), None)


def split_die(text: str) -> tuple[str | None, str]:
    """The die that a line begins with, if any, and the rest."""
    line = " ".join(words.split(text))
    found = re.match(dice.PATTERN, line)
    # Two letters are a building and a row, as in `pi4`.
    if found and len(found[1]) != 2 and _begun(found[1]):
        return found[0], line[found.end() :].strip()
    return None, line


def split_row(text: str) -> tuple[Civilization | None, str]:
    """What follows a die: the civilization that it is given to, if any (T42), and the rest."""
    if found := re.match(r"-?> ?([^\W\d]*)", text):
        return dice.read_civilization(found[1]), text[found.end() :].strip()
    word, _, rest = text.partition(" ")
    # Before more words, one or two letters are part of a change, as in `t3 p c4`.
    if (len(word) > 2 or not rest) and (row := _begun(word)):
        return row, rest
    return None, text


def split_blank(text: str) -> tuple[str | None, str]:
    """Who has the blank development card, as in `pink` or `blank none`, and the roll after it."""
    word, _, rest = text.removeprefix(f"{BLANK} ").partition(" ")
    if text.startswith(f"{BLANK} "):
        return word if word == "none" else dice.read_civilization(word), rest
    die, more = split_die(rest)
    is_a_roll = die and split_die(more)[0]  # and no change, as in `pink house c4`
    return (blank, rest) if (blank := _begun(word)) and (is_a_roll or not rest) else (None, text)


def split_turns(text: str) -> list[str]:
    """Each further die starts another human's turn. After a word such as `house`, m5 is a hex."""
    turns: list[list[str]] = [[]]
    for word in _words(text):
        if re.match(r"[mtvp][1-6]\b", word) and _is_whole(" ".join(turns[-1])):
            turns.append([])
        turns[-1].append(word)
    return [" ".join(turn) for turn in turns]


def _is_whole(turn: str) -> bool:
    """Whether a turn could end here."""
    if re.search(r"(\d|first| f|> ?[^\W\d]+)$", turn):
        return True
    die, rest = split_die(turn)
    return bool(die and len(rest) > 2 and _begun(rest))


def _words(text: str) -> list[str]:
    """Spaces are optional after a number, as in `t3hc4xd5`."""
    return words.split(re.sub(r"(?i)(?<=\d)(?=[a-z])(?!st\b)", " ", text).replace("+", " + "))


def read(state: State, text: str) -> list[EntryPart]:
    typed = [word for word in _words(text) if word not in ("on", "and")]
    if typed in (["none"], ["no"], ["n"], ["-"]):
        return []
    if typed[-1:] == ["f"]:  # with no hex after it, it is no factory
        typed[-1] = "first"
    return list(_entries(state, iter(typed)))


def _entries(state: State, typed: Iterator[str]) -> Iterator[EntryPart]:
    pending: list[str] = []
    for word in typed:
        if word in ("first", "1st"):
            yield Claim()
        elif word in ("power", "worship"):
            yield _gift(word, typed)
        elif word in CIVILIZATIONS and not state.hexes:
            raise Unreadable(*_ROW_COMES_FIRST, example=f"t3 {word} first")
        elif not state.hexes:
            raise Unreadable(
                "theocratia.no_map_to_change",
                "{typed} can't follow here: this game has no map to enter changes on.",
                "Type the die that you took, and any claim of first player, as in {example}.",
                typed=word,
                example="t3 first",
            )
        elif found := re.fullmatch(r"([a-z]*)([a-z][0-9]+)", word):
            named = [*pending, found[1]] if found[1] else pending
            yield _change(state, land.read_hex(found[2], state.hexes), named)
            pending = []
        else:
            pending.append(word)
    if len(pending) == 1 and pending[0] in CIVILIZATIONS:
        raise Unreadable(*_ROW_COMES_FIRST, example=f"t3 {pending[0]} first")
    if pending:
        raise Unreadable(
            "theocratia.no_hex_follows",
            "{typed} is not followed by a hex.",
            "Type what happened, then where, as in {example}.",
            typed=" ".join(pending),
            example="hc4",
        )


def _gift(word: str, typed: Iterator[str]) -> Gift:
    found = re.fullmatch(r"([a-z]+)([0-9]*)", next(typed, ""))
    if not found or (word == "power" and found[2]):
        raise Unreadable(
            "theocratia.no_civilization_follows",
            "{typed} needs a civilization after it.",
            "For example: {example}",
            typed=word,
            example="power t" if word == "power" else "worship t 2",
        )
    civilization = dice.read_civilization(found[1])
    if word == "power":
        return Gift(civilization, None)
    count = found[2] or next(typed, "")
    return Gift(civilization, words.number(count, 1, ev.MAX_COUNT, NOT_WORSHIP_POINTS))


def _change(state: State, name: HexName, typed: list[str]) -> HexChange:
    example = f"h{name.lower()}"
    if not typed:
        raise Unreadable(
            "theocratia.what_happened",
            "What happened on {hex}?",
            "Type what happened, then where, as in {example}.",
            hex=name,
            example=example,
        )
    meant = [meaning for word in typed for meaning in _meanings(state, word)]
    pieces = [word for word in meant if word in (*BUILDINGS, ev.MONSTER, CLEAR)]
    owners = [word for word in meant if word in CIVILIZATIONS]
    grounds = [word for word in meant if word not in (*pieces, *owners)]
    if max(map(len, (pieces, owners, grounds))) > 1:
        raise Ambiguous(
            "theocratia.two_changes",
            "{typed} says two things of {hex}.",
            "Type what happened, then where, as in {example}.",
            typed=" ".join(typed),
            hex=name,
            example=example,
        )
    if owners and not set(pieces) & set(BUILDINGS):
        raise Unreadable(
            "theocratia.which_building",
            "Which {civilization} building is on {hex}?",
            "Type what happened, then where, as in {example}.",
            civilization=owners[0],
            hex=name,
            example=example,
        )
    if state.hexes[name].piece == ev.FORTRESS:
        raise Impossible(
            "theocratia.fortress_stays",
            "{hex} holds a fortress, which never changes.",
            "Check the hex.",
            hex=name,
        )
    ground, piece, owner = (next(iter(found), None) for found in (grounds, pieces, owners))
    return HexChange(name, ground, piece, owner)


def _meanings(state: State, word: str) -> list[str]:
    if short := _SIGNS.get(word) or _BUILDINGS.get(word) or _CIVILIZATIONS.get(word):
        return [short]
    if len(word) == 2 and word[0] in _CIVILIZATIONS and word[1] in _BUILDINGS:
        return [_CIVILIZATIONS[word[0]], _BUILDINGS[word[1]]]
    return [words.one_of(word, (*WORDS, *state.map_colours), _NOT_A_CHANGE)]
