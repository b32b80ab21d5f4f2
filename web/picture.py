"""What each game provides to be drawn, in the replay and at the live table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from markupsafe import Markup

from gameai.app.game import part
from gameai.events import Events
from gameai.projections import S
from gameai.web.svg import Box, group, use

MAP = "map"  # the id of the figure with the hexes, which is the one that can be turned


class Figure(NamedTuple):
    """One drawing, whole."""

    id: str
    label: str
    box: Box
    # From the bottom up. The replay keeps one copy of each shape that its steps have in common,
    # and not the order within a layer, so a layer's shapes shouldn't overlap.
    layers: Sequence[Sequence[Markup]]


class Standing(NamedTuple):
    name: str
    initial: str
    colour: str
    facts: str


class Picture(Generic[S]):
    """By default there is nothing to draw, and the pages show the words alone."""

    symbols: Mapping[str, Markup] = {}  # by name, for `svg.use`

    def figures(self, state: S, events: Events) -> Sequence[Figure]:
        """With what these events changed marked."""
        return ()

    def piece(self, symbol: str, side: str) -> Markup:
        """To stand beside a line about it. It is about 40 across, and centred on 0, 0."""
        if symbol not in self.symbols:
            return Markup()
        return group((0, 0), use(symbol, style="piece" if side else "blank"), colour=side or None)

    def hexes(self, state: S) -> Iterable[str]:
        """The keys of the hexes that a reason can point at."""
        return ()

    def standings(self, state: S) -> Iterable[Standing]:
        return ()

    def key(self, state: S) -> Iterable[tuple[Markup, str]]:
        """Samples with their meanings. Each is 40 across, and centred on 0, 0."""
        return ()

    def notes(self, state: S) -> Iterable[str]:
        """What a reader should know, above all what is unofficial."""
        return ()


def picture_of(game: str) -> Picture[Any]:
    found: Picture[Any] = part(game, "page.picture", "PICTURE", Picture())
    return found
