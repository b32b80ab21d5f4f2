"""What can happen. Logs keep these for ever, so only add types, or fields with a default."""

from typing import Literal, get_args

from gameai.events import Event

Tree = Literal["apple", "pear", "plum"]
TREES: tuple[Tree, ...] = get_args(Tree)


class CardRevealed(Event, frozen=True):
    card: int


class DeckShuffled(Event, frozen=True):
    pass


class CrowShooed(Event, frozen=True):
    tree: Tree


class FruitPicked(Event, frozen=True):
    seat: str
    tree: Tree
    count: int


EVENTS = (CardRevealed, DeckShuffled, CrowShooed, FruitPicked)
