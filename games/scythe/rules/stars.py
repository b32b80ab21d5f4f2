"""Which stars the triumph track has (S47, S48, V18 to V21)."""

from collections import Counter
from collections.abc import Mapping

from gameai.events.scythe import Faction, Player, Position
from gameai.games.scythe.rules import VERSION, cards

ENCOUNTERS_FOR_A_STAR = 3

# What only the player sees being earned, and may give as a star's reason.
REASONS = ("objective", "upgrades", "popularity", "power", "cards", "resources")

_SINGLE = ("upgrades", "mechs", "structures", "recruits", "workers", "objective", "popularity")
_STANDARD = {"combat": 2, "power": 1} | dict.fromkeys(_SINGLE, 1)
_FOR_ANYONE = {"war": {"combat": 4, "power": 1}, "peace": {"encounters": 1, "factory": 1}}
_ON_BOTH = dict.fromkeys(("upgrades", "structures", "mechs", "recruits"), 1)
_FOR_A_HUMAN = {
    "war": _ON_BOTH | {"objective": 1, "cards": 1},
    "peace": _ON_BOTH | {"objective": 2, "workers": 1, "popularity": 1, "resources": 1},
}
_SHARED = {"war": ("upgrades", "structures"), "peace": ("mechs", "recruits")}  # one star for either


def limit(position: Position, faction: Faction, cause: str, version: int = VERSION) -> int:
    """How many stars a faction can earn by this cause."""
    if cause == "tracker":
        return cards.MAX_STARS
    player = position.players[faction]
    most = _spaces(position, player, version).get(cause, 0)
    dominates = faction == "saxony" and not player.level and cause in ("combat", "objective")
    counts = most > 0 or (version >= 3 and position.triumph != ("peace",))
    return cards.MAX_STARS if dominates and counts else most


def _spaces(position: Position, player: Player, version: int) -> Mapping[str, int]:
    """How many stars the track has for each cause."""
    if not position.triumph:
        return _STANDARD
    track = position.triumph[0]
    if track not in _FOR_ANYONE:
        return Counter(position.triumph)
    if player.level:
        return _FOR_ANYONE[track]
    if version < 3:
        return _FOR_ANYONE[track] if track == "war" else {}
    return _FOR_ANYONE[track] | _FOR_A_HUMAN[track]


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
