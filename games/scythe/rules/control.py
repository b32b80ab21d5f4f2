"""Who controls a territory, and as how many it counts (S28, S51, S67)."""

from gameai.events.scythe import Faction, Hex, Position
from gameai.games.scythe.rules.board import board_of

_FACTORY_EXTRA = 2


def controlled(position: Position, faction: Faction) -> set[Hex]:
    """Units first, then structures, then armed traps."""
    owners = {hex: "togawa" for hex, trap in position.traps.items() if trap.armed}
    owners |= {hex: f for f, player in position.players.items() for hex in player.structures}
    owners |= {hex: f for f, player in position.players.items() for hex in player.units}
    return {hex for hex in position.hexes if owners.get(hex) == faction}


def territories(position: Position, faction: Faction) -> dict[str, int]:
    """The hexes held, and what counts as more of them."""
    held = controlled(position, faction)
    return {"territories": len(held)} | _extras(position, faction, held)


def worth(position: Position, faction: Faction, hex: Hex) -> int:
    """As how many territories it would count for this faction."""
    return 1 + sum(_extras(position, faction, {hex}).values())


def _extras(position: Position, faction: Faction, held: set[Hex]) -> dict[str, int]:
    board = board_of(position)
    extras = {"factory_extra": _FACTORY_EXTRA} if board.factory in held else {}
    flags = held.intersection(position.flags) - board.touching(position.base_of(faction))
    if faction == "albion" and flags:
        extras["flags"] = len(flags)
    return extras
