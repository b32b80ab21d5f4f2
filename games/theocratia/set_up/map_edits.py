"""Changing a map that is being painted, which may lack anything until it is remembered."""

from msgspec.structs import replace

from gameai.events.theocratia import FORTRESS, PLAINS, Hex, HexName, Map
from gameai.games.theocratia.rules import land, map_file


def painted(whole: Map, name: HexName, ground: str | None) -> Map:
    """With no ground, there is no hex. A fortress's own stays as it is."""
    hexes, was = dict(whole.hexes), whole.hexes.get(name, Hex(PLAINS))
    if ground is None:
        hexes.pop(name, None)
    elif was.piece != FORTRESS:
        hexes[name] = replace(was, ground=ground)
    return replace(whole, hexes=hexes)


def placed(whole: Map, name: HexName, piece: str | None, owner: str | None) -> Map:
    """The piece goes there, or leaves if it is there already. A fortress moves."""
    hexes, was = dict(whole.hexes), whole.hexes.get(name, Hex(PLAINS))
    if piece is None or (was.piece, was.civilization) == (piece, owner):
        if name in hexes:
            hexes[name] = Hex(was.ground)
    elif piece == FORTRESS and owner:
        hexes |= dict.fromkeys(land.built(hexes, owner, FORTRESS), Hex(PLAINS))
        hexes[name] = Hex(PLAINS, FORTRESS, owner)
    else:
        map_file.put(hexes, name, Hex(was.ground, piece, owner))
    return replace(whole, hexes=hexes)
