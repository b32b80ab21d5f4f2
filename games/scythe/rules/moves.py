"""The Automa's six moves (S29 to S38, S64). They decide, and change nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from gameai.events.scythe import BASE, Action, Faction, Hex, Place, Position, Unit
from gameai.games.scythe.rules import cards, readings, seats
from gameai.games.scythe.rules.board import board_of
from gameai.rules.choice import Narrowing, Reason, Test, choose, first, least, most, prefer, require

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


class AutomaMove(Struct, frozen=True):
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


def choose_hex(
    position: Position,
    subject: str,
    candidates: Iterable[str],
    tests: Sequence[Test],
    earlier: Sequence[Reason] = (),
    spot: Callable[[str], Hex] = str,
) -> Reason:
    """Choose by these tests, and then by reading order (S23) or what stands in for it (S61)."""
    if readings.chosen(position, "S61") == "marker":
        from gameai.games.scythe.rules.variants import marker  # few games need it

        tests = [*tests, *marker.tie_breaks(position, spot, earlier)]
    reason = choose(subject, candidates, *tests, first("reading order"))
    last = reason.tests[-1].test if reason.tests else ""
    if last.startswith("marker") or (last == "reading order" and len(position.automas) > 1):
        return readings.decided_by(position, "S61", reason)
    return reason


def select(
    position: Position, faction: Faction, kinds: Iterable[Unit]
) -> tuple[Reason, AutomaMove | None]:
    """The unit closest to the base (S31), as a move that goes nowhere yet."""
    automa, board, base = position.players[faction], board_of(position), position.base_of(faction)
    found = [AutomaMove(unit, place, place) for unit in kinds for place in automa.places(unit)]
    found.sort(key=lambda move: board.rank(move.origin))
    named = {f"{move.unit} on {move.origin}": move for move in found}

    def spot(name: str) -> str:
        return position.spot(faction, named[name].origin)

    tests = [least("nearest base", lambda name: board.distance(base, spot(name)))]
    if any(move.origin == BASE for move in found):
        tests.append(first("mech first"))
    reason = choose_hex(position, "unit", named, tests, spot=spot)
    return reason, named[reason.chosen] if reason.chosen else None


def decide(
    position: Position, faction: Faction, action: Action, richest: Richest
) -> tuple[AutomaMove | None, list[Reason]]:
    """The move, or None if it is not possible, and the reasons either way."""
    selection, lifted = select(position, faction, UNITS[action])
    reasons = [selection]
    if lifted is None:
        return None, reasons
    view = _View(position, faction, lifted, richest)
    tests = [*_TESTS[action](view), *view.ties()]
    reasons.append(choose_hex(position, "destination", view.board.hexes, tests, reasons))
    rearms = False
    if action == "encounter_factory" and faction == "togawa" and not reasons[-1].chosen:
        disarmed = view.board.in_order(h for h, trap in position.traps.items() if not trap.armed)
        if rearms := bool(disarmed):
            reasons.append(choose_hex(position, "re-arm", disarmed, view.rearm(), reasons))
    to = reasons[-1].chosen
    if to == lifted.origin and action != "encounter_factory":  # which does more than stay
        reasons[-1] = readings.decided_by(position, "O2", reasons[-1])
        if readings.chosen(position, "O2") == "next":
            return None, reasons
    return AutomaMove(lifted.unit, lifted.origin, to, action, rearms) if to else None, reasons


class _View:
    """The board as one Automa sees it, with one unit selected. Each move is a list of tests."""

    def __init__(self, position: Position, faction: Faction, lifted: AutomaMove, richest: Richest):
        self.position, self.faction, self.richest = position, faction, richest
        self.board, self.base = board_of(position), position.base_of(faction)
        self.automa = position.players[faction]
        self.enemies = {f: position.players[f] for f in seats.enemies(position, faction)}
        self.enemy_units = {place for enemy in self.enemies.values() for place in enemy.units}
        self.fighters = Counter(p for enemy in self.enemies.values() for p in enemy.combat_units)
        # Once lifted, the unit counts for nothing (S29).
        self.rest = {unit: list(self.automa.places(unit)) for unit in cards.PIECES}
        self.rest[lifted.unit].remove(lifted.origin)

    def worker(self) -> list[Test]:
        threatened = {hex for place in self.fighters for hex in self.board.neighborhood(place)}
        own = [self.board.neighborhood(place) for places in self.rest.values() for place in places]
        return [
            *self.reach(),
            *self.unoccupied(),
            require("no own worker", lambda hex: hex not in self.rest["worker"]),
            require("away from combat units", lambda hex: hex not in threatened),
            most("most units", lambda hex: sum(hex in neighborhood for neighborhood in own)),
        ]

    def combat_unit(self) -> list[Test]:
        """The mech's and the character's cards differ only in the unit (S33, S34)."""
        enemies = seats.enemy_spots(self.position, self.faction)
        nearest = self.nearest("nearest enemy", enemies)
        return [*self.reach(), *self.free_for_combat_unit(), *nearest]

    def encounter_factory(self) -> list[Test]:
        targets = set(self.position.encounters)
        if not self.automa.factory_card:
            targets.add(self.board.factory)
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
            return Narrowing("most resources", tuple(self.board.in_order(self.richest(left))))

        return [
            *self.reach(),
            require("only workers", lambda h: h in self.enemy_units and h not in self.fighters),
            most_resources,
        ]

    def rearm(self) -> list[Test]:
        enemies = seats.enemy_spots(self.position, self.faction, workers=True)
        nearest = self.nearest("nearest enemy unit", enemies)
        return [*self.water(), *self.free_for_combat_unit(), *nearest]

    def ties(self) -> list[Test]:
        """S30, up to reading order."""
        tests = []
        if "fenris" in self.position.players and self.faction != "fenris":
            from gameai.games.scythe.rules.variants import influence  # few games need it

            tests.append(influence.tie_break(self.position, self.faction))
        tests.append(least("factory", lambda hex: self.board.distance(hex, self.board.factory)))
        if "togawa" in self.enemies:
            armed = {hex for hex, trap in self.position.traps.items() if trap.armed}
            tests.append(prefer("armed trap", armed.__contains__))
        return tests

    def reach(self, *, with_base: bool = True) -> list[Test]:
        near = {hex for place in self.automa.units for hex in self.board.neighborhood(place)}
        if with_base:
            near |= self.board.touching(self.base)
        return [
            require("in reach" if with_base else "near units", near.__contains__),
            *self.water(),
        ]

    def water(self) -> list[Test]:
        closed = cards.water_closed(self.automa)
        return [require("home", self.board.home_region(self.base).__contains__)] if closed else []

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

    def nearest(self, name: str, enemies: list[str]) -> list[Test]:
        return [least(name, lambda hex: self.board.nearest(hex, enemies))] if enemies else []


_TESTS: dict[Action, Callable[[_View], list[Test]]] = {
    "worker": _View.worker,
    "mech": _View.combat_unit,
    "character": _View.combat_unit,
    "encounter_factory": _View.encounter_factory,
    "attack_combat_unit": _View.attack_combat_unit,
    "attack_worker": _View.attack_worker,
}
