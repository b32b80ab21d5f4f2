"""What fits as the answer to a question, so that a prompt can complete it and a page draw it.

A game may add kinds of its own. None is stored: the log has only the question and its answer.
"""

from msgspec import Struct


class Fits(Struct, frozen=True, kw_only=True):
    usual: str | None = None  # the answer that Enter, or one tap, takes


class Choice(Fits, frozen=True):
    choices: tuple[str, ...]
    several: bool = False


class Hexes(Fits, frozen=True):
    hexes: tuple[str, ...]
    others: tuple[str, ...] = ()  # answers that are no hex
    several: bool = False


class Number(Fits, frozen=True):
    low: int
    high: int


class Numbers(Fits, frozen=True):
    """So many numbers, with spaces between them."""

    count: int
    low: int
    high: int
    others: tuple[str, ...] = ()  # answers that are no numbers


class Entry(Fits, frozen=True):
    """A line in the game's notation, as for a move."""
