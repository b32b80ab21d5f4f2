"""One hex of a map as it is typed: `red`, `plains+m`, `blue+th`, `magenta`, or `-` for none."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from gameai.events.refusal import Problem, Unreadable
from gameai.events.theocratia import (
    BUILDINGS,
    CIVILIZATIONS,
    DESERT,
    FORTRESS,
    MONSTER,
    PLAINS,
    Colour,
    Hex,
)
from gameai.games.theocratia.rules import box_facts
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed, in_english

MAX_COLOURS = 8

_NEUTRAL = {PLAINS: PLAINS, DESERT: DESERT, "green": PLAINS, "yellow": DESERT}
_GAPS = ("", "-", ".", "_", "\u2013", "\u2014")

_NOT_A_GROUND = Problem(
    "theocratia.not_a_ground", "{typed} is not plains, desert, a listed colour or a civilization."
)


class Legend(NamedTuple):
    """The words of one map."""

    listed: Mapping[str, Colour]  # each player colour, by the word that the map has for it
    english: ToEnglish = as_typed

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys(self.listed.values()))

    def read(self, cell: str) -> Hex | None:
        if cell in _GAPS:
            return None
        word, plus, piece = cell.partition("+")
        grounds = {**_NEUTRAL, **self.listed}
        if not any(name.startswith(word) for name in grounds):
            word = in_english(word, (*_NEUTRAL, *self.colours, *CIVILIZATIONS), self.english)
            if word in CIVILIZATIONS and not plus:
                return Hex(PLAINS, FORTRESS, word)
            grounds = {**_NEUTRAL, **{colour: colour for colour in self.colours}}
        elif cell in CIVILIZATIONS:
            return Hex(PLAINS, FORTRESS, cell)
        ground = grounds[words.one_of(word, grounds, _NOT_A_GROUND)]
        return Hex(ground, *self._piece(piece)) if plus else Hex(ground)

    def _piece(self, typed: str) -> tuple[str, str | None]:
        if in_english(typed, (MONSTER,), self.english) in ("m", MONSTER):
            return MONSTER, None
        parts = list(typed) if len(typed) == 2 else re.split("[+-]", typed)
        if len(parts) == 2:
            owner = self._named(parts[0], CIVILIZATIONS)
            if owner and (building := self._named(parts[1], BUILDINGS)):
                return building, owner
        raise Unreadable(
            "theocratia.not_a_piece",
            "{typed} is neither a monster nor a building.",
            "After the ground, +m is a monster, and +th a turquoise house.",
            typed=typed,
        )

    def _named(self, typed: str, known: tuple[str, ...]) -> str | None:
        word = in_english(typed, known, self.english)
        return next((name for name in known if word and name.startswith(word)), None)


def read_legend(text: str, english: ToEnglish = as_typed, *, foreign: bool = True) -> Legend:
    """From a list of colours. In an English map, Latin letters are taken as they stand."""
    listed = {}
    for word in [*dict.fromkeys(words.split(text))][: 2 * MAX_COLOURS]:
        translate = foreign or not word.isascii()
        meant = in_english(word, box_facts.USUAL_COLOURS, english) if translate else word
        listed[word] = box_facts.read_colour(meant)
    legend = Legend(listed, english)
    if not 2 <= len(legend.colours) <= MAX_COLOURS:
        raise Unreadable(
            "theocratia.number_of_colours",
            "A map has 2 to {count} player colours.",
            "List them all.",
            count=MAX_COLOURS,
        )
    return legend


def split(line: str) -> list[str]:
    """As in a spreadsheet, nothing between two commas, semicolons or tabs is an empty cell."""
    line = "+".join(part.strip(" ") for part in line.rstrip(" \t,;").split("+"))
    fields = re.split("[,;\t]", line)
    # Where spaces part the cells, a tab is only there to line them up.
    if any(len(field.split()) > 1 for field in fields) and not re.search("[,;]", line):
        fields = [" ".join(fields)]
    return [cell for field in fields for cell in field.split() or [""]] if line else []


def write(hex: Hex | None) -> str:
    if not hex:
        return "-"
    if not hex.civilization or not hex.piece:
        return f"{hex.ground}+m" if hex.piece else hex.ground
    if hex.piece == FORTRESS:
        return hex.civilization
    return f"{hex.ground}+{hex.civilization[0]}{hex.piece[0]}"
