"""What a human's line means on this board. All of it is checked before any of it happens."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy

from msgspec import Struct, structs

from gameai.events.refusal import Ambiguous, Impossible, Unreadable, listing
from gameai.events.scythe import BASE, Faction, Hex, Place, Position, Trap, Unit
from gameai.rules import words
from gameai.rules.scythe import board, cards, effects, seats
from gameai.rules.scythe.board import GRID, TERRAIN
from gameai.rules.scythe.notation import SURELY_WEST, WEST, Kind, Token, tokens

_CHECK = "`gameai check` lists your pieces, and `gameai fix` corrects them."


class Walk(Struct, frozen=True):
    unit: Unit
    origin: Place
    to: Place
    riders: int = 0


class Placing(Struct, frozen=True):
    what: str  # "mech", "worker", "token", "rearm", or a structure
    hex: Hex
    count: int = 1


class Star(Struct, frozen=True):
    nth: int | None


Order = Walk | Placing | Star


def read_orders(position: Position, faction: Faction, text: str) -> list[Order]:
    return _Reader(deepcopy(position), faction, tokens(text)).read()


def _fits(place: Place, token: Token) -> bool:
    if token.value == "tunnel":
        return place in board.TUNNELS
    return (TERRAIN.get(place) if token.kind == "terrain" else place) in token.value.split(" or ")


class _Reader:
    """Plays the line through on a copy of the position, as if every combat were won."""

    def __init__(self, position: Position, faction: Faction, line: list[Token]) -> None:
        self.position, self.faction, self.line = position, faction, line
        self.human = position.players[faction]
        self.moved: Counter[tuple[Unit, Place]] = Counter()
        self.has_placed_token = False

    def read(self) -> list[Order]:
        if all(token.kind == "break" for token in self.line):
            raise Unreadable("That line has no move in it.", "Type one like `mech ne`.")
        orders: list[Order] = []
        while self.line:
            if self.take("break") is not None:
                continue
            if verb := self.take("verb"):
                orders += self.action(verb)
            elif self.line[0].kind == "structure":
                orders += self.action("build")
            else:
                orders += self.move()
        for order in orders:
            if isinstance(order, Walk):
                self.check_entry(order)
        return orders

    def take(self, kind: Kind) -> str | None:
        return self.line.pop(0).value if self.line and self.line[0].kind == kind else None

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
            raise Impossible(
                f"Too few workers are on {walks[0].origin} to ride: {waiting}.", _CHECK
            )
        walks[0] = structs.replace(walks[0], riders=carried)
        for walk in walks:
            for place in self.trail(walk.origin, path[:-1]):
                self.check_passing(place)
            if walk.unit == "character" and self.has_placed_token:
                raise Impossible(
                    "A token goes where the character ends.", "Type it after the move."
                )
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
            if ahead == 1 or not unit or any(_fits(place, path[0]) for place in held):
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
            if not origin or _fits(place, origin)
        ]
        if not pieces:
            where = f"on {'a ' * (origin.kind == 'terrain')}{origin.value}" if origin else "out"
            raise Impossible(f"You have no {unit or 'unit'} {where}.", _CHECK)
        walks = [Walk(*piece, to) for piece in pieces for to in self.targets(piece[1], path)]
        typed = " ".join(token.value for token in path)
        if not walks:
            froms = listing(dict.fromkeys(place for _, place in pieces), "or")
            raise Impossible(f"From {froms}, '{typed}' leads to no other territory.", _CHECK)
        for likely in (self.has_not_moved, self.can_enter, self.is_one_step, self.is_walkable):
            walks = list(filter(likely, walks)) or walks
        each = [w for w in walks for _ in range(self.human.places(w.unit).count(w.origin))]
        if len(each) < count:
            raise Impossible(f"Fewer than {count} of your units can go to '{typed}'.", _CHECK)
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
            return sorted(hex for hex in self.adjacent(origin) if _fits(hex, path[0]))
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

    def action(self, verb: str) -> list[Order]:
        match verb:
            case "star":
                nth = self.take("number")
                return [Star(effects.read_star(self.human, nth) if nth else None)]
            case "end":
                return [Star(cards.MAX_STARS)]
            case "deploy":
                self.take_noun("mech")
                return [self.add("mech", self.site("deploy", self.sites()), 1)]
            case "produce":
                return [self.produce()]
            case "build":
                return [self.build()]
            case "token" | "rearm":
                return [self.token(rearm=verb == "rearm")]
        return []

    def take_noun(self, unit: Unit) -> None:
        """Skip the noun in `deploy mech D1`, but not the next move's in `deploy, mech D1`."""
        if self.line[:1] == [Token("unit", unit)]:
            self.line.pop(0)

    def sites(self) -> list[Hex]:
        return sorted({hex for hex in self.human.workers if TERRAIN.get(hex, "lake") != "lake"})

    def site(self, verb: str, usual: Iterable[Hex]) -> Hex:
        """The hex named, or the only usual one. An encounter may give pieces to the character."""
        options = list(usual)
        if self.line and self.line[0].kind in ("hex", "terrain"):
            token = self.line.pop(0)
            mine = sorted({*self.human.units, *self.human.structures} - {BASE})
            options = [h for h in options if _fits(h, token)] or [
                h for h in mine if _fits(h, token)
            ]
            if not options:
                raise Impossible(f"You have nothing on {token.value} to {verb} with.", _CHECK)
        if not options:
            where = "a village" if verb == "produce" else f"a hex where you can {verb}"
            raise Impossible(f"No worker of yours is on {where}.", _CHECK)
        if len(options) > 1:
            ways = listing((f"`{verb} {hex}`" for hex in options), "or")
            raise Ambiguous(f"You could {verb} on several hexes.", f"Type {ways}.")
        other = seats.holder(self.position, options[0], self.faction)
        if other and options[0] not in self.human.combat_units:
            raise Impossible(f"{other.title()} holds {options[0]}.", "Name another hex.")
        return options[0]

    def add(self, unit: Unit, hex: Hex, count: int) -> Placing:
        out = len(self.human.places(unit))
        if out + count > cards.PIECES[unit]:
            raise Impossible(f"You have {out} of your {cards.PIECES[unit]} {unit}s out.", _CHECK)
        self.human.places(unit).extend([hex] * count)
        return Placing(unit, hex, count)

    def produce(self) -> Placing:
        number = self.take("number")
        self.take_noun("worker")
        mills = [hex for hex, kind in self.human.structures.items() if kind == "mill"]
        villages = sorted({h for h in self.sites() + mills if TERRAIN[h] == "village"})
        hex = self.site("produce", villages)
        number = number or self.take("number")
        if hex not in villages and not (number and hex == self.human.character):
            raise Impossible(
                f"{hex} is no village of yours, and resources are not entered.",
                "For a worker from an encounter, give the number and your character's hex.",
            )
        if number:
            return self.add("worker", hex, words.number(number, 1, 6, "a number of new workers"))
        usual = self.human.workers.count(hex) + mills.count(hex)
        left = cards.PIECES["worker"] - len(self.human.workers)
        return self.add("worker", hex, max(1, min(usual, left)))

    def build(self) -> Placing:
        built = {hex for player in self.position.players.values() for hex in player.structures}
        kind = self.take("structure")
        hex = self.site("build", (hex for hex in self.sites() if hex not in built))
        kind = kind or self.take("structure")
        if len(self.human.structures) >= cards.MAX_STRUCTURES:
            raise Impossible(f"All {cards.MAX_STRUCTURES} of your structures are built.", _CHECK)
        if kind in self.human.structures.values():
            raise Impossible(f"Your {kind} is built already.", _CHECK)
        if hex in built or TERRAIN[hex] == "lake":
            why = "has a structure already" if hex in built else "is a lake"
            raise Impossible(f"{hex} {why}.", "Name another hex.")
        self.human.structures[hex] = kind or "structure"
        return Placing(kind or "structure", hex)

    def token(self, *, rearm: bool) -> Placing:
        traps = self.position.traps if self.faction == "togawa" else {}
        disarmed = [
            h for h, trap in traps.items() if not trap.armed and h in self.human.combat_units
        ]
        arrivals = [place for unit, place in self.moved if unit != "worker"]
        latest = arrivals[-1] if arrivals else self.human.character
        if rearm or latest in disarmed:
            hex = self.site("rearm", disarmed) if rearm and disarmed else latest
            if hex not in disarmed:
                raise Impossible("No combat unit of yours is on a disarmed trap of yours.", _CHECK)
            traps[hex].armed = True
            return Placing("rearm", hex)
        hex = self.human.character
        if self.line[:1] == [Token("hex", hex)] and not any(t.is_place for t in self.line[1:2]):
            self.line.pop(0)
        elif len(self.line) == 1 and self.line[0].kind == "hex":
            raise Impossible(f"A flag or trap goes under your character, on {hex}.", _CHECK)
        obstacle = effects.token_obstacle(self.position, self.faction, hex)
        if obstacle or hex == BASE:
            raise Impossible(obstacle or "Your character is on its base.", _CHECK)
        self.has_placed_token = True
        if self.faction == "albion":
            self.position.flags.append(hex)
        else:
            traps[hex] = Trap(armed=True)
        return Placing("token", hex)
