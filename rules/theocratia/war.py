"""War (T33 to T35)."""

from functools import partial
from typing import Literal

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.refusal import Impossible
from gameai.events.theocratia import AI, HexName
from gameai.rules import words
from gameai.rules.choice import Narrowing, Reason, choose, most, require
from gameai.rules.theocratia import facts, land
from gameai.rules.theocratia.attempt import Attempt, Plan
from gameai.rules.theocratia.land import WARRIORS

MAX_GARRISON = 10
_COSTS: tuple[Literal[1, 2, 3], ...] = (3, 2, 1)


def plan(attempt: Attempt) -> Plan:
    return _on_the_map(attempt) if attempt.table.state.hexes else _by_asking(attempt)


def _garrison(attempt: Attempt) -> int:
    def read(text: str) -> str:
        return str(words.number(text, 0, MAX_GARRISON, "the warriors in a garrison"))

    question = Asked("garrison", "3", AI, about=attempt.about)
    return int(attempt.once("garrison", ask=lambda: attempt.table.ask(question, read)))


def _by_asking(attempt: Attempt) -> Plan:
    table = attempt.table
    if not (garrison := _garrison(attempt)):
        return "garrison"
    facts.colour(table)
    for cost in _COSTS:
        if cost <= garrison and attempt.ask_yes("target", warriors=str(cost)):
            table.explain(Reason("asked", about={"found": "target", "garrison": str(garrison)}))
            war = ev.WarWaged(attempt.civilization, attempt.card.arrow, None, cost)
            return partial(table.record, war)
    return "target"


def _on_the_map(attempt: Attempt) -> Plan:
    table, search = attempt.table, attempt.search
    hexes = table.state.hexes

    def cost(name: HexName) -> int:
        return WARRIORS[str(hexes[name].piece)]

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
    reason = choose(
        "target",
        targets,
        require("affordable", lambda name: cost(name) <= garrison),
        most("costliest", cost),
        search.by_class,
        partial(_by_player, attempt),
        *search.nearest,
        **search.about,
        garrison=str(garrison),
    )
    if not (target := table.explain(reason).chosen):
        return "target"
    if ruling := attempt.ruling("hex"):
        target = land.read_hex(ruling, hexes)
        if hexes[target].piece not in WARRIORS or cost(target) > garrison:
            raise Impossible(
                f"{target} has nothing that a garrison of {garrison} can attack.",
                "Name a hex with a monster (1), a house (2), or a factory or barracks (3).",
            )
    warriors = _COSTS[-cost(target)]
    war = ev.WarWaged(attempt.civilization, attempt.card.arrow, target, warriors, hexes[target])
    return partial(table.record, war)


def _by_player(attempt: Attempt, left: tuple[str, ...]) -> Narrowing | None:
    """T35. The humans' worship is not tracked, so they are asked, if it matters."""
    state = attempt.table.state
    owners = {state.hexes[name].ground for name in left if state.hexes[name].civilization}
    rivals = [colour for colour in state.players if colour in owners]
    if len(rivals) < 2:
        return None
    rival = attempt.table.ask_choice("rival", rivals, AI, **attempt.about)
    return Narrowing("rival", tuple(name for name in left if state.hexes[name].ground == rival))
