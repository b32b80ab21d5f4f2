"""The events of The Rise of Fenris, in both voices: Influence, Mods and the Peace track."""

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.games.scythe.wording import names, orders, places
from gameai.games.scythe.wording.sides import Side
from gameai.wording import Line, Message, Term, Text, say
from gameai.wording.narrator import Voice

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


def tell(side: Side, event: Event, voice: Voice) -> list[Line]:
    if voice == "order" and (order := _order(side, event)):
        return [side.line(event, order)]
    report = _report(side.reported, event)
    return [side.line(event, report, fact=True)] if report else []


def _order(side: Side, event: Event) -> Text | None:
    match event:
        case ev.InfluencePlaced(hex=hex):
            under = side.human or hex == side.player.character
            target = side.place(hex) if under else places.located(side.board, hex)
            return orders.put(names.some("influence", 1), target)
        case ev.InfluenceTaken(hex=hex):
            return orders.move(
                piece=say("the Influence token"),
                origin=hex,
                target=side.owning(names.home(ev.MAT)),
            )
        case ev.InfluenceGiven(count=int(count)):
            return orders.move(
                piece=names.some("influence", count),
                origin=say("Fenris's supply"),
                target=side.owning(names.home(ev.MAT)),
            )
        case ev.CardRevealed(card=card, purpose="mod") if side.state.own_deck:
            return say("Shuffle card {card} back into {deck}.", card=card, deck=side.deck)
        case ev.CardRemoved(card=card) if side.state.own_deck:
            return say(
                "Take card {card} out of {deck}, for the whole game.", card=card, deck=side.deck
            )
    return None


def _report(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.InfluencePlaced(hex=hex):
            token, target = names.some("influence", 1), side.landing(hex)
            return say("{Name} puts {pieces} on {target}.", name=name, pieces=token, target=target)
        case ev.InfluenceTaken(hex=hex):
            return say("{Name} takes the Influence token on {hex}.", name=name, hex=hex)
        case ev.InfluenceGiven(count=int(count)):
            amount = names.amount("influence", count)
            return say("{Name} gets {amount} for retreating.", name=name, amount=amount)
        case ev.ModTaken(kind=kind, benefit=benefit):
            return _BENEFITS[benefit](mod=_MODS[kind](), name=name)
        case ev.CardRevealed(card=card, purpose="mod"):
            return say("{Name} draws card {card} for the Mod.", name=name, card=card)
        case ev.CardRemoved(card=card):
            return say("Card {card} leaves {deck} for the whole game.", card=card, deck=side.deck)
        case ev.PeaceBroken():
            return say("{Name} has had its first clash, so scheme II no longer waits.", name=name)
    return None
