"""Which stars the triumph track has (S47, S48, V21)."""

from gameai.events.scythe import Faction, Player, Position
from gameai.games.scythe.rules import VERSION, cards, in_play

ENCOUNTERS_FOR_A_STAR = 3

# What only the player sees being earned, and may give as a star's reason.
REASONS = ("objective", "upgrades", "popularity", "power", "cards", "resources")

_SINGLE = ("upgrades", "mechs", "structures", "recruits", "workers", "objective", "popularity")
_STANDARD = {"combat": 2, "power": 1} | dict.fromkeys(_SINGLE, 1)
_SHARED = {"war": ("upgrades", "structures"), "peace": ("mechs", "recruits")}  # one star for either


def limit(position: Position, faction: Faction, cause: str, version: int = VERSION) -> int:
    """How many stars a faction can earn by this cause."""
    if cause == "tracker":
        return cards.MAX_STARS
    player = position.players[faction]
    tracks = (variant.track(player, version) for variant in in_play.variants(position))
    most = next((track for track in tracks if track is not None), _STANDARD).get(cause, 0)
    dominates = faction == "saxony" and not player.level and cause in ("combat", "objective")
    counts = most > 0 or (version >= 3 and position.triumph != ("peace",))
    return cards.MAX_STARS if dominates and counts else most


def passed(automa: Player) -> int:
    """The stars of its tracker that an Automa's token has reached."""
    return sum(space <= automa.tracker for space in cards.tracker(automa).stars)


def earned(player: Player) -> int:
    """The fewest stars that go with the rest of what is tracked of a player."""
    return min(cards.MAX_STARS, passed(player) + player.combat_stars + player.power_star)


def shares_with(position: Position, cause: str) -> str | None:
    """The other cause that has the same space on the track."""
    pair = _SHARED.get("".join(position.triumph), ())
    return next(other for other in pair if other != cause) if cause in pair else None


def count_for(position: Position, causes: list[str], cause: str) -> int:
    """How many of the stars with these causes lie on the space of that one."""
    return sum(each in (cause, shares_with(position, cause)) for each in causes)
