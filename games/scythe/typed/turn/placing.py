"""Clauses that deploy, produce, build, enlist or lay a token."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from gameai.events.scythe import STRUCTURES, Hex
from gameai.games.scythe.rules.human import placings
from gameai.games.scythe.rules.human.tokens import RECRUITS, RESOURCES
from gameai.games.scythe.typed.phrases import (
    BUILDINGS,
    GOODS,
    ONE,
    STOCKS,
    TOKENS,
    WAYS,
    Phrase,
    words_of,
)
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.games.scythe.typed.turn.entry import TurnEntry


def _site(entry: TurnEntry, phrases: Sequence[Phrase], usual: Iterable[Hex]) -> str:
    """Where something is put, in the notation. With none named, that is left to the rules."""
    places = entry.places
    named = places.descriptions(phrases)
    entry.hear(each[0] for each in named if each[0].is_denied)
    named = [each for each in named if not each[0].is_denied] or named
    told = [phrase for each in named for phrase in each]
    entry.refuse(p for p in told if p.link in ("from", "via") or p.head in WAYS or p.is_denied)
    return (places.in_notation(told) or places.one_of(entry.said, told, usual)) if told else ""


def _check_is_of_a_piece(entry: TurnEntry, clause: Clause, pieces: list[Phrase], cost: str) -> None:
    """In "ich setze 3 Öl ein" and "I mine 2 metal" goods are the object, and nothing is placed."""
    if clause.having("pay", "gain", "take") or (pieces and clause.action):
        return
    goods = [each for each in clause.parts[0].having(*GOODS) if not each.link]
    entry.refuse(
        each
        for each in goods
        if not (pieces and each.head in (cost, "coins", "movement_ability", "ability_name"))
    )


def build(entry: TurnEntry, clause: Clause) -> None:
    builders = [p.head for p in clause.things("worker") if p.link == "with" or clause.action]
    entry.allow(clause, "build", "deploy", *BUILDINGS, "it", *builders, places=True)
    entry.hear(clause.things("worker"))
    _check_is_of_a_piece(entry, clause, clause.things(*BUILDINGS), "wood")
    kinds = clause.things(*STRUCTURES)
    entry.allow_one(kinds or clause.things(*BUILDINGS))
    site = _site(entry, clause.phrases, placings.building_sites(entry.so_far))
    entry.add_action(clause, "build", *(kind.head for kind in kinds), site)


def deploy(entry: TurnEntry, clause: Clause) -> None:
    builders = [
        phrase.head for phrase in clause.things("worker", "character") if phrase.link == "with"
    ]
    entry.hear(clause.things("worker"))
    entry.allow(clause, "deploy", "build", "trade", "mech", "it", ONE, *builders, places=True)
    _check_is_of_a_piece(entry, clause, clause.things("mech", ONE), "metal")
    entry.allow_one(clause.things("mech") or clause.things(ONE))
    entry.add_action(
        clause, "deploy", _site(entry, clause.phrases, placings.workplaces(entry.so_far))
    )


def produce(entry: TurnEntry, clause: Clause) -> None:
    """Only new workers are entered."""
    if clause.things("mill") and not entry.places.fitting([Phrase("mill", owner="me")]):
        entry.refuse(clause.things("mill"))
    entry.allow(clause, "produce", "worker", "mill", "it", ONE, places=True)
    entry.pass_over(
        phrase
        for phrase in clause.having("worker", ONE)
        if phrase.link == "without" or phrase.has("none", "not") or phrase.count == 0
    )
    entered = len(entry.parts)
    made = _workers_made(clause)
    entry.pass_over(goods := [each for each in made if _counts_goods(entry, clause, each)])
    if made := [each for each in made if each not in goods]:
        for workers in (each for each in made if not each.has("none", "not") and each.count != 0):
            is_one = workers.head != ONE and not workers.has(
                "plural", "singular or plural", "short"
            )
            most = max([2, *placings.villages(entry.so_far).values()])
            is_now = any(word.has("by_now") for word in entry.said.beside(workers.words[-1]))
            entry.refuse([workers] if is_now and (workers.amount or 0) > most else [])  # a total
            site = _site(entry, _about(entry, clause, workers), placings.villages(entry.so_far))
            entry.hear([workers] if workers.nth else [])
            entry.add_action(clause, "produce", workers.amount or int(is_one), site)
    elif not goods and not entry.said.passes_over("worker", "workers", "village"):
        for site in _villages(entry, clause):
            if site or not entry.placed & {"worker"}:
                entry.add_action(clause, "produce", site)
    entry.refuse(w for w in clause.having("worker") if w.link == "to" and w.count)  # "up to 5"
    entry.hear(w for w in clause.having("worker", "hex") if w not in made)  # those that produce
    if len(entry.parts) == entered:
        entry.pass_over(clause.phrases)


def _workers_made(clause: Clause) -> list[Phrase]:
    """Not those who do the producing, who stand before the verb unless that comes last."""
    phrases = clause.phrases
    verb = next((n for n, phrase in enumerate(phrases) if phrase.head == "produce"), 0)
    rest = takewhile(lambda phrase: phrase.after is None, phrases[verb + 1 :])
    comes_last = not any(phrase.head in (*GOODS, "worker", ONE) for phrase in rest)
    made = []
    for index, (phrase, after) in enumerate(pairwise([*phrases, Phrase("stop")])):
        are_all = phrase.amount is None and phrase.has("plural")
        is_a_maker = index < verb and (not comes_last or are_all)
        is_a_label = phrase.count is None and after.head == ONE  # "workers: 2"
        if phrase.head in ("worker", ONE) and not (phrase.link or is_a_maker or is_a_label):
            made.append(phrase)
    return made


def _counts_goods(entry: TurnEntry, clause: Clause, number: Phrase) -> bool:
    """As the 1 of "produce 2 on the village and 1 on the farm" does."""
    own = next(part for part in clause.parts if number in part.phrases)
    if number.head != ONE or not own.linked("at", "on"):
        return False
    may_give_workers = {*entry.places.fitting([Phrase("village")]), entry.so_far.human.character}
    return not entry.places.fitting(own.places) & may_give_workers


def _about(entry: TurnEntry, clause: Clause, workers: Phrase) -> list[Phrase]:
    """The words that say where, in a list of things produced."""
    own = next(part for part in clause.parts if workers in part.phrases)
    if own.places and not own.having(*GOODS):
        return own.phrases
    places = entry.places
    villages = places.fitting([Phrase("village")])
    fitting = [
        each for each in places.descriptions(clause.phrases) if places.fitting(each) & villages
    ]
    return fitting[0] if len(fitting) == 1 else []


def _villages(entry: TurnEntry, clause: Clause) -> list[str]:
    """With no word of workers: the villages named, or else the usual one if no resource is."""
    fertile = [hex for hex, count in placings.villages(entry.so_far).items() if count]
    if not fertile:
        return []
    places = [place for place in clause.places if place.head != "hex"]
    entry.refuse(place for place in places if place.is_denied or place.has("none"))
    if not places:
        entry.hear(clause.having("hex"))
        return [] if clause.having(*RESOURCES, "resources") else [""]
    hexes = [phrase.hex for phrase in clause.having("hex_name") if phrase.hex in fertile]
    return hexes or ["village" for _ in clause.having("village")[:1]]


def enlist(entry: TurnEntry, clause: Clause) -> None:
    """A recruit is known by its ongoing bonus. With any doubt, that is left to be asked."""
    entry.allow(clause, "enlist", "recruit", "it", ONE, *(name.head for name in clause.names))
    bonuses = _ongoing_bonuses(clause)
    found = {RECRUITS.get(name.head) for name in clause.names} | {each.head for each in bonuses}
    if len(found) == 1:
        entry.said.count(words_of(bonuses))
    entry.allow_one(clause.having("recruit"))
    entry.add_action(clause, "enlist", *(found if len(found) == 1 else ()))


def _ongoing_bonuses(clause: Clause) -> list[Phrase]:
    """As against a recruit's one-time bonus, which has a count or is simply taken."""
    said_so, likely = [], []
    kind = ""
    for index, part in enumerate(clause.parts):
        kind = next((mark for mark in ("ongoing", "once") if part.has(mark)), kind)
        stocks = [phrase for phrase in part.having(*STOCKS) if not phrase.has("not", "none")]
        describes_it = (
            part.after == "comma" and clause.parts[index - 1].phrases[-1].head == "recruit"
        )
        is_its_own = not index or describes_it or part.has("bonus") or part.having("recruit")
        if kind == "ongoing" and not part.has("once"):
            said_so += [stock for stock in stocks if stock.count is None] or stocks
        elif not kind and (is_its_own or not part.having("gain", "take", "pay")):
            likely += [
                stock
                for stock in stocks
                if stock.count is None
                and (
                    not stock.has("listed")
                    or not part.having("gain", "take", "pay", "bolster", "trade")
                )
            ]
        kind = "" if stocks else kind  # as in "ongoing: power"
    return said_so or likely


def lay_a_token(entry: TurnEntry, clause: Clause) -> None:
    tokens, places = clause.things(*TOKENS), entry.places
    if any(map(places.is_enemys, tokens)) or clause.having("begin"):
        entry.pass_over(clause.phrases)  # gameai sees for itself that a trap is sprung
        return
    entry.allow(clause, "rearm", "deploy", *TOKENS, "it", "character", places=True)
    entry.allow_one(tokens)
    if clause.action:
        entry.add("rearm", _site(entry, clause.phrases, entry.so_far.disarmed_traps()))
        return
    entry.refuse(tokens if clause.having("go") else ())
    usual = entry.so_far.human.character
    site = (
        places.one_of(entry.said, clause.places, [usual])
        if _site(entry, clause.phrases, [usual])
        else usual
    )
    entry.add(tokens[0].head, "" if site == usual else site)
