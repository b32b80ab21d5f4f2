"""Reading what a side puts into a combat: the dial, the cards, and any ability (S42, S46, V14)."""

import re
from collections import Counter

from msgspec import Struct

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import Stock
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.complaints import NotOnATable
from gameai.rules import words

MAX_CARDS = 6  # one for each of five combat units, and one from an ability

_CHANGE = r"(power|card)s? ?([-+]) ?([0-9]{1,2})"

_NO_TOTAL = Problem(
    "scythe.no_total",
    "{typed} can't be your total.",
    "Type your total, at most {most}, or the dial and each card: 4+3.",
)


class Committed(Struct, frozen=True):
    total: int
    power: int | None  # None if only the total was given
    cards: tuple[int, ...]
    artillery: bool
    changes: list[tuple[Stock, int]]  # to the Automa's numbers, by an ability that we don't know


def read_commitment(
    text: str, *, limit: int, artillery: bool, abilities: bool, death_ray: bool = False
) -> Committed:
    """With Death Ray, cards that all have one value don't count against the limit (V14)."""
    rest = text.lower()
    changes: list[tuple[Stock, int]] = []
    for stock, sign, amount in re.findall(_CHANGE, rest):
        changes.append(("power" if stock == "power" else "combat_cards", int(sign + amount)))
    rest = re.sub(_CHANGE, " ", rest)
    parts = re.findall(r"[0-9]+|[^\s0-9+,]+", rest)
    figures = [part for part in parts if not "artillery".startswith(part)]
    fired = len(figures) < len(parts)
    if fired and not artillery:
        raise Impossible(
            "scythe.no_artillery",
            "Artillery can't be fired in this combat.",
            "Type the numbers alone.",
        )
    most = cards.MAX_DIAL + limit * max(cards.COMBAT_DECK)
    if death_ray:
        most = cards.MAX_DIAL + max(value * count for value, count in cards.COMBAT_DECK.items())
    if not figures or not all(figure.isdigit() for figure in figures):
        raise Unreadable(*_NO_TOTAL, typed=text, most=most)
    if changes and not abilities:
        raise Impossible(
            "scythe.no_ability",
            "No ability of yours changes the Automa's power or cards in this combat.",
            "Type your total, at most {most}, or the dial and each card: 4+3.",
            most=most,
        )
    if len(figures) > 1 + limit and not (death_ray and len(set(figures[1:])) == 1):
        raise Impossible(
            "scythe.too_many_cards",
            (
                "Your units there allow {count} combat card.",
                "Your units there allow {count} combat cards.",
            ),
            "Type your total, at most {most}, or the dial and each card: 4+3.",
            count=limit,
            most=most,
        )
    if len(figures) > 1:
        if figures[0].lstrip("0") not in ("", *map(str, range(cards.MAX_DIAL + 1))):
            raise Unreadable(
                "scythe.no_dial",
                "{typed} can't be the power on your dial.",
                "That comes first, and is at most {most}. The cards follow: 4+3.",
                typed=figures[0],
                most=cards.MAX_DIAL,
            )
        power, values = int(figures[0]), read_combat_cards(" ".join(figures[1:]))
        return Committed(power + sum(values), power, values, fired, changes)
    if figures[0] not in map(str, range(most + 1)):
        raise Unreadable(*_NO_TOTAL, typed=text, most=most)
    return Committed(int(figures[0]), None, (), fired, changes)


def read_combat_cards(text: str) -> tuple[int, ...]:
    """Values are single digits, so `34` is a 3 and a 4."""
    digits = re.findall(r"[0-9]|[^\s0-9+,]+", text)
    low, high = min(cards.COMBAT_DECK), max(cards.COMBAT_DECK)
    values = tuple(words.number(digit, low, high) for digit in digits)
    for value, count in Counter(values).items():
        if count > cards.COMBAT_DECK[value]:
            raise NotOnATable(
                "scythe.not_in_deck",
                (
                    "The combat deck has only {count} card of value {value}.",
                    "The combat deck has only {count} cards of value {value}.",
                ),
                count=cards.COMBAT_DECK[value],
                value=value,
            )
    return values
