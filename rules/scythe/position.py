"""The position at set-up (S1 to S5), and what makes any position a valid one."""

from collections import Counter
from collections.abc import Iterator

from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Level, Player, Position, clockwise
from gameai.rules.scythe import board, cards


def new_player(faction: Faction, level: Level | None, *, mapped: bool = True) -> Player:
    if not level:
        return Player(workers=sorted(board.STARTS[faction]) if mapped else [])
    power, combat_cards = cards.MATS[faction]
    workers = sorted(board.STARTS[faction]) if mapped else [BOARD, BOARD]
    return Player(
        level, workers=workers, power=power, combat_cards=combat_cards, coins=cards.STARTING_COINS
    )


def seat(players: dict[Faction, Player], *, mapped: bool = True) -> Position:
    """These players in turn order from the first human, with the tokens of a new game."""
    if not any(player.level for player in players.values()):
        raise Impossible("There is no Automa.", 'Give one faction a "level".')
    first = next((f for f, player in players.items() if not player.level), next(iter(players)))
    to_move = next(f for f in clockwise(first) if f in players and players[f].level)
    encounters = list(board.ENCOUNTERS) if mapped else []
    return Position(players, first, to_move, encounters, mapped=mapped)


def faults(position: Position) -> Iterator[str]:
    """All that can't be so on a real table."""
    for faction, player in position.players.items():
        yield from (f"{faction.title()} {fault}" for fault in _player_faults(player, position))
    held = Counter(hex for p in position.players.values() for hex in {*p.units} - {BASE, BOARD})
    yield from (f"{hex} has units of two factions" for hex in sorted(held) if held[hex] > 1)
    built = Counter(hex for player in position.players.values() for hex in player.structures)
    yield from (f"{hex} has two structures" for hex, count in built.items() if count > 1)
    for hex in position.encounters:
        if hex not in board.ENCOUNTERS:
            yield f"{hex} is not an encounter territory"
    for kind, faction, hexes in (
        ("flags", "albion", position.flags),
        ("traps", "togawa", list(position.traps)),
    ):
        if hexes and faction not in position.players:
            yield f"there are {kind}, but {faction.title()} is not playing"
        if len(hexes) > cards.MAX_TOKENS:
            yield f"there are {len(hexes)} {kind}, and the game has {cards.MAX_TOKENS}"
    tokens = Counter([*position.flags, *position.traps])
    yield from (f"{hex} has two flags or traps" for hex, count in tokens.items() if count > 1)
    shown = Counter(trap.penalty for trap in position.traps.values() if trap.penalty)
    yield from (f"two traps cost {penalty}" for penalty, count in shown.items() if count > 1)


def _player_faults(player: Player, position: Position) -> Iterator[str]:
    limits = [
        ("mechs", len(player.mechs), cards.PIECES["mech"]),
        ("workers", len(player.workers), cards.PIECES["worker"]),
        ("structures", len(player.structures), cards.MAX_STRUCTURES),
        ("stars", player.stars, cards.MAX_STARS),
        ("power", player.power, cards.MAX_POWER),
        ("coins", player.coins, 9999),
        ("combat cards", player.combat_cards, sum(cards.COMBAT_DECK.values())),
        ("combat stars", player.combat_stars, cards.MAX_COMBAT_STARS if player.level else 6),
        ("steps on its tracker", player.tracker, cards.tracker(player).stars[-1]),
    ]
    yield from (f"has {n} {what}, and the most is {top}" for what, n, top in limits if n > top)
    if position.mapped and BOARD in player.units:
        yield f'has a unit on "{BOARD}", which is only for a game with no map'
    if not position.mapped and any(place in board.TERRAIN for place in player.units):
        yield f'has a unit on a hex, but with no map a unit is on "{BOARD}" or "{BASE}"'
    if not player.level:
        if player.character == MAT:
            yield "is a human's, whose character is never on the mat"
        return
    if player.structures:
        yield "is an Automa, which has no structures"
    if len(set(player.discards)) < len(player.discards):
        yield "has a card twice in its discards"
    for kind, places in (("workers", player.workers), ("combat units", player.combat_units)):
        for place, count in Counter(places).items():
            if count > 1 and place in board.TERRAIN:
                yield f"has {count} {kind} on {place}, and an Automa has at most one on a hex"
