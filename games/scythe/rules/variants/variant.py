"""Where a variant can add to the base rules. Left as it is, each of these changes nothing."""

from collections.abc import Callable, Mapping, Sequence

from gameai.events.common import Item
from gameai.events.scythe import Faction, Hex, Place, Player, Position, Stock
from gameai.projections.scythe import State
from gameai.rules.choice import Reason, Test
from gameai.rules.table import Table

# Chooses a territory by these tests and then by reading order, and keeps the reason.
Chooser = Callable[[str, Sequence[Test]], Hex | None]


class Variant:
    def __init__(self, position: Position) -> None:
        self.position = position

    # The turn

    def plays_whole_row(self, automa: Player) -> bool:
        return False

    def extra_gain(self, automa: Player, stock: Stock) -> int:
        return 0

    def retreats_to_base(self, automa: Player) -> bool:
        return False

    # Choosing a hex

    def first_tie_breaks(self, faction: Faction) -> list[Test]:
        """Ahead of S30's."""
        return []

    def last_tie_breaks(self, spot: Callable[[str], str], earlier: Sequence[Reason]) -> list[Test]:
        """Ahead of reading order. `spot` finds a candidate; `earlier` are this move's choices."""
        return []

    # Follow-ups

    def after_choosing(self, table: Table[State], faction: Faction, made: Sequence[Reason]) -> None:
        pass

    def stops(self, faction: Faction, hex: Place) -> str | None:
        """What ends a unit's move there."""
        return None

    def after_arriving(self, table: Table[State], faction: Faction, hex: Place) -> None:
        """Anyone's unit, before any combat."""

    def after_character(self, table: Table[State], faction: Faction, choose: Chooser) -> None:
        """An Automa's character has moved, and holds its territory."""

    def after_clash(
        self, table: Table[State], winner: Faction, loser: Faction, retreated: int | None
    ) -> None:
        """A combat, or workers driven off. With no map, how many retreated is not known."""

    # Stars and the score

    def track(self, player: Player, version: int) -> Mapping[str, int] | None:
        """How many stars there are for each cause, if not as on the standard track."""
        return None

    def score_items(
        self, faction: Faction, items: Sequence[Item], figure: Callable[[str], int | None]
    ) -> list[Item]:
        return []
