"""Clauses that move a unit, or that sound as if they did."""

from itertools import pairwise

from gameai.events.refusal import Impossible
from gameai.games.scythe.rules.human import placings
from gameai.games.scythe.rules.human.orders import Placing, Walk
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import ONE, UNITS, VERBS, WAYS
from gameai.games.scythe.typed.turn import placing
from gameai.games.scythe.typed.turn.clause import ATTACKS, WHO, Clause
from gameai.games.scythe.typed.turn.course import Course
from gameai.games.scythe.typed.turn.entry import TurnEntry
from gameai.games.scythe.typed.turn.routes import Routes


def move(entry: TurnEntry, clause: Clause) -> None:
    pairs = pairwise([*clause, Phrase()])
    entry.said.refuse(end for end, after in pairs if end.head == "end" and not after.is_place)
    units = clause.things(*UNITS, ONE)
    before = [walk.unit for walk in entry.so_far.walks]
    kind = (units[0].head or next(reversed(before), "")) if len(units) == 1 else ""
    if kind in ("mech", "worker") and _is_new(entry, clause, units[0], kind):
        (placing.deploy if kind == "mech" else placing.produce)(entry, clause)
    else:
        entry.allow(clause, *WHO, "back", "encounter", "factory_card", places=True)
        course = Course(entry, clause)
        is_routed = course.ways or (course.origins and clause.places.linked("from", "to"))
        is_sure = is_routed or _goes(clause) or clause.has("short")
        if entry.cannot_move and entry.is_in_sentences and not is_sure:
            entry.said.refuse(clause)
        if _says_it_again(entry, course):
            entry.said.hear(clause)
        else:
            _walk(entry, course)


def _goes(clause: Clause) -> bool:
    """German has a verb for both going and being put."""
    return any(not verb.words[-1].has("put") for verb in clause.having("go"))


def _says_it_again(entry: TurnEntry, course: Course) -> bool:
    """As in "deploy on E2, so the mech is on E2"."""
    clause, places = course.clause, course.places
    if len(course.units) != 1 or len(course.goals) != 1 or course.origins:
        return False
    unit = course.units[0]
    if unit.amount or clause.has("other", "too", "more", "plural") or clause.having("follow"):
        return False
    match entry.so_far.orders[-1:]:
        case [Placing(what=kind)]:
            is_alike = kind == unit.head
        case [Walk(unit=kind)]:
            is_alike = kind == unit.head and not unit.nth
        case _:
            return False
    may_be = is_alike and entry.is_in_sentences and places.there in places.fitting(course.goals[0])
    return may_be and entry.said.either((True, False))


def _walk(entry: TurnEntry, course: Course) -> None:
    before, walks = entry.before, course.earlier
    if walks and before.having("drop", "leave") and not before.things("mech"):  # "and drops them"
        if not course.clause.having("worker", ONE):
            dropped = before.having("worker", ONE)
            entry.said.refuse(p for p in dropped if p.amount and p.amount < walks[-1].riders)
        course.clause[0].marks.add("alone")
    for part in list(Routes(course).notation()):
        entry.add(part)


def check_who_rides_on(entry: TurnEntry) -> None:
    """Wherever the line tells of workers set down on the way, just so many fewer ride on."""
    for part in (part for clause in entry.clauses for part in clause.parts):
        if not part.having("drop", "leave") or not (dropped := part.things("worker", "it", ONE)):
            continue
        for first, second in pairwise(entry.so_far.walks):
            goes_on = first.riders and (first.unit, first.to) == (second.unit, second.origin)
            if goes_on and second.riders != first.riders - (dropped[0].amount or first.riders):
                entry.said.refuse(part)


def _is_new(entry: TurnEntry, clause: Clause, unit: Phrase, kind: str) -> bool:
    """ "Put a mech on E2" may deploy one, or move one."""
    if clause.having("carry", "bring", "load", *WAYS) or clause.places.linked("from"):
        return False
    if kind == "worker" and clause.places and not entry.may_give_workers(clause.places):
        return False
    if clause.having("drop"):  # "I drop a mech on E1"
        return kind == "mech" and unit.has("a", "new", "other")
    if kind == "mech" and (unit.nth or 0) > len(entry.so_far.human.mechs):
        return True
    if _goes(clause) or (clause.having("go") and not entry.cannot_move):  # "ein neuer Mech kommt"
        if not unit.has("new") or kind in entry.placed:
            return False
        return not _goes(clause) or entry.said.either((False, True))
    if unit.has("new") or (clause.having("gain", "make") and not unit.owner and not unit.link):
        return True
    if entry.places.descriptions(clause)[1:]:
        return False
    is_bare = not clause.having(*VERBS) and not clause.places.linked("to")
    if is_bare and unit.head and unit.has("other"):  # "ещё робот"
        return entry.said.either((False, True))
    if _is_surely_new(entry, clause, unit, kind):
        sites = entry.places.fitting(clause.places)
        return kind != "mech" or not sites.isdisjoint(placings.workplaces(entry.so_far))
    return bool(clause.having("put")) and not unit.owner and entry.said.either((False, True))


def _is_surely_new(entry: TurnEntry, clause: Clause, unit: Phrase, kind: str) -> bool:
    if kind == "mech":
        is_paid = any(each.having("metal") and each.having("pay") for each in entry.clauses)
        is_priced = clause.having("metal").linked("for")
        if is_paid or is_priced or (clause.having("put") and unit.has("a", "other")):
            return True
    is_counted = (unit.amount or unit.has("more")) and not clause.places.linked("to")
    is_put = clause.having("put") or clause.places.linked("at") or is_counted
    is_a_gain = any(each.having("coins") and each.having("take") for each in (*entry.told, clause))
    return (entry.cannot_move or is_a_gain) and bool(is_put)


def deploy(entry: TurnEntry, clause: Clause) -> None:
    """ "Mech to E2 deploy" may also be a move, and then a deployment."""
    may_move = clause.things("mech") and not clause.has("a", "new", "other")
    is_apart = clause[-1].head == "deploy" and clause.having("hex_name").linked("to")
    if may_move and is_apart and entry.said.either((False, True)):
        move(entry, Clause(clause.after, clause[:-1]))
        entry.add("deploy")
    else:
        placing.deploy(entry, clause)


def attack(entry: TurnEntry, clause: Clause) -> None:
    """It may only say what the move before it does."""
    entry.allow(clause, *ATTACKS, *WHO, "combat", "back", "faction", places=True)
    if clause.action == "raid":  # that is where the workers go
        clause.drop(base for base in clause.having("base") if base.link != "from")
    if clause.having("is", "was") and clause.having(*UNITS).linked("with", "from"):  # a passive
        entry.said.refuse(clause.subjects.owned_by("me"))
    entry.said.refuse(me for me in clause.having("me") if me.words[0].has("object"))
    places, course = entry.places, Course(entry, clause)
    targets = places.fitting(p for each in course.named for p in each if p.head != "base")
    reached = entry.reached & places.held_by_enemies() & targets
    fighters = course.units.having(*UNITS)
    if reached and all(places.of_unit(unit.head) & reached for unit in fighters):
        return
    if reached and clause.having("combat") and len(fighters) == 1 and not course.named:
        return  # "combat with the mech"
    _walk(entry, course)
    if (to := entry.so_far.walks[-1].to) not in places.held_by_enemies():
        raise Impossible(
            "scythe.nobody_to_attack",
            "No enemy is on {place}.",
            "{step} lists the pieces.",
            step="check",
            place=to,
        )


def attack_without_a_map(entry: TurnEntry, clause: Clause) -> None:
    if not clause.action and entry.attacks:  # "and the worker goes home"
        entry.said.pass_over(clause)
        return
    units = Phrases(u for u in clause.having(*UNITS) if u.owner != "me" and u.link != "with")
    targets = entry.places.enemies_in(units) or units
    entry.allow_one(targets.having("worker"))
    is_a_raid = clause.action == "raid" or any(unit.head == "worker" for unit in targets[-1:])
    verb, before = "raid" if is_a_raid else "attack", entry.before
    if is_a_raid and entry.parts[-1:] == ["attack"] and not before.having("combat", "mech"):
        entry.parts[-1:] = entry.said.either((["raid"], ["attack", "raid"]))
    elif entry.parts[-1:] != [verb] or clause.action == before.action == "raid":
        entry.add(verb)
