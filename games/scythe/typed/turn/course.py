"""The places of a move, each in its role: where from, by which way, and where to."""

from itertools import pairwise

from gameai.events.scythe import Place
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Description, no_place
from gameai.games.scythe.typed.roles import ONE, UNITS, WAYS
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING, WHO, Clause
from gameai.games.scythe.typed.turn.entry import TurnEntry


class Course:
    def __init__(self, entry: TurnEntry, clause: Clause) -> None:
        self.said, self.places, self.clause = entry.said, entry.places, clause
        self.earlier = entry.so_far.walks
        if clause.action in ATTACKS:
            self._make_the_enemy_a_place()
        elif not clause.having("hex_name"):  # "to the character" is never an attack by default
            for unit in clause.having(*UNITS).places.owned_by(""):
                unit.owner = "me"
        first = clause[0]
        is_partitive = first.head in UNITS and first.link == "from" and clause.things(ONE)
        if is_partitive and not clause.things(*UNITS):
            first.link = ""  # "von meinen zwei Arbeitern geht einer"
        every = self.places.descriptions(clause)
        self.named = [each for each in every if not each[0].is_denied]
        self.denied = [each for each in every if each[0].is_denied]
        describing = [phrase for each in every for phrase in each]
        self.units = Phrases(unit for unit in clause.things(*WHO) if unit not in describing)
        self.ways = [each[0] for each in self.named if each[0].head in WAYS]
        self.origins: list[Description] = []
        self.vias: list[Description] = []
        self.goals: list[Description] = []
        self._settle(self._sort_by_link())
        self.said.hear(p for p in describing if p.is_denied or p.head in UNITS)
        self._check_is_not_past()
        self._check_is_one_move()

    def _check_is_one_move(self) -> None:
        """With no sign between them, two units that each have a goal may have been joined."""
        index = self.clause.index
        goals = [index(each[0]) for each in self.named if each[0].link in ("to", "on")]
        if self.clause.places.linked("from")[1:] and goals and not self.clause.things("mech"):
            later = [unit for unit in self.units[1:] if unit.head in UNITS and not unit.link]
            self.said.refuse(unit for unit in later if goals[0] < index(unit) < goals[-1])

    def _check_is_not_past(self) -> None:
        """ "Was on E2" and "to where it was" name no place that a unit now stands on."""
        is_moved = self.origins or self.clause.having("go", *CARRYING, *ATTACKS)
        if self.clause.places.linked("where") or not is_moved:
            self.said.refuse(self.clause.having("was"))

    def _make_the_enemy_a_place(self) -> None:
        for hex, there in list(pairwise(self.clause)):  # "на E7, там бой"
            if hex.hex and hex.link != "from" and there.head == "there":
                self.clause.remove(there)
        for phrase, after in pairwise([*self.clause, Phrase()]):
            is_theirs = phrase.owner == "its" and phrase.link != "with"
            if is_theirs or self._is_a_target(phrase, after):
                phrase.owner = "enemy"
            if self.places.is_enemys(phrase) and phrase.link in ("", "for", "with"):
                phrase.link = "to"
                if after.link == "from" and self.places.fitting([phrase, after]):
                    after.link = "at"  # "drive the worker off D3"

    def _is_a_target(self, unit: Phrase, after: Phrase) -> bool:
        """In an attack, a unit that is not said to be the player's may be the enemy's."""
        clause, places = self.clause, self.places
        where = [after] if after.link in ("at", "on", "from") else []
        if unit.head not in (*UNITS, "unit") or unit.link not in ("", "for") or unit.owner:
            return False
        if not places.fitting([Phrase(unit.head, owner="enemy"), *where]):
            return False
        others = Phrases(other for other in clause.things(*UNITS, "it") if other is not unit)
        if unit.link or others.linked("with").lacking("worker"):
            return True
        follows_the_verb = any(verb.head in ATTACKS for verb in clause[: clause.index(unit)])
        is_object = unit.words[-1].has("object")
        are_objects = [other.words[-1].has("object") for other in others]
        if others and is_object != all(are_objects):  # their cases tell them apart
            return is_object
        if unit.head == "worker":
            return follows_the_verb or not others
        is_elsewhere = where and not places.fitting(where) & places.of_unit(unit.head)
        is_the_only = not clause.places and not places.enemies_in(clause)
        return follows_the_verb and bool(is_elsewhere or is_the_only)

    def _sort_by_link(self) -> list[Description]:
        """Those are left over whose link doesn't tell their role."""
        loose, link = [], ""
        for each in self.named:
            first = each[0]
            is_listed = first.after == "and"
            link = "from" if is_listed and link == "from" and not first.link else first.link
            if first.head in WAYS or (first.head == "hex" and not each[1:] and not first.owner):
                if link == "from":
                    raise self.said.left_over(first)
            elif link == "via" or first.head == "river":
                self.vias.append(each)
            elif link == "from":
                self.origins.append(each)
            elif link in ("to", "for") or (is_listed and self.goals):
                self.goals.append(each)
            elif link in ("", "at", "on"):
                loose.append(each)
            else:
                raise self.said.left_over(*each)
        return loose

    def _settle(self, loose: list[Description]) -> None:
        if self.goals or self.ways:
            self._settle_beside_a_goal(loose)
        elif len(loose) == 1 and self._is_where_a_follower_stands(loose[0]):
            self.origins += loose
        elif loose[1:] and loose[-1][0].after == "and":  # "two workers on E2 and E1"
            self.origins += loose[:-2]
            self.goals = loose[-2:]
        elif loose:
            first, last = loose[0], loose[-1]
            # As in "put on E2 the worker on D1".
            are_linked = first[0].link and last[0].link
            is_inverted = are_linked and self.unit_of(last) and not self.unit_of(first)
            self.goals.append(loose.pop(0 if is_inverted else -1))
            if (first[0].link, last[0].link) == ("on", "at") and not self.clause.having("is"):
                raise self.said.left_over(*last)  # "на гору у базы"
            self.origins += loose
            self._check_is_a_goal(self.goals[0])
        if self.goals[1:] and self.goals[-1][0].after != "and":  # "to D2 to D3"
            as_one = [phrase for each in self.goals for phrase in each]
            *stops, goal = [as_one] if self.places.fitting(as_one) else self.goals
            self.vias += stops
            self.goals = [goal]

    def _is_where_a_follower_stands(self, place: Description) -> bool:
        """As in "character to E1, worker D1 too"."""
        follows = self.clause.has("too") or self.clause.having("follow")
        if not follows or self.origins or self.places.there in self.places.fitting(place):
            return False
        stands_there = any(self.starts(unit.head, place) for unit in self.units)
        return stands_there and (place[0].link != "on" or self.said.either((True, False)))

    def _settle_beside_a_goal(self, loose: list[Description]) -> None:
        """Such a place is the origin if it follows the unit, or comes before the goal."""
        first_end = min(map(self.clause.index, [*(each[0] for each in self.goals), *self.ways]))
        for each in loose:
            comes_first = self.clause.index(each[0]) < first_end and not self.origins
            kind = self.units[0].head if len(self.units) == 1 else ""
            may_be_origin = self.goals or self.starts(kind, each)
            is_the_goal = self.goals and self.places.fitting([*each, *self.goals[0]])
            if is_the_goal and not self.starts(kind, each):  # "в тундру, драться с его роботом"
                self.goals[0] = [*self.goals[0], *each]
            elif may_be_origin and (comes_first or self.unit_of(each) or each[0].after == "and"):
                self.origins.append(each)
            elif self.goals:
                raise self.said.left_over(*each)
            else:
                self.goals.append(each)

    def _check_is_a_goal(self, goal: Description) -> None:
        """ "Move the worker on D1" has only said which."""
        clause, unit = self.clause, self.unit_of(goal) or next(iter(self.units), Phrase())
        is_static = goal[0].link == "at" or (clause.having("is") and not clause.having("go"))
        is_there = self.places.fitting(goal) & self.places.of_unit(unit.head)
        is_moved = self.origins or clause.having("put", *CARRYING, *ATTACKS)
        if is_static and is_there and not is_moved:
            raise no_place()

    def unit_of(self, place: Description) -> Phrase | None:
        """The one that it stands right after."""
        telling = Phrases(self.clause[: self.clause.index(place[0])]).lacking("is", "was")
        return telling[-1] if telling and telling[-1] in self.units else None

    def origins_of(self, unit: Phrase) -> list[Description]:
        found, owner = [], None
        for each in sorted(self.origins, key=lambda each: self.clause.index(each[0])):
            owner = self.unit_of(each) or (owner if each[0].after == "and" else None)
            if owner is unit:
                found.append(each)
        return found

    def starts(self, unit: str, *origins: Description) -> set[Place]:
        """Where such a unit stands, of the places that these fit."""
        told = (phrase for each in origins for phrase in each)
        return self.places.of_unit(unit) & self.places.fitting(told)
