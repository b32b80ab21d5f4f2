"""What is left in an Automa's deck."""

from collections.abc import Iterator

from gameai.events.scythe import Position
from gameai.games.scythe.app.deck import Deck, is_skipped
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names, signs
from gameai.wording import Heading, Line, Text, joined, say, say_counted


def heading(deck: Deck) -> Heading:
    title = say_counted(
        "{Name} has {count} card left to draw, in any order",
        "{Name} has {count} cards left to draw, in any order",
        count=len(deck.unseen),
        name=names.faction(deck.automa),
    )
    return Heading(title, (names.scheme(deck.scheme),))


def unseen(position: Position, deck: Deck) -> Iterator[Line]:
    automa = position.players[deck.automa]
    brackets = (deck.automa, *automa.borrows)
    for card in map(cards.card, deck.unseen):
        half = card.schemes[deck.scheme - 1]
        number = f"{card.number:>2}{' ★' if card.star else ''}"
        if is_skipped(position, deck, card.number):
            yield Line(f"{card.number:>2}", say("skips the turn"))
        else:
            yield Line(number, " │ ".join(signs.card_rows(half, brackets)))


def piles(deck: Deck) -> Iterator[Text]:
    if deck.discards:
        yield say("Discarded: {numbers}.", numbers=joined(deck.discards))
    if deck.removed:
        yield say("Out of the game: {numbers}.", numbers=joined(deck.removed))
    if not deck.unseen:
        yield say("The next draw shuffles them all.")
