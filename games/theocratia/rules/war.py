"""War (T33 to T35)."""

from functools import partial

from msgspec.structs import replace

from gameai.events import Asked
from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, Problem
from gameai.events.theocratia import AI, Colour, HexName
from gameai.games.theocratia.rules import box_facts, land
from gameai.games.theocratia.rules.attempt import ActionPlan, Attempt
from gameai.games.theocratia.rules.land import WARRIORS, Warriors
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.choice import Narrowing, Reason, Test, choose, most, require

MAX_GARRISON = 10
_NOT_A_GARRISON = Problem(
    "theocratia.not_a_garrison", "{typed} can't be the warriors in a garrison."
)


def plan(attempt: Attempt) -> ActionPlan:
    state = attempt.table.state
    if state.by_ladder:
        return partial(_order, attempt)
    return _on_the_map(attempt) if state.hexes else _by_asking(attempt)


def _order(attempt: Attempt) -> None:
    table = attempt.table
    table.explain(Reason("ladder", about={"T33": table.state.reading("T33")}))
    table.record(ev.WarOrdered(attempt.civilization, attempt.card.arrow, None))


def _garrison(attempt: Attempt) -> int:
    question = Asked("garrison", "3", AI, about=attempt.about)
    read = partial(words.number, low=0, high=MAX_GARRISON, problem=_NOT_A_GARRISON)
    return int(attempt.once("garrison", ask=lambda: str(attempt.table.ask(question, read))))


def _by_asking(attempt: Attempt) -> ActionPlan:
    table = attempt.table
    if not (garrison := _garrison(attempt)):
        return "garrison"
    box_facts.colour(table)
    reading = table.state.reading("T33")
    ask = _costliest_anywhere if reading == "cost" else _costliest_on_the_first_ground
    if not (cost := ask(attempt, garrison)):
        return "target"
    about = {"found": "target", "garrison": str(garrison)}
    # With one kind of target in reach, both readings come to the same.
    table.explain(Reason("asked", about=about | {"T33": reading} if garrison > 1 else about))
    war = ev.WarWaged(attempt.civilization, attempt.card.arrow, None, cost)
    return partial(table.record, war)


def _costliest_anywhere(attempt: Attempt, garrison: int) -> Warriors | None:
    for cost in sorted(set(WARRIORS.values()), reverse=True):
        if cost <= garrison and attempt.ask_yes("target", warriors=str(cost)):
            return cost
    return None


def _costliest_on_the_first_ground(attempt: Attempt, garrison: int) -> Warriors | None:
    choices = (*(kind for kind in reversed(WARRIORS) if WARRIORS[kind] <= garrison), "none")
    ask = partial(attempt.table.ask_choice, "first_target", choices, AI, **attempt.about)
    return WARRIORS.get(attempt.once("first_target", ask=ask))


def _on_the_map(attempt: Attempt) -> ActionPlan:
    table, search = attempt.table, attempt.search
    hexes = table.state.hexes
    targets = [
        name
        for name, hex in hexes.items()
        if hex.piece in WARRIORS
        and hex.civilization != attempt.civilization
        and not search.is_own(name)
    ]
    if not targets:
        return "target"
    if not (garrison := _garrison(attempt)):
        return "garrison"
    attempt.check_current()
    if not (target := table.explain(_choose_target(attempt, targets, garrison)).chosen):
        return "target"
    attempt.check_current()
    if ruling := attempt.ruling("hex"):
        target = land.read_hex(ruling, hexes)
        if hexes[target].piece not in WARRIORS or _cost(table.state, target) > garrison:
            raise Impossible(
                "theocratia.nothing_to_attack",
                "{hex} has nothing that a garrison of {count} can attack.",
                "Name a hex with a monster (1), a house (2), or a factory or barracks (3).",
                hex=target,
                count=garrison,
            )
    warriors = _cost(table.state, target)
    war = ev.WarWaged(attempt.civilization, attempt.card.arrow, target, warriors, hexes[target])
    return partial(table.record, war)


def _cost(state: State, name: HexName) -> Warriors:
    return WARRIORS[str(state.hexes[name].piece)]


def _choose_target(attempt: Attempt, targets: list[HexName], garrison: int) -> Reason:
    """The reason names each reading without which other targets would have been left."""
    state, search = attempt.table.state, attempt.search
    affordable = require("affordable", lambda name: _cost(state, name) <= garrison)
    costliest = most("costliest", partial(_cost, state))
    orders: dict[str, tuple[Test, ...]] = {
        "cost": (affordable, costliest, search.by_class),
        "ground": (affordable, search.by_class, costliest),
    }
    left = {reading: choose("", targets, *tests).kept for reading, tests in orders.items()}
    order = state.reading("T33")
    rivals = {reading: _rivals(attempt, left[order], reading) for reading in ev.READINGS["T35"]}
    by_player = partial(_by_player, attempt, rivals[state.reading("T35")])
    reason = choose("target", targets, *orders[order], by_player, *search.nearest, **search.about)
    differ = {"T33": len(set(left.values())) > 1, "T35": len(set(rivals.values())) > 1}
    decided = {id: state.reading(id) for id in differ if differ[id]}
    return replace(reason, about={**reason.about, "garrison": str(garrison), **decided})


def _rivals(attempt: Attempt, left: tuple[HexName, ...], reading: str) -> tuple[Colour, ...]:
    """The humans among whom worship decides, or none if it doesn't come to that (T35)."""
    state = attempt.table.state
    attackable = {state.hexes[name].ground for name in left if state.hexes[name].civilization}
    hosts = attackable
    if reading == "printed":
        hosts = {h.ground for h in state.hexes.values() if h.civilization == attempt.civilization}
    if len(hosts.intersection(state.players)) < 2 or len(attackable) < 2:
        return ()
    return tuple(colour for colour in state.players if colour in hosts & attackable)


def _by_player(
    attempt: Attempt, rivals: tuple[Colour, ...], left: tuple[HexName, ...]
) -> Narrowing | None:
    """The humans' worship is not tracked, so they are asked."""
    if not rivals:
        return None
    table = attempt.table
    rival = table.ask_choice("rival", rivals, AI, **attempt.about)
    attempt.check_current()
    kept = tuple(name for name in left if table.state.hexes[name].ground == rival)
    return Narrowing("rival", kept)
