"""Which stars the triumph track has, and which are left to place (S47, S48, V18 to V21)."""

from collections import Counter
from collections.abc import Mapping

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Slip
from gameai.events.scythe import Faction, Player, Position
from gameai.games.scythe.rules import VERSION, cards
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.table import Table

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


def is_left(table: Table[State], faction: Faction, cause: str) -> bool:
    position = table.state.position
    player = position.players[faction]
    so_far = player.combat_stars if cause == "combat" else 0
    most = limit(position, faction, cause, table.version)
    return player.stars < cards.MAX_STARS and so_far < most and not _is_taken(table, faction, cause)


def _is_taken(table: Table[State], faction: Faction, cause: str) -> bool:
    """Whether a star that two causes share (V21) has been placed for the other one."""
    position, causes = table.state.position, table.state.star_causes.get(faction, [])
    if not (other := shares_with(position, cause)):
        return False
    human = position.players[faction]
    complete = {
        "mechs": len(human.mechs) == cards.PIECES["mech"],
        "recruits": len(human.recruits) == cards.RECRUITS,
    }
    if other in causes or complete.get(other):
        return True
    if other == "mechs" and position.mapped:
        return False
    has_unexplained = human.stars > len(causes) - causes.count("entered")
    return has_unexplained and table.ask_yes("shared_star", faction, cause=other)


def read_star(human: Player, word: str) -> int:
    nth = words.number(word, 1, cards.MAX_STARS)
    if nth < human.stars:
        raise Impossible(
            "scythe.stars_placed",
            ("You have {count} star already.", "You have {count} stars already."),
            "Leave the number out for one more. {step} corrects the count.",
            step="fix_stars",
            count=human.stars,
        )
    return nth


def enter_star(table: Table[State], human: Faction, nth: int | None, reason: str | None) -> None:
    """One more star, or the nth, which makes up for any that were not entered."""
    position = table.state.position
    placed = position.players[human].stars
    now = min(nth or placed + 1, cards.MAX_STARS)
    if now <= placed:
        return
    causes = table.state.star_causes.get(human, [])
    if reason and count_for(position, causes, reason) >= limit(position, human, reason):
        table.cautions.append(
            Slip(
                "scythe.no_such_star",
                "The triumph track has no star left for {feat}.",
                feat=reason,
            )
        )
    table.record(ev.StarPlaced(human, reason or "entered", now))
