"""Putting right what only the table has: a human's stocks, resources, cards that were played."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from gameai.events import Event, Events
from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Place
from gameai.games.scythe.wording import labels, names, orders, places
from gameai.games.scythe.wording.labels import STOCK_SYMBOLS, line
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording import Line, Text, say


class _Matter(Struct, frozen=True):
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
            told = _line(side, matter, count, called.get(matter.hex, matter.hex))
            places = (matter.hex,) if matter.hex in state.position.hexes else ()
            piece = STOCK_SYMBOLS.get(matter.what, told.piece)
            yield replace(told, places=places, piece=piece, side=matter.seat)


def _effects(state: State, event: Event) -> Iterator[tuple[_Matter, int]]:
    human = isinstance(event, ev.SeatEvent) and event.seat in state.position.humans
    match event:
        case ev.StockChanged(seat, stock, change) if human:
            yield _Matter("stock", seat, stock), change
        case ev.StockChanged(seat, cause="scout"):
            yield _Matter("scouted", seat), 1
        case ev.TotalRevealed(seat, total, None) if human:
            yield _Matter("spent", seat), total
        case ev.TotalRevealed(seat, _, int(power), values) if human:
            yield _Matter("dial", seat, "power"), power
            yield from ((_Matter("own card", seat, str(value)), 1) for value in values)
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
    back, amount = count < 0, names.amount(matter.what, abs(count))
    match matter.kind:
        case "stock":
            return line(labels.LOSS if back else labels.GAIN, _change(side, amount, back))
        case "recruit":
            if matter.what not in side.player.recruits:
                recruit = side.own(names.recruit(matter.what))
                amount = say("{amount} (only with {recruit})", amount=amount, recruit=recruit)
            return line(labels.RECRUIT, _change(side, amount, back))
        case "spent":
            outlay = say("power and combat cards worth {total}", total=abs(count))
            return line(labels.COMBAT, _change(side, outlay, not back))
        case "dial":
            return line(labels.COMBAT, _change(side, amount, not back))
        case "own card":
            played = places.annotated(names.amount("combat_cards", abs(count)), matter.what)
            return line(labels.COMBAT, _change(side, played, not back))
        case "played" | "scouted":
            return Line(labels.COMBAT(), _combat_cards(side, matter, back), piece="card")
        case "encounter" if back:
            return line(labels.TOKEN, say("Return what the encounter on {hex} gave.", hex=hex))
        case "encounter":
            return line(labels.TOKEN, say("Draw an encounter card for {hex}.", hex=hex))
        case "cleared" if back:
            return line(labels.SPOILS, say("Put back any resources removed from {hex}.", hex=hex))
        case "cleared":
            return line(labels.SPOILS, say("Return any resources on {hex} to the supply.", hex=hex))
    return line(labels.SPOILS, (orders.remove if back else orders.put)(amount, hex))


def _combat_cards(side: Side, matter: _Matter, back: bool) -> Text:
    facts = {"name": side.name, "values": matter.what}
    if matter.kind == "played" and back:
        return say("Give {name} back the combat cards played, face down: {values}.", **facts)
    if matter.kind == "played":
        return say("Discard the combat cards that {name} plays: {values}.", **facts)
    if back:
        return say("Give {name} back the card taken by Scout.", name=side.name)
    hand = side.owning(names.thing("combat_cards"))
    return say("Take one of {hand} at random, by Scout.", hand=hand)


def _change(side: Side, amount: Text, loses: bool) -> Text:
    if side.is_you and loses:
        return say("Give up {amount}.", amount=amount)
    if side.is_you:
        return say("Take {amount}.", amount=amount)
    if loses:
        return say("{Name} gives up {amount}.", name=side.name, amount=amount)
    return say("{Name} gains {amount}.", name=side.name, amount=amount)
