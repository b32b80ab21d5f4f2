"""Clauses that enter nothing: what is not tracked, what did not happen, and what gameai sees."""

from gameai.events.refusal import Impossible
from gameai.games.scythe.rules.human.tokens import RECRUITS, RESOURCES
from gameai.games.scythe.typed.places import no_place
from gameai.games.scythe.typed.roles import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    ONE,
    PLACES,
    STOCKS,
    UNITS,
    VERBS,
    WAYS,
)
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING, PLACED, WHO, Clause
from gameai.games.scythe.typed.turn.entry import TALK, TurnEntry
from gameai.wording.typed.roles import has, words_of

_CHANGING = ("go", *CARRYING, "put", "gain", "produce", "from", "new", "more", "other")
_DENIALS = ("not", "none", "instead_of")


def check_is_the_players_gain(entry: TurnEntry, clause: Clause) -> None:
    """Only a correction gives the Automa anything, or takes a piece away."""
    is_placing = clause.action in ("deploy", "produce") or clause.having("put", "gain")
    gains = clause.things(*BUILDINGS, "star", *(UNITS if is_placing and not entry.attacks else ()))
    entry.said.refuse(gains.owned_by("its"))
    is_known = any(each.things(*UNITS, *PLACED, "recruit") for each in entry.told)
    if (gains or clause.action) and not clause.having("is") and not is_known:
        entry.said.refuse(first for first in clause[:1] if first.head == "it")  # "he gets a star"
    has_stocks = clause.having(*STOCKS) and entry.places.enemies_in(
        clause.having("faction", *STOCKS)
    )
    if has_stocks and clause.action not in ATTACKS and not clause.things(*UNITS):
        raise Impossible(
            "scythe.only_a_correction",
            "A move doesn't change what the Automa has.",
            "{step} corrects that.",
            step="fix",
        )
    entry.said.refuse(entry.places.enemies_in(gains + clause.things(*GOODS, "influence")))
    is_moving = clause.having("go", *CARRYING, *ATTACKS)
    if not clause.things(*UNITS, *PLACED) or is_moving or entry.attacks:
        return
    is_down = clause.having("put", "trap", "flag")  # "I put down a star"
    taken = clause.lacking(*GOODS).marked("gone", "less")
    entry.said.refuse(p for p in taken if p.has("gone") or not (p.is_place or is_down))
    if not clause.having(*GOODS):
        entry.said.refuse(clause.having("pay"))


def check_is_no_total(entry: TurnEntry, clause: Clause) -> None:
    """ "Now there are three workers on E2" may count those who were there before."""
    if clause.having("stay", "star") or clause.places.linked("to") or clause[-1].head == "produce":
        return
    for units in clause.things("worker", "mech", ONE):
        if (units.count or 0) > 1 and units.link != "with":
            beside = entry.said.beside(units.words[-1])
            if has(beside, "is", "by_now") and not has(beside, *_CHANGING):
                entry.said.refuse([units])


def check_is_no_purpose(entry: TurnEntry, clause: Clause) -> None:
    """Wood that is bought "to build a mill" may not be spent yet."""
    if entry.before.having("pay") or clause.having("pay"):
        return
    if entry.told and not clause.things("star"):
        verbs = clause.having("build", "deploy").linked("to", "for")
        entry.said.refuse(verb for verb in verbs if not verb.has("name"))
    goods = clause.having(*RESOURCES)
    has_traded = any(each.action == "trade" for each in entry.clauses)
    is_bought = has_traded and not clause.having("hex_name")
    is_gained = clause.having("gain", "take") and not clause.having("put")
    is_gained = is_gained and goods and not goods.linked("for")
    if (is_bought or is_gained) and not clause.having("build", "deploy"):
        entry.said.refuse(clause.having("mech", *BUILDINGS).linked("for", "on"))


def is_denied(entry: TurnEntry, clause: Clause) -> bool:
    """ "No star" and "I don't build" tell of nothing. Any other denial is too unclear."""
    if clause.action == "produce":  # "2 wood, but I got no workers"
        for part in clause.parts[1:]:
            if part.has("not", "none") and not part.having(*GOODS, "hex_name"):
                entry.said.pass_over(part)
                clause.drop(part)
    denials = [p for p in clause.marked(*_DENIALS) if not p.is_place]
    heads = {denial.head for denial in denials}
    has_passengers = clause.action == "produce" or clause.things("mech", "it")
    if heads <= {*GOODS, "adverb"} or (heads == {"worker"} and has_passengers):
        return False
    things = clause.things(*UNITS, *PLACED)
    is_sited = clause.having("hex_name", *WAYS) or clause.goes_somewhere
    is_sited = is_sited and not clause.having("produce")
    later = entry.clauses[len(entry.told) + 1 :][:1]
    may_reach_on = any(each.after == "and" and not each.having(*VERBS, *ACTIONS) for each in later)
    is_instead = denials[0].has("instead_of") and heads.isdisjoint(ACTIONS)
    is_replaced = is_instead and (things or clause.action)
    is_partial = clause.action and clause.having(*GOODS) and things
    is_bare = clause.has_only(ONE, "adverb", "me")  # "a mill on D1, no"
    affirmed = [part for part in clause.parts if not part.has(*_DENIALS)]
    are_several = things[1:] or denials[1:] or any(p.things(*UNITS, *PLACED) for p in affirmed)
    if is_bare or is_sited or may_reach_on or is_replaced or is_partial or are_several:
        entry.said.refuse(denials)
    return True


def idle_action(entry: TurnEntry, clause: Clause) -> None:
    """Trade, bolster, upgrade or pass. "Upgrade deploy" with no more words may be two actions."""
    entry.allow(clause, *ACTIONS, "cube", ONE, "it", places=True)
    if not clause.having(*GOODS):
        entry.said.refuse(clause.having("hex_name"))
    names = clause.names
    if len(names) == 1 and names[0].head in RECRUITS and not clause.having("cube", "pay"):
        entry.said.refuse(names.linked("").owned_by(""))
    entry.said.pass_over(clause)


def only_sounds_like_a_move(entry: TurnEntry, clause: Clause) -> bool:
    if clause.having("stay") or clause.leaves_standing:
        return True
    if clause.having("end") and not clause.places:
        return True
    if clause.things("encounter", "factory_card") and not clause.goes_somewhere:
        return True
    elsewhere = clause.places.linked("", "to", "on").lacking("base", "there")
    if entry.places.enemies_in(clause.subjects):  # "and their worker goes home"
        sites = clause.places.linked("at", "from").lacking("base")
        are_reached = all(entry.places.fitting([site]) & entry.reached for site in sites)
        return entry.attacks and not elsewhere and are_reached
    unowned = [unit for unit in clause.subjects if not unit.owner and not unit.has("short")]
    goes_home = not elsewhere and any(base.link != "from" for base in clause.having("base"))
    if entry.attacks and unowned and goes_home:
        entry.said.refuse(unit for unit in unowned if unit.head not in ("worker", "it"))
        return True
    if entry.before.having(*GOODS) and not clause.having(*PLACES, *UNITS, *VERBS):  # "one of each"
        return True
    if clause.having("drop") and clause.places == clause.having("there"):
        return bool(entry.so_far.walks)
    if clause.places or clause.having("follow", "back") or clause.has("too"):
        return False
    if _only_tells_the_cargo(entry, clause):
        return True
    if any(unit.link != "without" for unit in clause.things(*WHO)):
        return False
    return bool(entry.so_far.walks or (clause.having(*GOODS) and not clause.having("go")))


def _only_tells_the_cargo(entry: TurnEntry, clause: Clause) -> bool:
    """As in "..., the character with 2 food", once that has moved."""
    moved = {walk.unit for walk in entry.so_far.walks}
    units = clause.things(*WHO)
    is_known = len(units) == 1 and bool(moved) and units[0].head in (*moved, "it", ONE)
    return is_known and bool(clause.having(*GOODS)) and not clause.having("go", "gain")


def _check_implies_no_riders(entry: TurnEntry, clause: Clause) -> None:
    """To say that one worker stays, or that any is set down, is to hint that others ride."""
    walks, workers = entry.so_far.walks, clause.things("worker", ONE)
    if not walks or walks[-1].unit != "mech" or walks[-1].riders:
        return
    if clause.having("stay", "leave"):
        waiting = entry.places.count("worker", walks[-1].origin)
        entry.said.refuse(some for some in workers if some.amount and some.amount < waiting)
    if clause.having("drop"):
        entry.said.refuse(workers)


def aside(entry: TurnEntry, clause: Clause) -> None:
    stays = clause.having("stay", "leave")
    if not clause.having("put", "gain") and not entry.attacks:  # goods don't move by themselves
        links = ("to", "on") if entry.so_far.walks and not stays else ("to",)
        hexes = clause.having("hex_name").linked(*links)
        entry.said.refuse(p for p in hexes if p.link == "to" or p.hex not in entry.reached)
    if stays and entry.position.mapped:
        held = {*entry.places.of_unit(""), *entry.places.held_by_enemies()}
        for unit in clause.things(*UNITS)[:1]:
            held = held if entry.places.is_enemys(unit) else entry.places.of_unit(unit.head)
        entry.said.refuse(p for p in clause.having("hex_name") if p.hex not in held)
    _check_implies_no_riders(entry, clause)
    is_settled = stays or clause.having("drop") or entry.attacks or not clause.having(*UNITS)
    is_settled = is_settled or _only_tells_the_cargo(entry, clause)
    heads = ("encounter", "factory_card", "cube", "it", "back", *clause.names.heads)
    entry.allow(clause, *heads, *(WHO if is_settled else ()), places=True)
    has_gone = any(walk.unit == "character" for walk in entry.so_far.walks)
    if clause.having("encounter", "factory_card") and entry.position.mapped and not has_gone:
        raise no_place()
    is_a_stray_word = clause.has_only(*TALK) or not words_of(clause)[1:]
    if is_a_stray_word and not entry.clauses[1:] and not clause.having("done", "my_turn"):
        entry.said.refuse(clause)
    if not clause.has_only(*TALK) or clause.having("done", "end"):
        entry.said.pass_over(clause)
