"""Who goes in a move, and who rides. "It" and "the other" are known from the move before."""

from itertools import pairwise
from typing import NamedTuple

from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Description, at
from gameai.games.scythe.typed.roles import GOODS, ONE, UNITS, VERBS
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING
from gameai.games.scythe.typed.turn.course import Course


class Mover(NamedTuple):
    unit: str  # empty for whichever fits
    phrase: Phrase
    origins: list[Description]
    riders: str = ""  # as the notation has them


class Movers:
    def __init__(self, course: Course) -> None:
        self.said, self.places, self.clause = course.said, course.places, course.clause
        self.course, self.last = course, course.earlier[-1] if course.earlier else None

    def found(self) -> list[Mover]:
        going = self._going()
        riding = [phrase for phrase in going if self._rides(phrase, going)]
        walking = [phrase for phrase in going if phrase not in riding]
        self.said.refuse(phrase for phrase in walking if self._is_unclear(phrase))
        self.said.hear(p for p in self.course.units if p.nth or p.is_denied or _stays(p))
        if not walking:
            walking = [Phrase("it" if self._goes_on() or (riding and self.last) else "unit")]
        is_unsaid = walking[0].head == "unit" and not walking[0].words and not riding
        is_carried = self.clause.having("go", "take", "gain", "pay", *CARRYING)
        is_only_put = self.clause.having("put") and not is_carried
        if is_unsaid or is_only_put:  # "I bring 2 oil to E2" names no unit
            self.said.refuse(self.clause.having(*GOODS).linked(""))
        movers = [self._mover(phrase) for phrase in walking]
        if riding:
            carriers = [mover for mover in movers if mover.unit == "mech"] or movers[:1]
            if riding[1:] or carriers[1:]:
                raise self.said.left_over(riding[-1])
            movers = [self._carrying(m, riding[0]) if m is carriers[0] else m for m in movers]
        return self._sharing_origins([self._leaving_behind(mover) for mover in movers])

    def _is_unclear(self, walker: Phrase) -> bool:
        """After a mech with riders, a bare "one" may be a mech or one of those."""
        if walker.head != ONE:
            return walker.owner == "its"
        if walker.link or not self.last or not self.last.riders or walker.has("other"):
            return bool(walker.link)
        return all(self.last.to in self.places.fitting(each) for each in self.course.origins)

    def _going(self) -> list[Phrase]:
        last, units = self.last, self.course.units
        for before, one in pairwise([Phrase(), *self.clause]):
            if one.head != ONE:
                continue
            if not one.link and before.head == "take" and units.having("mech"):
                one.link = "with"  # "the mech takes one to G5"
            elif one.link == "with" and one.has("other") and last and not last.riders:
                one.link = ""  # "und mit dem anderen"
        for unit in units:
            if self.places.is_enemys(unit) or unit.link not in ("", "of", "with", "without"):
                raise self.said.left_over(unit)
        going = Phrases(unit for unit in units if not _stays(unit) and not unit.is_denied)
        if last and last.riders:
            going = self._still_aboard(going)
        named: list[Phrase] = going.having(*UNITS) or going.having("unit")
        if not named:
            return going
        self.said.hear(going.having("unit"))  # "I move two units: the mech to ..."
        ones, first = going.having(ONE).linked(""), going[0]
        is_carried = named[0].link or self.clause.having("carry", "bring")
        follows_a_mech = last and last.unit == "mech" and (last.riders or is_carried)
        are_riders = named[0].head == "worker" and follows_a_mech
        is_a_pronoun = first.head == ONE or (first.head == "it" and self.course.origins)
        if are_riders and is_a_pronoun and not first.link:
            first.head = "mech"  # "and another takes a worker from F6"
            return going
        later = [one for one in ones if going.index(one) > going.index(named[0])]
        named = self._one_by_one(named, later)
        self.said.refuse(p for p in ones if p not in named and (p.has("other") or (p.nth or 0) > 1))
        counts = [one for one in later if one.count and one not in named]
        if named[1:] and (named[0].amount or 0) > 1:
            self.said.refuse(counts)
        elif counts and not named[1:]:
            self._some_of(named[0], counts[0])
        if are_riders and first.head == "it":
            return going  # "and it takes a worker on"
        # In "I take my mech and move it" the pronoun adds nobody.
        return [unit for unit in going if unit in named or (unit.head, unit.link) == (ONE, "with")]

    def _still_aboard(self, going: Phrases) -> Phrases:
        """In "it drops one and goes on with the other" only the other counts."""
        dropped = [p for part in self.clause.parts if part.having("drop") for p in part]
        others = [unit for unit in going.having("worker", ONE) if unit not in dropped]
        if not others or not any(unit in dropped for unit in going):
            return going
        self.said.hear(dropped)
        for unit in others:
            unit.link = "with"
        return Phrases(unit for unit in going if unit not in dropped)

    def _one_by_one(self, named: list[Phrase], ones: list[Phrase]) -> list[Phrase]:
        """As in "two workers to E2, one from D1 and one from E1"."""
        first, has_origin = named[0], self.course.origins_of
        ones = [one for one in ones if has_origin(one)]
        is_listed = any(one.after in ("and", "plus", "colon") for one in ones[:1])
        if not (ones[1:] or is_listed or (ones and has_origin(first))):
            return named
        for one in ones:
            one.head = first.head
        is_the_sum = ones[1:] and (first.amount or len(ones)) == sum(p.amount or 1 for p in ones)
        if has_origin(first) or not (is_the_sum or ones[0].after == "colon"):
            return [*named, *ones]
        self.said.hear(first.words)
        return [*named[1:], *ones]

    def _some_of(self, unit: Phrase, some: Phrase) -> None:
        """As in "two workers on D1: one goes east". In "the mech moves two" those are steps."""
        self.said.hear([unit, some])
        if self.clause[self.clause.index(some) - 1].head == "go" and not unit.may_be_plural:
            return
        if unit.amount and unit.amount < (some.count or 0):
            raise self.said.left_over(some)
        unit.count = some.count

    def _rides(self, workers: Phrase, going: list[Phrase]) -> bool:
        clause, course = self.clause, self.course
        is_with = workers.link == "with"
        is_carried = is_with or bool(clause.having(*CARRYING))
        if workers.head != "worker" and not (workers.head == ONE and is_carried):
            return False
        others = {other.head: other for other in going if other is not workers}
        mech_goes_on = bool(self.last and self.last.unit == "mech" and others.keys() <= {"it"})
        stays_aboard = mech_goes_on and (others or clause.having("carry", "load", "drop"))
        if workers.has("sign") or stays_aboard:
            return True
        if "mech" in others:
            return is_carried or self._stand_together(workers, others["mech"])
        if not is_with:  # only a mech carries, whether it is named or not
            is_cargo = clause.having("carry") and not clause.having(*GOODS) and not others
            return bool(is_cargo) and (not clause.having("go") or self.said.either((False, True)))
        if mech_goes_on:
            return self._goes_on()
        mechs = course.starts("mech", *course.origins[:1])
        if not others and mechs & self.places.of_unit("worker"):
            # "D1 to E2 with a worker" leaves the mech unsaid, and "I go with a worker" has none.
            may_walk = clause.having("go") or workers.words[-1].has("instrumental")
            return not may_walk or self.said.either((False, True))
        return "character" in others  # for the rules to refuse

    def _stand_together(self, workers: Phrase, mech: Phrase) -> bool:
        course = self.course
        theirs, its = (course.starts(p.head, *course.origins_of(p)) for p in (workers, mech))
        return any(self.places.count("worker", at) >= (workers.amount or 1) for at in theirs & its)

    def _goes_on(self) -> bool:
        """Whether a clause with no unit goes on with the last one. That takes a word that says so,
        lest a mere remark on the last move be taken for another."""
        course, clause = self.course, self.clause
        if not self.last:
            return False
        has_a_verb = clause.having(*VERBS, *ATTACKS)
        if course.origins and (course.origins[0][0].hex or has_a_verb or clause.after == "then"):
            return self.last.to in self.places.fitting(course.origins[0])
        has_riders = self.last.riders and clause.having("worker", ONE).linked("with")
        is_next = clause.after == "then" or clause.has("further") or clause.having("back")
        leads_on = clause.after == "and" and (course.ways or clause.places.linked("to"))
        may_go_on = self.last.unit != "worker" and (has_a_verb or (leads_on and not course.origins))
        if not (has_riders or is_next or may_go_on):
            self.said.refuse(clause)
        is_linked = any(each[0].link for each in course.named) or clause.after in ("then", "and")
        return is_linked or bool(course.ways or clause.having("go", "back", "attack"))

    def _mover(self, phrase: Phrase) -> Mover:
        last, course, clause = self.last, self.course, self.clause
        origins = course.origins_of(phrase)
        if phrase.head in UNITS:
            return Mover(phrase.head, phrase, origins)
        if phrase.head == "unit":
            return Mover("", phrase, origins or course.origins)
        if not last:
            is_unsited = phrase.has("both") and not course.origins
            if phrase.head == "it" or phrase.has("other") or is_unsited:
                self.said.refuse([phrase])
            return Mover("", phrase, origins)
        if phrase.head == "it":
            same = Phrase("it", phrase.words, count=course.earlier.count(last))
            self.said.hear(phrase.words)
            drops_all = clause.having("drop", "leave") and not clause.having("worker", ONE)
            is_alone = drops_all or clause.has("alone")
            riders = f"+{last.riders}" if last.riders and not is_alone else ""
            return Mover(last.unit, same, course.origins or [at(last.to)], riders)
        if last.unit == "character":  # there is no other
            self.said.refuse([phrase])
        if not course.origins and last.origin in self.places.of_unit(last.unit):
            origins = [at(last.origin)]  # "the other" stood beside the first
        return Mover(last.unit, phrase, origins)

    def _carrying(self, mover: Mover, workers: Phrase) -> Mover:
        mover = mover._replace(origins=mover.origins or self.course.origins_of(workers))
        may_be_plural = workers.has("singular or plural") and not workers.link
        are_all = workers.amount is None and (workers.has("plural", "all") or may_be_plural)
        count = 1 if workers.amount is None else workers.amount
        aboard = int(mover.riders or 0)
        self.said.hear(workers.words)
        self._check_is_at_the_start(workers, aboard)
        if aboard and self.clause.part_with(workers).having("drop"):  # and then goes on
            count = 0 if are_all else max(aboard - count, 0)
        elif are_all:
            return mover._replace(riders="+")
        elif self.clause.having("load"):
            count += aboard
        return mover._replace(riders=f"+{count}" if count else "")

    def _check_is_at_the_start(self, workers: Phrase, aboard: int) -> None:
        """Told after the goal, loading or dropping may happen there or on the way."""
        course, clause = self.course, self.clause
        if aboard and not clause.parts[1:]:
            self.said.refuse(clause.having("drop"))
        for goal in course.goals[:1]:
            if course.starts("worker", goal) and not course.origins_of(workers):
                self.said.refuse(p for p in clause[clause.index(goal[0]) :] if p.head == "load")

    def _leaving_behind(self, mover: Mover) -> Mover:
        """ "Leaving one worker behind" doesn't say that the others ride."""
        for workers in filter(_stays, self.course.units):
            are_some = workers.amount is not None and not workers.has("both")
            goes_on = mover.phrase.head == "it"
            if are_some and mover.unit == "mech" and (goes_on or not mover.riders):
                raise self.said.left_over(workers)
            if not are_some and goes_on:
                return mover._replace(riders="")
        return mover

    def _sharing_origins(self, movers: list[Mover]) -> list[Mover]:
        """An origin that follows no unit is everyone's. One that does may be the others' too."""
        every = self.course.origins
        free = [each for each in every if not any(each in mover.origins for mover in movers)]
        found = []
        for mover in movers:
            shared = [each for each in every if self.course.starts(mover.unit, each)]
            origins = mover.origins or free or shared[:1]
            if origins[1:] and origins[1][0].after != "and":
                raise self.said.left_over(*origins[1])
            found.append(mover._replace(origins=origins))
        for each in free:
            if not any(self.places.fitting([*each, *used]) for m in found for used in m.origins):
                raise self.said.left_over(*each)
        return found


def _stays(unit: Phrase) -> bool:
    return unit.link == "without" or unit.has("none")
