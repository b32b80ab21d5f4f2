"""Exact chances, from the cards not yet seen and never from the seed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import deepcopy
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from gameai.events.scythe import Faction, Hex, Player, Position
from gameai.games.scythe.rules import cards, moves, readings, seats
from gameai.games.scythe.rules.automa import barred, skips


def next_cards(automa: Player) -> list[int]:
    """Each is as likely as any other to be drawn next."""
    return cards.unseen(automa) or cards.whole_deck(automa)


def targets(
    position: Position, faction: Faction, resources: dict[Hex, int]
) -> dict[int, Hex | None]:
    """What each of its next cards would attack, if this Automa moved now."""
    numbers = next_cards(position.players[faction])
    return {number: _target(position, faction, number, resources) for number in numbers}


def attack_chance(targets: dict[int, Hex | None], hex: Hex) -> Fraction:
    return Fraction([*targets.values()].count(hex), len(targets))


def _target(
    position: Position, faction: Faction, number: int, resources: dict[Hex, int]
) -> Hex | None:
    """The hex that a card attacks. With the extras, which may attack twice, it is the first."""
    automa = position.players[faction]
    scheme = cards.card(number).schemes[cards.scheme(automa) - 1]
    if skips(position, automa, scheme):
        return None
    for option in scheme.moves:
        if barred(automa, faction, option):
            continue
        move = moves.decide(position, faction, option.action, moves.by_count(resources))[0]
        if move is None:
            continue
        if seats.holder(position, move.to, faction):
            return move.to
        if not readings.has_extras(position, automa):
            break
        position = deepcopy(position)
        position.players[faction].shift(move.unit, move.origin, move.to)
    return None


def totals(automa: Player, seen: Iterable[int] = ()) -> dict[int, Fraction]:
    """The chance of each combat total. Its cards come from the 42 of S71, less those seen."""
    deck = Counter(cards.COMBAT_DECK) - Counter(seen)
    plays = Counter(
        (card.spends(automa.power), min(card.combat_cards, automa.combat_cards, deck.total()))
        for card in map(cards.card, next_cards(automa))
    )
    chances: defaultdict[int, Fraction] = defaultdict(Fraction)
    for (power, count), times in plays.items():
        for value, chance in _sums(tuple(deck.items()), count).items():
            chances[power + value] += chance * Fraction(times, plays.total())
    return dict(sorted(chances.items()))


@cache
def _sums(deck: tuple[tuple[int, int], ...], count: int) -> dict[int, Fraction]:
    """The chance of each sum of so many cards. The deck is given as values with their copies."""
    copies, ways = dict(deck), Counter[int]()
    for hand in combinations_with_replacement(copies, count):
        ways[sum(hand)] += prod(comb(copies[value], n) for value, n in Counter(hand).items())
    return {total: Fraction(n, ways.total()) for total, n in ways.items() if n}


def win_chance(theirs: dict[int, Fraction], total: int, *, attacking: bool) -> Fraction:
    """The attacker wins a tie (S42)."""
    return sum((p for t, p in theirs.items() if total + attacking > t), Fraction(0))
