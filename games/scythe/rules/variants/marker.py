"""A marker that travels round the bases breaks the ties that reading order would (S61)."""

from collections.abc import Callable, Sequence

from gameai.events.scythe import Faction, MarkerMoved, Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.effects import Table
from gameai.rules.choice import Reason, Test, least


def tie_breaks(
    position: Position, spot: Callable[[str], str], earlier: Sequence[Reason]
) -> list[Test]:
    """`spot` finds a candidate on the board, and `earlier` are this move's choices so far."""
    board = board_of(position)

    def nearest(base: str) -> Test:
        return least(f"marker:{base}", lambda name: board.distance(base, spot(name)))

    # One circuit. On a board where that leaves a tie, reading order has the last word.
    circuit = (_after(position, _uses(earlier) + more) for more in range(len(board.bases)))
    return [nearest(base) for base in dict.fromkeys(circuit)]


def move_on(table: Table, faction: Faction, made: Sequence[Reason]) -> None:
    if uses := _uses(made):
        table.record(MarkerMoved(faction, _after(table.state.position, uses)))


def _after(position: Position, uses: int) -> str:
    """Each use takes it two bases clockwise."""
    bases = position.bases
    start = bases.index(position.marker or bases[0])
    return bases[(start + 2 * uses) % len(bases)]


def _uses(reasons: Sequence[Reason]) -> int:
    return sum(test.test.startswith("marker:") for reason in reasons for test in reason.tests)
