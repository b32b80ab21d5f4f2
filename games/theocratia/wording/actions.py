"""The AI's cards, its die, its festivals and its worship in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from gameai.events import Event
from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Message, Text, say, say_counted
from gameai.wording.commands import command, command_with_line
from gameai.wording.narrator import Voice

_OBSTACLES = {
    "limit": Message("The AI has built all the pyramids that it may."),
    "supply": Message("{Civilization} has no such building left."),
    "site": Message("{Civilization} has nowhere to build."),
    "token": Message("The AI has no transformation token left."),
    "garrison": Message("The {civilization} garrison is empty."),
    "target": Message("{Civilization} has nothing that it can attack."),
    "ruled_out": Message("As answered, {civilization} can't do that."),
}
_WHICH_DIE = {
    None: Message("the {die}"),
    "left": Message("the leftmost {die}"),
    "right": Message("the rightmost {die}"),
}
_WHICH_TOKEN = {
    "left": Message("the leftmost pyramid token beside the {civilization} row"),
    "right": Message("the rightmost pyramid token beside the {civilization} row"),
}
_CAUSES = {
    "power_card": Message("That is for the power card."),
    "overflow": Message("It moves instead, as the lowest of the others."),
}


def tell(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    order = voice == "order"
    match event:
        case ev.DieTaken():
            yield take_die(event, order=order)
        case ev.PowerCardDiscarded(civilization):
            giver = names.civilization(civilization)
            if order:
                text = say("Discard the top power card, which {giver} gives the AI.", giver=giver)
            else:
                text = say("The AI discards a power card from {giver}.", giver=giver)
            yield line("card", text)
        case ev.PyramidTokenDiscarded() if order:
            text = say("Discard {token}.", token=pyramid_token(event))
            yield line("token", text, place=f"row:{event.civilization}")
        case ev.PyramidTokenDiscarded():
            yield line("token", say("The AI discards {token}.", token=pyramid_token(event)))
        case ev.FestivalHeld():
            yield from _festival(state, event, order)
        case ev.FestivalOrdered(civilization, size):
            yield _held(civilization, size)
            if order:
                yield _order_of_spending(state, civilization)
        case ev.PriestMoved(civilization):
            yield replace(
                _priest(state, event, order), places=(f"priest:{civilization}",), side=civilization
            )
        case ev.PriestGivenUp(civilization, worth):
            text = _given_up(priest(civilization), worth, order)
            yield line("priest", text, place=f"priest:{civilization}")
        case _:
            yield from _cards(state, event, voice)


def pyramid_token(event: ev.PyramidTokenDiscarded) -> Text:
    return _WHICH_TOKEN[event.side](civilization=names.civilization(event.civilization))


def priest(civilization: str) -> Text:
    return say("the AI's {civilization} priest", civilization=names.civilization(civilization))


def take_die(event: ev.DieTaken, *, order: bool = True) -> Line:
    return line("die", _die(event, order), place=f"row:{event.acting}", side=event.civilization)


def _die(event: ev.DieTaken, order: bool) -> Text:
    die = _WHICH_DIE[event.side](die=names.die(event.die))
    facts = {"die": die, "value": event.turned_to, "civilization": names.civilization(event.acting)}
    if order and event.turned_to:
        return say("Turn {die} to {value}, and add it to its row.", **facts)
    if order and event.acting == event.civilization:
        return say("Add {die} to its row.", **facts)
    if order:
        return say("Take {die} and add it to the {civilization} row.", **facts)
    if event.turned_to:
        return say("The AI takes {die} and turns it to {value}.", **facts)
    return say("The AI takes {die}.", **facts)


def add_crystal(civilization: str) -> Line:
    text = say(
        "Give {civilization} a crystal (our reading).",
        civilization=names.civilization(civilization),
    )
    return line("crystals", text)


def after_a_war(state: State, civilization: str) -> Iterator[Text]:
    """T27 and T28."""
    yield say("Other effects: base rules. The AI discards cards, and gets no cosmo or corruption.")
    if state.hard:
        # Its last turn runs on to the end, and only a correction can come between.
        noting = (
            command("fix")
            if seats.ai_is_done(state)
            else command_with_line("move_power", "theocratia", f"power {civilization[0]}")
        )
        yield say("For a card it gets 1 worship: {entry}.", entry=noting)


def _held(civilization: str, size: int) -> Line:
    name = names.civilization(civilization)
    text = say("{Civilization} holds a festival of size {size}.", civilization=name, size=size)
    return fact("festival", text, side=civilization)


def _order_of_spending(state: State, civilization: str) -> Line:
    """T36 to T38."""
    moving = say(
        "Move the crystals due by the base rules from the {civilization} store to its chronicle.",
        civilization=names.civilization(civilization),
    )
    if not state.solo:
        order = say(
            "If green and black are enough, spend only those. Else spend all of the humans' "
            "colours too, even beyond what is due. Our reading: green goes first, and the humans' "
            "only if the AI's colour and then the unplayed ones fall short as well."
        )
    elif state.hard:
        order = say(
            "Spend the AI's colour, then green and unplayed colours, then black, then yours."
        )
    else:
        order = say(
            "Spend the AI's colour, then green and unplayed colours, then yours, then black."
        )
    shortage = say("With too few, spend them all: the festival still counts.")
    return line("crystals", moving, order, shortage)


def _festival(state: State, event: ev.FestivalHeld, order: bool) -> Iterator[Line]:
    name, crystals = names.civilization(event.civilization), names.crystals(state, event.spent)
    yield _held(event.civilization, event.size)
    if not event.spent and event.due:
        spending = say("Its store is empty, but the festival still counts.")
    elif not event.spent:
        spending = say("No crystal is spent.")
    elif order:
        spending = say(
            "Move {crystals} from the {civilization} store to its chronicle.",
            crystals=crystals,
            civilization=name,
        )
    else:
        spending = say("It spends {crystals}.", crystals=crystals)
    is_short = event.spent and sum(event.spent.values()) < event.due
    shortage = say("That empties the store, but the festival still counts.") if is_short else ""
    yield (line if event.spent else fact)("crystals", spending, shortage)


def _priest(state: State, event: ev.PriestMoved, order: bool) -> Line:
    steps = event.now - event.was
    facts = {"priest": priest(event.civilization), "space": event.now}
    if not steps:
        moving = say("{Priest} stays on the last space.", **facts)
    elif order:
        moving = say_counted(
            "Move {priest} {count} step, to {space}.",
            "Move {priest} {count} steps, to {space}.",
            count=steps,
            **facts,
        )
    else:
        moving = say_counted(
            "{Priest} moves {count} step, to {space}.",
            "{Priest} moves {count} steps, to {space}.",
            count=steps,
            **facts,
        )
    if steps < event.worship:
        why = say(
            "The track ends there, though it gains {worship}.", worship=names.worship(event.worship)
        )
        return (line if steps else fact)("priest", moving, why)
    cause = _CAUSES[event.cause]() if event.cause in _CAUSES else ""
    if event.cause == "overflow" and state.reading("T40") == "spare":
        return line("priest", moving, cause, say("Our reading: points to spare count too."))
    return line("priest", moving, cause)


def _given_up(priest: Text, worth: int, order: bool) -> Text:
    if order:
        return say_counted(
            "Remove {priest}, worth {count} point.",
            "Remove {priest}, worth {count} points.",
            count=worth,
            priest=priest,
        )
    return say_counted(
        "{Priest} is given up, worth {count} point.",
        "{Priest} is given up, worth {count} points.",
        count=worth,
        priest=priest,
    )


def obstacle(id: str, civilization: str = "") -> Text:
    return _OBSTACLES[id](civilization=names.civilization(civilization))


def no_card() -> Text:
    return say("No card can be revealed, so by a house rule the AI tries the left, then the right.")


def _cards(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    """Only cards that the player draws need orders."""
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
            yield replace(_shuffled(event, by_hand), fact=not by_hand)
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
