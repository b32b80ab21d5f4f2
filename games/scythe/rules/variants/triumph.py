"""The other triumph tracks: War, Peace and the tiles (V18 to V21)."""

from collections import Counter
from collections.abc import Mapping

from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Player
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.variants.variant import Variant
from gameai.projections.scythe import State
from gameai.rules.table import Table


class Triumph(Variant):
    def track(self, player: Player) -> Mapping[str, int]:
        match self.position.triumph:
            case ("war",):
                return {"combat": 4, "power": 1}
            case ("peace",):  # we don't know a human's stars on it
                return {"encounters": 1, "factory": 1} if player.level else {}
            case tiles:
                return Counter(tiles)

    def after_clash(
        self, table: Table[State], winner: Faction, loser: Faction, retreated: int | None
    ) -> None:
        """V19: Scheme II has waited for this, if the first star is placed already."""
        for faction in (winner, loser):
            automa = self.position.players[faction]
            if automa.at_peace:
                table.record(ev.PeaceBroken(faction))
                if cards.scheme(automa) == 2:
                    table.record(ev.DeckShuffled(faction, "scheme"))
