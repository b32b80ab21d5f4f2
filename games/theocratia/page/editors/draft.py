"""A map that is being painted, which may lack anything."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gameai.events import theocratia as ev
from gameai.events.theocratia import (
    CIVILIZATIONS,
    DESERT,
    FORTRESS,
    MAX_SIDE,
    MONSTER,
    PLAINS,
    Colour,
    Hex,
    HexName,
    Map,
)
from gameai.games.theocratia.rules import facts, land

NO_HEX, REMOVE = "-", "remove"

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class Draft(Struct):
    hexes: dict[HexName, Hex] = {}
    rows: Side = 7
    columns: Side = 8
    north: ev.North = "up"
    source: str = "empty"
    added: list[Colour] = []  # offered besides the usual ones
    unpainted: list[Colour] = []  # player colours of the source that none of its hexes has
    tab: Literal["ground", "pieces", "map"] = "ground"
    ground: str = PLAINS  # these three are the tools in hand
    piece: str = FORTRESS
    civilization: ev.Civilization = CIVILIZATIONS[0]

    @property
    def places(self) -> list[HexName]:
        return [land.name(r, column) for r in range(self.rows) for column in range(self.columns)]

    @property
    def palette(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys((*facts.USUAL_COLOURS, *self.added)))

    @property
    def shown(self) -> dict[HexName, Hex]:
        """Hexes past the last row or column stay in the draft, in case it grows again."""
        return {name: self.hexes[name] for name in self.places if name in self.hexes}

    def whole(self) -> Map:
        used = {hex.ground for hex in self.shown.values()}.union(self.unpainted)
        return Map(
            tuple(colour for colour in self.palette if colour in used), self.shown, self.north
        )

    def load(self, whole: Map | None) -> None:
        self.hexes, self.added, self.unpainted = {}, [], []
        self.source = "remembered" if whole else "empty"
        if whole:
            self.hexes, self.north, self.added = dict(whole.hexes), whole.north, list(whole.colours)
            grounds = {hex.ground for hex in whole.hexes.values()}
            self.unpainted = [colour for colour in whole.colours if colour not in grounds]
            self.rows = 1 + max(land.place(name)[1] for name in whole.hexes)
            self.columns = max(int(name[1:]) for name in whole.hexes)

    def paint(self, name: HexName) -> None:
        was = self.hexes.get(name, Hex(PLAINS))
        if self.ground == NO_HEX:
            self.hexes.pop(name, None)
        elif was.piece != FORTRESS and self.ground in (PLAINS, DESERT, *self.palette):
            self.hexes[name] = replace(was, ground=self.ground)

    def place(self, name: HexName) -> None:
        """The piece in hand goes there, or leaves if it is there already."""
        was = self.hexes.get(name, Hex(PLAINS))
        owner = None if self.piece == MONSTER else self.civilization
        if self.piece == REMOVE or (was.piece, was.civilization) == (self.piece, owner):
            if name in self.hexes:
                self.hexes[name] = Hex(was.ground)
        elif self.piece == FORTRESS:
            for old in land.built(self.hexes, self.civilization, FORTRESS):
                self.hexes[old] = Hex(PLAINS)
            self.hexes[name] = Hex(PLAINS, FORTRESS, owner)
            # On to the next that is missing, so that four taps place all four.
            missing = (c for c in CIVILIZATIONS if not land.built(self.hexes, c, FORTRESS))
            self.civilization = next(missing, self.civilization)
        else:
            self.hexes[name] = Hex(was.ground, self.piece, owner)
