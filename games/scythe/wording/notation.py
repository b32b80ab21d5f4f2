"""Examples of the lines that a player enters, each with its meaning."""

from gameai.events.scythe import Position
from gameai.wording import Message, Text
from gameai.wording.commands import line_to_type

_EXAMPLES = (
    (("mech ne", "mne"), Message("move a unit one hex, by its direction")),
    (("worker tundra", "wtu"), Message("or to the tundra next to it")),
    (("character e4", "ce4"), Message("or to a hex")),
    (("mech d1 e2", "d1e2"), Message("say where from, if several could be meant")),
    (("mbe7", "cfac"), Message("from your base; to the Factory")),
    (("mse+2", "2wse"), Message("carry two workers (+ for all), or move two")),
    (("cne me t",), Message("a whole turn, with your flag or trap")),
    (("deploy e1", "d"), Message("deploy a mech")),
    (("produce 1 e2", "p"), Message("produce workers")),
    (("build mine e1", "b"), Message("build")),
    (("enlist coins",), Message("enlist the recruit with that ongoing bonus")),
    (("trade", "bolster"), Message("an action that changes nothing on the map")),
    (("star", "end"), Message("place a star that the map doesn't show, or your sixth")),
)
_FENRIS = (("influence e2",), Message("place one of your Influence tokens"))
_WITHOUT_A_MAP = (
    (("attack",), Message("attack an Automa's character or mech")),
    (("raid",), Message("drive off its lone worker")),
    (("enlist coins",), Message("enlist the recruit with that ongoing bonus")),
    (("star", "end"), Message("place a star, or your sixth")),
)


def examples(position: Position) -> list[tuple[str, Text]]:
    rows = _EXAMPLES if position.mapped else _WITHOUT_A_MAP
    fenris = [_FENRIS] if position.mapped and "fenris" in position.humans else []
    return [
        (", ".join(line_to_type("scythe", line) for line in typed), meaning())
        for typed, meaning in (*rows, *fenris)
    ]
