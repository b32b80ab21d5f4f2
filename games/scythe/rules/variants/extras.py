"""The three further rules that one source gives Ultimaszyna (O1)."""

from gameai.events.scythe import Player, Stock
from gameai.games.scythe.rules.variants.variant import Variant


class Extras(Variant):
    def plays_whole_row(self, automa: Player) -> bool:
        return automa.level == "ultimaszyna"

    def extra_gain(self, automa: Player, stock: Stock) -> int:
        return 1 if automa.level == "ultimaszyna" and stock in ("coins", "power") else 0

    def retreats_to_base(self, automa: Player) -> bool:
        return automa.level == "ultimaszyna"
