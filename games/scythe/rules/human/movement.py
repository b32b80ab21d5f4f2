"""Scythe's ordinary rules of movement, and each faction's abilities.

gameai doesn't know which abilities are unlocked, so a faction has all of its own or none.
Nor does it know in what order a line's moves were made, so it allows for the most helpful one.
A `name` is that of a territory or of a base.
"""

from collections.abc import Iterator, Mapping, Set

from gameai.events.scythe import Hex, Place, Unit
from gameai.games.scythe.rules import effects
from gameai.games.scythe.rules.human.draft import Draft

RIVERWALK = {  # the terrains that a river may be crossed to
    "nordic": ("forest", "mountain"),
    "rusviet": ("farm", "village"),
    "crimea": ("farm", "tundra"),
    "saxony": ("forest", "mountain"),
    "polania": ("village", "mountain"),
}
SAILORS = ("nordic", "polania", "togawa")  # Seaworthy, Submerge and Suiton
WITHOUT_SPEED = ("albion", "togawa", "fenris")
CROWD = 6  # with so many players, Wayfare leads to any empty farm

Ways = dict[str, tuple[str, ...]]  # the steps that lead to each name


class Movement:
    def __init__(self, draft: Draft, reached: Set[Place], *, at_best: bool = False) -> None:
        """`reached` is where units of this line may already stand when another one moves.

        `at_best` grants every ability and a Factory card, whatever has been entered.
        """
        self.draft = draft
        self.board, self.faction = draft.board, draft.faction
        before, after = draft.before.players[draft.faction], draft.human
        self.has_factory_card = at_best or before.factory_card
        # A Factory card's top action may deploy a mech before its move.
        mechs = after.mechs if before.factory_card else before.mechs
        self.has_abilities = at_best or bool(mechs) or after.unlocked
        self.workers = {*before.workers, *(reached & {*after.workers})}
        unheld = {hex for hex in after.structures if not draft.holder(hex)}
        self.controlled = {*before.units, *reached, *unheld}
        kinds = after.structures.values()
        mine = "mine" if "mine" in kinds else "structure"  # one that wasn't named may be the mine
        mines = [hex for hex, kind in after.structures.items() if kind == mine]
        self.tunnels = {*self.board.tunnels, *mines}

    def allowance(self, unit: Unit) -> int:
        """The steps of one move."""
        has_speed = unit != "worker" and self.has_abilities and self.faction not in WITHOUT_SPEED
        return 1 + has_speed + self.has_factory_card

    def stops(self, unit: Unit) -> dict[Hex, str]:
        """What ends this unit's move, by hex, unless another unit of the line has cleared it."""
        before, after = self.draft.before, self.draft.human
        found = dict.fromkeys(before.encounters, "encounter") if unit == "character" else {}
        for hex in (*before.traps, *before.influence):
            if hex not in after.units and (token := effects.stops(before, self.faction, hex)):
                found[hex] = token
        for faction, other in before.players.items():
            if faction != self.faction:
                held = {*other.workers} - {*after.combat_units} | {*other.combat_units}
                found |= dict.fromkeys(held & self.board.terrain.keys(), "enemy")
        return found

    def ways(self, unit: Unit, origin: str, steps: int, stops: Mapping[Hex, str]) -> Ways:
        """A shortest way to everywhere within so many steps, without its origin."""
        ways: Ways = {origin: ()}
        frontier = [origin]
        for _ in range(steps):
            reached = {
                name: (*ways[here], name)
                for here in frontier
                for name in self.next_to(unit, here)
                if name not in ways and not (unit == "worker" and stops.get(name) == "enemy")
            }
            ways |= reached
            frontier = self.board.in_order(reached.keys() - stops.keys())
        return ways

    def next_to(self, unit: Unit, here: str) -> Iterator[str]:
        if unit == "worker" and self.board.terrain.get(here) == "lake":
            return  # it needs a mech to leave
        yield from (hex for hex in self.board.touching(here) if self._can_step(unit, here, hex))
        if here in self.tunnels:
            yield from self.tunnels
        if unit != "worker" and self.has_abilities:
            yield from self._links(here)

    def _can_step(self, unit: Unit, here: str, hex: Hex) -> bool:
        terrain = self.board.terrain[hex]
        is_able = unit != "worker" and self.has_abilities
        if terrain == "lake":
            return is_able and self.faction in SAILORS
        if not self.board.has_river(here, hex) or self.board.terrain.get(here) == "lake":
            return True
        if unit == "worker":
            return self.faction == "nordic"  # Swim
        if self.faction == "albion":
            return is_able and (here in self.tunnels or hex in self.tunnels)  # Burrow
        if self.faction == "togawa":
            return is_able  # Toka
        return is_able and terrain in RIVERWALK.get(self.faction, ())

    def _links(self, here: str) -> set[str]:
        """Where an ability leads in one step, however far it is."""
        position = self.draft.before
        match self.faction:
            case "rusviet":  # Township
                linked = self._held("village", here) | {self.board.factory}
            case "saxony":  # Underpass
                linked = self._held("mountain", here) | self.tunnels
            case "polania":  # Submerge
                linked = self._all("lake")
            case "crimea":  # Wayfare
                bases = {b for b in self.board.bases if position.seated_at(b) in (None, "crimea")}
                farms = {hex for hex in self._all("farm") if not self.draft.holder(hex)}
                return bases | farms if len(position.players) >= CROWD else bases
            case "albion":  # Rally
                return {*self.workers, *position.flags} & self.board.terrain.keys()
            case "togawa":  # Shinobi
                return set(self.draft.position.traps)
            case _:
                return set()
        return linked if here in linked else set()

    def _all(self, terrain: str) -> set[Hex]:
        return {hex for hex, kind in self.board.terrain.items() if kind == terrain}

    def _held(self, terrain: str, here: str) -> set[Hex]:
        return self._all(terrain) & {*self.controlled, here}
