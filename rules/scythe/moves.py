"""The Automa's six moves (S29 to S38, S64). They decide, and change nothing."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct

from gameai.events.scythe import BASE, Action, Faction, Hex, Place, Position, Unit
from gameai.rules.choice import Narrowing, Reason, Test, choose, first, least, most, prefer, require
from gameai.rules.scythe import board, cards, seats
from gameai.rules.scythe.board import FACTORY, GRID, TERRAIN, neighborhood

# Of some hexes, those with the most resources. Only the table, or a position file, knows.
Richest = Callable[[tuple[Hex, ...]], Iterable[Hex]]

UNITS: dict[Action, tuple[Unit, ...]] = {
    "worker": ("worker",),
    "mech": ("mech",),
    "character": ("character",),
    "encounter_factory": ("character",),
    "attack_combat_unit": ("mech", "character"),  # the mech first, if both are on the base (O5)
    "attack_worker": ("mech", "character"),
}


class Move(Struct, frozen=True):
    unit: Unit
    origin: Place
    to: Place
    action: Action | None = None
    rearms: bool = False


def by_count(resources: dict[Hex, int]) -> Richest:
    def richest(hexes: tuple[Hex, ...]) -> list[Hex]:
        top = max(resources.get(hex, 0) for hex in hexes)
        return [hex for hex in hexes if resources.get(hex, 0) == top]

    return richest


def select(
    position: Position, faction: Faction, kinds: Iterable[Unit]
) -> tuple[Reason, Move | None]:
    """The unit closest to the base (S31), as a move that goes nowhere yet."""
    automa = position.players[faction]
    found = [Move(unit, place, place) for unit in kinds for place in automa.places(unit)]
    found.sort(key=lambda move: move.origin)
    named = {f"{move.unit} on {move.origin}": move for move in found}
    reason = choose(
        "unit",
        named,
        least(
            "nearest base", lambda n: GRID.distance(faction, board.spot(faction, named[n].origin))
        ),
        first("mech first" if any(move.origin == BASE for move in found) else "reading order"),
    )
    return reason, named[reason.chosen] if reason.chosen else None


def decide(
    position: Position, faction: Faction, action: Action, richest: Richest
) -> tuple[Move | None, list[Reason]]:
    """The move, or None if it is not possible, and the reasons either way."""
    selection, lifted = select(position, faction, UNITS[action])
    if lifted is None:
        return None, [selection]
    view = _View(position, faction, lifted, richest)
    reasons = [selection, choose("destination", TERRAIN, *getattr(view, action)(), *view.ties())]
    rearms = False
    if action == "encounter_factory" and faction == "togawa" and not reasons[-1].chosen:
        disarmed = sorted(hex for hex, trap in position.traps.items() if not trap.armed)
        if rearms := bool(disarmed):
            reasons.append(choose("re-arm", disarmed, *view.rearm()))
    to = reasons[-1].chosen
    return Move(lifted.unit, lifted.origin, to, action, rearms) if to else None, reasons


class _View:
    """The board as one Automa sees it, with one unit selected. Each move is a list of tests."""

    def __init__(self, position: Position, faction: Faction, lifted: Move, richest: Richest):
        self.position, self.faction, self.richest = position, faction, richest
        self.automa = position.players[faction]
        self.enemies = {f: position.players[f] for f in seats.enemies(position, faction)}
        self.enemy_units = {place for enemy in self.enemies.values() for place in enemy.units}
        self.fighters = Counter(p for enemy in self.enemies.values() for p in enemy.combat_units)
        # Once lifted, the unit counts for nothing (S29).
        self.rest = {unit: list(self.automa.places(unit)) for unit in cards.PIECES}
        self.rest[lifted.unit].remove(lifted.origin)

    def worker(self) -> list[Test]:
        threatened = {hex for place in self.fighters for hex in neighborhood(place)}
        own = [place for places in self.rest.values() for place in places]
        return [
            *self.reach(),
            *self.unoccupied(),
            require("no own worker", lambda hex: hex not in self.rest["worker"]),
            require("away from combat units", lambda hex: hex not in threatened),
            most("most units", lambda hex: sum(hex in neighborhood(place) for place in own)),
        ]

    def mech(self) -> list[Test]:
        return [*self.reach(), *self.free_for_combat_unit(), *self.nearest("combat_units")]

    character = mech  # the two cards differ only in the unit (S33, S34)

    def encounter_factory(self) -> list[Test]:
        targets = self.position.encounters + [FACTORY] * (not self.automa.factory_card)
        return [
            *self.reach(with_base=False),
            require("encounter or Factory", lambda hex: hex in targets),
            *self.free_for_combat_unit(),
        ]

    def attack_combat_unit(self) -> list[Test]:
        return [
            *self.reach(),
            require("enemy combat unit", lambda hex: hex in self.fighters),
            least("fewest fighters", lambda hex: self.fighters[hex]),
        ]

    def attack_worker(self) -> list[Test]:
        def most_resources(left: tuple[Hex, ...]) -> Narrowing | None:
            if len(left) < 2:
                return None
            return Narrowing("most resources", tuple(sorted(self.richest(left))))

        return [
            *self.reach(),
            require("only workers", lambda h: h in self.enemy_units and h not in self.fighters),
            most_resources,
        ]

    def rearm(self) -> list[Test]:
        return [
            *self.water(),
            *self.free_for_combat_unit(),
            *self.nearest("units"),
            first("reading order"),
        ]

    def ties(self) -> list[Test]:
        """S30."""
        armed = {hex for hex, trap in self.position.traps.items() if trap.armed}
        traps = [prefer("armed trap", armed.__contains__)] if "togawa" in self.enemies else []
        nearest_factory = least("factory", lambda hex: GRID.distance(hex, FACTORY))
        return [nearest_factory, *traps, first("reading order")]

    def reach(self, *, with_base: bool = True) -> list[Test]:
        near = {hex for place in self.automa.units for hex in neighborhood(place)}
        if with_base:
            near |= board.touching(self.faction)
        return [
            require("in reach" if with_base else "near units", near.__contains__),
            *self.water(),
        ]

    def water(self) -> list[Test]:
        closed = cards.water_closed(self.automa)
        return [require("home", board.home_region(self.faction).__contains__)] if closed else []

    def unoccupied(self) -> list[Test]:
        tests = [require("no enemy", lambda hex: hex not in self.enemy_units)]
        if self.position.cooperative:
            tests.append(
                require("no ally", lambda h: not seats.holder(self.position, h, self.faction))
            )
        return tests

    def free_for_combat_unit(self) -> list[Test]:
        own = self.rest["mech"] + self.rest["character"]
        return [*self.unoccupied(), require("no own combat unit", lambda hex: hex not in own)]

    def nearest(self, kind: str) -> list[Test]:
        """Enemies on their bases count only if there is none on a territory (S33)."""
        spots = [
            board.spot(f, p) for f, enemy in self.enemies.items() for p in getattr(enemy, kind)
        ]
        spots = [spot for spot in spots if spot in TERRAIN] or spots
        name = "nearest enemy" if kind == "combat_units" else "nearest enemy unit"
        return [least(name, lambda h: min(GRID.distance(h, s) for s in spots))] if spots else []
