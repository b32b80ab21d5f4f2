"""Clauses that enter nothing: what is not tracked, what did not happen, and what gameai sees."""

from gameai.events.refusal import Impossible
from gameai.games.scythe.rules.human.tokens import RECRUITS, RESOURCES
from gameai.games.scythe.typed.phrases import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    ONE,
    PLACES,
    STOCKS,
    UNITS,
    VERBS,
    WAYS,
    words_of,
)
from gameai.games.scythe.typed.places import no_place
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING, PLACED, WHO, Clause
from gameai.games.scythe.typed.turn.entry import TALK, TurnEntry

_CHANGING = {"go", *CARRYING, "put", "gain", "produce", "from", "new", "more", "other"}


def check_is_the_players_gain(entry: TurnEntry, clause: Clause) -> None:
    """Only a correction gives the Automa anything, or takes a piece away."""
    is_placing = clause.action in ("deploy", "produce") or clause.having("put", "gain")
    gains = clause.things(*BUILDINGS, "star", *(UNITS if is_placing and not entry.attacks else ()))
    entry.refuse(phrase for phrase in gains if phrase.owner == "its")
    if clause.phrases[0].head == "it" and (gains or clause.action) and not clause.having("is"):
        is_known = any(each.things(*UNITS, *PLACED, "recruit") for each in entry.told)
        entry.refuse([] if is_known else clause.phrases[:1])  # "he gets a star"
    theirs = [p for p in clause.having("faction", *STOCKS) if entry.places.is_enemys(p)]
    if (
        theirs
        and clause.having(*STOCKS)
        and not (clause.action in ATTACKS or clause.things(*UNITS))
    ):
        raise Impossible(
            "scythe.only_a_correction",
            "A move doesn't change what the Automa has.",
            "{step} corrects that.",
            step="fix",
        )
    entry.refuse(filter(entry.places.is_enemys, [*gains, *clause.things(*GOODS, "influence")]))
    if (
        not clause.things(*UNITS, *PLACED)
        or clause.having("go", *CARRYING, *ATTACKS)
        or entry.attacks
    ):
        return
    others = [phrase for phrase in clause.phrases if phrase.head not in GOODS]
    is_down = clause.having("put", "trap", "flag")  # "I put down a star"
    entry.refuse(
        p for p in others if p.has("gone") or (p.has("less") and not (p.is_place or is_down))
    )
    entry.refuse([] if clause.having(*GOODS) else clause.having("pay"))


def check_is_no_total(entry: TurnEntry, clause: Clause) -> None:
    """ "Now there are three workers on E2" may count those who were there before."""
    if clause.having("stay", "star") or clause.linked("to") or clause.phrases[-1].head == "produce":
        return
    for units in clause.things("worker", "mech", ONE):
        if (units.count or 0) > 1 and units.link != "with":
            roles = {role for word in entry.said.beside(units.words[-1]) for role in word.roles}
            entry.refuse([units] if roles & {"is", "by_now"} and not roles & _CHANGING else [])


def check_is_no_purpose(entry: TurnEntry, clause: Clause) -> None:
    """Wood that is bought "to build a mill" may not be spent yet."""
    if any(each.having("pay") for each in (*entry.told[-1:], clause)):
        return
    if entry.told and not clause.things("star"):
        verbs = clause.having("build", "deploy")
        entry.refuse(verb for verb in verbs if verb.link in ("to", "for") and not verb.has("name"))
    is_bought = any(each.action == "trade" for each in entry.clauses) and not clause.having(
        "hex_name"
    )
    is_gained = (
        clause.having("gain", "take") and clause.having(*RESOURCES) and not clause.having("put")
    )
    is_priced = any(goods.link == "for" for goods in clause.having(*RESOURCES))
    if (is_bought or (is_gained and not is_priced)) and not clause.having("build", "deploy"):
        entry.refuse(p for p in clause.having("mech", *BUILDINGS) if p.link in ("for", "on"))


def is_denied(entry: TurnEntry, clause: Clause) -> bool:
    """ "No star" and "I don't build" tell of nothing. Any other denial is too unclear."""
    if clause.action == "produce":  # "2 wood, but I got no workers"
        for part in clause.parts[1:]:
            if part.has("not", "none") and not part.having(*GOODS, "hex_name"):
                entry.pass_over(part.phrases)
                clause.drop(part.phrases)
    denials = [p for p in clause.phrases if (p.is_denied or p.has("none")) and not p.is_place]
    heads = {denial.head for denial in denials}
    has_passengers = clause.action == "produce" or clause.things("mech", "it")
    if heads <= {*GOODS, "adverb"} or (heads == {"worker"} and has_passengers):
        return False
    things = clause.things(*UNITS, *PLACED)
    is_sited = (clause.having("hex_name", *WAYS) or clause.goes_somewhere) and not clause.having(
        "produce"
    )
    later = entry.clauses[entry.clauses.index(clause) + 1 :][:1]
    may_reach_on = any(each.after == "and" and not each.having(*VERBS, *ACTIONS) for each in later)
    is_replaced = (
        denials[0].has("instead_of") and heads.isdisjoint(ACTIONS) and (things or clause.action)
    )
    is_partial = clause.action and clause.having(*GOODS) and things
    is_bare = clause.has_only(ONE, "adverb", "me") and not clause.action  # "a mill on D1, no"
    is_beside = any(
        part.things(*UNITS, *PLACED) and not part.has("not", "none", "instead_of")
        for part in clause.parts
    )
    are_several = things[1:] or denials[1:] or is_beside
    if is_bare or is_sited or may_reach_on or is_replaced or is_partial or are_several:
        entry.refuse(denials)
    return True


def idle_action(entry: TurnEntry, clause: Clause) -> None:
    """Trade, bolster, upgrade or pass. "Upgrade deploy" with no more words may be two actions."""
    entry.allow(clause, *ACTIONS, "cube", ONE, "it", places=True)
    entry.refuse(place for place in clause.having("hex_name") if not clause.having(*GOODS))
    names = clause.names
    if len(names) == 1 and names[0].head in RECRUITS and not clause.having("cube", "pay"):
        entry.refuse(name for name in names if not name.link and not name.owner)
    entry.pass_over(clause.phrases)


def only_sounds_like_a_move(entry: TurnEntry, clause: Clause) -> bool:
    if clause.having("stay") or clause.leaves_standing:
        return True
    if clause.having("end") and not clause.places:
        return True
    if clause.things("encounter", "factory_card") and not clause.goes_somewhere:
        return True
    elsewhere = [p for p in clause.linked("", "to", "on") if p.head not in ("base", "there")]
    if any(map(entry.places.is_enemys, clause.subjects)):  # "and their worker goes home"
        reached = {walk.to for walk in entry.so_far.walks}
        sites = [place for place in clause.linked("at", "from") if place.head != "base"]
        return (
            entry.attacks
            and not elsewhere
            and all(entry.places.fitting([site]) & reached for site in sites)
        )
    unowned = [unit for unit in clause.subjects if not unit.owner and not unit.has("short")]
    goes_home = not elsewhere and any(base.link != "from" for base in clause.having("base"))
    if entry.attacks and unowned and goes_home:
        entry.refuse(unit for unit in unowned if unit.head not in ("worker", "it"))
        return True
    follows_goods = entry.told and entry.told[-1].having(*GOODS)
    if follows_goods and not clause.having(*PLACES, *UNITS, *VERBS):  # "one of each"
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
    for walk in entry.so_far.walks[-1:]:
        if walk.unit != "mech" or walk.riders:
            return
        waiting = entry.places.count("worker", walk.origin)
        some = [p for p in clause.things("worker", ONE) if p.amount and p.amount < waiting]
        entry.refuse(some if clause.having("stay", "leave") else [])
        entry.refuse(clause.things("worker", ONE) if clause.having("drop") else [])


def aside(entry: TurnEntry, clause: Clause) -> None:
    if not clause.having("put", "gain") and not entry.attacks:  # goods don't move by themselves
        links = (
            ("to", "on") if entry.so_far.walks and not clause.having("stay", "leave") else ("to",)
        )
        reached = {walk.to for walk in entry.so_far.walks}
        entry.refuse(
            p for p in clause.linked(*links) if p.hex and (p.link == "to" or p.hex not in reached)
        )
    if clause.having("stay", "leave") and entry.position.mapped:
        held = {*entry.places.of_unit(""), *entry.places.held_by_enemies()}
        for unit in clause.things(*UNITS)[:1]:
            held = held if entry.places.is_enemys(unit) else entry.places.of_unit(unit.head)
        entry.refuse(p for p in clause.having("hex_name") if p.hex not in held)
    _check_implies_no_riders(entry, clause)
    is_settled = (
        clause.having("stay", "drop", "leave")
        or entry.attacks
        or not clause.having(*UNITS)
        or _only_tells_the_cargo(entry, clause)
    )
    heads = (
        "encounter",
        "factory_card",
        "cube",
        "it",
        "back",
        *(name.head for name in clause.names),
    )
    entry.allow(clause, *heads, *(WHO if is_settled else ()), places=True)
    has_gone = any(walk.unit == "character" for walk in entry.so_far.walks)
    if clause.having("encounter", "factory_card") and entry.position.mapped and not has_gone:
        raise no_place()
    is_a_stray_word = clause.has_only(*TALK) or not words_of(clause.phrases)[1:]
    if is_a_stray_word and not entry.clauses[1:] and not clause.having("done", "my_turn"):
        entry.refuse(clause.phrases)
    if not clause.has_only(*TALK) or clause.having("done", "end"):
        entry.pass_over(clause.phrases)
