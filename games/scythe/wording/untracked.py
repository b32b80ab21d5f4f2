"""Putting right what only the table has: a human's stocks, resources, cards that were played."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gameai.app.game import Events
from gameai.events import scythe as ev
from gameai.events.common import Event
from gameai.events.scythe import Faction, Place
from gameai.games.scythe.wording import labels, names, orders
from gameai.games.scythe.wording.sides import STOCK_SYMBOLS, Side
from gameai.projections.scythe import State
from gameai.wording.text import Line, Text, say

_SYMBOLS = {
    "spent": "bolt",
    "played": "card",
    "scouted": "card",
    "encounter": "encounter",
    "cleared": "resource",
    "spoils": "resource",
}


class _Matter(NamedTuple):
    kind: str
    seat: Faction
    what: str = ""
    hex: str = ""


def settle(
    state: State, dropped: Events, gained: Events, called: Mapping[Place, Text]
) -> Iterator[Line]:
    balance: Counter[_Matter] = Counter()
    for sign, events in ((-1, dropped[::-1]), (1, gained)):
        for event in events:
            for matter, count in _effects(state, event):
                balance[matter] += sign * count
    for matter, count in balance.items():
        if count:
            side = Side(state, matter.seat, "order", by_name=True)
            line = _line(side, matter, count, called.get(matter.hex, matter.hex))
            places = (matter.hex,) if matter.hex in state.position.hexes else ()
            piece = STOCK_SYMBOLS.get(matter.what) or _SYMBOLS[matter.kind]
            yield line._replace(places=places, piece=piece, side=matter.seat)


def _effects(state: State, event: Event) -> Iterator[tuple[_Matter, int]]:
    human = isinstance(event, ev.SeatEvent) and event.seat in state.position.humans
    match event:
        case ev.StockChanged(seat, stock, change) if human:
            yield _Matter("stock", seat, stock), change
        case ev.StockChanged(seat, cause="scout"):
            yield _Matter("scouted", seat), 1
        case ev.TotalRevealed(seat, total) if human:
            yield _Matter("spent", seat), total
        case ev.TotalRevealed(seat, cards=values) if values:
            yield _Matter("played", seat, " + ".join(map(str, values))), 1
        case ev.RecruitOffered(seat, bonus):
            enlisted = state.position.players[seat].recruits
            if bonus in enlisted or not enlisted:  # whoever has entered one enters them all
                yield _Matter("recruit", seat, bonus), 1
        case ev.EncounterTaken(seat, hex) if human:
            yield _Matter("encounter", seat, hex=hex), 1
        case ev.ResourcesRemoved(seat, hex):
            yield _Matter("cleared", seat, hex=hex), 1
        case ev.SpoilsPlaced(seat, hex, count, resource):
            yield _Matter("spoils", seat, resource or "resources", hex), count


def _line(side: Side, matter: _Matter, count: int, hex: str) -> Line:
    """A count below zero takes back what happened, and one above makes it happen."""
    back = count < 0
    match matter.kind:
        case "stock":
            amount = names.amount(matter.what, abs(count))
            return Line(labels.LOSS() if back else labels.GAIN(), _change(side, amount, back))
        case "recruit":
            amount, recruit = (
                names.amount(matter.what, abs(count)),
                side.own(names.recruit(matter.what)),
            )
            if matter.what in side.player.recruits:
                return Line(labels.RECRUIT(), _change(side, amount, back))
            owed = say("{amount} (only with {recruit})", amount=amount, recruit=recruit)
            return Line(labels.RECRUIT(), _change(side, owed, back))
        case "spent":
            outlay = say("power and combat cards worth {total}", total=abs(count))
            return Line(labels.COMBAT(), _change(side, outlay, not back))
        case "played" if back:
            text = say(
                "Give {name} back the combat cards played, face down: {values}.",
                name=side.name,
                values=matter.what,
            )
            return Line(labels.COMBAT(), text)
        case "played":
            text = say(
                "Discard the combat cards that {name} plays: {values}.",
                name=side.name,
                values=matter.what,
            )
            return Line(labels.COMBAT(), text)
        case "scouted" if back:
            return Line(
                labels.COMBAT(), say("Give {name} back the card taken by Scout.", name=side.name)
            )
        case "scouted":
            hand = side.owning(names.thing("combat_cards"))
            return Line(labels.COMBAT(), say("Take one of {hand} at random, by Scout.", hand=hand))
        case "encounter" if back:
            return Line(labels.TOKEN(), say("Return what the encounter on {hex} gave.", hex=hex))
        case "encounter":
            return Line(labels.TOKEN(), say("Draw an encounter card for {hex}.", hex=hex))
    return Line(labels.SPOILS(), _resources(matter, count, hex))


def _change(side: Side, amount: Text, loses: bool) -> Text:
    if side.is_you:
        return (
            say("Give up {amount}.", amount=amount)
            if loses
            else say("Take {amount}.", amount=amount)
        )
    if loses:
        return say("{Name} gives up {amount}.", name=side.name, amount=amount)
    return say("{Name} gains {amount}.", name=side.name, amount=amount)


def _resources(matter: _Matter, count: int, hex: str) -> Text:
    if matter.kind == "cleared" and count < 0:
        return say("Put back any resources removed from {hex}.", hex=hex)
    if matter.kind == "cleared":
        return say("Return any resources on {hex} to the supply.", hex=hex)
    pieces = names.amount(matter.what, abs(count))
    if count < 0:
        return orders.remove(pieces, hex)
    return orders.put(pieces, hex)
