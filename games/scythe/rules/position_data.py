"""A position in the shape of docs/scripting.md, for scripts and for position files."""

from msgspec.structs import asdict

from gameai.events.scythe import STRUCTURES, Faction, Layout, Position
from gameai.games.scythe.rules import cards

Data = dict[str, object]


def to_data(position: Position) -> Data:
    traps = sorted(position.traps.items())
    data: Data = {
        "to_move": position.to_move,
        "factions": {faction: _faction(position, faction) for faction in position.players},
        "encounters": list(position.encounters),
        "resources": dict(position.resources),
        "flags": sorted(position.flags),
        "traps": {hex: "armed" if trap.armed else "disarmed" for hex, trap in traps},
        "trap_penalties": {hex: trap.penalty for hex, trap in traps if trap.penalty},
        "cooperative": position.cooperative,
        "extras": position.extras,
        "map": position.mapped,
    }
    if "fenris" in position.players:
        data["influence"] = sorted(position.influence)
    return data | _in_use(
        bonus_tile=position.bonus_tile,
        triumph=list(position.triumph),
        mods=position.mods,
        skips=position.skips,
        readings=dict(position.readings),
        marker=position.marker,
        board=position.layout and board_data(position.layout),
    )


def board_data(layout: Layout) -> Data:
    territories = [asdict(hex) for hex in layout.territories]
    bases = [{"faction": b.id, "q": b.q, "r": b.r, "start": list(b.start)} for b in layout.bases]
    rivers = [list(river) for river in layout.rivers]
    return {"map": layout.name, "territories": territories, "bases": bases, "rivers": rivers}


def _faction(position: Position, faction: Faction) -> Data:
    player = position.players[faction]
    data = _in_use(level=player.level) | {
        "character": player.character,
        "mechs": list(player.mechs),
        "workers": list(player.workers),
        "stars": player.stars,
        "combat_stars": player.combat_stars,
        "factory_card": player.factory_card,
    }
    if player.level:
        data |= {
            "tracker": player.tracker,
            "power": player.power,
            "coins": player.coins,
            "combat_cards": player.combat_cards,
            "power_star": player.power_star,
            "discards": list(player.discards),
            "last_card": player.last_card,
        }
    else:
        structures = sorted(player.structures.items())
        known = player.unlocked and faction in cards.ABILITIES
        data |= {
            "structures": [hex for hex, _ in structures],
            "structure_kinds": {hex: kind for hex, kind in structures if kind in STRUCTURES},
            "abilities": [cards.ABILITIES[faction]] if known else [],
        }
    if position.layout or any(other.base for other in position.players.values()):
        data["base"] = position.base_of(faction)
    if "fenris" in position.players:
        data["influence"] = player.influence
    if player.level and position.triumph == ("peace",):
        data["at_peace"] = player.at_peace
    return data | _in_use(
        borrows=list(player.borrows),
        encounters=player.encounters,
        mat=player.mat,
        recruits=list(player.recruits),
        removed_cards=list(player.removed),
    )


def _in_use(**fields: object) -> Data:
    """An ordinary game shows nothing of the variants."""
    return {name: value for name, value in fields.items() if value}
