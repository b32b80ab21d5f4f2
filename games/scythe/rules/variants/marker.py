"""A marker that travels round the bases breaks the ties that reading order would (S61)."""

from collections.abc import Callable, Sequence

from gameai.events.scythe import Faction, MarkerMoved
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.variants.variant import Variant
from gameai.projections.scythe import State
from gameai.rules.choice import Reason, Test, least
from gameai.rules.table import Table


class Marker(Variant):
    def last_tie_breaks(self, spot: Callable[[str], str], earlier: Sequence[Reason]) -> list[Test]:
        board = board_of(self.position)

        def nearest(base: str) -> Test:
            return least(f"marker:{base}", lambda name: board.distance(base, spot(name)))

        # One circuit. On a board where that leaves a tie, reading order has the last word.
        circuit = (self._after(_uses(earlier) + more) for more in range(len(board.bases)))
        return [nearest(base) for base in dict.fromkeys(circuit)]

    def after_choosing(self, table: Table[State], faction: Faction, made: Sequence[Reason]) -> None:
        if uses := _uses(made):
            table.record(MarkerMoved(faction, self._after(uses)))

    def _after(self, uses: int) -> str:
        """Each use takes it two bases clockwise."""
        bases = self.position.bases
        start = bases.index(self.position.marker or bases[0])
        return bases[(start + 2 * uses) % len(bases)]


def _uses(reasons: Sequence[Reason]) -> int:
    return sum(test.test.startswith("marker:") for reason in reasons for test in reason.tests)
