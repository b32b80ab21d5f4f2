"""Each unit followed through a turn: where it can still go, and which moves it couldn't make."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from gameai.events import scythe as ev
from gameai.events.refusal import Caution
from gameai.events.scythe import Hex, Place, Unit
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.complaints import Slip
from gameai.games.scythe.rules.human.movement import Movement, Ways
from gameai.games.scythe.rules.human.orders import Placing, Walk
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.projections.scythe import TurnEvent

StackKey = tuple[Unit, Place]


class MoveCheck:
    """`earlier` is what the turn's earlier lines did, if there were any."""

    def __init__(self, so_far: TurnSoFar, earlier: Sequence[TurnEvent] = ()) -> None:
        self.so_far = so_far
        self.earlier_walks = [
            Walk(move.unit, move.origin, move.to, move.riders)
            for move in earlier
            if isinstance(move, ev.UnitMoved) and not move.riding
        ]
        self.walks = [*self.earlier_walks, *so_far.walks]  # the whole turn's
        self.traps_laid = {event.hex for event in earlier if isinstance(event, ev.TrapPlaced)}
        self.is_certain = not cards.abilities_unknown(so_far.before, so_far.faction)  # V14
        self.slips: list[Caution] = []
        self.taken = self._steps_before_this_line()  # by each unit of a stack
        self.halted = self._halts(earlier) if self.is_certain else {}
        for order in so_far.orders:
            if isinstance(order, Walk):
                steps = self._steps(order, min(self.taken[order.unit, order.origin]))
                _shift(self.taken, order, steps)
            elif isinstance(order, Placing) and order.what in cards.PIECES:
                new: Unit = "mech" if order.what == "mech" else "worker"
                self.taken[new, order.hex] += [0] * order.count

    def at_best(self, walk: Walk) -> Movement:
        """So that no legal move is a slip. Its own arrival must not be what lets it get there."""
        others = [other for other in self.walks if other is not walk]
        return Movement(self.so_far, others, at_best=True)

    def likely_ways(self, unit: Unit, place: Place) -> Ways:
        """Where such a unit could go after this line, going by the mechs and cards entered."""
        return self._ways(self._as_entered, unit, place)

    @cached_property
    def _as_entered(self) -> Movement:
        return Movement(self.so_far, self.walks)

    def _steps_before_this_line(self) -> defaultdict[StackKey, list[int]]:
        """Each move of an earlier line counts as one step, since its way is no longer known."""
        human = self.so_far.before.players[self.so_far.faction]
        now = Counter((unit, place) for unit in cards.PIECES for place in human.places(unit))
        at_first = now.copy()
        for walk in self.earlier_walks:
            riders: list[Unit] = ["worker"] * walk.riders
            for unit in (walk.unit, *riders):
                at_first[unit, walk.origin] += 1
                at_first[unit, walk.to] -= 1
        taken = defaultdict(list, {stack: [0] * count for stack, count in at_first.items()})
        for walk in self.earlier_walks:
            _shift(taken, walk, steps=1)
        # Units may have come or gone in other ways: deployed, beaten or corrected.
        return defaultdict(list, {at: (sorted(taken[at]) + [0] * n)[:n] for at, n in now.items()})

    def _halts(self, earlier: Sequence[TurnEvent]) -> dict[StackKey, str]:
        """What stopped units in earlier lines. It is gone by now, so others may pass."""
        halted: dict[StackKey, str] = {}
        met: dict[Place, str] = {}
        for event in earlier:
            match event:
                case ev.EncounterTaken(hex=hex):
                    halted["character", hex] = "encounter"
                case ev.TrapSprung(hex=hex):
                    met[hex] = "trap"
                case ev.InfluenceTaken(hex=hex) if event.seat != "fenris":
                    met[hex] = "influence"
                case ev.CombatBegan(hex=hex) | ev.UnitsRetreated(origin=hex):
                    met[hex] = "enemy"
        arrivals = Counter((walk.unit, walk.to) for walk in self.walks)
        for walk in self.earlier_walks:
            cause = met.pop(walk.to, None)
            if cause and arrivals[walk.unit, walk.to] == 1:
                halted[walk.unit, walk.to] = cause
        return halted

    def _ways(self, movement: Movement, unit: Unit, place: Place, goal: str = "") -> Ways:
        """Where the freshest such unit there could still go by itself."""
        taken, stops = min(self.taken[unit, place]), self._stops(movement, unit, place)
        left = 0 if taken and place in stops else movement.allowance(unit) - taken
        return movement.ways(unit, self.so_far.spot(place), left, stops, goal)

    def _stops(self, movement: Movement, unit: Unit, place: Place) -> dict[Hex, str]:
        """For a unit that starts there."""
        halt = self.halted.get((unit, place))
        return movement.stops(unit) | ({place: halt} if halt else {})

    def _steps(self, walk: Walk, taken: int) -> int:
        """The fewest that this walk can have taken. A slip counts as one."""
        movement = self.at_best(walk)
        if (on_foot := self.steps_with_a_ride(walk, taken)) is not None:
            return on_foot
        goal = self.so_far.spot(walk.to)
        way = self._ways(movement, walk.unit, walk.origin, goal).get(goal)
        stops = self._stops(movement, walk.unit, walk.origin)
        passed = [walk.origin] if taken else []
        if self.is_certain and not (self.so_far.faction == "fenris" and walk.unit != "worker"):
            passed += walk.passes  # but Leap passes over anything
        if hex := next((hex for hex in passed if hex in stops), None):
            self._warn(_should_stop(walk, hex, stops[hex]))
        elif way is not None:
            return len(way)
        elif self.is_certain:
            self._warn(self._out_of_reach(walk, taken, stops))
        return 1

    def _out_of_reach(self, walk: Walk, taken: int, stops: dict[Hex, str]) -> Caution:
        if walk.unit == "worker" and self.so_far.board.terrain.get(walk.to) == "lake":
            return Slip(
                "lake", "{hex} is a lake, which a worker can't enter by itself.", hex=walk.to
            )
        movement = self.at_best(walk)
        left = movement.allowance(walk.unit) - taken
        ways = movement.ways(walk.unit, self.so_far.spot(walk.origin), left, {})
        unhindered = ways.get(self.so_far.spot(walk.to), ())
        if hex := next((hex for hex in unhindered[:-1] if hex in stops), None):
            return _should_stop(walk, hex, stops[hex])
        return Slip(
            "too_far",
            "Your {unit} can't get from {origin} to {to} in one turn.",
            unit=walk.unit,
            origin=walk.origin,
            to=walk.to,
        )

    def _warn(self, found: Caution) -> None:
        if found not in self.slips:
            self.slips.append(found)

    def steps_with_a_ride(self, walk: Walk, taken: int = 0) -> int | None:
        """A worker typed by itself may yet have ridden, for all or a part of its way."""
        routes = self._mech_routes
        if walk.unit != "worker" or not routes:
            return None
        movement = self.at_best(walk)
        stops = movement.stops("worker")
        reached = {self.so_far.spot(walk.origin)}
        for steps in range(movement.allowance("worker") - taken + 1):
            for route in routes * len(routes):  # it may change from one mech to another
                if route & reached:
                    reached |= route
            if self.so_far.spot(walk.to) in reached:
                return steps
            for here in reached - stops.keys():
                reached |= movement.ways("worker", here, 1, stops).keys()
        return None

    @cached_property
    def _mech_routes(self) -> list[set[str]]:
        """For each mech that has moved in this turn, all that it may have passed."""
        routes = []
        for walk in self.walks:
            if walk.unit == "mech":
                movement = self.at_best(walk)
                stops, most = movement.stops("mech"), movement.allowance("mech")
                origin, to = self.so_far.spot(walk.origin), self.so_far.spot(walk.to)
                passed = {
                    name
                    for name, way in movement.ways("mech", origin, most, stops).items()
                    if name not in stops
                    and to in movement.ways("mech", name, most - len(way), stops)
                }
                routes.append({origin, *passed, to})
        return routes


def _should_stop(walk: Walk, hex: Hex, cause: str) -> Caution:
    return Slip(
        "should_stop",
        "Your {unit} had to stop for the {obstacle} on {hex}.",
        unit=walk.unit,
        hex=hex,
        obstacle=cause,
    )


def _shift(taken: defaultdict[StackKey, list[int]], walk: Walk, steps: int) -> None:
    """Of like units the freshest walks, and the most tired ride, which costs them no step."""
    there = taken[walk.unit, walk.origin]
    there.sort(reverse=True)
    taken[walk.unit, walk.to].append((there.pop() if there else 0) + steps)
    waiting = taken["worker", walk.origin]
    waiting.sort(reverse=True)
    del waiting[: walk.riders]
    taken["worker", walk.to] += [0] * walk.riders
