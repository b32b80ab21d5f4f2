"""How the facts of the refusals that belong to no game are named, by the place that they fill."""

import errno
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

from gameai.events.names import folded
from gameai.events.refusal import printable
from gameai.wording import Message, say, say_as

# The system's own words are English, or in another language than the player chose.
_SYSTEM_ERRORS = {
    errno.ENOENT: Message("there is no such file or folder"),
    errno.EACCES: Message("permission is denied"),
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: Message("a part of the path is not a folder"),
    errno.ENOSPC: Message("the disk is full"),
    errno.EROFS: Message("the disk is read-only"),
}


def system_error(error: OSError) -> str:
    known = _SYSTEM_ERRORS.get(error.errno or 0)
    return known() if known else printable(error.strerror or str(error))


def _nearest_game(games_by_typed: dict[str, list[str]]) -> str:
    """Unlike `{suggestion}`, this never translates: a game may be called "saxony"."""
    ((typed, games),) = games_by_typed.items()
    spelling = {folded(game): game for game in games}
    near = get_close_matches(folded(typed)[:80], spelling, n=1)
    return say("Did you mean {word}?", word=printable(spelling[near[0]])) if near else ""


def _large(number: int) -> str:
    # Translators: what stands between the thousands of a large number.
    return f"{number:,}".replace(",", say_as("between thousands", ","))


NAMES: Mapping[str, Callable[[Any], object]] = {
    "near": _nearest_game,
    "limit": _large,
    "lines": _large,
    "width": _large,
}
