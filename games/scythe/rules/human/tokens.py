"""The words of a human's line, whether spelled out (`mech to E2`) or run together (`me2`)."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from gameai.events.refusal import Problem, Unreadable
from gameai.events.scythe import BASE, FACTIONS, STRUCTURES, Stock
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.rules.stars import REASONS
from gameai.rules.hexes import DIRECTIONS

TokenKind = Literal[
    "unit",
    "place",
    "terrain",
    "way",
    "w",
    "verb",
    "structure",
    "bonus",
    "resource",
    "reason",
    "number",
    "riders",
    "break",
]


class Token(NamedTuple):
    kind: TokenKind
    value: str

    @property
    def is_way(self) -> bool:
        return self.kind in ("way", "w")

    @property
    def is_place(self) -> bool:
        return self.is_way or self.kind in ("place", "terrain")


FACTORY = Token("place", "factory")
HOME = Token("place", BASE)
BREAK = Token("break", "")
WEST = Token("way", "w")
W = Token("w", "w")  # west or a worker: only the grammar can tell

TERRAINS = ("farm", "forest", "lake", "mountain", "tundra", "village")
IDLE_ACTIONS = ("pass", "trade", "bolster", "upgrade")  # they change nothing on the map
# The bonus of each recruit, by the word for it.
BONUSES: dict[str, Stock] = {
    "power": "power",
    "coins": "coins",
    "popularity": "popularity",
    "cards": "combat_cards",
}
# A recruit is also known by the action that it stood at.
RECRUITS = {"upgrade": "power", "deploy": "coins", "build": "popularity", "enlist": "cards"}
RESOURCES = ("food", "metal", "oil", "wood")
NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}

# These may be cut to three letters or more. Of those that start alike, the first is meant.
WORDS = {
    **{unit: Token("unit", unit) for unit in ("character", "mech", "worker")},
    **{terrain: Token("terrain", terrain) for terrain in (*TERRAINS, "tunnel")},
    "factory": FACTORY,
    "base": HOME,
    **{verb: Token("verb", verb) for verb in ("deploy", "produce", "build", "star", "end")},
    **dict.fromkeys(("trap", "flag"), Token("verb", "token")),
    **{verb: Token("verb", verb) for verb in ("rearm", "enlist", *IDLE_ACTIONS)},
    **{structure: Token("structure", structure) for structure in STRUCTURES},
    **{bonus: Token("bonus", bonus) for bonus in BONUSES},
}
# A secret of The Rise of Fenris, so no hint offers it.
_SECRET_WORDS = {"influence": Token("verb", "influence")}
# These may run together. Of those that start alike, the longest is meant.
PARTS = {
    **{word: token for word, token in WORDS.items() if token.is_place},
    "fac": FACTORY,
    **{terrain[:2]: Token("terrain", terrain) for terrain in TERRAINS},
    "fa": Token("terrain", "farm or factory"),
    **{way: Token("way", way) for way in ("ne", "se", "sw", "nw", "e")},
    "w": W,
    "c": WORDS["character"],
    "m": WORDS["mech"],
    **{verb[0]: WORDS[verb] for verb in ("deploy", "produce", "build", "star", "trap", "flag")},
    "i": _SECRET_WORDS["influence"],
}
_OTHER_SPELLINGS = {
    "mechs": WORDS["mech"],
    "workers": WORDS["worker"],
    "home": HOME,
    "armoury": WORDS["armory"],
    "re-arm": WORDS["rearm"],
    "east": PARTS["e"],
    "west": WEST,
    **{
        f"{first}{gap}{second}": PARTS[first[0] + second[0]]
        for first in ("north", "south")
        for second in ("east", "west")
        for gap in ("", "-", " ")
    },
    **{resource: Token("resource", resource) for resource in RESOURCES},
    **{reason: Token("reason", reason) for reason in REASONS if reason not in BONUSES},
    **{word: Token("number", digit) for word, digit in NUMBERS.items()},
    **dict.fromkeys((",", ";", "and", "then"), BREAK),
}
FILLERS = ("to", "from", "on", "at", "the", "a", "my", "move")

_FOR_A_REASON = rf"\bfor (?=({'|'.join(REASONS)})\b)"  # any other `for` is a forest
NO_SUCH_DIRECTION = Problem(
    "scythe.no_such_direction", "No hex lies due north or south.", "Type {options}."
)

_LEXEME = r"""
      (?P<riders> \+(?P<signed>[0-9])? | with\ (all\ )?(its\ )?workers\b | with\ all\b )
    | (?P<some> with\ ((?P<counted>[0-9]|two|three|four)|an?|one)(\ workers?\b)? | with\ worker\b )
    | (north|south)[- ](east|west)\b | re-arm\b | [,;] | [^\s,;+>-]+
"""
_DIGITS = tuple("0123456789")
_HEX = re.compile(r"[a-z][0-9]+")
# `p2` and `s6` are an action and its number. Any other letter with a number is meant as a hex.
_LONE_HEX = re.compile(r"[^ps\d][0-9]+")


def tokenize(text: str, board: Board, more_words: Mapping[str, Token] = {}) -> list[Token]:
    line: list[Token] = []
    hyphenated = [rf"{re.escape(hex.lower())}\b" for hex in board.hexes if "-" in hex]
    sentence = re.sub(_FOR_A_REASON, "", text.lower().rstrip(". "))
    for lexeme in re.finditer("|".join([*hyphenated, _LEXEME]), sentence, re.VERBOSE):
        if lexeme["riders"]:
            line.append(Token("riders", lexeme["signed"] or "all"))
        elif lexeme["some"]:
            count = lexeme["counted"] or "1"
            line.append(Token("riders", NUMBERS.get(count, count)))
        elif token := more_words.get(lexeme[0]) or whole_word(lexeme[0], board):
            line.append(token)
        elif lexeme[0] not in FILLERS:
            run = _run(lexeme[0], board)
            if line and is_own_move(run, after=line[-1]):
                line.append(BREAK)
            line += run
    return line


def whole_word(word: str, board: Board) -> Token | None:
    if word != "factory" and (hex := board.find_hex(word)):
        return Token("place", hex)
    if token := PARTS.get(word) or _OTHER_SPELLINGS.get(word):
        return token
    if len(word) < 3:
        return Token("number", word) if word in _DIGITS else None
    bases = {base_word(base): Token("place", base) for base in board.bases}
    long_words = WORDS | _SECRET_WORDS | bases
    return next((token for long, token in long_words.items() if long.startswith(word)), None)


def base_word(base: str) -> str:
    """How to type a base that is not one's own."""
    return base if base in FACTIONS else f"base_{base.lower().replace('-', '_')}"


def is_own_move(run: list[Token], after: Token) -> bool:
    """A word such as `2wne` or `d1e1` takes no part in the order before it."""
    if len(run) < 2 or not run[-1].is_place:
        return False
    if run[0].kind == "place":
        return after.kind not in ("unit", "w")
    return run[0].kind in ("unit", "w", "number") and after.kind != "number"


def split_run(word: str, parts: Collection[str], board: Board) -> Iterator[str]:
    """The hexes, digits and parts that a word begins with, as far as they go."""
    rows = {hex[0].lower() for hex in board.terrain}
    while word:
        if word[0] in rows and (hex := _HEX.match(word)):
            part = hex[0]
        elif word[0] in _DIGITS:
            part = word[0]
        elif not (part := max(filter(word.startswith, parts), key=len, default="")):
            return
        yield part
        word = word.removeprefix(part)


def _run(word: str, board: Board) -> list[Token]:
    parts = [word] if _LONE_HEX.fullmatch(word) else list(split_run(word, PARTS, board))
    if word in ("n", "s", "north", "south"):
        raise Unreadable(*NO_SUCH_DIRECTION, options=tuple(DIRECTIONS))
    if "".join(parts) != word:
        raise Unreadable(
            "scythe.unknown_word",
            "{typed} is not a unit, a place or an action.",
            "{nearest}",
            typed=word,
            nearest=word,
        )
    run: list[Token] = []
    for part in parts:
        run.append(_part(part, run, board, last=len(run) == len(parts) - 1))
    return run


def _part(part: str, before: list[Token], board: Board, *, last: bool) -> Token:
    if part == "b" and len(before) == 1 and before[0].kind in ("unit", "w"):
        return HOME  # as in `mbe7`, where it can't be `build`
    if part == "w" and last and before[-1].kind != "number":
        return WEST  # as in `mw`, whatever the next word is
    if part in _DIGITS:
        return Token("number", part)
    return PARTS.get(part) or Token("place", board.read_hex(part))
