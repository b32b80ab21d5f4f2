"""How the facts of Theocratia's refusals are named, by the place that they fill."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from gameai.games.theocratia.wording import names
from gameai.wording import Term, named
from gameai.wording.commands import command_with_line, line_to_type
from gameai.wording.typed import vocabulary

_PARTS = {
    "arrow": Term("part of a card", "arrow"),
    "die": Term("part of a card", "die"),
    "action": Term("part of a card", "action"),
    "worship": Term("part of a card", "worship"),
}

NAMES: Mapping[str, Callable[[Any], object]] = {
    "civilization": names.civilization,
    "colour": names.colour,
    "column": vocabulary.to_type,
    "die": names.die,
    "example": partial(line_to_type, "theocratia"),
    "fix": lambda dice: command_with_line("fix", "theocratia", f"dice {dice or 'none'}"),
    "part": lambda part: named(_PARTS, part),
    "piece": names.piece,
    "style": names.style,
}
