"""How a game reads the points that the rulebook leaves open."""

from msgspec import structs

from gameai.events.scythe import Player, Position
from gameai.rules.choice import Reason

READINGS = {  # the default first
    "O1": ("tracker", "extras"),
    "O2": ("stay", "next"),
    "S61": ("reading-order", "marker"),
}


def chosen(position: Position, id: str) -> str:
    if id == "O1":  # stored apart, as logs have always had it
        return "extras" if position.extras else "tracker"
    return position.readings.get(id, READINGS[id][0])


def decided_by(position: Position, id: str, reason: Reason) -> Reason:
    """The reason, with the reading that decided it."""
    return structs.replace(reason, about={**reason.about, id: chosen(position, id)})


def has_extras(position: Position, automa: Player) -> bool:
    """Whether it plays by the three further rules that one source gives Ultimaszyna (O1)."""
    return position.extras and automa.level == "ultimaszyna"
