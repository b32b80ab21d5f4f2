"""A board: its territories, rivers, bases and Factory. The ids are ours, since none are printed."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path

import msgspec

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import BASE, BOARD, MAT, Hex, Layout, Place, Position
from gameai.rules.hexes import Grid

RESOURCES = {"forest": "wood", "farm": "food", "mountain": "metal", "tundra": "oil"}

TOKEN_THERE = Problem(
    "scythe.token_there", "{hex} has a token already.", "{step} lists what gameai has on the board."
)
NO_BASE = Problem("scythe.no_base", "This board has no base {typed}.", "Its bases are {bases}.")


class Board:
    """A layout, and what follows from it. A `name` is that of a territory or of a base."""

    def __init__(self, layout: Layout) -> None:
        territories = layout.territories
        self.layout = layout
        self.terrain = {hex.id: hex.terrain for hex in territories}
        self.hexes = tuple(self.terrain)  # in reading order (S23), which the ids need not be in
        self.tunnels = tuple(hex.id for hex in territories if hex.tunnel)
        self.encounters = tuple(hex.id for hex in territories if hex.encounter)
        self.factory = next(hex.id for hex in territories if hex.terrain == "factory")
        self.bases = {base.id: base for base in layout.bases}  # clockwise
        self.rivers = frozenset(layout.rivers)
        self.grid = Grid(
            {hex.id: (hex.q, hex.r) for hex in territories}
            | {base.id: (base.q, base.r) for base in layout.bases}
        )
        self._rank = {hex: rank for rank, hex in enumerate(self.hexes)}
        self._touching: dict[str, frozenset[Hex]] = {}

    @property
    def own_layout(self) -> Layout | None:
        """What a position stores, which is nothing for the standard board under any name."""
        unnamed = msgspec.structs.replace(self.layout, name="")
        return None if unnamed == standard().layout else self.layout

    def rank(self, place: Place) -> int:
        """Its number in reading order. What is no territory comes last."""
        return self._rank.get(place, len(self.hexes))

    def in_order(self, places: Iterable[Place]) -> list[Place]:
        return sorted(places, key=self.rank)

    def distance(self, name: str, other: str) -> int:
        """In plain steps, across water and holes alike (S22, V3)."""
        return self.grid.distance(name, other)

    def nearest(self, name: str, others: Iterable[str]) -> int:
        """The distance to the closest of them."""
        return min(self.grid.distance(name, other) for other in others)

    def touching(self, name: str) -> frozenset[Hex]:
        if name not in self._touching:
            self._touching[name] = frozenset(self.terrain.keys() & self.grid.neighbours(name))
        return self._touching[name]

    def neighborhood(self, place: Place) -> frozenset[Hex]:
        """Of a unit on that place (S20). On a base it has none (S21)."""
        return self.touching(place) | {place} if place in self.terrain else frozenset()

    def on_land(self, places: Iterable[Place]) -> list[Hex]:
        """The territories among these places, but no lake."""
        return self.in_order({hex for hex in places if self.terrain.get(hex, "lake") != "lake"})

    def has_river(self, name: str, other: str) -> bool:
        return (name, other) in self.rivers or (other, name) in self.rivers

    def is_dry(self, name: str, hex: Hex) -> bool:
        """Whether one can walk from there to the territory next to it."""
        return self.terrain[hex] != "lake" and not self.has_river(name, hex)

    def home_region(self, base: str) -> frozenset[Hex]:
        """What can be walked to from a base with no river, lake or tunnel (S24, V4)."""
        return self._flood(base, lambda at, hex: self.is_dry(at, hex) and hex not in self.tunnels)

    def _flood(self, start: str, can_step: Callable[[str, Hex], bool]) -> frozenset[Hex]:
        region: set[Hex] = set()
        frontier = [start]
        while frontier:
            here = frontier.pop()
            found = {hex for hex in self.touching(here) - region if can_step(here, hex)}
            region |= found
            frontier += found
        return frozenset(region)

    @cached_property
    def seats(self) -> list[str]:
        """The bases that a faction can sit at. A tile that is left out may strand others (V2)."""
        return [base for base in self.bases if not self.why_unused(base)]

    def why_unused(self, base: str) -> Impossible | None:
        if not any(self.is_dry(base, hex) for hex in self.touching(base)):
            return Impossible(
                "scythe.base_cut_off",
                "No worker could walk out of the base {base}.",
                "It needs land beside it, with no river between.",
                base=base,
            )
        if not self.touching(base) & self._mainland:
            return Impossible(
                "scythe.base_unreachable",
                "No chain of hexes leads from the base {base} to the Factory.",
                "Fill the gap, or use another base.",
                base=base,
            )
        return None

    @cached_property
    def _mainland(self) -> frozenset[Hex]:
        """The territories that no holes part from the Factory."""
        return self._flood(self.factory, lambda at, hex: True) | {self.factory}

    def find_hex(self, word: str) -> Hex | None:
        """The territory with this id in any letter case, or the Factory by that name."""
        typed = word.strip().casefold()
        if typed == "factory":
            return self.factory
        return self._by_folded_id.get(typed)

    @cached_property
    def _by_folded_id(self) -> dict[str, Hex]:
        return {hex.casefold(): hex for hex in reversed(self.hexes)}

    def read_hex(self, word: str) -> Hex:
        if hex := self.find_hex(word):
            return hex
        first, last = self.hexes[0], self.hexes[-1]
        if near := self._nearest_id(word.strip().upper()):
            raise Unreadable(
                "scythe.no_hex_but_near",
                "There is no hex {typed}.",
                "Did you mean {near}? {step} shows them all.",
                step="status",
                typed=word,
                near=near,
            )
        raise Unreadable(
            "scythe.no_hex",
            "There is no hex {typed}.",
            "Hexes run from {first} to {last}, as {step} shows.",
            step="status",
            typed=word,
            first=first,
            last=last,
        )

    def read_place(self, word: str) -> Place:
        """Another's base is a place too, since Crimea's Wayfare can take a unit there."""
        others = {name.casefold(): name for name in (BASE, MAT, BOARD, *self.bases)}
        return others.get(word.strip().casefold()) or self.read_hex(word)

    def read_base(self, word: str) -> str:
        typed = word.strip().casefold()
        begun = [base for base in self.bases if typed and base.casefold().startswith(typed)]
        found = [base for base in begun if base.casefold() == typed] or begun
        if len(found) != 1:
            raise Unreadable(*NO_BASE, typed=word, bases=list(self.bases))
        return found[0]

    def _nearest_id(self, typed: str) -> Hex | None:
        shape = re.fullmatch(r"([A-Z])(\d{1,3})|(\d)([A-Z])", typed, re.ASCII)
        if not shape:
            return None
        row, number = ord(shape[1] or shape[4]), int(shape[2] or shape[3])
        alike = [hex for hex in self.hexes if re.fullmatch(r"[A-Z]\d+", hex, re.ASCII)]
        return min(
            alike,
            key=lambda hex: (abs(ord(hex[0]) - row), abs(int(hex[1:]) - number)),
            default=None,
        )


@cache
def standard() -> Board:
    data = Path(__file__).with_name("board.json").read_bytes()
    return Board(msgspec.json.decode(data, type=Layout))


_laid_out = lru_cache(maxsize=8)(Board)


def board_of(position: Position) -> Board:
    return _laid_out(position.layout) if position.layout else standard()
