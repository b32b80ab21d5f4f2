"""How the facts of Scythe's refusals are named, by the place that they fill."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from gameai.games.scythe.rules.human.tokens import WORDS
from gameai.games.scythe.wording import names, option_names, reports
from gameai.wording import Term, Text, one_of, say, say_as
from gameai.wording.commands import line_to_type
from gameai.wording.typed import vocabulary

_OBSTACLES = {"enemy": Term("piece", "enemy")}


def _line(english: str) -> str:
    return f"`{line_to_type('scythe', english)}`"


def _lines(english: Iterable[str]) -> Text:
    return one_of(map(_line, sorted(english)))


def _nearest(typed: str) -> Text:
    if near := get_close_matches(typed[:80], [vocabulary.to_type(word) for word in WORDS], n=1):
        return say("Did you mean {word}?", word=near[0])
    return say("Type it like {example}.", example=_line("mech ne, worker tundra, deploy"))


NAMES: Mapping[str, Callable[[Any], object]] = {
    "what": names.thing,
    "penalty": names.penalty,
    "feat": reports.feat,
    "mat": option_names.mat,
    "faction": names.faction,
    "unit": lambda kind: say_as("piece", "unit") if kind == "unit" else names.piece(kind),
    "obstacle": lambda kind: _OBSTACLES[kind]() if kind in _OBSTACLES else names.piece(kind),
    "terrain": names.terrain,
    "thing": names.thing,
    "bonus": names.recruit,
    "place": names.place,
    "origin": names.place,
    "to": names.place,
    "example": _line,
    "lines": _lines,
    "nearest": _nearest,
    "attack": _line,
    "raid": _line,
    "end": _line,
}
