"""The state, and what each event does to it. No rule belongs here, so old logs replay as played."""

from gameai.projections import GameState, Projection

from .events import EVENTS, TREES, CardRevealed, DeckShuffled, FruitPicked, Tree

FRUIT_ON_A_TREE = 6


class State(GameState):
    trees: dict[Tree, int]
    baskets: dict[str, int] = {}  # by seat
    discards: list[int] = []
    draws: int = 0  # of all time, so that each draw has a chance of its own


PROJECTION = Projection(lambda started: State(dict.fromkeys(TREES, FRUIT_ON_A_TREE)), EVENTS)


@PROJECTION.on(CardRevealed)
def _reveal(state: State, event: CardRevealed) -> None:
    state.discards.append(event.card)
    state.draws += 1


@PROJECTION.on(DeckShuffled)
def _shuffle(state: State, event: DeckShuffled) -> None:
    state.discards.clear()


@PROJECTION.on(FruitPicked)
def _pick(state: State, event: FruitPicked) -> None:
    state.trees[event.tree] -= event.count
    state.baskets[event.seat] = state.baskets.get(event.seat, 0) + event.count
