"""The score (S50 to S54, S58, S73)."""

from functools import cache, partial

from gameai.events import Asked, GameScored, Item, ScoreRequested, Sheet
from gameai.events.scythe import BONUS_TILES, MODULAR_TILES, BonusTile, Faction
from gameai.games.scythe.rules import bonus_tiles, cards
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.control import controlled, territories
from gameai.games.scythe.rules.effects import Table
from gameai.games.scythe.rules.variants import influence
from gameai.rules import words

# The most that each figure can be, and an example of it.
FIGURES = {
    "popularity": (cards.MAX_POPULARITY, 7),
    "coins": (999, 20),
    "resources": (999, 4),
    "stars": (cards.MAX_STARS, 3),
    "territories": (60, 6),
    "bonus": (9, 4),
    "power": (cards.MAX_POWER, 5),
    "pieces": (16, 9),
    "influence": (cards.INFLUENCE, 2),
    "encounters": (60, 2),
}
_COINS_AN_ENCOUNTER = 3
_TIE_BREAKS = ("pieces", "power", "popularity", "resources", "territories", "stars")

ScoreResult = tuple[tuple[str, ...], str | None]  # the winners, and what decided if not the totals


class Scorer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.position = table.state.position
        self.figure = cache(self._figure)
        self.tile = cache(self._tile)

    def score(self) -> None:
        self.table.check_figures(list(self.position.players), self.not_to_give())
        sheets = tuple(self.sheet(faction) for faction in self.position.players)
        result: ScoreResult = ((), None)
        if all(sheet.complete for sheet in sheets):
            result = _teams(sheets) if self.position.cooperative else self.rank(sheets)
        self.table.record(GameScored(sheets, *result))

    def not_to_give(self) -> list[str]:
        """The figures that we know, as options name them."""
        position = self.position
        anyones = ["territories", "pieces", "influence", "encounters"] if position.mapped else []
        automas = FIGURES.keys() - (() if position.mapped else ("territories", "influence"))
        return [
            *anyones,
            *(f"{faction} {name}" for faction in position.players for name in anyones),
            *(f"{faction} {name}" for faction in position.automas for name in automas),
        ]

    def tracked(self, faction: Faction) -> dict[str, int]:
        position, player = self.position, self.position.players[faction]
        known = {}
        if position.mapped:
            held = controlled(position, faction)
            known["territories"] = sum(territories(position, faction).values())
            known["influence"] = player.influence
            known["encounters"] = len(held.intersection(board_of(position).encounters))
        if position.mapped or player.level:
            known["pieces"] = len(player.workers) + len(player.mechs) + len(player.structures)
        if player.level:
            known |= {"coins": player.coins, "power": player.power, "resources": 0}
            known |= {"popularity": cards.POPULARITY, "stars": player.stars}
        elif player.stars == cards.MAX_STARS:
            known["stars"] = player.stars
        elif known.get("territories") == 0:
            known["resources"] = 0
        return known

    def _figure(self, faction: Faction, name: str) -> int | None:
        """What we track, or else what the player says."""
        if name in (known := self.tracked(faction)):
            return known[name]
        stars = self.position.players[faction].stars
        most, example = FIGURES[name]
        question = Asked(name, str(stars if name == "stars" else example), faction)
        found = self.table.figure(question, partial(words.number, low=0, high=most))
        return stars if found is None and name == "stars" else found

    def _tile(self) -> BonusTile | None:
        """The one from the set-up, unless the player now gives another."""
        given = self.table.input
        assert isinstance(given, ScoreRequested)
        if self.position.bonus_tile and "bonus" not in given.figures:
            return self.position.bonus_tile
        tiles = BONUS_TILES + MODULAR_TILES if self.position.layout else BONUS_TILES
        return self.table.figure(Asked("bonus", "lakes", choices=tiles), bonus_tiles.read_tile)

    def sheet(self, faction: Faction) -> Sheet:
        player, figure = self.position.players[faction], partial(self.figure, faction)
        popularity, coins = figure("popularity"), figure("coins")
        rates = (None, None, None) if popularity is None else cards.RATES[cards.tier(popularity)]
        star, territory, pair = rates
        items = [
            Item("popularity", popularity, None if popularity is None else 0),
            Item("coins", coins, coins),
            _at_rate("stars", figure("stars"), star),
            *(_at_rate(name, count, territory) for name, count in self.land(faction).items()),
        ]
        if not player.level:
            items += [_at_rate("resources", figure("resources"), pair, per=2), self.bonus(faction)]
            is_crowded = len(self.position.players) >= cards.CROWD
            if faction == "polania" and is_crowded and self.table.version >= 3:
                held = figure("encounters")
                items.append(_at_rate("encounter_territories", held, _COINS_AN_ENCOUNTER))
        if "fenris" in self.position.players and not (faction == "fenris" and player.level):
            items.append(influence.cost(figure("influence"), items))
        return Sheet(faction, not player.level, tuple(items))

    def land(self, faction: Faction) -> dict[str, int | None]:
        if not self.position.mapped:
            return {"territories": self.figure(faction, "territories")}
        return dict(territories(self.position, faction))

    def bonus(self, faction: Faction) -> Item:
        if not self.position.mapped:
            return Item("structure_bonus", None, self.figure(faction, "bonus"))
        if not self.position.players[faction].structures:
            return Item("structure_bonus", 0, 0)
        if not (tile := self.tile()):
            return Item("structure_bonus", None, None)
        return Item("structure_bonus", *bonus_tiles.structure_bonus(self.position, faction, tile))

    def rank(self, sheets: tuple[Sheet, ...]) -> ScoreResult:
        """S54."""
        best = max(sheet.total for sheet in sheets)
        tied = [sheet.seat for sheet in sheets if sheet.total == best]
        decided_by = None
        for name in _TIE_BREAKS:
            if len(tied) == 1:
                break
            figures = [self.figure(faction, name) for faction in tied]
            if None in figures:
                return (), None
            top = max(figure or 0 for figure in figures)
            tied = [faction for faction, figure in zip(tied, figures, strict=True) if figure == top]
            decided_by = name
        return tuple(tied), decided_by if len(tied) == 1 else None


def _at_rate(name: str, count: int | None, rate: int | None, per: int = 1) -> Item:
    if count is None or rate is None:
        return Item(name, count, 0 if count == 0 else None)
    return Item(name, count, count // per * rate)


def _teams(sheets: tuple[Sheet, ...]) -> ScoreResult:
    def average(human: bool) -> float:
        totals = [sheet.total for sheet in sheets if sheet.human is human]
        return sum(totals) / len(totals)

    best = max(average(True), average(False))
    return tuple(sheet.seat for sheet in sheets if average(sheet.human) == best), "average"
