"""What each side should have on the board, to check the table against."""

from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, Faction, Place, Position

Holdings = dict[Faction, dict[Place, list[str]]]


def holdings(position: Position, *, everyone: bool) -> Holdings:
    if not position.mapped:
        raise Impossible(
            "scythe.no_map_to_check",
            "This game has no map.",
            "{step} shows what is tracked.",
            step="status",
        )
    return {
        faction: {
            place: things
            for place in (BASE, *position.hexes, *position.bases)
            if (things := _things(position, faction, place))
        }
        for faction in (position.players if everyone else position.humans)
    }


def _things(position: Position, faction: Faction, place: Place) -> list[str]:
    player = position.players[faction]
    things: list[str] = [*player.units_on(place)]
    if place in player.structures:
        things.append(player.structures[place])
    if faction == "albion" and place in position.flags:
        things.append("flag")
    if faction == "togawa" and place in position.traps:
        things.append("armed trap" if position.traps[place].armed else "disarmed trap")
    if faction == "fenris" and place in position.influence:
        things.append("influence")
    return things
