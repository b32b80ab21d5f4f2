"""Fenris's Influence tokens (V9 to V13)."""

from collections.abc import Callable, Sequence

from gameai.events import Item
from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Problem, Refusal
from gameai.events.scythe import Faction, Hex, Place, Position
from gameai.games.scythe.rules import seats
from gameai.games.scythe.rules.board import TOKEN_THERE, board_of
from gameai.games.scythe.rules.complaints import PiecesDiffer
from gameai.games.scythe.rules.control import worth
from gameai.projections.scythe import State
from gameai.rules.choice import Test, least, prefer, require
from gameai.rules.table import Table

_FURTHER_TOKENS = 2

TOKEN_ON_A_BASE = Problem(
    "scythe.token_on_a_base", "No token can lie on a base.", "{step} lists the pieces."
)


def obstacle(position: Position, faction: Faction, hex: Place) -> Refusal | None:
    """Why this faction can't put a token there, if it can't."""
    if faction != "fenris":
        return Impossible(
            "scythe.no_influence", "{Faction} has no such tokens to place.", faction=faction
        )
    if not position.players[faction].influence:
        return PiecesDiffer("scythe.no_influence_left", "You have no Influence token left.")
    if hex not in position.hexes:
        return Impossible(*TOKEN_ON_A_BASE, step="check")
    if _has_token(position, hex):
        return Impossible(*TOKEN_THERE, step="check", hex=hex)
    return None


def _has_token(position: Position, hex: Hex) -> bool:
    return hex in (*position.influence, *position.flags, *position.traps, *position.encounters)


def tie_break(position: Position, faction: Faction) -> Test:
    """V13, for another Automa."""

    def welcome(hex: Hex) -> bool:
        return hex not in position.influence or worth(position, faction, hex) > 1

    return prefer("no influence", welcome)


def spread(table: Table[State], choose: Callable[[str, Sequence[Test]], Hex | None]) -> None:
    """V10: the Automa's character has moved, and holds its territory."""
    position = table.state.position
    fenris = position.players["fenris"]
    terrain = board_of(position).terrain[fenris.character]
    if not obstacle(position, "fenris", fenris.character):
        table.record(ev.InfluencePlaced("fenris", fenris.character))
    if terrain in ("lake", "factory"):
        return
    for _ in range(min(_FURTHER_TOKENS, fenris.influence)):
        if not (hex := choose("influence", _further_token(position, terrain))):
            break
        table.record(ev.InfluencePlaced("fenris", hex))


def _further_token(position: Position, terrain: str) -> list[Test]:
    board = board_of(position)
    occupied = {place for player in position.players.values() for place in player.units}
    tests = [
        require("same terrain", lambda hex: board.terrain[hex] == terrain),
        require("no unit", lambda hex: hex not in occupied),
        require("no token", lambda hex: not _has_token(position, hex)),
    ]
    if enemies := seats.enemy_spots(position, "fenris"):
        tests.append(least("nearest enemy", lambda hex: board.nearest(hex, enemies)))
    return tests


def give(table: Table[State], loser: Faction, retreated: int | None) -> None:
    """To whom Fenris has beaten: V11, and a human's Horrify (V14), which is for the attacker."""
    fenris = table.state.position.players["fenris"]
    if not fenris.influence or retreated == 0:
        return
    count = None if retreated is None else min(retreated, fenris.influence)
    if fenris.level:
        table.record(ev.InfluenceGiven(loser, count))
    elif count and fenris.mechs and table.state.last == "fenris" and table.version >= 3:
        choices = [str(number) for number in range(count, -1, -1)]
        if given := int(table.ask_choice("horrify", choices, "fenris", against=loser)):
            table.record(ev.InfluenceGiven(loser, given))


def cost(held: int | None, items: Sequence[Item]) -> Item:
    """V12: a coin for each token held, down to a score of 0."""
    if held is None:
        return Item("influence", None, None)
    points = [item.points for item in items if item.points is not None]
    coins = min(held, sum(points)) if len(points) == len(items) else held
    return Item("influence", held, -coins)
