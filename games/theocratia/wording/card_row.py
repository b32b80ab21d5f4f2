"""The AI's cards in words. Only cards that the player draws need orders."""

from collections.abc import Iterator

from gameai.events import theocratia as ev
from gameai.events.common import Event
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.labels import fact, line
from gameai.projections.theocratia import State
from gameai.wording.narrator import Voice
from gameai.wording.text import Line, Message, Text, say

_OBSTACLES = {
    "limit": Message("The AI has built all the pyramids that it may."),
    "supply": Message("{Civilization} has no such building left."),
    "site": Message("{Civilization} has nowhere to build."),
    "token": Message("The AI has no transformation token left."),
    "garrison": Message("The {civilization} garrison is empty."),
    "target": Message("{Civilization} has nothing that it can attack."),
    "ruled_out": Message("As answered, {civilization} can't do that."),
}


def obstacle(id: str, civilization: str = "") -> Text:
    return _OBSTACLES[id](civilization=names.civilization(civilization))


def no_card() -> Text:
    return say("No card can be revealed, so by a house rule the AI tries the left, then the right.")


def tell(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    by_hand = state.options.own_deck and voice == "order"
    match event:
        case ev.CardRevealed(number, slot) if voice == "report":  # at the table, the row shows it
            facts = {"card": names.card(state, number), "slot": names.slot(slot)}
            yield fact("card", say("The AI reveals {card} in {slot}.", **facts))
        case ev.CardReplaced(number) if by_hand:
            removing = say("Remove {card} from the game.", card=names.cards([number]))
            yield line("card", removing, obstacle("limit"))
        case ev.CardReplaced(number):
            leaving = say("{Card} leaves the game.", card=names.cards([number]))
            yield fact("card", leaving, obstacle("limit"))
        case ev.CardSetAside(number, slot, civilization, cause):
            facts = {"card": names.card(state, number), "slot": names.slot(slot)}
            if by_hand:
                aside = say("Discard {card} from {slot}, and slide the rest right.", **facts)
            else:
                aside = say("The AI discards {card} from {slot}.", **facts)
            # After a question about one card, the player must see why another is played.
            told = line if by_hand or not state.by_ladder else fact
            yield told("card", aside, obstacle(cause, civilization))
        case ev.CardPlayed(number, slot):
            facts = {"card": names.card(state, number), "slot": names.slot(slot)}
            if by_hand:
                played = names.cards([number])
                text = say("It plays {card}: remove that, and slide the rest right.", card=played)
                yield line("card", text, place=f"card:{number}")
            else:
                text = say("The AI plays {card} from {slot}.", **facts)
                yield fact("card", text, place=f"card:{number}")
        case ev.DeckShuffled():
            yield _shuffled(event, by_hand)._replace(fact=not by_hand)
        case ev.DeckRanOut():
            yield fact("deck", no_card())


def put(card: Text, slot: str) -> Text:
    return say("Put {card} in {slot}.", card=card, slot=names.slot(slot))


def _shuffled(event: ev.DeckShuffled, by_hand: bool) -> Line:
    cards = names.cards(event.cards)
    if by_hand:
        shuffling = say("Shuffle {cards} into the deck.", cards=cards)
    else:
        shuffling = say("The AI shuffles {cards} into its deck.", cards=cards)
    if event.cause == "round":
        return line("deck", shuffling)
    why = say("That is a house rule, since the rulebook doesn't cover an empty deck.")
    return line("deck", shuffling, why)
