"""A line's moves held against the rules of movement, to point out what looks like a slip."""

from collections import Counter, defaultdict
from functools import cached_property

from gameai.events.refusal import Caution, NextStep, Problem
from gameai.events.scythe import Hex, Place, Unit
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human.draft import Draft
from gameai.games.scythe.rules.human.movement import Movement, Ways
from gameai.games.scythe.rules.human.orders import Placing, Walk
from gameai.projections.scythe import State


class Review:
    """Follows each unit through a line. `earlier` is given if it is not the turn's first line."""

    def __init__(self, draft: Draft, earlier: State | None = None) -> None:
        self.draft, self.continues = draft, earlier is not None
        # A unit's own arrival must not be what lets it get there, by Township, say.
        ends = Counter(walk.to for walk in draft.walks)
        shared = {walk.to for walk in draft.walks if walk.unit == "worker" or ends[walk.to] > 1}
        self.movement = Movement(draft, shared, at_best=True)  # no legal move is ever a slip
        self.is_certain = not cards.abilities_unknown(draft.before, draft.faction)  # V14
        self.slips: list[Caution] = []
        # The steps that each unit has taken so far, by its kind and place.
        self.taken: defaultdict[tuple[Unit, Place], list[int]] = defaultdict(list)
        for unit in cards.PIECES:
            for place in draft.before.players[draft.faction].places(unit):
                self.taken[unit, place].append(0)
        self.halted: dict[tuple[Unit, Place], str] = {}
        if earlier:
            self._go_on_from(earlier)
        for order in draft.orders:
            if isinstance(order, Walk):
                self._follow(order)
            elif isinstance(order, Placing) and order.what in cards.PIECES:
                new: Unit = "mech" if order.what == "mech" else "worker"
                self.taken[new, order.hex] += [0] * order.count
        self.as_entered = Movement(draft, set(ends))

    def _go_on_from(self, earlier: State) -> None:
        """Each move of an earlier line counts as one step, since its way is no longer known."""
        for trip in earlier.trips:
            there = self.taken[trip.unit, trip.place]
            if 0 in there:
                there[there.index(0)] = trip.moves
            halt = earlier.halts.get(trip.place)
            if halt and 0 not in there and (halt != "encounter" or trip.unit == "character"):
                self.halted[trip.unit, trip.place] = halt

    def likely_ways(self, unit: Unit, place: Place) -> Ways:
        """Where such a unit could go after this line, going by the mechs and cards entered."""
        return self._ways(self.as_entered, unit, place)

    def _ways(self, movement: Movement, unit: Unit, place: Place) -> Ways:
        """Where the freshest such unit there could still go by itself."""
        taken, stops = min(self.taken[unit, place]), self._stops(movement, unit, place)
        left = 0 if taken and place in stops else movement.allowance(unit) - taken
        return movement.ways(unit, self._name(place), left, stops)

    def _stops(self, movement: Movement, unit: Unit, place: Place) -> dict[Hex, str]:
        """For a unit that starts there. What stopped it in an earlier line is gone by now."""
        halt = self.halted.get((unit, place)) if self.is_certain else None
        return movement.stops(unit) | ({place: halt} if halt else {})

    def _name(self, place: Place) -> str:
        return self.draft.before.spot(self.draft.faction, place)

    def _follow(self, walk: Walk) -> None:
        there = self.taken[walk.unit, walk.origin]
        taken = min(there)
        steps = self._steps(walk, taken)
        there.remove(taken)
        self.taken[walk.unit, walk.to].append(taken + steps)
        # Riding costs a worker no step.
        waiting = self.taken["worker", walk.origin]
        waiting.sort()
        del waiting[len(waiting) - walk.riders :]
        self.taken["worker", walk.to] += [0] * walk.riders

    def _steps(self, walk: Walk, taken: int) -> int:
        """The fewest that this walk can have taken. A slip counts as one."""
        way = self._ways(self.movement, walk.unit, walk.origin).get(self._name(walk.to))
        if walk.unit == "worker" and (on_foot := self._steps_with_a_ride(walk, taken)) is not None:
            return on_foot
        stops = self._stops(self.movement, walk.unit, walk.origin)
        passed = [walk.origin] if taken else []
        if self.is_certain:
            passed += walk.passes
        if hex := next((hex for hex in passed if hex in stops), None):
            self._should_stop(walk, hex, stops[hex])
        elif way is not None:
            return len(way)
        elif self.is_certain:
            self._out_of_reach(walk, taken, stops)
        return 1

    def _out_of_reach(self, walk: Walk, taken: int, stops: dict[Hex, str]) -> None:
        left = self.movement.allowance(walk.unit) - taken
        ways = self.movement.ways(walk.unit, self._name(walk.origin), left, {})
        unhindered = ways.get(self._name(walk.to), ())
        if walk.unit == "worker" and self.draft.board.terrain.get(walk.to) == "lake":
            self._warn(
                Problem(
                    "lake",
                    "{hex} is a lake, which a worker can't enter by itself.",
                    "If that was a slip, {step} takes it back.",
                ),
                hex=walk.to,
            )
        elif hex := next((hex for hex in unhindered[:-1] if hex in stops), None):
            self._should_stop(walk, hex, stops[hex])
        else:
            self._warn(
                Problem(
                    "too_far",
                    "Your {unit} can't get from {origin} to {to} in one turn.",
                    "If that was a slip, {step} takes it back.",
                ),
                unit=walk.unit,
                origin=walk.origin,
                to=walk.to,
            )

    def _should_stop(self, walk: Walk, hex: Hex, cause: str) -> None:
        self._warn(
            Problem(
                "should_stop",
                "Your {unit} had to stop for the {obstacle} on {hex}.",
                "If that was a slip, {step} takes it back.",
            ),
            unit=walk.unit,
            hex=hex,
            obstacle=cause,
        )

    def _warn(self, problem: Problem, **facts: object) -> None:
        if (slip := Caution(problem, facts, NextStep("undo"), game="scythe")) not in self.slips:
            self.slips.append(slip)

    def _steps_with_a_ride(self, walk: Walk, taken: int) -> int | None:
        """A worker typed by itself may yet have ridden, for all or a part of its way."""
        routes = self._mech_routes
        if not routes:
            return None
        stops = self.movement.stops("worker")
        reached = {self._name(walk.origin)}
        for steps in range(self.movement.allowance("worker") - taken + 1):
            for route in routes * len(routes):  # it may change from one mech to another
                if route & reached:
                    reached |= route
            if self._name(walk.to) in reached:
                return steps
            for here in reached - stops.keys():
                reached |= self.movement.ways("worker", here, 1, stops).keys()
        return None

    @cached_property
    def _mech_routes(self) -> list[set[str]]:
        """For each mech that has moved in this turn, all that it may have passed."""
        movement, stops = self.movement, self.movement.stops("mech")
        most = movement.allowance("mech")
        routes = []
        for walk in self.draft.walks:
            if walk.unit == "mech":
                origin, to = self._name(walk.origin), self._name(walk.to)
                passed = {
                    name
                    for name, way in movement.ways("mech", origin, most, stops).items()
                    if name not in stops
                    and to in movement.ways("mech", name, most - len(way), stops)
                }
                routes.append({origin, *passed, to})
        if self.continues:  # where a mech came from in an earlier line is not known
            before = self.draft.before.players[self.draft.faction]
            for origin in map(self._name, set(before.workers)):
                reach = movement.ways("mech", origin, most, stops)
                routes.append({origin} | (reach.keys() & set(map(self._name, before.mechs))))
        return routes
