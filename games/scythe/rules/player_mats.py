"""What each player mat starts with (S72)."""

from msgspec import Struct

from gameai.events.scythe import (
    Faction,
)


class Mat(Struct, frozen=True):
    number: str
    popularity: int
    coins: int
    not_for: Faction | None = None


PLAYER_MATS = {  # S72, from the lowest number up
    "industrial": Mat("1", 2, 4, not_for="rusviet"),
    "engineering": Mat("2", 2, 5),
    "militant": Mat("2a", 3, 4),
    "patriotic": Mat("3", 2, 6, not_for="crimea"),
    "innovative": Mat("3a", 3, 5),
    "mechanical": Mat("4", 3, 6),
    "agricultural": Mat("5", 4, 7),
}
