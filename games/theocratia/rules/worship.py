"""The AI's priests (T23, T28, T40)."""

from typing import Literal

from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible
from gameai.events.theocratia import CIVILIZATIONS, Civilization
from gameai.games.theocratia.rules import box_facts, dice
from gameai.games.theocratia.rules.box_facts import Table
from gameai.rules.choice import Reason, choose, first, least

WorshipCause = Literal["card", "festival", "power_card", "development", "entered"]


def gain(table: Table, civilization: Civilization, worship: int, cause: WorshipCause) -> None:
    if not worship:
        return
    last = box_facts.number(table, "track")
    was = table.state.position.priests[civilization]
    table.record(ev.PriestMoved(civilization, cause, worship, was, min(was + worship, last)))
    if was + worship <= last or not table.state.hard:
        return
    if was == last:
        _overflow(table, last)
    elif (reading := table.state.reading("T40")) == "spare":
        _overflow(table, last, T40=reading)
    else:
        table.explain(Reason("no overflow", about={"T40": reading}))


def _overflow(table: Table, last: int, **about: str) -> None:
    priests = table.state.position.priests
    behind = [name for name in CIVILIZATIONS if priests[name] < last]
    tests = least("lowest", priests.__getitem__), first("order")
    reason = choose("overflow", behind, *tests, **about)
    if not (lowest := table.explain(reason).chosen):
        return
    if ruling := table.ruling("priest"):
        lowest = dice.read_civilization(ruling)
        if lowest not in behind:
            raise Impossible(
                "theocratia.priest_at_end",
                "The {civilization} priest is on the last space.",
                "Name another.",
                civilization=lowest,
            )
        table.explain(Reason("overruled", about={"choice": "priest", "ruling": lowest}))
    table.record(ev.PriestMoved(lowest, "overflow", 1, priests[lowest], priests[lowest] + 1))


def gain_power_card(table: Table, civilization: Civilization) -> None:
    table.record(ev.PowerCardDiscarded(civilization))
    if table.state.hard:
        gain(table, civilization, 1, "power_card")
