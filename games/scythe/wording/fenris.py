"""The events of The Rise of Fenris, in both voices: Influence, Mods and the Peace track."""

from gameai.events import scythe as ev
from gameai.events.common import Event
from gameai.games.scythe.wording import labels, names, orders, places
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording.narrator import Voice
from gameai.wording.text import Line, Message, Term, say, say_as

_MODS = {
    "infrastructure": Term("one Mod", "an Infrastructure Mod"),
    "mech": Term("one Mod", "a Mech Mod"),
}
_BENEFITS = {
    "tracker": Message("For {mod}, {name} takes a step on its tracker."),
    "gains": Message("For {mod}, {name} takes the gains of a card."),
    "card": Message("For {mod}, {name} is rid of a weak card."),
    "nothing": Message("For {mod}, {name} gets nothing."),
}


def tell(state: State, event: ev.SeatEvent, voice: Voice) -> list[Line]:
    order = _order(state, Side(state, event.seat, voice), event) if voice == "order" else None
    if order:
        return [order]
    report = _report(Side(state, event.seat, "report"), event)
    return [report._replace(fact=True)] if report else []


def _order(state: State, side: Side, event: Event) -> Line | None:
    token = names.some("influence", 1)
    match event:
        case ev.InfluencePlaced(hex=hex):
            under = side.human or hex == side.player.character
            target = side.place(hex) if under else places.located(side.board, hex)
            text = orders.put(token, target)
            return Line(labels.INFLUENCE(), text)
        case ev.InfluenceTaken(hex=hex):
            text = orders.move(
                piece=say("the Influence token"),
                origin=hex,
                target=side.owning(names.home(ev.MAT)),
            )
            return Line(labels.INFLUENCE(), text)
        case ev.InfluenceGiven(count=int(count)):
            text = orders.move(
                piece=names.some("influence", count),
                origin=say("Fenris's supply"),
                target=side.owning(names.home(ev.MAT)),
            )
            return Line(labels.INFLUENCE(), text)
        case ev.CardRevealed(card=card, purpose="mod") if state.own_deck:
            text = say("Shuffle card {card} back into {deck}.", card=card, deck=side.deck)
            return Line(labels.CARD(), text)
        case ev.CardRemoved(card=card) if state.own_deck:
            text = say(
                "Take card {card} out of {deck}, for the whole game.", card=card, deck=side.deck
            )
            return Line(labels.DECK(), text)
    return None


def _report(side: Side, event: Event) -> Line | None:
    name = side.name
    match event:
        case ev.InfluencePlaced(hex=hex):
            token, target = names.some("influence", 1), side.landing(hex)
            text = say("{Name} puts {pieces} on {target}.", name=name, pieces=token, target=target)
            return Line(labels.INFLUENCE(), text)
        case ev.InfluenceTaken(hex=hex):
            text = say("{Name} takes the Influence token on {hex}.", name=name, hex=hex)
            return Line(labels.INFLUENCE(), text)
        case ev.InfluenceGiven(count=int(count)):
            amount = names.amount("influence", count)
            text = say("{Name} gets {amount} for retreating.", name=name, amount=amount)
            return Line(labels.INFLUENCE(), text)
        case ev.ModTaken(kind=kind, benefit=benefit):
            return Line(labels.MODS(), _BENEFITS[benefit](mod=_MODS[kind](), name=name))
        case ev.CardRevealed(card=card, purpose="mod"):
            text = say("{Name} draws card {card} for the Mod.", name=name, card=card)
            return Line(labels.CARD(), text)
        case ev.CardRemoved(card=card):
            text = say("Card {card} leaves {deck} for the whole game.", card=card, deck=side.deck)
            return Line(labels.DECK(), text)
        case ev.PeaceBroken():
            text = say("{Name} has had its first clash, so scheme II no longer waits.", name=name)
            return Line(say_as("label", "Peace"), text)
    return None
