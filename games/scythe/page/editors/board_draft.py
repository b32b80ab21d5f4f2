"""A board that is being painted, which may lack anything."""

from typing import Literal

from msgspec import Struct

from gameai.events.scythe import Base, Layout, Territory
from gameai.games.scythe.rules.layouts import editing
from gameai.games.scythe.rules.layouts.checks import MAX_SPAN
from gameai.games.scythe.set_up.boards import STANDARD
from gameai.rules import hexes
from gameai.rules.hexes import Axial

HOLE = "hole"


class Draft(Struct):
    layout: Layout
    source: str = STANDARD
    name: str = ""
    replacing: str = ""  # the name that the player has been told is taken
    roomy: bool = False  # with a ring of empty places around it
    tab: Literal["terrain", "features", "tiles", "board"] = "terrain"
    terrain: str = "farm"  # these three are the tools in hand
    feature: Literal["river", "tunnel", "encounter", "start"] = "river"
    tile: Literal["move", "turn", "lift"] = "move"

    @property
    def tool(self) -> str:
        return {"features": self.feature, "tiles": self.tile}.get(self.tab, self.tab)

    @property
    def filled(self) -> dict[str, Axial]:
        places: list[Territory | Base] = [*self.layout.territories, *self.layout.bases]
        return {place.id: (place.q, place.r) for place in places}

    @property
    def blanks(self) -> dict[str, Axial]:
        """The empty places within its outline, by a key that no hex can have."""
        filled = set(self.filled.values())
        across = [2 * q + r for q, r in filled] or [0]
        rows = [r for _, r in filled] or [0]
        if max(rows) - min(rows) > MAX_SPAN or max(across) - min(across) > 2 * MAX_SPAN:
            return {}
        margin = 1 if self.roomy else 0
        places = (
            ((x - r) // 2, r)
            for r in range(min(rows) - margin, max(rows) + margin + 1)
            for x in range(min(across) - 2 * margin, max(across) + 2 * margin + 1)
            if (x - r) % 2 == 0
        )
        return {f"@{q},{r}": (q, r) for q, r in places if (q, r) not in filled}

    def territory(self, at: Axial) -> Territory | None:
        return next((hex for hex in self.layout.territories if (hex.q, hex.r) == at), None)

    def touch(self, at: Axial) -> None:
        """Use the tool in hand on one place."""
        hex, tool = self.territory(at), self.tool
        tunnel, encounter = (hex.tunnel, hex.encounter) if hex else (False, False)
        if tool == "terrain":
            terrain = None if self.terrain == HOLE else self.terrain
            self.layout = editing.paint(
                self.layout, at, terrain, tunnel=tunnel, encounter=encounter
            )
        elif hex and tool in ("tunnel", "encounter"):
            tunnel, encounter = tunnel != (tool == "tunnel"), encounter != (tool == "encounter")
            self.layout = editing.paint(
                self.layout, at, hex.terrain, tunnel=tunnel, encounter=encounter
            )
        elif tool == "turn":
            self.layout = editing.turn_tile(self.layout, at, 1)
        elif tool == "lift":
            self.layout = editing.remove_tile(self.layout, at)

    def join(self, origin: Axial, target: Axial) -> None:
        """Use the tool in hand from one place to another."""
        if self.tool == "river":
            self.layout = editing.toggle_river(self.layout, origin, target)
        elif self.tool == "start":
            ids = {at: id for id, at in self.filled.items()}
            key, other = ids[origin], ids[target]
            start = next((base.start for base in self.layout.bases if base.id == key), ())
            kept = [hex for hex in start if hex != other][-1:]
            self.layout = editing.set_start(self.layout, key, (*kept, other))
        elif self.tool == "move" and self.territory(target) and hexes.distance(origin, target) > 2:
            self.layout = editing.swap_tiles(self.layout, origin, target)
        elif self.tool == "move":
            self.layout = editing.move_tile(self.layout, origin, target)
