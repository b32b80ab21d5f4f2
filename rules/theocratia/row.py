"""The AI's deck and its row of cards (T11 to T15, T17)."""

from functools import partial

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.refusal import Impossible, listing
from gameai.events.theocratia import AI, Card, CardNumber, Slot
from gameai.projections.theocratia import State
from gameai.rules.theocratia import cards, facts
from gameai.rules.theocratia.facts import Table


def pyramid_limit(state: State) -> int:
    return 3 if state.solo else 2


def at_pyramid_limit(state: State) -> bool:
    return sum(state.position.pyramids.values()) >= pyramid_limit(state)


def cards_left(state: State) -> int | None:
    """How many cards the deck holds now, once its size is known."""
    size = state.facts.get("deck_size")
    return None if size is None else max(0, size - len(state.position.out))


def is_known(state: State) -> bool:
    return len(state.deck) >= state.facts.get("deck_size", ev.MAX_CARD)


def drawable(state: State) -> list[CardNumber]:
    """The cards that the next draw could bring."""
    if cards_left(state) == 0:
        return []
    unlimited = state.options.own_deck and not is_known(state)
    deck = range(1, ev.MAX_CARD + 1) if unlimited else state.deck
    return sorted(set(deck).difference(state.position.out))


def face(table: Table, number: CardNumber) -> Card:
    state = table.state
    if number not in state.faces:
        question = Asked("face", cards.FACE_EXAMPLE, AI, about={"card": str(number)})
        table.record(ev.FaceLearnt(*facts.ask(table, question, partial(cards.read_face, number))))
    elif number not in state.deck:
        table.record(ev.FaceLearnt(state.faces[number], recalled=True))
    return state.faces[number]


class Dealer:
    """Reveals cards during one turn or one round's start, which may reshuffle only once (T17)."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.may_reshuffle = True

    def fill(self) -> None:
        for slot in cards.SIDES:
            if slot not in self.table.state.position.slots:
                self.reveal(slot)

    def reveal(self, slot: Slot) -> Card | None:
        table = self.table
        while number := self._draw(slot):
            table.record(ev.CardRevealed(number, slot))
            card = face(table, number)
            self._learn_size()
            if card.action != "pyramid" or not at_pyramid_limit(table.state):
                return card
            table.record(ev.CardReplaced(number))
        return None

    def _learn_size(self) -> None:
        # With fewer cards seen than any game needs, the deck can be neither empty nor all known.
        state = self.table.state
        if len(state.deck) >= facts.smallest_deck(state.options.humans):
            facts.number(self.table, "deck_size")

    def _draw(self, slot: Slot) -> CardNumber | None:
        table, state = self.table, self.table.state
        self._learn_size()
        if not drawable(state) and state.position.aside and self.may_reshuffle:
            self.may_reshuffle = False
            table.record(ev.DeckShuffled("empty", tuple(sorted(state.position.aside))))
        if not (deck := drawable(state)):
            return None
        if not state.options.own_deck:
            return table.pick(AI, state.draws, deck)
        example = min(deck, key=lambda number: number not in state.deck)
        question = Asked("card", str(example), AI, tuple(map(str, deck)), {"slot": slot})
        return table.ask(question, partial(_read_drawn, state))


def _read_drawn(state: State, text: str) -> CardNumber:
    number, position = cards.read_number(text), state.position
    if number in drawable(state):
        return number
    if number not in position.out:
        style = state.options.style.title()
        raise Impossible(
            f"Card {number} is not in {style}'s deck, which has {listing(sorted(state.deck))}.",
            "Check the number. If it has more, `gameai undo`, then `gameai fix deck_size N`.",
        )
    where = "has already been played or replaced"
    if number not in position.gone:
        where = "was set aside" if number in position.aside else "is in the row already"
    raise Impossible(f"Card {number} {where}.", "Type the number of the card that you just drew.")
