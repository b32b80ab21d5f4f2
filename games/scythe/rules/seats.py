"""Who sits where, and who is whose enemy."""

from gameai.events.scythe import Faction, Hex, Position


def after(position: Position, faction: Faction) -> list[Faction]:
    """The seats in the order in which they follow this one, ending with itself."""
    return [*position.clockwise(faction)[1:], faction]


def next_automa(position: Position, faction: Faction) -> Faction:
    return next(other for other in after(position, faction) if position.players[other].level)


def up_next(position: Position, last: Faction | None) -> Faction:
    """Whose turn it is. A human's need not be entered, so this is only a reminder."""
    following = after(position, last)[0] if last else position.first
    return position.to_move if position.players[following].level else following


def human_to_move(position: Position, last: Faction | None) -> Faction:
    """Whose entry a line is, unless it says otherwise."""
    if (following := up_next(position, last)) in position.humans:
        return following
    if last in position.humans:
        return last  # another line of the same turn
    return next(f for f in after(position, following)[::-1] if f in position.humans)


def enemies(position: Position, faction: Faction) -> list[Faction]:
    """S58."""
    if position.cooperative:
        return position.humans if position.players[faction].level else position.automas
    return [other for other in position.players if other != faction]


def beside(position: Position, faction: Faction) -> list[Faction]:
    """The seats directly to the left and right (S59)."""
    others = after(position, faction)[:-1]
    return list(dict.fromkeys(others[:1] + others[-1:]))


def holder(position: Position, hex: Hex, but: Faction) -> Faction | None:
    """The other faction that has units on a territory."""
    return next((f for f, p in position.players.items() if f != but and hex in p.units), None)


def enemy_spots(position: Position, faction: Faction, *, workers: bool = False) -> list[str]:
    """What "nearest enemy" is measured to. Bases count only if none is on a territory (S33)."""
    spots = []
    for enemy in enemies(position, faction):
        player = position.players[enemy]
        places = player.units if workers else player.combat_units
        spots += [position.spot(enemy, place) for place in places]
    return [spot for spot in spots if spot not in position.bases] or spots
