"""The score (S50 to S54, S58, S67)."""

from collections.abc import Callable, Collection
from fractions import Fraction
from functools import cache, partial

from gameai.events.common import Asked, GameScored, Item, Sheet
from gameai.events.scythe import Faction, Hex, Position
from gameai.rules import words
from gameai.rules.scythe import board, cards
from gameai.rules.scythe.board import FACTORY, GRID, TERRAIN
from gameai.rules.scythe.effects import Table

Structures = Collection[Hex]


def _beside(kind: Callable[[Hex], bool]) -> Callable[[Structures], int]:
    return lambda built: len({h for site in built for h in board.touching(site) if kind(h)})


def _longest_row(built: Structures) -> int:
    def length(hex: str | None, way: str) -> int:
        return 1 + length(GRID.step(hex, way), way) if hex and hex in built else 0

    return max((length(hex, way) for hex in built for way in ("ne", "e", "se")), default=0)


_WIDE, _NARROW = (0, 2, 4, 4, 6, 6, 9, 9), (0, 2, 4, 6, 9)
# What each structure bonus tile counts, and the coins for each count (S53).
TILES: dict[str, tuple[Callable[[Structures], int], tuple[int, ...]]] = {
    "tunnels": (_beside(board.TUNNELS.__contains__), _WIDE),
    "lakes": (_beside(lambda hex: TERRAIN[hex] == "lake"), _WIDE),
    "encounters": (_beside(board.ENCOUNTERS.__contains__), _WIDE),
    "on-tunnels": (lambda built: sum(hex in board.TUNNELS for hex in built), (0, 2, 4, 6, 6)),
    "row": (_longest_row, _NARROW),
    "farms": (lambda built: sum(TERRAIN[hex] in ("farm", "tundra") for hex in built), _NARROW),
}
# The most that each figure can be, and an example of it.
_FIGURES = {
    "popularity": (18, 7),
    "coins": (999, 20),
    "resources": (999, 4),
    "stars": (cards.MAX_STARS, 3),
    "territories": (60, 6),
    "bonus": (9, 4),
    "power": (cards.MAX_POWER, 5),
    "pieces": (16, 9),
}


def controlled(position: Position, faction: Faction) -> set[Hex]:
    """Units first, then structures, then armed traps (S28)."""
    owners = {hex: "togawa" for hex, trap in position.traps.items() if trap.armed}
    owners |= {hex: f for f, player in position.players.items() for hex in player.structures}
    owners |= {hex: f for f, player in position.players.items() for hex in player.units}
    return {hex for hex, owner in owners.items() if owner == faction and hex in TERRAIN}


def territories(position: Position, faction: Faction) -> dict[str, int]:
    """The hexes held, and what counts as more of them (S51, S67)."""
    held = controlled(position, faction)
    flags = held.intersection(position.flags) - board.touching(faction)
    extra = {"factory_extra": 2 * (FACTORY in held)}
    extra |= {"flags": len(flags)} if faction == "albion" else {}
    return {"territories": len(held)} | {name: count for name, count in extra.items() if count}


def structure_bonus(tile: str, built: Structures) -> tuple[int, int]:
    count, coins = TILES[tile]
    return count(built), coins[min(count(built), len(coins) - 1)]


def score(table: Table) -> None:
    position = table.state.position
    table.check_figures(list(position.players), _tracked(position))
    scorer = _Scorer(table)
    sheets = tuple(scorer.sheet(faction) for faction in position.players)
    winners: tuple[str, ...] = ()
    decided_by = None
    if all(sheet.complete for sheet in sheets):
        winners, decided_by = _teams(sheets) if position.cooperative else scorer.rank(sheets)
    table.record(GameScored(sheets, winners, decided_by))


def _tracked(position: Position) -> list[str]:
    """The figures that can't be given, as options name them."""
    names = ["territories", "pieces"] if position.mapped else []
    tracked = [*names, *(f"{faction} {name}" for faction in position.players for name in names)]
    for faction in position.automas:
        tracked += [f"{faction} {name}" for name in _FIGURES if name != "territories"]
    return tracked


def _teams(sheets: tuple[Sheet, ...]) -> tuple[tuple[str, ...], str]:
    def average(human: bool) -> Fraction:
        totals = [sheet.total for sheet in sheets if sheet.human is human]
        return Fraction(sum(totals), len(totals))

    best = max(average(True), average(False))
    return tuple(sheet.seat for sheet in sheets if average(sheet.human) == best), "average"


class _Scorer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.position = table.state.position
        self.figure = cache(self._figure)
        self.tile = cache(self._tile)

    def _figure(self, faction: Faction, name: str) -> int | None:
        """What we track, or else what the player says."""
        position = self.position
        player = position.players[faction]
        known = {}
        if position.mapped:
            known["territories"] = sum(territories(position, faction).values())
        if position.mapped or player.level:
            known["pieces"] = len(player.workers) + len(player.mechs) + len(player.structures)
        if player.level:
            known |= {"coins": player.coins, "power": player.power, "resources": 0}
            known |= {"popularity": cards.POPULARITY, "stars": player.stars}
        elif player.stars == cards.MAX_STARS:
            known["stars"] = player.stars
        elif known.get("territories") == 0:
            known["resources"] = 0
        if name in known:
            return known[name]
        most, example = _FIGURES[name]
        question = Asked(name, str(player.stars if name == "stars" else example), faction)
        found = self.table.figure(
            question, partial(words.number, low=0, high=most, what=f"the {name}")
        )
        return player.stars if found is None and name == "stars" else found

    def _tile(self) -> str | None:
        question = Asked("bonus", "lakes", choices=tuple(TILES))
        return self.table.figure(question, lambda text: words.one_of(text, TILES, "a bonus tile"))

    def sheet(self, faction: Faction) -> Sheet:
        player = self.position.players[faction]
        popularity, coins = self.figure(faction, "popularity"), self.figure(faction, "coins")

        step = None if popularity is None else (popularity >= 7) + (popularity >= 13)

        def at_rate(name: str, count: int | None, lowest: int, per: int = 1) -> Item:
            if count is None or step is None:
                return Item(name, count, 0 if count == 0 else None)
            return Item(name, count, count // per * (lowest + step))

        items = [
            Item("popularity", popularity, None if step is None else 0),
            Item("coins", coins, coins),
            at_rate("stars", self.figure(faction, "stars"), 3),
        ]
        if self.position.mapped:
            items += [at_rate(*pair, 2) for pair in territories(self.position, faction).items()]
        else:
            items.append(at_rate("territories", self.figure(faction, "territories"), 2))
        if not player.level:
            resources = self.figure(faction, "resources")
            items += [at_rate("resources", resources, 1, per=2), self.bonus(faction)]
        return Sheet(faction, not player.level, tuple(items))

    def bonus(self, faction: Faction) -> Item:
        built = self.position.players[faction].structures
        if not self.position.mapped:
            return Item("structure_bonus", None, self.figure(faction, "bonus"))
        if not built:
            return Item("structure_bonus", 0, 0)
        tile = self.tile()
        return Item("structure_bonus", *(structure_bonus(tile, built) if tile else (None, None)))

    def rank(self, sheets: tuple[Sheet, ...]) -> tuple[tuple[str, ...], str | None]:
        """The winners, and the tie-break that found them (S54)."""
        best = max(sheet.total for sheet in sheets)
        tied = [sheet.seat for sheet in sheets if sheet.total == best]
        decided_by = None
        for name in ("pieces", "power", "popularity", "resources", "territories", "stars"):
            if len(tied) == 1:
                break
            figures = [self.figure(faction, name) for faction in tied]
            if None in figures:
                return (), None
            top = max(figure or 0 for figure in figures)
            tied = [faction for faction, figure in zip(tied, figures, strict=True) if figure == top]
            decided_by = name
        return tuple(tied), decided_by if len(tied) == 1 else None
