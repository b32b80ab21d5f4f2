"""Scythe as the replay and the live table draw it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from gameai.app.game import Events
from gameai.events.scythe import Position
from gameai.games.scythe.page import automa, legend, mapped, pieces
from gameai.games.scythe.page.no_map import drawing as no_map
from gameai.games.scythe.wording import names
from gameai.games.scythe.wording import picture as words
from gameai.projections.scythe import State
from gameai.web.picture import Figure, Picture, Standing
from gameai.wording.text import Template


class _Way(NamedTuple):
    """What depends on whether the game has a map."""

    figures: Callable[[Position, Events], Iterable[Figure]]
    legend: Callable[[Position], Iterable[tuple[Markup, str]]]
    hexes: tuple[str, ...]
    notes: tuple[Template, ...] = ()


def _way(state: State) -> _Way:
    if state.position.mapped:
        return _Way(_map_and_cards, legend.on_the_map, state.position.hexes)
    return _Way(no_map.figures, no_map.key, (), (words.NO_MAP,))


def _map_and_cards(position: Position, events: Events) -> Iterator[Figure]:
    yield mapped.figure(position, events)
    for faction in position.automas:
        yield automa.figure(faction, position.players[faction], events)


class ScythePicture(Picture[State]):
    symbols = pieces.SYMBOLS

    def figures(self, state: State, events: Events) -> list[Figure]:
        return list(_way(state).figures(state.position, events))

    def piece(self, symbol: str, side: str) -> Markup:
        return pieces.named(symbol, side)

    def hexes(self, state: State) -> tuple[str, ...]:
        return _way(state).hexes

    def standings(self, state: State) -> Iterator[Standing]:
        for faction, player in state.position.players.items():
            name, initial = names.faction(faction), pieces.initial(faction)
            yield Standing(name, initial, faction, words.standing(player))

    def key(self, state: State) -> Iterator[tuple[Markup, str]]:
        return legend.key(state.position, _way(state).legend(state.position))

    def notes(self, state: State) -> list[str]:
        return [note() for note in _way(state).notes]


PICTURE = ScythePicture()
