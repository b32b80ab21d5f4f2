"""Working out one move from a position file. Nothing is recorded."""

from pathlib import Path
from typing import NamedTuple

from gameai.events.refusal import Impossible
from gameai.events.scythe import Action, Faction, Position, UnitMoved
from gameai.games.scythe.rules import moves, position_file
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up import boards, positions
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.words import ToEnglish, as_typed


class Solution(NamedTuple):
    position: Position  # after the move
    faction: Faction
    action: Action
    move: moves.AutomaMove | None
    events: list[UnitMoved]
    reasons: list[Reason]

    @property
    def state(self) -> State:
        """For whatever words or draws a game."""
        return State(position=self.position, own_deck=False, picked_up=True, last=self.faction)


def solve(
    path: Path, action: str, board: str | None = None, english: ToEnglish = as_typed
) -> Solution:
    chosen = words.one_of(action, moves.UNITS)
    own = Board(boards.load(board, english)) if board else None
    position = position_file.load(positions.find(str(path)), own)
    if not position.mapped:
        raise Impossible(
            "scythe.no_map_to_solve", "This position has no map, so it has no hexes to choose from."
        )
    faction = position.to_move
    move, reasons = moves.decide(position, faction, chosen, moves.by_count(position.resources))
    events = []
    if move:
        events.append(UnitMoved(faction, move.unit, move.origin, move.to))
        position.players[faction].shift(move.unit, move.origin, move.to)
    return Solution(position, faction, chosen, move, events, reasons)
