"""How far an Automa's tracker gets with so many cards, over all the orders of its deck."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from gameai.events.scythe import Player, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.automa import skips


class ComingDraw(NamedTuple):
    for_a_turn: bool  # or else for a combat, which only uses a card up
    # Scheme II can't begin before it: the Automa is at peace (V19), or in mid-turn.
    scheme_waits: bool = False


def spread(position: Position, automa: Player, draws: Iterable[ComingDraw]) -> dict[int, Fraction]:
    """The chance of each space after these draws."""
    stars = cards.tracker(automa).stars

    def split(numbers: Iterable[int], scheme: int) -> tuple[int, int]:
        """How many of these cards move the tracker, and how many don't."""
        moves = [
            card.star and not skips(position, automa, card.schemes[scheme - 1])
            for card in map(cards.card, numbers)
        ]
        return sum(moves), len(moves) - sum(moves)

    shuffled = {scheme: split(cards.whole_deck(automa), scheme) for scheme in (1, 2)}
    first = cards.scheme(automa)
    chances = {(automa.tracker, int(first), split(cards.unseen(automa), first)): Fraction(1)}
    for draw in draws:
        after: defaultdict[tuple[int, int, tuple[int, int]], Fraction] = defaultdict(Fraction)
        for (space, was, deck), chance in chances.items():
            scheme = 2 if space >= stars[0] and not draw.scheme_waits else was
            moving, idle = deck if any(deck) and scheme == was else shuffled[scheme]
            each = chance / (moving + idle)
            if moving:
                reached = min(space + draw.for_a_turn, stars[-1])
                after[reached, scheme, (moving - 1, idle)] += each * moving
            if idle:
                after[space, scheme, (moving, idle - 1)] += each * idle
        chances = after
    spaces: defaultdict[int, Fraction] = defaultdict(Fraction)
    for (space, _, _), chance in chances.items():
        spaces[space] += chance
    return dict(sorted(spaces.items()))
