"""What a human's line can order, and the draft on which it is read."""

from collections import Counter

from msgspec import Struct

from gameai.events.scythe import Faction, Hex, Place, Position, Unit
from gameai.rules.scythe import board
from gameai.rules.scythe.board import TERRAIN
from gameai.rules.scythe.notation import Kind, Token

CHECK = "`gameai check` lists your pieces, and `gameai fix` corrects them."


class Walk(Struct, frozen=True):
    unit: Unit
    origin: Place
    to: Place
    riders: int = 0


class Placing(Struct, frozen=True):
    what: str  # "mech", "worker", "token", "rearm", or a structure
    hex: Hex
    count: int = 1


class Star(Struct, frozen=True):
    nth: int | None


Order = Walk | Placing | Star


def fits(place: Place, token: Token) -> bool:
    if token.value == "tunnel":
        return place in board.TUNNELS
    return (TERRAIN.get(place) if token.kind == "terrain" else place) in token.value.split(" or ")


class Draft:
    """A line being read, and played on a copy of the position as if every combat were won."""

    def __init__(
        self,
        position: Position,
        faction: Faction,
        line: list[Token],
        moved: Counter[tuple[Unit, Place]],
    ) -> None:
        self.position, self.faction = position, faction
        self.human = position.players[faction]
        self.line = line  # the tokens not yet read
        self.moved = moved  # the units that have arrived somewhere

    def take(self, kind: Kind) -> str | None:
        return self.line.pop(0).value if self.line and self.line[0].kind == kind else None
