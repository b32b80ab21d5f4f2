"""Each Automa's deck as the player could know it: which cards are left, and never their order."""

from msgspec import Struct

from gameai.events.scythe import Faction
from gameai.games.scythe.rules import cards
from gameai.projections.scythe import State


class Deck(Struct, frozen=True):
    automa: Faction
    scheme: int
    unseen: list[int]
    discards: list[int]  # both piles, the latest last
    removed: list[int]
    last_card: int | None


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
