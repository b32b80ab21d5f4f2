"""The words of a human's line, whether spelled out (`mech to E2`) or run together (`me2`)."""

import re
from typing import Literal, NamedTuple

from gameai.events.refusal import Unreadable, quote, suggest
from gameai.events.scythe import BASE, STRUCTURES
from gameai.rules.hexes import DIRECTIONS
from gameai.rules.scythe import board

Kind = Literal["unit", "hex", "way", "terrain", "verb", "structure", "number", "riders", "break"]


class Token(NamedTuple):
    kind: Kind
    value: str

    @property
    def is_place(self) -> bool:
        return self.kind in ("hex", "way", "terrain")


WEST = Token("way", "w")  # or a worker: only its place in the line can tell
SURELY_WEST = Token("way", "west")
BREAK = Token("break", "")
TERRAINS = ("farm", "forest", "lake", "mountain", "tundra", "village")

# Short forms may run together.
_SHORT = {
    "fac": Token("hex", board.FACTORY),
    **{terrain[:2]: Token("terrain", terrain) for terrain in TERRAINS},
    "fa": Token("terrain", "farm or factory"),
    **{way: Token("way", way) for way in sorted(DIRECTIONS, key=len, reverse=True)},
    "c": Token("unit", "character"),
    "m": Token("unit", "mech"),
    **{verb[0]: Token("verb", verb) for verb in ("deploy", "produce", "build", "star")},
    **dict.fromkeys("tf", Token("verb", "token")),
}
# Long forms may be cut to three letters or more. Of those that start alike, the first is meant.
WORDS = {
    **{unit: Token("unit", unit) for unit in ("character", "mech", "worker")},
    **{terrain: Token("terrain", terrain) for terrain in (*TERRAINS, "tunnel")},
    "factory": Token("hex", board.FACTORY),
    BASE: Token("hex", BASE),
    **{verb: Token("verb", verb) for verb in ("deploy", "produce", "build", "star", "end", "pass")},
    **dict.fromkeys(("trap", "flag"), Token("verb", "token")),
    "rearm": Token("verb", "rearm"),
    **{structure: Token("structure", structure) for structure in STRUCTURES},
}
_ALSO = {
    "mechs": WORDS["mech"],
    "workers": WORDS["worker"],
    "home": WORDS[BASE],
    "armoury": WORDS["armory"],
    "east": _SHORT["e"],
    "west": SURELY_WEST,
    **{f"{a}{b}": _SHORT[a[0] + b[0]] for a in ("north", "south") for b in ("east", "west")},
    **dict.fromkeys((",", ";", "and", "then"), BREAK),
}
_FILLERS = ("to", "from", "on", "at", "the", "a", "my", "move")
_PARTS = {word: token for word, token in WORDS.items() if token.is_place} | _SHORT
_PART = re.compile(r"[b-i][0-9]+|\+[0-9]?|[0-9]|" + "|".join(_PARTS))


def tokens(text: str) -> list[Token]:
    text = re.sub(r"(?<=north|south)[- ](?=east|west)|(?<=re)-(?=arm)", "", text.lower())
    text = re.sub(r"\bwith (?:([0-9])|an?|one)( workers?\b)?", lambda m: f"+{m[1] or 1}", text)
    text = re.sub(r"\bwith (all )?(its )?workers\b|\bwith all\b", "+", text)
    found: list[Token] = []
    for word in re.findall(r"[,;]|\+[0-9]?|[^\s,;+>-]+", text):
        if word in _FILLERS:
            continue
        read = _read_word(word)
        if read[1:2] == [_SHORT["b"]] and (read[0].kind == "unit" or read[0] == WEST):
            read[1] = WORDS[BASE]  # as in `mbe7`, where it can't be `build`
        if len(read) > 1 and read[-1] == WEST and read[-2].kind != "number":
            read[-1] = SURELY_WEST
        if found and _starts_a_move(read, found[-1]):
            found.append(BREAK)
        found += read
    return found


def _starts_a_move(word: list[Token], after: Token) -> bool:
    """A word such as `2wne` or `d1e1` takes no part in the order before it."""
    if len(word) < 2 or not word[-1].is_place:
        return False
    if word[0].kind == "hex":
        return after.kind != "unit" and after != WEST
    return after.kind != "number" and (word[0] == WEST or word[0].kind in ("unit", "number"))


def _read_word(word: str) -> list[Token]:
    if word in _SHORT or word in _ALSO:
        return [_SHORT.get(word) or _ALSO[word]]
    if len(word) >= 3 and (long := next((w for w in WORDS if w.startswith(word)), None)):
        return [WORDS[long]]
    if re.fullmatch(r"[^ps+\d][0-9]+", word):
        return [Token("hex", board.read_hex(word))]
    parts = _PART.findall(word)
    if "".join(parts) != word:
        if word in ("n", "s", "north", "south"):
            raise Unreadable(f"No hex lies due {word}.", "Type ne, e, se, sw, w or nw.")
        hint = suggest(word, WORDS)
        raise Unreadable(
            f"{quote(word)} is not a unit, a place or an action.",
            hint if hint.startswith("Did") else "Try a line like `mech ne, worker tundra, deploy`.",
        )
    return [_read_part(part) for part in parts]


def _read_part(part: str) -> Token:
    if part in _PARTS:
        return _PARTS[part]
    if part[0] == "+":
        return Token("riders", part[1:])
    return Token("number", part) if part.isdigit() else Token("hex", board.read_hex(part))
