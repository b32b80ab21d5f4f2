"""A move in the notation. What that has a word for is left to the rules, which know who moved."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from gameai.events.refusal import Ambiguous, Unreadable
from gameai.events.scythe import Place
from gameai.games.scythe.rules.human.tokens import NO_SUCH_DIRECTION, TERRAINS
from gameai.games.scythe.typed.places import Description, at, no_place, nothing_fits
from gameai.games.scythe.typed.roles import ONE
from gameai.games.scythe.typed.turn.clause import ATTACKS
from gameai.games.scythe.typed.turn.course import Course
from gameai.games.scythe.typed.turn.movers import Mover, Movers
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed.roles import having

_BEARINGS = {"north": 0, "ne": 30, "e": 90, "se": 150, "south": 180, "sw": 210, "w": 270, "nw": 330}
_ROUGHLY = 30  # degrees
_MOST_STEPS = 9

Route = tuple[Place, ...]  # from its origin


def _written(steps: Sequence[str]) -> str:
    """Before another step, the notation would take `w` for a worker."""
    return " ".join("west" if step == "w" else step for step in steps)


class Routes:
    def __init__(self, course: Course) -> None:
        self.course, self.earlier = course, course.earlier
        self.said, self.places, self.clause = course.said, course.places, course.clause
        self.steps = self._steps()

    def notation(self) -> Iterator[str]:
        course, places = self.course, self.places
        movers = Movers(course).found()
        goals = course.goals or ([[]] if course.ways else [at(self._implied_goal(movers[0]))])
        for denied, goal in product(course.denied, goals):
            if places.fitting(denied) == places.fitting(goal):
                raise self.said.left_over(*denied)
        ends = places.fitting(goals[0])
        if course.ways and len(ends) == 1 and ends <= places.board.bases.keys():
            for mover in movers:  # Crimea's Wayfare, and a step from there
                yield f"{mover.unit} {places.written(*ends)} {mover.riders}".strip()
            movers, goals = [mover._replace(origins=goals) for mover in movers], [[]]
        for mover in movers:
            if goals[1:] and (mover.origins[1:] or movers[1:] or mover.riders):
                raise self.said.left_over(*goals[1])
            shares = list(product(mover.origins or [[]], goals))
            if shares[1:] or movers[1:] or mover.riders or (mover.phrase.count or 0) > 1:
                self.said.hear(having(self.said.read, "each"))
            for origin, goal in shares:
                for count, start in self._counted(mover, origin, goal, len(shares)):
                    route = self._route(mover.unit, start, goal)
                    told = (str(count) if count > 1 else "", mover.unit, route, mover.riders)
                    yield " ".join(filter(None, told))

    def _steps(self) -> list[str]:
        """ "Two hexes east" is east, and east again."""
        ways = self.course.ways
        counts = [phrase.count for phrase in self.clause.having("hex") if phrase.count]
        counts = counts if len(counts) == len(ways) else [1] * len(ways)
        self.said.hear(ways + self.clause.having("hex"))
        steps = []
        for way, count in zip(ways, counts, strict=True):
            steps += [way.head] * min(way.count or count, _MOST_STEPS)
        return steps

    def _implied_goal(self, mover: Mover) -> Place:
        if not self.earlier:
            raise no_place()
        clause, last = self.clause, self.earlier[-1]
        if clause.having("back") and mover.unit == last.unit:
            return last.origin
        is_another = clause.has_only(ONE) and clause.has("other")  # "and another"
        follows = clause.having("follow") or clause.has("too") or is_another
        if follows and (mover.phrase.head != last.unit or mover.origins or clause.has("other")):
            return last.to
        raise no_place()

    def _counted(
        self, mover: Mover, origin: Description, goal: Description, shares: int
    ) -> list[tuple[int, Description]]:
        """How many go from where, if they are shared among so many routes."""
        phrase, clause = mover.phrase, self.clause
        if phrase.amount is not None:
            is_for_each = clause.has("each") and phrase.amount < shares
            each, rest = divmod(phrase.amount, 1 if is_for_each else shares)
            if rest or not each or (clause.has("each") and shares > 1 and phrase.amount > 1):
                raise self.said.left_over(phrase)
            self.said.hear(phrase.words)
            return [(each, origin)]
        is_plural = phrase.has("plural", "all") or (phrase.head == "worker" and clause.has("both"))
        if not is_plural or self.course.goals[1:] or clause.has("each"):
            return [(1, origin)]
        if phrase.has("heading") and self.said.either((True, False)):
            return [(1, origin)]
        if not mover.unit:
            raise self.said.left_over(phrase)
        return self._all_meant(mover, origin, goal, shares) or [(1, origin)]

    def _all_meant(
        self, mover: Mover, origin: Description, goal: Description, shares: int
    ) -> list[tuple[int, Description]]:
        """ "The workers" are all that could be meant, if that is plain."""
        places = self.places
        starts = self.course.starts(mover.unit, origin) - {phrase.hex for phrase in goal}
        counts = {start: places.count(mover.unit, start) for start in places.board.in_order(starts)}
        if not mover.phrase.has("all"):
            if len(counts) > 1 and goal:
                ends = places.fitting(goal)
                counts = {hex: n for hex, n in counts.items() if places.one_step_from(hex) & ends}
                counts = {hex: n for hex, n in counts.items() if n > 1} or counts
            is_crowded = any(count > 1 for count in counts.values())
            if (len(counts) > 1 and (is_crowded or not goal)) or (shares > 1 and is_crowded):
                raise Ambiguous(
                    "scythe.how_many",
                    "How many does {typed} mean?",
                    "Give the number, and where they come from.",
                    typed=self.said.quote(mover.phrase.words),
                )
        return [(count, at(start)) for start, count in counts.items()]

    def _route(self, unit: str, origin: Description, goal: Description) -> str:
        places, starts = self.places, self.course.starts(unit, origin)
        if self.clause.has("other") and not origin and self.earlier:  # not the one that has moved
            arrived = [walk.to for walk in self.earlier if walk.unit == unit]
            starts = {each for each in starts if places.count(unit, each) > arrived.count(each)}
            origin = at(*starts) if len(starts) == 1 else origin
        if end := self._in_a_word(starts, goal):
            start = places.in_notation(origin) if origin else ""
            if origin and not start:
                start = places.one_of(self.said, origin, starts)
            return f"{start} {end}".strip()
        routes = [r for start in places.board.in_order(starts) for r in self._from(start, goal)]
        if not routes:
            raise nothing_fits(self.said, [phrase for each in self.course.named for phrase in each])
        route = self.said.either(self._likeliest(unit, routes))
        steps = [places.direction(*pair) for pair in pairwise(route)]
        path = _written(steps) if route[2:] and all(steps) else places.written(route[-1])
        return f"{places.written(route[0])} {path}"

    def _in_a_word(self, starts: set[Place], goal: Description) -> str:
        """Where it goes, unless that takes more than the notation can say."""
        places = self.places
        if self.course.vias or self.course.denied or (goal and self.steps):
            return ""
        if not {*self.steps} <= DIRECTIONS.keys():
            raise Unreadable(*NO_SUCH_DIRECTION, options=tuple(DIRECTIONS))
        if self.steps:
            return _written(self.steps)
        word, ends = places.in_notation(goal), places.fitting(goal)
        needs_more = self.clause.action in ATTACKS or starts & places.tunnels()
        if word and not (needs_more and word in (*TERRAINS, "tunnel")):
            return word
        return places.written(*ends) if len(ends) == 1 else ""

    def _likeliest(self, unit: str, routes: list[Route]) -> list[Route]:
        places = self.places
        arrived = {walk.to for walk in self.earlier if walk.unit == unit}
        routes = [r for r in routes if r[2:] or r[1] in places.one_step_from(r[0])] or routes
        if not self.course.vias:  # whoever takes a tunnel says so, if such a hex is next door too
            routes = [route for route in routes if route[-1] in places.touching(route[0])] or routes
        if not self.course.vias and unit == "worker" and places.faction != "nordic":  # nor swims
            dry = (r for r in routes if r[-1] in places.board.terrain)
            routes = [r for r in dry if places.board.is_dry(places.spot(r[0]), r[-1])] or routes
        return [route for route in routes if route[0] not in arrived] or routes

    def _from(self, start: Place, goal: Description) -> list[Route]:
        """Those from there that fit all that is said."""
        course, places = self.course, self.places
        ends = places.fitting(goal).difference(*map(places.fitting, course.denied))
        if self.clause.action in ATTACKS:
            ends &= places.held_by_enemies()
        stops = [places.fitting(via) for via in course.vias if via[0].head != "river"]
        trail = places.trail(start, self.steps)
        if trail[1:] and trail[-1] in ends and all(stop & {*trail} for stop in stops):
            return [trail]
        routes: list[Route] = [(start,)]
        for stop in stops:
            if start in stop & places.tunnels():  # "through the tunnel"
                ends &= places.tunnels()
            else:
                routes = [(*r, hex) for r in routes for hex in stop & places.one_step_from(r[-1])]
        is_plain = not stops and not self.steps and not places.in_notation(goal)
        may_be_far = is_plain or len(places.fitting(goal)) == 1
        routes = [
            (*route, end)
            for route in sorted(routes)
            for end in places.board.in_order(ends - {route[-1]})
            if may_be_far or end in places.one_step_from(route[-1])
        ]
        if len(stops) < len(course.vias) and not may_be_far:
            routes = [r for r in routes if places.board.has_river(places.spot(r[-2]), r[-1])]
        return [route for route in routes if all(self._heads(route, way) for way in self.steps)]

    def _heads(self, route: Route, way: str) -> bool:
        """Whether it leads roughly that way."""
        grid = self.places.board.grid
        start, end = self.places.spot(route[0]), self.places.spot(route[-1])
        off = abs(grid.bearing(start, end) - _BEARINGS[way]) if end in grid.places else 180
        return min(off, 360 - off) <= _ROUGHLY
