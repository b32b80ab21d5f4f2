"""The open points that the owner of the rulebook may decide otherwise than we do."""

from msgspec import structs

from gameai.events.scythe import Position
from gameai.rules.choice import Reason

READINGS = {  # the default first
    "O1": ("tracker", "extras"),
    "O2": ("stay", "next"),
    "S61": ("reading-order", "marker"),
}


def chosen(position: Position, reading: str) -> str:
    if reading == "O1":  # stored apart, as logs have always had it
        return "extras" if position.extras else "tracker"
    return position.readings.get(reading, READINGS[reading][0])


def decided_by(position: Position, reading: str, reason: Reason) -> Reason:
    """The reason, with the reading that decided it."""
    return structs.replace(reason, about={**reason.about, reading: chosen(position, reading)})
