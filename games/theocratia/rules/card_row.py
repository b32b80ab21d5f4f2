"""The AI's deck and its row of cards (T11 to T15, T17)."""

from functools import partial

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.refusal import Impossible, NextStep
from gameai.events.theocratia import AI, Card, CardNumber, Slot
from gameai.games.theocratia.rules import box_facts, cards
from gameai.games.theocratia.rules.box_facts import Table
from gameai.projections.theocratia import State


def at_pyramid_limit(state: State) -> bool:
    return sum(state.position.pyramids.values()) >= state.pyramid_limit


def is_known(state: State) -> bool:
    return len(state.deck) >= state.facts.get("deck_size", ev.MAX_CARD)


def drawable(state: State) -> list[CardNumber]:
    """The cards that the next draw could bring."""
    if state.cards_left == 0:
        return []
    unlimited = state.options.own_deck and not is_known(state)
    deck = range(1, ev.MAX_CARD + 1) if unlimited else state.deck
    return sorted(set(deck).difference(state.position.out))


def face(table: Table, number: CardNumber) -> Card:
    state = table.state
    if number not in state.faces:
        question = Asked("face", cards.FACE_EXAMPLE, AI, about={"card": str(number)})
        table.record(
            ev.FaceLearnt(*box_facts.ask(table, question, partial(cards.read_face, number)))
        )
    elif number not in state.deck:
        table.record(ev.FaceLearnt(state.faces[number], recalled=True))
    return state.faces[number]


class Dealer:
    """Reveals cards during one turn or one round's start, which may reshuffle only once (T17)."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.may_reshuffle = True

    def fill(self, *slots: Slot) -> bool:
        """Reveal a card into each of these slots that is empty. Tell whether there were enough."""
        table, state = self.table, self.table.state
        while gaps := [slot for slot in slots if slot not in state.position.slots]:
            if self._learn_size() or self._reshuffle():
                continue  # a correction may have come with it
            if not drawable(state):
                return False
            number = self._draw(gaps[0])
            table.record(ev.CardRevealed(number, gaps[0]))
            face(table, number)
            self._learn_size()
            is_pyramid = state.faces[number].action == "pyramid"
            if is_pyramid and at_pyramid_limit(state) and number in state.position.slots.values():
                table.record(ev.CardReplaced(number))
        return True

    def _learn_size(self) -> bool:
        # With fewer cards seen than any game needs, the deck can be neither empty nor all known.
        state = self.table.state
        needed = len(state.deck) >= box_facts.smallest_deck(state.options.humans)
        if not needed or "deck_size" in state.facts:
            return False
        box_facts.number(self.table, "deck_size")
        return True

    def _reshuffle(self) -> bool:
        state = self.table.state
        if drawable(state) or not state.position.aside or not self.may_reshuffle:
            return False
        self.may_reshuffle = False
        self.table.record(ev.DeckShuffled("empty", tuple(sorted(state.position.aside))))
        return True

    def _draw(self, slot: Slot) -> CardNumber:
        table, state = self.table, self.table.state
        deck = drawable(state)
        if not state.options.own_deck:
            return table.pick(AI, state.draws, deck)
        number = min(deck, key=lambda number: number not in state.deck)
        with_face = state.asks_little and number not in state.faces
        example = f"{number} {cards.FACE_EXAMPLE}" if with_face else str(number)
        question = Asked("card", example, AI, tuple(map(str, deck)), {"slot": slot})
        number, shown = table.ask(question, partial(_read_card, state))
        if shown and number not in state.faces:
            table.record(ev.FaceLearnt(shown))
        return number


def _read_card(state: State, text: str) -> tuple[CardNumber, Card | None]:
    """Its number, and its face if that follows."""
    word, rest = cards.split_number(text)
    number = _read_drawn(state, word if rest else text)
    shown = cards.read_face(number, rest) if rest else None
    known = state.faces.get(number)
    if shown and known and not cards.alike(shown, known):
        raise Impossible(
            "theocratia.face_differs",
            "gameai knows card {card} as {example}.",
            "Check the number. If gameai is wrong, {step} corrects it.",
            step=NextStep("fix", ("card", str(number), *cards.face_text(shown).split())),
            card=number,
            example=cards.face_text(known),
        )
    return number, shown


def _read_drawn(state: State, text: str) -> CardNumber:
    number, position = cards.read_number(text), state.position
    if number in drawable(state):
        return number
    if number in position.gone:
        raise Impossible(
            "theocratia.card_is_gone",
            "Card {card} has already left the game.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    if number in position.aside:
        raise Impossible(
            "theocratia.card_is_aside",
            "Card {card} was set aside.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    if number in position.out:
        raise Impossible(
            "theocratia.card_is_in_row",
            "Card {card} is in the row already.",
            "Type the number of the card that you just drew.",
            card=number,
        )
    enlarge = NextStep("fix", ("deck_size", str(len(state.deck) + 1)))
    raise Impossible(
        "theocratia.deck_is_whole",
        "Card {card} is not in this deck, which has {cards}.",
        "Check the number. If the deck is larger, {step} makes room.",
        step=enlarge,
        card=number,
        cards=sorted(state.deck),
    )
