"""The structure bonus tiles: the base game's six (S53), and the modular board's eight (V5)."""

from collections.abc import Callable, Collection, Iterable

from gameai.events.scythe import BONUS_TILES, MODULAR_TILES, BonusTile, Faction, Hex, Position
from gameai.games.scythe.rules.board import board_of
from gameai.rules import words
from gameai.rules.hexes import DIRECTIONS


class _Estate:
    """One player's structures, and the ways in which a tile can count them."""

    def __init__(self, position: Position, faction: Faction) -> None:
        self.board = board_of(position)
        self.built = set(position.players[faction].structures)
        self.anyones = {hex for player in position.players.values() for hex in player.structures}

    def of(self, *terrains: str) -> list[Hex]:
        return [hex for hex in self.board.hexes if self.board.terrain[hex] in terrains]

    def on(self, hexes: Iterable[Hex]) -> int:
        return len(self.built.intersection(hexes))

    def neighbours_among(self, hexes: Iterable[Hex]) -> int:
        return sum(bool(self.built & self.board.touching(hex)) for hex in hexes)

    def around_any(self, names: Collection[str]) -> int:
        return self.on(hex for name in names for hex in self.board.touching(name))

    def around_one(self, hexes: Iterable[Hex]) -> int:
        return max((self.on(self.board.touching(hex)) for hex in hexes), default=0)

    def apart(self) -> int:
        return sum(not self.anyones & self.board.touching(hex) for hex in self.built)

    def longest_row(self) -> int:
        def length(hex: str | None, way: str) -> int:
            if hex is None or hex not in self.built:
                return 0
            return 1 + length(self.board.grid.step(hex, way), way)

        return max((length(hex, way) for hex in self.built for way in DIRECTIONS), default=0)

    def in_diamond(self) -> int:
        """A diamond is a hex and three of its neighbours in a row. It may reach off the board."""
        sites = {self.board.grid.places[hex] for hex in self.built}
        ways = list(DIRECTIONS.values())
        shapes = [[(0, 0), ways[n - 2], ways[n - 1], ways[n]] for n in range(len(ways))]
        diamonds = (
            {(q - corner[0] + dq, r - corner[1] + dr) for dq, dr in shape}
            for q, r in sites
            for shape in shapes
            for corner in shape
        )
        return max((len(sites & diamond) for diamond in diamonds), default=0)


# The coins for a count of 0, 1, 2 and so on. Any higher count pays as the last.
_SLOW, _STEADY, _QUICK = (0, 2, 4, 4, 6, 6, 9), (0, 2, 4, 6, 9), (0, 3, 6, 9)
_TILES: dict[BonusTile, tuple[Callable[[_Estate], int], tuple[int, ...]]] = {
    "tunnels": (lambda own: own.neighbours_among(own.board.tunnels), _SLOW),
    "lakes": (lambda own: own.neighbours_among(own.of("lake")), _SLOW),
    "encounters": (lambda own: own.neighbours_among(own.board.encounters), _SLOW),
    "on-tunnels": (lambda own: own.on(own.board.tunnels), (0, 2, 4, 6)),
    "row": (_Estate.longest_row, _STEADY),
    "farms": (lambda own: own.on(own.of("farm", "tundra")), _STEADY),
    "base-or-factory": (lambda own: own.around_any([*own.board.bases, own.board.factory]), _QUICK),
    "villages": (lambda own: own.on(own.of("village")), _QUICK),
    "on-encounters": (lambda own: own.on(own.board.encounters), _QUICK),
    "one-lake": (lambda own: own.around_one(own.of("lake")), _STEADY),
    "one-encounter": (lambda own: own.around_one(own.board.encounters), _STEADY),
    "mountains": (lambda own: own.on(own.of("mountain", "forest")), _STEADY),
    "apart": (_Estate.apart, (0, 2, 4, 6)),
    "diamond": (_Estate.in_diamond, (0, 2, 3, 4, 9)),
}


def structure_bonus(position: Position, faction: Faction, tile: BonusTile) -> tuple[int, int]:
    """What the tile counts, and the coins for that."""
    count, coins = _TILES[tile]
    found = count(_Estate(position, faction))
    return found, coins[min(found, len(coins) - 1)]


def read_tile(word: str) -> BonusTile:
    """What begins one of the base game's tiles means that one, as `on` does."""
    typed = word.strip().casefold().replace("_", "-").replace(" ", "-")
    usual = any(tile.startswith(typed) for tile in BONUS_TILES)
    return words.one_of(word, BONUS_TILES if usual else BONUS_TILES + MODULAR_TILES)
