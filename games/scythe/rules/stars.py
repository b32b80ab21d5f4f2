"""Which stars the triumph track has (S47, S48)."""

from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.variants.in_play import in_play

ENCOUNTERS_FOR_A_STAR = 3

# Only those that gameai can see being earned. A human enters the rest.
_STANDARD = {"combat": 2, "power": 1, "mechs": 1, "workers": 1, "structures": 1, "recruits": 1}


def limit(position: Position, faction: Faction, cause: str) -> int:
    """How many stars a faction can earn by this cause."""
    if cause == "tracker":
        return cards.MAX_STARS
    player = position.players[faction]
    tracks = (variant.track(player) for variant in in_play(position))
    most = next((track for track in tracks if track is not None), _STANDARD).get(cause, 0)
    unlimited = cause == "combat" and faction == "saxony" and not player.level
    return cards.MAX_STARS if most and unlimited else most
