"""Fenris's Influence tokens (V9 to V13)."""

from collections.abc import Callable, Sequence

from gameai.events import scythe as ev
from gameai.events.common import Item
from gameai.events.refusal import Impossible, Problem, Refusal
from gameai.events.scythe import Faction, Hex, Place, Position
from gameai.games.scythe.rules import seats
from gameai.games.scythe.rules.board import TOKEN_THERE, board_of
from gameai.games.scythe.rules.complaints import PiecesDiffer
from gameai.games.scythe.rules.control import worth
from gameai.games.scythe.rules.variants.variant import Chooser, Variant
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


class Influence(Variant):
    def first_tie_breaks(self, faction: Faction) -> list[Test]:
        """V13."""
        position = self.position

        def welcome(hex: Hex) -> bool:
            return hex not in position.influence or worth(position, faction, hex) > 1

        return [] if faction == "fenris" else [prefer("no influence", welcome)]

    def stops(self, faction: Faction, hex: Place) -> str | None:
        return "influence" if faction != "fenris" and hex in self.position.influence else None

    def after_arriving(self, table: Table[State], faction: Faction, hex: Place) -> None:
        """V12."""
        if self.stops(faction, hex):
            table.record(ev.InfluenceTaken(faction, hex))

    def after_character(self, table: Table[State], faction: Faction, choose: Chooser) -> None:
        """V10."""
        if faction != "fenris":
            return
        fenris = self.position.players[faction]
        terrain = board_of(self.position).terrain[fenris.character]
        if not obstacle(self.position, faction, fenris.character):
            table.record(ev.InfluencePlaced(faction, fenris.character))
        if terrain in ("lake", "factory"):
            return
        for _ in range(min(_FURTHER_TOKENS, fenris.influence)):
            if not (hex := choose("influence", self._further_token(terrain))):
                break
            table.record(ev.InfluencePlaced(faction, hex))

    def _further_token(self, terrain: str) -> list[Test]:
        position, board = self.position, board_of(self.position)
        occupied = {place for player in position.players.values() for place in player.units}
        tests = [
            require("same terrain", lambda hex: board.terrain[hex] == terrain),
            require("no unit", lambda hex: hex not in occupied),
            require("no token", lambda hex: not _has_token(position, hex)),
        ]
        if enemies := seats.enemy_spots(position, "fenris"):
            tests.append(least("nearest enemy", lambda hex: board.nearest(hex, enemies)))
        return tests

    def after_clash(
        self, table: Table[State], winner: Faction, loser: Faction, retreated: int | None
    ) -> None:
        """V11, and a human's Horrify (V14), which is for the attacker."""
        fenris = self.position.players["fenris"]
        if winner != "fenris" or not fenris.influence or retreated == 0:
            return
        count = None if retreated is None else min(retreated, fenris.influence)
        if fenris.level:
            table.record(ev.InfluenceGiven(loser, count))
        elif count and fenris.mechs and table.state.last == "fenris" and table.version >= 3:
            choices = [str(number) for number in range(count, -1, -1)]
            if given := int(table.ask_choice("horrify", choices, winner, against=loser)):
                table.record(ev.InfluenceGiven(loser, given))

    def score_items(
        self, faction: Faction, items: Sequence[Item], figure: Callable[[str], int | None]
    ) -> list[Item]:
        """V12: a coin for each token held, down to a score of 0."""
        if faction == "fenris" and self.position.players[faction].level:
            return []
        held = figure("influence")
        if held is None:
            return [Item("influence", None, None)]
        points = [item.points for item in items if item.points is not None]
        cost = min(held, sum(points)) if len(points) == len(items) else held
        return [Item("influence", held, -cost)]
