"""A clause that tells of moving: who goes, from where, by which way and where to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gameai.events.refusal import Ambiguous, Impossible, Unreadable
from gameai.events.scythe import Place
from gameai.games.scythe.rules.human.orders import Walk
from gameai.games.scythe.rules.human.tokens import TERRAINS
from gameai.games.scythe.typed.clauses import CARRYING, Clause, is_place
from gameai.games.scythe.typed.phrases import UNITS, WAYS, Phrase, words_of
from gameai.games.scythe.typed.places import STANDING, Description, Places
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed.utterance import Utterance

_BEARINGS = {"north": 0, "ne": 30, "e": 90, "se": 150, "south": 180, "sw": 210, "w": 270, "nw": 330}
_ROUGHLY = 30  # degrees
_MOST_STEPS = 4

Route = tuple[Place, ...]


class Mover(NamedTuple):
    unit: str  # empty for whichever fits
    phrase: Phrase
    origins: list[Description]
    riders: str = ""  # as the notation has them


def no_place() -> Unreadable:
    return Unreadable(
        "scythe.move_without_place",
        "Say where the unit goes.",
        "Type a hex, a direction or a terrain, as in {lines}.",
        lines=frozenset({"mech E2", "mech ne", "mech farm"}),
    )


def descriptions(phrases: Sequence[Phrase], places: Places) -> list[Description]:
    """The places that are named. Phrases side by side may name one: "the village on E2"."""
    found: list[Description] = []
    before = Phrase()
    named = [phrase for phrase in phrases if is_place(phrase)]
    for phrase in phrases:
        follows = bool(found) and before is found[-1][-1]
        is_last = not named or phrase is named[-1]
        if follows and _describes(places, found, phrase, is_last=is_last):
            found[-1].append(phrase)
        elif is_place(phrase):
            found.append([phrase])
        before = before if phrase.head in ("is", "adverb") else phrase
    return found


def _describes(places: Places, found: list[Description], phrase: Phrase, *, is_last: bool) -> bool:
    so_far, first = found[-1], found[-1][0]
    if phrase.has("not", "instead_of", "after and") or "river" in (first.head, phrase.head):
        return False
    if first.head in WAYS or phrase.head in WAYS:
        return False
    if phrase.link in ("near", "where"):
        return True
    if phrase.link == "with":  # but workers are likelier to ride
        is_about_it = phrase.head not in (*UNITS, "", "it") or places.is_enemys(phrase)
        is_about_it = is_about_it or (first.head == "hex" and not so_far[1:])
        return is_about_it and bool(places.fitting([*so_far, phrase]))
    if not is_place(phrase) or not places.fitting([*so_far, phrase]):
        return False
    if phrase.head in {each.head for each in so_far} or phrase.link == "via":
        return False
    if first.head == "hex" and not so_far[1:]:
        return phrase.link != "from"
    if phrase.link in ("to", "from"):
        return phrase.link == first.link or (
            phrase.link == "to" and first.link == "on" and phrase.head in STANDING
        )
    # In "aus dem Wald auf D3" and "worker D1 forest" the second place is where it goes.
    stands_there = places.fitting(so_far) & places.of_unit("")
    needs_a_goal = is_last and all(each[0].link in ("from", "") for each in found)
    is_named_after = phrase.has("after comma") or phrase.link == "at"
    return is_named_after or not (needs_a_goal and stands_there)


class Walking:
    def __init__(self, said: Utterance, places: Places, clause: Clause, earlier: Sequence[Walk]):
        self.said, self.places, self.clause = said, places, clause
        self.earlier = earlier
        self.last = earlier[-1] if earlier else None
        self.attacks = clause.action in ("attack", "raid")
        self._find_the_enemy()
        every = descriptions(clause.phrases, places)
        self.named = [each for each in every if not each[0].has("not", "instead_of")]
        self.denied = [each for each in every if each not in self.named]
        used = [id(phrase) for each in every for phrase in each]
        self.units = [p for p in clause.things(*UNITS, "unit", "it", "") if id(p) not in used]
        self.ways = [each[0] for each in self.named if each[0].head in WAYS]
        self.goals: list[Description] = []
        self.vias: list[Description] = []
        self.origins: list[Description] = []
        self._give_places_their_roles()

    def _find_the_enemy(self) -> None:
        """In an attack, a unit that is not said to be the player's may be its target."""
        phrases, places = self.clause.phrases, self.places
        verbs = [n for n, phrase in enumerate(phrases) if phrase.head in ("attack", "raid")]
        for index, phrase in enumerate(phrases):
            if (
                phrase.head in (*UNITS, "unit")
                and self.attacks
                and not (phrase.link or phrase.owner)
            ):
                others = [p for p in self.clause.things(*UNITS, "it") if p is not phrase]
                has_attacker = any(p.link == "with" and p.head != "worker" for p in others)
                is_after = bool(verbs) and index > verbs[0]
                where = [
                    p for p in phrases[index + 1 : index + 2] if p.link in ("at", "on", "from")
                ]
                theirs = places.fitting([Phrase(phrase.head, owner="enemy"), *where])
                is_placed = bool(where) and not places.fitting(where) & places.of_unit(phrase.head)
                is_alone = not self.clause.places and not any(map(places.is_enemys, phrases))
                is_lone_worker = phrase.head == "worker" and (is_after or not others)
                if theirs and (
                    is_lone_worker or has_attacker or (is_after and (is_placed or is_alone))
                ):
                    phrase.owner = "enemy"
            if phrase.owner == "its" and self.attacks and phrase.link != "with":
                phrase.owner = "enemy"
            if places.is_enemys(phrase) and self.attacks and phrase.link in ("", "for", "with"):
                phrase.link = "to"
                for place in phrases[index + 1 : index + 2]:  # "drive the worker off D3"
                    is_its = place.link == "from" and places.fitting([phrase, place])
                    place.link = "at" if is_its else place.link

    def _give_places_their_roles(self) -> None:
        loose, earlier_link = [], ""
        for each in self.named:
            first = each[0]
            link = first.link
            if first.has("after and") and not link and earlier_link == "from":
                link = "from"  # "from D1 and E1"
            earlier_link = link
            if first.head in WAYS or (first.head == "hex" and not each[1:] and not first.owner):
                if link == "from":
                    raise self.said.left_over(*first.words)
            elif link == "via" or first.head == "river":
                self.vias.append(each)
            elif link == "from":
                self.origins.append(each)
            elif link in ("to", "for") or (first.has("after and") and self.goals):
                self.goals.append(each)
            elif link in ("", "at", "on"):
                loose.append(each)
            else:
                raise self.said.left_over(*words_of(each))
        self._settle(loose)

    def _settle(self, loose: list[Description]) -> None:
        """A place with no clear link is the origin if it stands with the unit, or first of two."""
        ends = [*(each[0] for each in self.goals), *self.ways]
        if ends:
            first_end = min(map(self._index, ends))
            for each in loose:
                stands = self.goals or self.places.fitting(each) & self.places.of_unit("")
                is_first = self._index(each[0]) < first_end and not self.origins
                if stands and (is_first or self._owner_of(each) or each[0].has("after and")):
                    self.origins.append(each)
                elif self.goals:
                    raise self.said.left_over(*words_of(each))
                else:
                    self.goals.append(each)
        elif loose:
            listed = [each for each in loose[1:] if each[0].has("after and")]
            if listed and listed[-1] is loose[-1]:  # "two workers on E2 and E1"
                self.goals, self.origins = loose[-2:], [*self.origins, *loose[:-2]]
                return
            is_inverted = loose[1:] and self._owner_of(loose[-1]) and not self._owner_of(loose[0])
            goal = loose.pop(0 if is_inverted and loose[-1][0].link and loose[0][0].link else -1)
            self.goals.append(goal)
            self.origins += loose
            self._check_is_goal(goal)
        if self.goals[1:] and not self.goals[-1][0].has("after and"):  # "to D2 to D3"
            *stops, goal = self.goals
            is_one = self.places.fitting(phrase for each in self.goals for phrase in each)
            self.goals = [[phrase for each in self.goals for phrase in each] if is_one else goal]
            self.vias += [] if is_one else stops

    def _check_is_goal(self, goal: Description) -> None:
        """ "Move the worker on D1" has only said which."""
        unit = self._owner_of(goal)
        if unit and goal[0].link == "at" and not self.origins and not self.clause.having("put"):
            stands = self.places.fitting(goal) & self.places.of_unit(unit.head)
            if stands and (self.clause.having("go", "attack", "take") or not goal[0].hex):
                raise no_place()

    def _index(self, phrase: Phrase) -> int:
        return next(n for n, each in enumerate(self.clause.phrases) if each is phrase)

    def _owner_of(self, place: Description) -> Phrase | None:
        """The unit that it stands right after."""
        before = self.clause.phrases[: self._index(place[0])]
        telling = [phrase for phrase in before if phrase.head not in ("is", "was")]
        return telling[-1] if telling and any(telling[-1] is unit for unit in self.units) else None

    def clauses(self) -> Iterator[str]:
        """In the notation."""
        movers = self._movers()
        if not self.goals and not self.ways:
            self.goals = [[Phrase("hex_name", hex=self._implied_goal())]]
        for denied in self.denied:
            if any(self.places.fitting(denied) == self.places.fitting(g) for g in self.goals):
                raise self.said.left_over(*words_of(denied))
        base = self.places.fitting(self.goals[0]) if self.goals else set()
        if self.ways and len(base) == 1 and base <= self.places.board.bases.keys():
            for mover in movers:  # Crimea's Wayfare, and a step from there
                yield " ".join((mover.unit, self.places.written(*base), mover.riders)).strip()
            movers, self.goals = [mover._replace(origins=self.goals) for mover in movers], []
        for mover in movers:
            origins, goals = mover.origins or [[]], self.goals or [[]]
            shares = len(origins) * len(goals)
            if min(len(origins), len(goals)) > 1 or (movers[1:] and goals[1:]):
                raise self.said.left_over(*words_of(goals[1]))
            for origin in origins:
                for goal in goals:
                    yield from self._walks(mover, origin, goal, shares)

    def _implied_goal(self) -> Place:
        clause = self.clause
        if self.last and clause.having("back"):
            return self.last.origin
        if self.last and (clause.having("follow") or clause.has("too")):
            return self.last.to
        raise no_place()

    def _movers(self) -> list[Mover]:
        for phrase in self.units:
            if self.places.is_enemys(phrase) or phrase.link not in ("", "of", "with", "without"):
                raise self.said.left_over(*phrase.words)
        going = [
            p for p in self.units if p.link != "without" and not p.has("not", "none", "instead_of")
        ]
        named = [phrase for phrase in going if phrase.head in (*UNITS, "unit")]
        if named:  # "I take my mech and move it", "character and mech both go"
            ones = [p for p in going if not p.head and p.link != "with" and p.count is not None]
            if ones and not named[1:] and self._index(ones[0]) > self._index(named[0]):
                named[0].count = ones[0].count  # "two workers on D1: one goes east"
            going = [
                p for p in going if p.head in (*UNITS, "unit") or (p.link, p.head) == ("with", "")
            ]
        carried = [phrase for phrase in going if self._rides(phrase, going)]
        movers = [self._mover(p) for p in going if not any(p is rider for rider in carried)]
        movers = movers or [
            self._mover(Phrase("it" if self._goes_on() or (carried and self.last) else "unit"))
        ]
        carriers = [n for n, mover in enumerate(movers) if mover.unit == "mech"] or [0]
        if carried[1:] or (carried and carriers[1:]):
            raise self.said.left_over(*carried[-1].words)
        if carried:
            mover = movers[carriers[0]]
            origins = mover.origins or self._origins_of(carried[0])
            movers[carriers[0]] = mover._replace(
                origins=origins, riders=self._riders(carried[0], mover)
            )
        self._check_left_behind(movers)
        return self._sharing_origins(movers)

    def _rides(self, phrase: Phrase, going: list[Phrase]) -> bool:
        if phrase.head not in ("worker", "") or (
            not phrase.head and not phrase.link and not self.clause.having(*CARRYING)
        ):
            return False
        others = [other.head for other in going if other is not phrase]
        goes_on = self.last and self.last.unit == "mech" and set(others) <= {"it"}
        if phrase.has("sign") or (goes_on and self.clause.having("carry", "load", "drop")):
            return True
        if "mech" not in others and phrase.link != "with":
            return False
        if (
            not others
            and not goes_on
            and self._candidates("mech", self.origins[:1]) & self.places.of_unit("worker")
        ):
            # "D1 to E2 with a worker" leaves the mech unsaid, and "I go with a worker" has none.
            is_tool = self.clause.having("go") or phrase.words[-1].has("instrumental")
            return not is_tool or self.said.either((False, True))
        if "mech" not in others:
            return "character" in others or bool(goes_on and (others or self._goes_on()))
        if phrase.link == "with" or self.clause.having(*CARRYING):
            return True
        # "A mech and two workers" ride if they stand together.
        mech = next(other for other in going if other.head == "mech")
        own, mechs = (self._candidates(p.head, self._origins_of(p)) for p in (phrase, mech))
        workers = self.places.position.players[self.places.faction].workers
        return any(workers.count(place) >= (phrase.amount or 1) for place in own & mechs)

    def _riders(self, phrase: Phrase, mover: Mover) -> str:
        is_all = (
            phrase.amount is None
            and phrase.has("plural", "all", "singular or plural")
            and (phrase.has("plural", "all") or not phrase.link)
        )
        count = phrase.amount if phrase.amount is not None else 1
        aboard = int(mover.riders[1:] or 0)
        if mover.riders and self.clause.having("drop") and self._is_dropped_first():
            return "" if is_all or count >= aboard else f"+{aboard - count}"
        if is_all:
            return "+"
        count += aboard if self.clause.having("load") else 0
        return f"+{count}" if count else ""

    def _is_dropped_first(self) -> bool:
        return any(
            phrase.has("after and", "after then", "after comma") for phrase in self.clause.phrases
        )

    def _check_left_behind(self, movers: list[Mover]) -> None:
        """ "Leaving one worker behind" doesn't say that the others ride."""
        for index, mover in enumerate(movers):
            for phrase in self.units:
                if phrase.link == "without" or (phrase.head == "worker" and phrase.has("none")):
                    is_some = phrase.amount is not None and not phrase.has("both")
                    if is_some and not mover.riders and mover.unit == "mech":
                        raise self.said.left_over(*phrase.words)
                    if not is_some and mover.phrase.head == "it":
                        movers[index] = mover._replace(riders="")

    def _goes_on(self) -> bool:
        """Whether a clause with no unit goes on with the last one."""
        if not self.last:
            return False
        if self.origins:
            return self.last.to in self.places.fitting(self.origins[0])
        is_told = any(each[0].link for each in self.named) or self.clause.having(
            "go", "back", "attack"
        )
        return bool(is_told or self.ways) or self.clause.after in ("then", "and")

    def _mover(self, phrase: Phrase) -> Mover:
        last, origins = self.last, self._origins_of(phrase)
        if phrase.head in UNITS:
            return Mover(phrase.head, phrase, origins)
        if phrase.head == "unit":
            return Mover("", phrase, origins or self.origins)
        if not last:
            if phrase.head or phrase.has("other"):
                raise self.said.left_over(*phrase.words)
            return Mover("", phrase, origins)
        if phrase.head == "it":
            together = sum(walk == last for walk in self.earlier)
            again = Phrase("it", phrase.words, count=together)
            riders = f"+{last.riders}" if last.riders else ""
            return Mover(last.unit, again, self.origins or [[Phrase("there")]], riders)
        beside = last.origin in self.places.of_unit(last.unit) and not self.origins
        same = [[Phrase("hex_name", hex=last.origin)]] if beside else []
        return Mover(last.unit, phrase, origins or same)

    def _origins_of(self, phrase: Phrase) -> list[Description]:
        found: list[Description] = []
        owner = None
        for each in sorted(self.origins, key=lambda each: self._index(each[0])):
            owner = self._owner_of(each) or (owner if each[0].has("after and") else None)
            found += [each] if owner is phrase else []
        return found

    def _sharing_origins(self, movers: list[Mover]) -> list[Mover]:
        """An origin that follows no unit is everyone's. One that does may be the others' too."""
        taken = [id(each) for mover in movers for each in mover.origins]
        free = [each for each in self.origins if id(each) not in taken]
        found = []
        for mover in movers:
            stands = self.places.of_unit(mover.unit)
            shared = [each for each in self.origins if self.places.fitting(each) & stands]
            found.append(mover._replace(origins=mover.origins or free or shared[:1]))
        for each in free:
            if not any(self.places.fitting([*each, *o]) for mover in found for o in mover.origins):
                raise self.said.left_over(*words_of(each))
        for mover in found:
            if mover.origins[1:] and not mover.origins[1][0].has("after and"):
                raise self.said.left_over(*words_of(mover.origins[1]))
        return found

    def _candidates(self, unit: str, origins: Iterable[Description]) -> set[Place]:
        return self.places.of_unit(unit) & self.places.fitting(p for each in origins for p in each)

    def _walks(
        self, mover: Mover, origin: Description, goal: Description, shares: int
    ) -> Iterator[str]:
        for count, start in self._counted(mover, origin, goal, shares):
            route = self._route(mover.unit, start, goal)
            yield " ".join(
                filter(None, (str(count) * (count != 1), mover.unit, route, mover.riders))
            )

    def _counted(
        self, mover: Mover, origin: Description, goal: Description, shares: int
    ) -> list[tuple[int, Description]]:
        """How many go from where. "The workers" are all that could be meant."""
        phrase, places = mover.phrase, self.places
        if phrase.amount is not None:
            each, rest = divmod(phrase.amount, 1 if self.clause.has("each") else shares)
            if rest or not each:
                raise self.said.left_over(*phrase.words)
            return [(each, origin)]
        is_plural = phrase.has("plural", "all") or (
            phrase.head == "worker" and self.clause.has("both")
        )
        if (
            not is_plural
            or self.goals[1:]
            or self.clause.has("each")
            or (phrase.has("heading") and self.said.either((True, False)))
        ):
            return [(1, origin)]
        if not mover.unit:
            raise self.said.left_over(*phrase.words)
        player = places.position.players[places.faction]
        stands = player.mechs if mover.unit == "mech" else player.workers
        starts = self._candidates(mover.unit, [origin]) - (
            places.fitting(goal) if goal and goal[0].hex else set()
        )
        if len(starts) > 1 and goal and not phrase.has("all"):
            starts = {
                start for start in starts if places.one_step_from(start) & places.fitting(goal)
            }
            starts = {start for start in starts if stands.count(start) > 1} or starts
        crowded = any(stands.count(start) > 1 for start in starts)
        is_unclear = (len(starts) > 1 or shares > 1) and crowded and not phrase.has("all")
        if is_unclear or (len(starts) > 1 and not goal and not phrase.has("all")):
            raise Ambiguous(
                "scythe.how_many",
                "How many does {typed} mean?",
                "Give the number, and where they come from.",
                typed=self.said.quote(phrase.words),
            )
        in_order = places.board.in_order(starts)
        return [(stands.count(at), [Phrase("hex_name", hex=at)]) for at in in_order] or [
            (1, origin)
        ]

    def _route(self, unit: str, origin: Description, goal: Description) -> str:
        """What the notation has a word for is left to the rules, which know who has moved."""
        places = self.places
        start, end = (places.in_notation(each) if each else "" for each in (origin, goal))
        ways = self._steps()
        if origin and not start and len(places.fitting(origin)) == 1:
            start = places.written(*places.fitting(origin))
        if origin and not start:
            starts = self._candidates(unit, [origin]) or places.fitting(origin)
            start = places.written(self._one_of(starts, origin))
        if not self.vias and not (goal and ways) and not self.denied:
            if ways and not set(ways) <= DIRECTIONS.keys():
                raise Unreadable(
                    "scythe.no_such_direction",
                    "No hex lies due north or south.",
                    "Type {options}.",
                    options=tuple(DIRECTIONS),
                )
            ends = places.fitting(goal)
            is_open = self.attacks or self._candidates(unit, [origin]) & places.tunnels()
            if ways or (end and not (is_open and end in (*TERRAINS, "tunnel"))) or len(ends) == 1:
                end = " ".join(ways) or (end if end else places.written(*ends))
                return f"{places.written(start)} {places.written(end)}".strip()
        routes = [
            r
            for at in places.board.in_order(self._candidates(unit, [origin]))
            for r in self._routes(at, goal, ways)
        ]
        if self.attacks:
            routes = [route for route in routes if route[-1] in places.held_by_enemies()]
        routes = [
            route
            for route in routes
            if len(route) > 2 or route[1] in places.one_step_from(route[0])
        ] or routes
        if not self.vias:  # whoever takes a tunnel says so, if there is such a hex next door too
            routes = [route for route in routes if route[-1] in places.touching(route[0])] or routes
            routes = [route for route in routes if route[0] not in self._arrived(unit)] or routes
        if not routes:
            raise self._nothing_fits(*self.named)
        route = self.said.either(routes)
        steps = [self._direction(*pair) for pair in pairwise(route)]
        path = steps if route[2:] and all(steps) else [places.written(route[-1])]
        return " ".join([places.written(route[0]), *path])

    def _arrived(self, unit: str) -> set[Place]:
        return {walk.to for walk in self.earlier if walk.unit == unit}

    def _steps(self) -> list[str]:
        """ "Two hexes east" is east, and east again."""
        counts = [p.count for p in self.clause.having("hex") if p.count]
        if counts and len(self.ways) == 1 and not self.ways[0].count:
            self.ways[0].count = counts[0]
        elif len(counts) == len(self.ways):
            for way, count in zip(self.ways, counts, strict=True):
                way.count = way.count or count
        return [way.head for way in self.ways for _ in range(min(way.count or 1, _MOST_STEPS + 1))]

    def _routes(self, start: Place, goal: Description, ways: list[str]) -> list[Route]:
        places = self.places
        denied = {place for each in self.denied for place in places.fitting(each)}
        ends = places.fitting(goal) - denied
        stops = [places.fitting(each) for each in self.vias if each[0].head != "river"]
        if ways:
            trail = self._trail(start, ways)
            if trail and trail[-1] in ends and all(stop & {*trail} for stop in stops):
                return [trail]
        routes: list[Route] = [(start,)]
        for stop in stops:
            is_here = start in stop and start in places.tunnels()  # "through the tunnel"
            onward = [(*r, hex) for r in routes for hex in stop & places.one_step_from(r[-1])]
            routes = routes if is_here else onward
            ends &= places.tunnels() if is_here else ends
        is_one = len(places.fitting(goal)) == 1 or (
            not stops and not ways and not places.in_notation(goal)
        )
        routes = [
            (*route, end)
            for route in sorted(routes)
            for end in places.board.in_order(ends - {route[-1]})
            if is_one or end in places.one_step_from(route[-1])
        ]
        if ways:
            routes = [
                route for route in routes if len({*ways}) == 1 and self._heads(route, ways[0])
            ]
        if any(each[0].head == "river" for each in self.vias) and not is_one:
            routes = [r for r in routes if places.board.has_river(places.spot(r[-2]), r[-1])]
        return routes

    def _trail(self, start: Place, ways: list[str]) -> Route:
        trail = [self.places.spot(start)]
        for way in ways:
            step = way in DIRECTIONS and self.places.board.grid.step(trail[-1], way)
            if not step:
                return ()
            trail.append(step)
        return (start, *trail[1:])

    def _heads(self, route: Route, way: str) -> bool:
        """Whether it leads roughly that way."""
        start, end = (self.places.spot(place) for place in (route[0], route[-1]))
        if end not in self.places.board.grid.places:
            return False
        off = abs(self.places.board.grid.bearing(start, end) - _BEARINGS[way])
        return min(off, 360 - off) <= _ROUGHLY

    def _direction(self, start: Place, end: Place) -> str:
        grid, spot = self.places.board.grid, self.places.spot
        return next((way for way in DIRECTIONS if grid.step(spot(start), way) == spot(end)), "")

    def _one_of(self, found: set[Place], description: Description) -> Place:
        if not found:
            raise self._nothing_fits(description)
        return self.said.either(self.places.board.in_order(sorted(found)))

    def _nothing_fits(self, *described: Description) -> Impossible:
        return nothing_fits(self.said, [phrase for each in described for phrase in each])


def nothing_fits(said: Utterance, phrases: Iterable[Phrase]) -> Impossible:
    return Impossible(
        "scythe.no_place_fits",
        "No hex here fits {typed}.",
        "Name the hex. {step} lists the pieces.",
        step="check",
        typed=said.quote(words_of(phrases)),
    )
