"""Scythe's ordinary rules of movement, and each faction's abilities.

gameai doesn't know which abilities are unlocked, so a faction has all of its own or none.
Nor does it know in what order a line's moves were made, so it allows for the most helpful one.
A `name` is that of a territory or of a base.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from gameai.events.scythe import Faction, Hex, Position, Unit
from gameai.games.scythe.rules import cards, effects
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.rules.human.orders import Walk
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.rules.hexes import DIRECTIONS

RIVERWALK = {  # the terrains that a river may be crossed to
    "nordic": ("forest", "mountain"),
    "rusviet": ("farm", "village"),
    "crimea": ("farm", "tundra"),
    "saxony": ("forest", "mountain"),
    "polania": ("village", "mountain"),
}
SAILORS = ("nordic", "polania", "togawa")  # Seaworthy, Submerge and Suiton
WITHOUT_SPEED = ("albion", "togawa", "fenris")

Ways = dict[str, tuple[str, ...]]  # the steps that lead to each name


def may_be_fanatical(position: Position, faction: Faction, walk: Walk) -> bool:
    """V14: whether it takes a combat unit of Fenris to a token that is not next to it."""
    if faction != "fenris" or walk.unit == "worker" or walk.to not in position.influence:
        return False
    beside = board_of(position).touching(position.spot(faction, walk.origin))
    return bool(position.players[faction].mechs) and walk.to not in beside


class Movement:
    def __init__(
        self,
        so_far: TurnSoFar,
        others: Iterable[Walk] = (),
        *,
        at_best: bool = False,
        without: str = "",
    ) -> None:
        """`others` are the turn's other moves, which may have come before or after.

        `at_best` grants every ability and a Factory card, whatever has been entered.
        `without` takes "toka" or "fanatical" away, to find out whether a move needs it.
        """
        self.so_far, self.without = so_far, without
        self.board, self.faction = so_far.board, so_far.faction
        before, after = so_far.before.players[so_far.faction], so_far.human
        self.has_factory_card = at_best or before.factory_card
        # A Factory card's top action may deploy a mech before its move.
        mechs = after.mechs if before.factory_card else before.mechs
        self.has_abilities = at_best or bool(mechs) or after.unlocked
        self.workers = {*before.workers}
        self.controlled = {*before.units}
        for other in others:
            self.controlled |= {other.origin, other.to}
            if other.unit == "worker" or other.riders:
                self.workers |= {other.origin, other.to}
        self.controlled |= {hex for hex in after.structures if not so_far.holder(hex)}
        self.traps = set(so_far.before.traps)
        self.tunnels = {*self.board.tunnels, *so_far.sites_of("mine")}

    def allowance(self, unit: Unit) -> int:
        """The steps of one move."""
        has_speed = unit != "worker" and self.has_abilities and self.faction not in WITHOUT_SPEED
        return 1 + has_speed + self.has_factory_card

    def stops(self, unit: Unit) -> dict[Hex, str]:
        """What ends this unit's move, by hex, unless another unit of the line has cleared it."""
        before, after = self.so_far.before, self.so_far.human
        found = dict.fromkeys(before.encounters, "encounter") if unit == "character" else {}
        for hex in (*before.traps, *before.influence):
            if hex not in after.units and (token := effects.stops(before, self.faction, hex)):
                found[hex] = token
        for faction, other in before.players.items():
            if faction != self.faction:
                held = {*other.workers} - {*after.combat_units} | {*other.combat_units}
                found |= dict.fromkeys(held & self.board.terrain.keys(), "enemy")
        return found

    def ways(
        self, unit: Unit, origin: str, steps: int, stops: Mapping[Hex, str], goal: str = ""
    ) -> Ways:
        """A shortest way, without its origin, to everywhere within so many steps, or to a goal."""
        ways: Ways = {origin: ()}
        frontier = [origin]
        for _ in range(steps):
            if goal in ways:
                break
            reached = {
                name: (*ways[here], name)
                for here in frontier
                for name in self.next_to(unit, here).difference(ways)
                if not (unit == "worker" and stops.get(name) == "enemy")
            }
            ways |= reached
            frontier = self.board.in_order(reached.keys() - stops.keys())
        return ways

    def next_to(self, unit: Unit, here: str) -> set[str]:
        if unit == "worker" and self.board.terrain.get(here) == "lake":
            return set()  # it needs a mech to leave
        dry, wet = _steps(self.board, here)
        found = dry.union([hex for hex in wet if self._can_cross(unit, here, hex)])
        if here in self.tunnels:
            found |= self.tunnels
        if unit != "worker" and self.has_abilities:
            found |= self._links(unit, here)
        return found

    def _can_cross(self, unit: Unit, here: str, hex: Hex) -> bool:
        """Onto a lake, or over a river."""
        terrain = self.board.terrain[hex]
        is_able = unit != "worker" and self.has_abilities
        if terrain == "lake":
            return is_able and self.faction in SAILORS
        if self.board.terrain.get(here) == "lake":
            return True
        if unit == "worker":
            return self.faction == "nordic"  # Swim
        if self.faction == "albion":
            return is_able and (here in self.tunnels or hex in self.tunnels)  # Burrow
        if self.faction == "togawa":
            return is_able and self.without != "toka"
        if self.faction == "vesna":  # her Riverwalk
            players = self.so_far.position.players.values()
            return is_able and any({here, hex} & player.structures.keys() for player in players)
        return is_able and terrain in RIVERWALK.get(self.faction, ())

    def _links(self, unit: Unit, here: str) -> set[str]:
        """Where an ability leads in one step, however far it is."""
        position = self.so_far.before
        match self.faction:
            case "rusviet":  # Township
                linked = self._held("village", here) | {self.board.factory}
            case "saxony":  # Underpass
                linked = self._held("mountain", here) | self.tunnels
            case "polania":  # Submerge
                linked = _all(self.board, "lake")
            case "crimea":  # Wayfare
                if len(position.players) >= cards.CROWD and not position.layout:  # S73
                    left = {walk.origin for walk in self.so_far.walks}
                    farms = _all(self.board, "farm") - ({*position.players["crimea"].units} - left)
                    return {hex for hex in farms if not self.so_far.holder(hex)}
                return {b for b in self.board.bases if position.seated_at(b) in (None, "crimea")}
            case "albion":  # Rally
                return {*self.workers, *position.flags} & self.board.terrain.keys()
            case "togawa":  # Shinobi. A new trap is laid only once the character has moved.
                return self.traps if unit == "character" else set(self.so_far.position.traps)
            case "fenris":
                tokens = set(position.influence) - self.board.touching(here)
                return self._leaps(here) | (set() if self.without == "fanatical" else tokens)
            case _:
                return set()
        return linked if here in linked else set()

    def _leaps(self, here: str) -> set[Hex]:
        """Two steps in a straight line, over anything."""
        places = self.board.grid.places
        q, r = places[here]
        landings = {(q + 2 * dq, r + 2 * dr) for dq, dr in DIRECTIONS.values()}
        return {hex for hex in self.board.on_land(self.board.hexes) if places[hex] in landings}

    def _held(self, terrain: str, here: str) -> set[Hex]:
        return _all(self.board, terrain) & {*self.controlled, here}


@lru_cache(maxsize=256)
def _steps(board: Board, here: str) -> tuple[set[Hex], frozenset[Hex]]:
    """The territories next to it: those that anyone can walk to, and those beyond water."""
    dry = {hex for hex in board.touching(here) if board.is_dry(here, hex)}
    return dry, board.touching(here) - dry


@lru_cache(maxsize=16)
def _all(board: Board, terrain: str) -> set[Hex]:
    return {hex for hex, kind in board.terrain.items() if kind == terrain}
