"""The most that each of a player's numbers can be."""

from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules import cards, stars

_MAX_COINS = 9999


def limits(position: Position, faction: Faction) -> dict[str, int]:
    """By the field of `Player`."""
    player = position.players[faction]
    combats = stars.limit(position, faction, "combat") if player.level else cards.MAX_STARS
    return {
        "stars": cards.MAX_STARS,
        "power": cards.MAX_POWER,
        "coins": _MAX_COINS,
        "combat_cards": sum(cards.COMBAT_DECK.values()),
        "combat_stars": combats,
        "tracker": cards.tracker(player).stars[-1],
    }
