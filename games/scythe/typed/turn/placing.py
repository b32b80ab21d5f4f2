"""Clauses that deploy, produce, build, enlist or lay a token."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from gameai.events.scythe import STRUCTURES, Hex
from gameai.games.scythe.rules.human import placings
from gameai.games.scythe.rules.human.tokens import RECRUITS, RESOURCES
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import BUILDINGS, GOODS, ONE, STOCKS, TOKENS, WAYS
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.games.scythe.typed.turn.entry import TurnEntry
from gameai.wording.typed.roles import has


def _site(entry: TurnEntry, phrases: Sequence[Phrase], usual: Iterable[Hex]) -> str:
    """Where something is put, in the notation. With none named, that is left to the rules."""
    places = entry.places
    named = places.descriptions(phrases)
    entry.said.hear(each[0] for each in named if each[0].is_denied)
    named = [each for each in named if not each[0].is_denied] or named
    told = [phrase for each in named for phrase in each]
    entry.said.refuse(p for p in told if p.link in ("from", "via") or p.head in WAYS or p.is_denied)
    return (places.in_notation(told) or places.one_of(entry.said, told, usual)) if told else ""


def _check_is_of_a_piece(entry: TurnEntry, clause: Clause, pieces: list[Phrase], cost: str) -> None:
    """In "ich setze 3 Öl ein" and "I mine 2 metal" goods are the object, and nothing is placed."""
    if clause.having("pay", "gain", "take") or (pieces and clause.action):
        return
    prices = (cost, "coins", "movement_ability", "ability_name") if pieces else ()
    entry.said.refuse(clause.parts[0].having(*GOODS).linked("").lacking(*prices))


def build(entry: TurnEntry, clause: Clause) -> None:
    builders = [p.head for p in clause.things("worker") if p.link == "with" or clause.action]
    entry.allow(clause, "build", "deploy", *BUILDINGS, "it", *builders, places=True)
    entry.said.hear(clause.things("worker"))
    _check_is_of_a_piece(entry, clause, clause.things(*BUILDINGS), "wood")
    kinds = clause.things(*STRUCTURES)
    entry.allow_one(kinds or clause.things(*BUILDINGS))
    site = _site(entry, clause, placings.building_sites(entry.so_far))
    entry.add_action(clause, "build", *(kind.head for kind in kinds), site)


def deploy(entry: TurnEntry, clause: Clause) -> None:
    builders = clause.things("worker", "character").linked("with").heads
    entry.said.hear(clause.things("worker"))
    entry.allow(clause, "deploy", "build", "trade", "mech", "it", ONE, *builders, places=True)
    _check_is_of_a_piece(entry, clause, clause.things("mech", ONE), "metal")
    entry.allow_one(clause.things("mech") or clause.things(ONE))
    site = _site(entry, clause, placings.workplaces(entry.so_far))
    entry.add_action(clause, "deploy", site)


def produce(entry: TurnEntry, clause: Clause) -> None:
    """Only new workers are entered."""
    if clause.things("mill") and not entry.places.fitting([Phrase("mill", owner="me")]):
        entry.said.refuse(clause.things("mill"))
    entry.allow(clause, "produce", "worker", "mill", "it", ONE, places=True)
    workers = clause.having("worker", ONE)
    entry.said.pass_over(p for p in workers if p.link == "without" or p.is_negated or p.count == 0)
    entered = len(entry.parts)
    made = _workers_made(clause)
    entry.said.pass_over(goods := [each for each in made if _counts_goods(entry, clause, each)])
    if made := [each for each in made if each not in goods]:
        for each in made:
            if not each.is_negated and each.count != 0:
                if entry.parts[entered:] == ["produce"]:  # "workers produced: 2 workers"
                    entry.parts.pop()
                _add_workers(entry, clause, each)
    elif not goods and not entry.said.passes_over("worker", "workers", "village"):
        for site in _villages(entry, clause):
            if site or "worker" not in entry.placed:
                entry.add_action(clause, "produce", site)
    entry.said.refuse(w for w in clause.having("worker") if w.link == "to" and w.count)  # "up to 5"
    makers = [each for each in clause.having("worker", "hex") if each not in made]
    entry.said.hear(makers)
    if len(entry.parts) == entered:
        entry.said.pass_over(clause)


def _add_workers(entry: TurnEntry, clause: Clause, workers: Phrase) -> None:
    villages = placings.villages(entry.so_far)
    is_too_many = (workers.amount or 0) > max([2, *villages.values()])
    if is_too_many and has(entry.said.beside(workers.words[-1]), "by_now"):  # so it is a total
        entry.said.refuse([workers])
    site = _site(entry, _about(entry, clause, workers), villages)
    if workers.nth:
        entry.said.hear([workers])
    is_one = workers.head != ONE and not workers.may_be_plural and not workers.has("short")
    entry.add_action(clause, "produce", workers.amount or int(is_one), site)


def _workers_made(clause: Clause) -> list[Phrase]:
    """Not those who do the producing, who stand before the verb unless that comes last."""
    verb = next((n for n, phrase in enumerate(clause) if phrase.head == "produce"), 0)
    rest = Phrases(takewhile(lambda phrase: phrase.after is None, clause[verb + 1 :]))
    comes_last = not rest.having(*GOODS, "worker", ONE)
    made = []
    for index, (phrase, after) in enumerate(pairwise([*clause, Phrase("stop")])):
        are_all = phrase.amount is None and phrase.has("plural")
        is_a_maker = index < verb and (not comes_last or are_all)
        is_a_label = phrase.count is None and after.head == ONE  # "workers: 2"
        if phrase.head in ("worker", ONE) and not (phrase.link or is_a_maker or is_a_label):
            made.append(phrase)
    return made


def _counts_goods(entry: TurnEntry, clause: Clause, number: Phrase) -> bool:
    """As the 1 of "produce 2 on the village and 1 on the farm" does."""
    own = clause.part_with(number)
    is_sited = number.head == ONE and own.places.linked("at", "on")
    return bool(is_sited) and not entry.may_give_workers(own.places)


def _about(entry: TurnEntry, clause: Clause, workers: Phrase) -> list[Phrase]:
    """The words that say where, in a list of things produced."""
    own = clause.part_with(workers)
    if own.places and not own.having(*GOODS):
        return own
    places = entry.places
    fitting = [d for d in places.descriptions(clause) if places.fitting(d) & places.villages]
    return fitting[0] if len(fitting) == 1 else []


def _villages(entry: TurnEntry, clause: Clause) -> list[str]:
    """With no word of workers: the villages named, or else the usual one if no resource is."""
    fertile = [hex for hex, count in placings.villages(entry.so_far).items() if count]
    if not fertile:
        return []
    places = clause.places.lacking("hex")
    entry.said.refuse(places.marked("not", "none", "instead_of"))
    if not places:
        entry.said.hear(clause.having("hex"))
        return [] if clause.having(*RESOURCES, "resources") else [""]
    hexes = [phrase.hex for phrase in clause.having("hex_name") if phrase.hex in fertile]
    return hexes or ["village" for _ in clause.having("village")[:1]]


def enlist(entry: TurnEntry, clause: Clause) -> None:
    """A recruit is known by its ongoing bonus. With any doubt, that is left to be asked."""
    entry.allow(clause, "enlist", "recruit", "it", ONE, *clause.names.heads)
    bonuses = _ongoing_bonuses(clause)
    found = {RECRUITS.get(name.head) for name in clause.names} | {each.head for each in bonuses}
    if len(found) == 1:
        entry.said.track(bonuses)
    entry.allow_one(clause.having("recruit"))
    entry.add_action(clause, "enlist", *(found if len(found) == 1 else ()))


def _ongoing_bonuses(clause: Clause) -> list[Phrase]:
    """As against a recruit's one-time bonus, which has a count or is simply taken."""
    said_so, likely = [], []
    kind = ""
    for index, part in enumerate(clause.parts):
        kind = next((mark for mark in ("ongoing", "once") if part.has(mark)), kind)
        stocks = [stock for stock in part.having(*STOCKS) if not stock.is_negated]
        uncounted = [stock for stock in stocks if stock.count is None]
        describes_it = part.after == "comma" and clause.parts[index - 1][-1].head == "recruit"
        is_its_own = not index or describes_it or part.has("bonus") or part.having("recruit")
        if kind == "ongoing" and not part.has("once"):
            said_so += uncounted or stocks
        elif not kind and (is_its_own or not part.having("gain", "take", "pay")):
            is_a_gain = part.having("gain", "take", "pay", "bolster", "trade")
            likely += [stock for stock in uncounted if not (is_a_gain and stock.has("listed"))]
        kind = "" if stocks else kind  # as in "ongoing: power"
    return said_so or likely


def lay_a_token(entry: TurnEntry, clause: Clause) -> None:
    tokens, places = clause.things(*TOKENS), entry.places
    if places.enemies_in(tokens) or clause.having("begin"):
        entry.said.pass_over(clause)  # gameai sees for itself that a trap is sprung
        return
    entry.allow(clause, "rearm", "deploy", *TOKENS, "it", "character", places=True)
    entry.allow_one(tokens)
    if clause.action:
        entry.add("rearm", _site(entry, clause, entry.so_far.disarmed_traps()))
        return
    if clause.having("go"):
        entry.said.refuse(tokens)
    site = usual = entry.so_far.human.character
    if _site(entry, clause, [usual]):
        site = places.one_of(entry.said, clause.places, [usual])
    entry.add(tokens[0].head, "" if site == usual else site)
