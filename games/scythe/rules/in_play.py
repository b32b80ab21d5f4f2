"""Which variants a game uses, and how it reads the points that the rulebook leaves open."""

from typing import TYPE_CHECKING

from msgspec import structs

from gameai.events.scythe import Position
from gameai.rules.choice import Reason

if TYPE_CHECKING:
    from gameai.games.scythe.rules.variants.variant import Variant

READINGS = {  # the default first
    "O1": ("tracker", "extras"),
    "O2": ("stay", "next"),
    "S61": ("reading-order", "marker"),
}


def reading(position: Position, id: str) -> str:
    if id == "O1":  # stored apart, as logs have always had it
        return "extras" if position.extras else "tracker"
    return position.readings.get(id, READINGS[id][0])


def decided_by(position: Position, id: str, reason: Reason) -> Reason:
    """The reason, with the reading that decided it."""
    return structs.replace(reason, about={**reason.about, id: reading(position, id)})


def variants(position: Position) -> "list[Variant]":
    """An ordinary game loads none."""
    found: list[Variant] = []
    if position.extras:
        from gameai.games.scythe.rules.variants.extras import Extras

        found.append(Extras(position))
    if position.readings.get("S61") == "marker":
        from gameai.games.scythe.rules.variants.marker import Marker

        found.append(Marker(position))
    if "fenris" in position.players:
        from gameai.games.scythe.rules.variants.influence import Influence

        found.append(Influence(position))
    if position.triumph:
        from gameai.games.scythe.rules.variants.triumph import Triumph

        found.append(Triumph(position))
    return found
