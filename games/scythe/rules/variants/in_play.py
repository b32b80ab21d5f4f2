"""Which variants a game uses. An ordinary one loads none."""

from gameai.events.scythe import Position
from gameai.games.scythe.rules.variants.variant import Variant


def in_play(position: Position) -> list[Variant]:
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
