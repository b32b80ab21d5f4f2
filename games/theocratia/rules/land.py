"""The owner's map: where its hexes lie, and the tests that choose among them (T25, T26, T34)."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Literal

from gameai.events import theocratia as ev
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Civilization, Hex, HexName, Side
from gameai.projections.theocratia import State
from gameai.rules.choice import Narrowing, Test, least
from gameai.rules.hexes import Axial, Grid

Warriors = Literal[1, 2, 3]

SUPPLY = {"house": 5, "factory": 3, "barracks": 3, "pyramid": 2}  # of each civilization
# To attack one (T33).
WARRIORS: dict[str, Warriors] = {ev.MONSTER: 1, "house": 2, "factory": 3, "barracks": 3}
BEARINGS = {"up": 0, "right": 90, "down": 180, "left": 270}  # of a map's north, as it is drawn


def name(row: int, column: int) -> HexName:
    """Both count from 0."""
    return f"{chr(ord('A') + row)}{column + 1}"


@cache
def place(name: HexName) -> Axial:
    row = ord(name[0]) - ord("A")
    return int(name[1:]) - 1 - row // 2, row


def extent(names: Collection[HexName]) -> tuple[int, int]:
    """How many rows and columns they take up, from A1 on."""
    rows = max((place(name)[1] + 1 for name in names), default=0)
    return rows, max((int(name[1:]) for name in names), default=0)


def grid(names: Iterable[HexName]) -> Grid:
    return Grid({name: place(name) for name in names})


def read_hex(word: str, hexes: Mapping[HexName, Hex]) -> HexName:
    if (name := word.strip().upper()) not in hexes:
        raise Unreadable(
            "theocratia.not_a_hex",
            "{typed} is not a hex of this map.",
            "Type a row letter and a number, like {hex}. {step} draws them.",
            step="map",
            typed=word,
            hex=next(iter(hexes)),
        )
    return name


def fortress(hexes: Mapping[HexName, Hex], civilization: Civilization) -> HexName:
    return built(hexes, civilization, FORTRESS)[0]


def built(hexes: Mapping[HexName, Hex], civilization: Civilization, piece: str) -> list[HexName]:
    return [n for n, h in hexes.items() if (h.piece, h.civilization) == (piece, civilization)]


def classes(state: State) -> tuple[str, ...]:
    """The kinds of hex, in the order in which the AI attacks and transforms them (T26)."""
    neutral = (PLAINS, DESERT, "unplayed")
    return ("player", *neutral) if state.hard else (*neutral, "player")


class Search:
    """The map as seen from the fortress of the civilization that acts."""

    def __init__(self, state: State, civilization: Civilization, arrow: Side) -> None:
        self.state = state
        self.civilization = civilization
        self.arrow = arrow
        self.grid = grid(state.hexes)
        self.fortress = fortress(state.hexes, civilization)
        self.about = {"civilization": civilization, "arrow": arrow}

    def is_own(self, name: HexName) -> bool:
        return self.state.hexes[name].ground == self.state.colour

    def is_free(self, name: HexName) -> bool:
        return self.state.hexes[name].piece is None

    def touches_building(self, name: HexName) -> bool:
        near = self.grid.neighbours(name)
        return any(self.state.hexes[other].civilization == self.civilization for other in near)

    def class_of(self, name: HexName) -> str:
        ground = self.state.hexes[name].ground
        if ground in (PLAINS, DESERT):
            return ground
        return "player" if ground in self.state.players else "unplayed"

    def by_class(self, left: tuple[str, ...]) -> Narrowing | None:
        best = min(map(self.class_of, left), key=classes(self.state).index)
        kept = tuple(name for name in left if self.class_of(name) == best)
        return Narrowing(best, kept) if left[1:] else None

    @property
    def nearest(self) -> tuple[Test, Test]:
        """Always leaves one, since no two hexes share both their distance and their bearing."""
        return (
            least("nearest", lambda name: self.grid.distance(self.fortress, name)),
            least("clockwise" if self.arrow == "right" else "counter-clockwise", self._sweep),
        )

    def _sweep(self, name: HexName) -> int:
        north = BEARINGS[self.state.options.map.north if self.state.options.map else "up"]
        degrees = self.grid.bearing(self.fortress, name) - north
        return (degrees if self.arrow == "right" else -degrees) % 360
