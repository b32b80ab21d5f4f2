"""What a log of Scythe holds: components, a board, a position, and events. Only add to it."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct, field

from gameai.events import Event, stored_types

_ROWS = {"B": 6, "C": 7, "D": 6, "E": 7, "F": 7, "G": 7, "H": 6, "I": 1}
# The standard board's territories, and its bases clockwise, each named after the faction on it.
HEXES = tuple(f"{row}{n}" for row, length in _ROWS.items() for n in range(1, length + 1))
FACTIONS = ("albion", "nordic", "rusviet", "togawa", "crimea", "saxony", "polania")
SECRET_FACTIONS = ("vesna", "fenris")  # never offered to a player who hasn't opened that box
ALL_FACTIONS = FACTIONS + SECRET_FACTIONS
TERRAINS = ("farm", "forest", "mountain", "tundra", "village", "lake", "factory")
LEVELS = ("autometta", "automa", "automaszyna", "ultimaszyna")
STRUCTURES = ("mill", "mine", "monument", "armory")
PENALTIES = ("popularity", "power", "coins", "cards")
PLAYER_MATS = (
    "industrial",
    "engineering",
    "militant",
    "patriotic",
    "innovative",
    "mechanical",
    "agricultural",
)
BONUS_TILES = ("tunnels", "lakes", "encounters", "on-tunnels", "row", "farms")
MODULAR_TILES = (
    "base-or-factory",
    "villages",
    "on-encounters",
    "one-lake",
    "one-encounter",
    "mountains",
    "apart",
    "diamond",
)
TRIUMPH_TRACKS = ("war", "peace")
TRIUMPH_TILES = (
    "combat",
    "power",
    "encounters",
    "factory",
    "upgrades",
    "mechs",
    "structures",
    "recruits",
    "workers",
    "objective",
    "popularity",
    "resources",
    "cards",
)
MODS = ("infrastructure", "mech", "both")

BASE = "base"
MAT = "mat"
BOARD = "board"  # some territory, in a game with no map

Hex = str  # a territory's id on the game's board
Place = str  # a hex, one of the three above, or a base that nobody sits at

if TYPE_CHECKING:
    Faction = str
    Level = str
    Penalty = str
    Terrain = str
    PlayerMat = str
    BonusTile = str
    Triumph = str
    Mods = str
else:  # when a log is read, these admit only the real names
    Faction = Literal[ALL_FACTIONS]
    Level = Literal[LEVELS]
    Penalty = Literal[PENALTIES]
    Terrain = Literal[TERRAINS]
    PlayerMat = Literal[PLAYER_MATS]
    BonusTile = Literal[BONUS_TILES + MODULAR_TILES]
    Triumph = Literal[TRIUMPH_TRACKS + TRIUMPH_TILES]
    Mods = Literal[MODS]

Unit = Literal["character", "mech", "worker"]
Action = Literal[
    "worker", "mech", "character", "encounter_factory", "attack_combat_unit", "attack_worker"
]
Stock = Literal["power", "coins", "combat_cards", "popularity"]
CardNumber = Annotated[int, Meta(ge=1, le=19)]
Count = Annotated[int, Meta(ge=0, le=99_999)]
Coordinate = Annotated[int, Meta(ge=-99, le=99)]


class Territory(Struct, frozen=True, omit_defaults=True):
    id: Hex
    q: Coordinate
    r: Coordinate
    terrain: Terrain
    tunnel: bool = False
    encounter: bool = False


class Base(Struct, frozen=True):
    """A place that a faction can be seated at."""

    id: str
    q: Coordinate
    r: Coordinate
    start: tuple[Hex, ...] = ()  # where its two workers begin


class Layout(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A board. In a game its territories are in reading order, and its bases clockwise."""

    territories: tuple[Territory, ...]
    bases: tuple[Base, ...]
    rivers: tuple[tuple[str, str], ...] = ()
    name: str = ""

    def __deepcopy__(self, memo: object) -> "Layout":
        return self


class Player(Struct, omit_defaults=True):
    level: Level | None = None  # None for a human
    character: Place = field(default_factory=lambda: BASE)  # so that it is always written
    mechs: list[Place] = []  # those not on the mat
    workers: list[Place] = []
    stars: Count = 0
    combat_stars: Count = 0
    factory_card: bool = False
    base: str | None = None  # None for the base of its own name
    influence: Count = 0  # tokens held; for Fenris, those that it has left
    encounters: Count = 0  # taken so far, counted only on another triumph track
    # Only for a human:
    mat: PlayerMat | None = None
    recruits: list[Stock] = []  # the bonus of each one known to be enlisted
    structures: dict[Hex, str] = {}  # the kind, or "structure" if it wasn't named
    unlocked: bool = False  # the one ability of the faction's that we have to ask about
    locked_with: Count = 0  # mechs that were out when it was last said to be locked
    # Only for an Automa:
    tracker: Count = 0
    power: Count = 0
    coins: Count = 0
    combat_cards: Count = 0
    power_star: bool = False
    discards: list[CardNumber] = []  # both piles, which are only ever shuffled together
    last_card: CardNumber | None = None  # drawn for a turn, not for a combat
    removed: list[CardNumber] = []  # out of the game
    borrows: tuple[Faction, ...] = ()  # whose bracketed entries it uses (V8)
    at_peace: bool = False  # Scheme II waits for a clash (V19)

    def places(self, unit: Unit) -> list[Place]:
        if unit == "character":
            return [] if self.character == MAT else [self.character]
        return self.mechs if unit == "mech" else self.workers

    def units_on(self, place: Place) -> list[Unit]:
        units: list[Unit] = ["character"] if self.character == place else []
        units += ["mech"] * self.mechs.count(place)
        units += ["worker"] * self.workers.count(place)
        return units

    @property
    def combat_units(self) -> list[Place]:
        return [*self.places("character"), *self.mechs]

    @property
    def units(self) -> list[Place]:
        return [*self.combat_units, *self.workers]

    def shift(self, unit: Unit, origin: Place, target: Place) -> None:
        if unit == "character":
            if self.character != origin:
                raise ValueError(f"the character is not on {origin}")
            self.character = target
            return
        places = self.places(unit)
        if origin != MAT:
            places.remove(origin)
        if target != MAT:
            places.append(target)
            places.sort()


class Trap(Struct, omit_defaults=True):
    armed: bool
    penalty: Penalty | None = None  # once it has been seen


class Position(Struct, omit_defaults=True):
    players: dict[Faction, Player]
    first: Faction  # who starts
    to_move: Faction  # the Automa whose turn comes next
    encounters: list[Hex] = []
    flags: list[Hex] = []
    traps: dict[Hex, Trap] = {}
    resources: dict[Hex, Count] = {}  # only for `solve`
    cooperative: bool = False
    extras: bool = False  # Ultimaszyna's optional rules (O1)
    mapped: bool = True
    layout: Layout | None = None  # None for the standard board
    bonus_tile: BonusTile | None = None
    influence: list[Hex] = []
    triumph: tuple[Triumph, ...] = ()  # a track alone, or tiles; none for the standard track
    mods: Mods | None = None
    skips: bool = False  # every level obeys the skip symbol (V22)
    readings: dict[str, str] = {}  # those that are not the default
    marker: str | None = None  # the base that it is on, once it has moved (S61)

    def __post_init__(self) -> None:
        # JSON's order of keys means nothing, so the turn order is worked out (S55).
        self.players = {faction: self.players[faction] for faction in self.clockwise(self.first)}

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """In reading order."""
        return tuple(hex.id for hex in self.layout.territories) if self.layout else HEXES

    @property
    def bases(self) -> tuple[str, ...]:
        """Clockwise."""
        return tuple(base.id for base in self.layout.bases) if self.layout else FACTIONS

    @property
    def land(self) -> tuple[Place, ...]:
        """Where a unit can be, apart from its own base and mat."""
        return (*self.hexes, *self.bases) if self.mapped else (BOARD,)

    def base_of(self, faction: Faction) -> str:
        return self.players[faction].base or faction

    def seated_at(self, base: str) -> Faction | None:
        return next((faction for faction in self.players if self.base_of(faction) == base), None)

    def spot(self, faction: Faction, place: Place) -> str:
        """A faction's place by its name on the board."""
        return self.base_of(faction) if place == BASE else place

    def clockwise(self, first: Faction) -> list[Faction]:
        """Those who play, in the order of their bases."""
        bases = self.bases
        seats = sorted(self.players, key=lambda faction: bases.index(self.base_of(faction)))
        start = seats.index(first)
        return seats[start:] + seats[:start]

    @property
    def humans(self) -> list[Faction]:
        return [faction for faction, player in self.players.items() if not player.level]

    @property
    def automas(self) -> list[Faction]:
        return [faction for faction, player in self.players.items() if player.level]


class Options(Struct, frozen=True):
    position: Position
    own_deck: bool = False
    picked_up: bool = False  # from a position file, so the pieces are already on the table


class SeatEvent(Event, frozen=True):
    seat: Faction


class TurnBegan(SeatEvent, frozen=True):
    next_automa: Faction


class CardRevealed(SeatEvent, frozen=True):
    card: CardNumber
    scheme: Literal[1, 2]
    purpose: Literal["turn", "combat", "mod"]


class DeckShuffled(SeatEvent, frozen=True):
    cause: Literal["empty", "scheme"]


class TurnSkipped(SeatEvent, frozen=True):
    pass


class NothingMoved(SeatEvent, frozen=True):
    pass


class UnitMoved(Event, frozen=True):
    faction: Faction
    unit: Unit
    origin: Place = field(name="from")
    to: Place
    riders: Count = 0  # workers on this mech, each with an event of its own
    riding: bool = False

    @property
    def seat(self) -> Faction:
        return self.faction


class UnitsRetreated(SeatEvent, frozen=True):
    units: tuple[Unit, ...]  # none are named for a human in a game with no map
    origin: Place = field(name="from")
    to: Place


class UnitsPlaced(SeatEvent, frozen=True):
    """From the mat: gained, deployed or produced."""

    unit: Unit
    count: Annotated[int, Meta(ge=0, le=8)]  # 0 if none was left
    to: Place


class StructureBuilt(SeatEvent, frozen=True):
    hex: Hex
    structure: str


class EntryDropped(SeatEvent, frozen=True):
    """A later part of the human's line fell away, since they lost the hex."""

    what: str
    hex: Hex


class EncounterTaken(SeatEvent, frozen=True):
    hex: Place


class FactoryCardTaken(SeatEvent, frozen=True):
    pass


class FlagPlaced(SeatEvent, frozen=True):
    hex: Place


class TrapPlaced(SeatEvent, frozen=True):
    hex: Place


class TrapRearmed(SeatEvent, frozen=True):
    hex: Place


class TrapSprung(SeatEvent, frozen=True):
    hex: Place
    penalty: Penalty


class StockChanged(SeatEvent, frozen=True):
    stock: Stock
    change: int
    cause: str  # "card", "trap", "combat", "defeat", "worker", "ability", or one by name
    now: Count | None = None  # None for a human, whose stocks are not tracked


class RecruitOffered(SeatEvent, frozen=True):
    bonus: Stock


class TrackerAdvanced(SeatEvent, frozen=True):
    space: Count
    opens_water: bool


class StarPlaced(SeatEvent, frozen=True):
    cause: str  # "tracker", "entered", or one of TRIUMPH_TILES
    stars: Count


class CombatBegan(SeatEvent, frozen=True):
    defender: Faction
    hex: Place


class AbilityLearnt(SeatEvent, frozen=True):
    ability: str
    unlocked: bool


class TotalRevealed(SeatEvent, frozen=True):
    total: Count
    power: Count | None  # None if a human gave only the total
    cards: tuple[Count, ...]


class CombatWon(SeatEvent, frozen=True):
    loser: Faction
    hex: Place
    totals: tuple[Count, Count] | None  # the winner's first; None between two humans


class ResourcesRemoved(SeatEvent, frozen=True):
    hex: Place


class SpoilsPlaced(SeatEvent, frozen=True):
    hex: Place
    count: Count
    resource: str | None  # None with no map


class RecruitEnlisted(SeatEvent, frozen=True):
    bonus: Stock


class InfluencePlaced(SeatEvent, frozen=True):
    hex: Place  # with no map, one event stands for all the tokens of a move


class InfluenceTaken(SeatEvent, frozen=True):
    hex: Hex


class InfluenceGiven(SeatEvent, frozen=True):
    """To the seat, by Fenris."""

    count: Count | None  # with no map, None: one for each unit that retreated


class ModTaken(SeatEvent, frozen=True):
    kind: Literal["infrastructure", "mech"]
    benefit: Literal["tracker", "gains", "card", "nothing"]


class CardRemoved(SeatEvent, frozen=True):
    card: CardNumber


class PeaceBroken(SeatEvent, frozen=True):
    """On the Peace track, an Automa's first clash."""


class MarkerMoved(SeatEvent, frozen=True):
    base: str


class PositionCorrected(Event, frozen=True):
    seat: Faction | None
    what: str
    was: str
    now: str
    position: Position


EVENTS = stored_types(globals())
