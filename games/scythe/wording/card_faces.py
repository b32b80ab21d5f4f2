"""The rows of an Automa card, in a few words each."""

from collections import Counter
from collections.abc import Collection

from gameai.events.scythe import Faction
from gameai.games.scythe.rules.cards import Scheme
from gameai.games.scythe.wording import names, signs
from gameai.wording.text import Text, joined, say_as

_STOCKS = {"coin": "coins", "combat_card": "combat_cards"}


def moves(half: Scheme, brackets: Collection[Faction]) -> Text:
    """Like "attack 5 › worker". Entries in brackets for other factions are left out."""
    usable = (move for move in half.moves if not move.faction or move.faction in brackets)
    words = ((signs.MOVES[move.action](), move.min_power) for move in usable)
    return joined((f"{word} {power}" if power else word for word, power in words), " › ")


def gains(half: Scheme, brackets: Collection[Faction]) -> Text:
    totals: Counter[str] = Counter()
    for gain in half.gains:
        if not gain.faction or gain.faction in brackets:
            totals[_STOCKS.get(gain.what, gain.what)] += gain.count
    if not totals:
        return say_as("on a card", "no gain")
    return joined(names.amount(what, count) for what, count in totals.items())
