"""The other triumph tracks: War, Peace and the tiles (V18 to V21)."""

from collections import Counter
from collections.abc import Mapping

from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Player
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.variants.variant import Variant
from gameai.projections.scythe import State
from gameai.rules.table import Table

_FOR_ANYONE = {"war": {"combat": 4, "power": 1}, "peace": {"encounters": 1, "factory": 1}}
_ON_BOTH = dict.fromkeys(("upgrades", "structures", "mechs", "recruits"), 1)
_FOR_A_HUMAN = {
    "war": _ON_BOTH | {"objective": 1, "cards": 1},
    "peace": _ON_BOTH | {"objective": 2, "workers": 1, "popularity": 1, "resources": 1},
}


class Triumph(Variant):
    def track(self, player: Player, version: int) -> Mapping[str, int]:
        track = self.position.triumph[0]
        if track not in _FOR_ANYONE:
            return Counter(self.position.triumph)
        if player.level:
            return _FOR_ANYONE[track]
        if version < 3:
            return _FOR_ANYONE[track] if track == "war" else {}
        return _FOR_ANYONE[track] | _FOR_A_HUMAN[track]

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
