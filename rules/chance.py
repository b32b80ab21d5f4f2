"""Chance that is the same on every Python, and the same again after an undo."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def pick(seed: int, deck: str, draws: int, options: Sequence[T]) -> T:
    """One of the options, for the draw from `deck` that follows `draws` others."""
    digest = sha256(f"{seed}/{deck}/{draws}".encode()).digest()
    return options[int.from_bytes(digest) % len(options)]


class SeededChoices:
    """For a set-up, or a demo's stand-in. One more draw from one stream changes no other's."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._draws: dict[str, int] = {}

    def pick(self, options: Sequence[T], stream: str = "stand-in") -> T:
        self._draws[stream] = self._draws.get(stream, 0) + 1
        return pick(self._seed, stream, self._draws[stream], options)

    def several(self, count: int, options: Sequence[T], stream: str) -> list[T]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)), stream)) for _ in range(count)]

    def one_in(self, times: int) -> bool:
        return self.pick(range(times)) == 0
