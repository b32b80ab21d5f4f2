"""The moves in a human's line: which unit is meant, and where it goes."""

from msgspec import structs

from gameai.events.refusal import Ambiguous, Impossible, Unreadable, listing
from gameai.events.scythe import BASE, Hex, Place, Unit
from gameai.rules import words
from gameai.rules.scythe import board, cards, seats
from gameai.rules.scythe.board import GRID, TERRAIN
from gameai.rules.scythe.notation import SURELY_WEST, WEST, Token
from gameai.rules.scythe.orders import CHECK, Draft, Walk, fits


class WalkReader(Draft):
    def worker_is_next(self) -> bool:
        """Whether a `w` that comes next is a worker, which it is if a place follows."""
        return self.line[:1] == [WEST] and len(self.line) > 1 and self.line[1].is_place

    def take_unit(self) -> Unit | None:
        if self.worker_is_next():
            self.line.pop(0)
            return "worker"
        name = self.take("unit")
        return words.one_of(name, cards.PIECES, "a unit") if name else None

    def move(self) -> list[Walk]:
        count = words.number(self.take("number") or "1", 1, 8, "a number of units")
        unit, riders = self.take_unit(), self.take("riders")
        origin, path = self.route(unit)
        riders = self.take("riders") if riders is None else riders
        if riders is not None and unit not in (None, "mech"):
            raise Impossible("Only a mech carries workers.", "Type it like `mech ne +2`.")
        walks = self.infer("mech" if riders is not None else unit, origin, path, count)
        waiting = self.human.workers.count(walks[0].origin)
        carried = 0 if riders is None else int(riders) if riders else max(waiting, 1)
        if carried > waiting:
            raise Impossible(f"Too few workers are on {walks[0].origin} to ride: {waiting}.", CHECK)
        walks[0] = structs.replace(walks[0], riders=carried)
        for walk in walks:
            for place in self.trail(walk.origin, path[:-1]):
                self.check_passing(place)
            self.human.shift(walk.unit, walk.origin, walk.to)
            self.moved[walk.unit, walk.to] += 1
            for _ in range(walk.riders):
                self.human.shift("worker", walk.origin, walk.to)
        return walks

    def route(self, unit: Unit | None) -> tuple[Token | None, list[Token]]:
        """Where from, if that is said, and where to: one place, or a run of directions."""
        if not self.line or not self.line[0].is_place:
            raise Unreadable(
                f"Say where the {unit or 'unit'} goes.",
                "Type a hex, a direction or a terrain, as in `mech E2`, `mech ne` or `mech farm`.",
            )
        path = [self.line.pop(0)]
        origin = None
        ahead = next((i for i, token in enumerate(self.line) if not token.is_place), len(self.line))
        if path[0].kind != "way" and ahead and not (unit and self.worker_is_next()):
            held = self.human.places(unit) if unit else self.human.units
            # In `m E2 D1 E1` the mech goes to E2, unless it stands there.
            if ahead == 1 or not unit or any(fits(place, path[0]) for place in held):
                origin, path = path[0], [self.line.pop(0)]
        while path[0].kind == "way" and self.line and self.line[0].kind == "way":
            if self.worker_is_next():
                break
            path.append(self.line.pop(0))
        return origin, path

    def infer(
        self, unit: Unit | None, origin: Token | None, path: list[Token], count: int
    ) -> list[Walk]:
        pieces = [
            (kind, place)
            for kind in ([unit] if unit else cards.PIECES)
            for place in dict.fromkeys(self.human.places(kind))
            if not origin or fits(place, origin)
        ]
        if not pieces:
            where = f"on {'a ' * (origin.kind == 'terrain')}{origin.value}" if origin else "out"
            raise Impossible(f"You have no {unit or 'unit'} {where}.", CHECK)
        walks = [Walk(*piece, to) for piece in pieces for to in self.targets(piece[1], path)]
        typed = " ".join(token.value for token in path)
        if not walks:
            froms = listing(dict.fromkeys(place for _, place in pieces), "or")
            raise Impossible(f"From {froms}, '{typed}' leads to no other territory.", CHECK)
        for likely in (self.has_not_moved, self.can_enter, self.is_one_step, self.is_walkable):
            walks = list(filter(likely, walks)) or walks
        each = [w for w in walks for _ in range(self.human.places(w.unit).count(w.origin))]
        if len(each) < count:
            raise Impossible(f"Fewer than {count} of your units can go to '{typed}'.", CHECK)
        # `2w village` takes one from each of two hexes, if that is all who can go.
        if len(each) == count and len({(w.unit, w.origin) for w in walks}) == len(walks):
            return each
        walks = [w for w in walks if each.count(w) >= count] or walks
        if len(walks) > 1 or each.count(walks[0]) < count:
            options = listing((f"`{s.unit} {s.origin} {s.to}`" for s in walks[:6]), "or")
            raise Ambiguous(f"More than one move fits '{typed}'.", f"Type {options}.")
        return walks * count

    def targets(self, origin: Place, path: list[Token]) -> list[Place]:
        if path[0].kind == "hex":
            return [path[0].value] if path[0].value != origin else []
        if path[0].kind == "terrain":
            return sorted(hex for hex in self.adjacent(origin) if fits(hex, path[0]))
        reached = self.trail(origin, path)[-1]
        return [reached] if reached and reached != origin else []

    def trail(self, origin: Place, path: list[Token]) -> list[Place | None]:
        """The place after each of these directions, or None for one that is not on the map."""
        here: str | None = board.spot(self.faction, origin)
        trail = []
        for way in path:
            here = here and GRID.step(here, "w" if way == SURELY_WEST else way.value)
            trail.append(BASE if here == self.faction else here if here in TERRAIN else None)
        return trail

    def adjacent(self, origin: Place) -> set[Hex]:
        mines = [hex for hex, kind in self.human.structures.items() if kind == "mine"]
        tunnels = {*board.TUNNELS, *mines}
        linked = tunnels - {origin} if origin in tunnels else set()
        return linked | board.touching(board.spot(self.faction, origin))

    def has_not_moved(self, walk: Walk) -> bool:
        return self.human.places(walk.unit).count(walk.origin) > self.moved[walk.unit, walk.origin]

    def can_enter(self, walk: Walk) -> bool:
        held = walk.to != BASE and seats.holder(self.position, walk.to, self.faction)
        return walk.unit != "worker" or not held or walk.to in self.human.combat_units

    def is_one_step(self, walk: Walk) -> bool:
        return walk.to in self.adjacent(walk.origin)

    def is_walkable(self, walk: Walk) -> bool:
        """Combat units may have any ability. Of workers, only Nordic's swim, and none sail."""
        if walk.unit != "worker" or walk.to == BASE:
            return True
        if self.faction == "nordic":
            return TERRAIN[walk.to] != "lake"
        return board.is_dry(board.spot(self.faction, walk.origin), walk.to)

    def check_passing(self, place: Place | None) -> None:
        if place not in TERRAIN:
            return
        trap = self.position.traps.get(place)
        sprung = trap and trap.armed and "togawa" in seats.enemies(self.position, self.faction)
        held = seats.holder(self.position, place, self.faction) and place not in self.human.units
        if sprung or held:
            what = "trap" if sprung else "enemy"
            raise Impossible(
                f"The {what} on {place} stops a unit on its way.", "End its move there."
            )

    def check_entry(self, walk: Walk) -> None:
        other = walk.to != BASE and seats.holder(self.position, walk.to, self.faction)
        if not other:
            return
        if other not in seats.enemies(self.position, self.faction):
            raise Impossible(f"Your ally {other.title()} holds {walk.to}.", "Name another hex.")
        if not self.can_enter(walk):
            raise Impossible(
                f"{other.title()} holds {walk.to}, and workers can't enter it by themselves.",
                "To ride a mech there, type it like `mech ne +1`.",
            )
        if walk.to in self.position.players[other].combat_units and (
            walk.to not in self.human.combat_units
        ):
            raise Impossible(f"A unit that enters {walk.to} stops to fight.", "End its move there.")
