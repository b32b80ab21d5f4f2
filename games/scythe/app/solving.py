"""Working out one move from a position file. Nothing is recorded."""

from pathlib import Path
from typing import NamedTuple

from gameai.events.refusal import Impossible
from gameai.events.scythe import Action, UnitMoved
from gameai.games.scythe.rules import moves, position_file
from gameai.games.scythe.set_up import boards, picking_up, positions
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.words import ToEnglish, as_typed


class Solution(NamedTuple):
    state: State  # after the move
    action: Action
    move: UnitMoved | None
    reasons: list[Reason]


def solve(
    path: Path, action: str, board: str | None = None, english: ToEnglish = as_typed
) -> Solution:
    chosen = words.one_of(action, moves.UNITS)
    own = boards.chosen(board, english) if board else None
    position = position_file.load(positions.find(str(path)), own)
    if not position.mapped:
        raise Impossible(
            "scythe.no_map_to_solve", "This position has no map, so it has no hexes to choose from."
        )
    faction = position.to_move
    move, reasons = moves.decide(position, faction, chosen, moves.by_count(position.resources))
    if move:
        position.players[faction].shift(move.unit, move.origin, move.to)
    moved = UnitMoved(faction, move.unit, move.origin, move.to) if move else None
    return Solution(picking_up.state_of(position), chosen, moved, reasons)
