"""Each Automa's deck as the player could know it: which cards are left, and never their order."""

from msgspec import Struct

from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.automa import skips
from gameai.projections.scythe import State


class Deck(Struct, frozen=True):
    automa: Faction
    scheme: int
    unseen: list[int]
    discards: list[int]  # both piles, the latest last
    removed: list[int]
    last_card: int | None


def is_skipped(position: Position, deck: Deck, number: int) -> bool:
    """Whether the Automa would skip its turn on that card."""
    half = cards.card(number).schemes[deck.scheme - 1]
    return skips(position, position.players[deck.automa], half)


def decks(state: State) -> list[Deck]:
    return [
        Deck(
            faction,
            cards.scheme(automa),
            cards.unseen(automa),
            list(automa.discards),
            list(automa.removed),
            automa.last_card,
        )
        for faction, automa in state.position.players.items()
        if automa.level
    ]
