"""Theocratia's events, and the options that a game starts from. Stored in logs: only add."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from gameai.events import Event, stored_types

CIVILIZATIONS = ("magenta", "turquoise", "violet", "pink")  # in their order of choice (T24)
STYLES = ("zevron", "ori", "nox")
LEVELS = ("standard", "hard")
QUESTIONS = ("few", "all")  # how much the AI's turn asks about the table
ACTIONS = ("first_player", "house", "factory", "barracks", "pyramid", "war", "festival")
BUILDINGS = ("house", "factory", "barracks", "pyramid")
CRYSTALS = ("ai", "green", "unplayed", "player", "black")
DICE = tuple(f"{name[0]}{value}" for name in CIVILIZATIONS for value in range(1, 7))

AI = "ai"
SOLO = "player"
SEVERAL = ("player_1", "player_2", "player_3")
PLAINS, DESERT = "plains", "desert"
FORTRESS, MONSTER = "fortress", "monster"

# Where the rulebook can be read in two ways, the player chooses. The first is the default.
READINGS = {"T33": ("cost", "ground"), "T35": ("others", "printed"), "T40": ("spare", "last")}

MAX_CARD = 26
MAX_DICE = 60
MAX_COUNT = 99
MAX_SIDE = 26  # rows or columns of a map

if TYPE_CHECKING:
    Civilization = str
    Style = str
    Level = str
    Questions = str
    Action = str
    Building = str
    Piece = str
    Crystal = str
    Die = str
    Seat = str
else:  # when a log is read, these admit only the real names
    Civilization = Literal[CIVILIZATIONS]
    Style = Literal[STYLES]
    Level = Literal[LEVELS]
    Questions = Literal[QUESTIONS]
    Action = Literal[ACTIONS]
    Building = Literal[BUILDINGS]
    Piece = Literal[(*BUILDINGS, FORTRESS, MONSTER)]
    Crystal = Literal[CRYSTALS]
    Die = Literal[DICE]
    Seat = Literal[(AI, SOLO, *SEVERAL)]

Side = Literal["left", "right"]
Slot = Literal["free", "left", "right"]
SLOTS: tuple[Slot, ...] = ("free", "left", "right")
North = Literal["up", "right", "down", "left"]
Obstacle = Literal["limit", "supply", "site", "token", "garrison", "target", "ruled_out"]
Fact = Literal["track", "tokens", "deck_size"]
Colour = Annotated[str, Meta(pattern=r"\A[^\W\d_]{3,12}\Z")]  # a word, in any script
HexName = Annotated[str, Meta(pattern=r"\A[A-Z][1-9][0-9]?\Z")]
CardNumber = Annotated[int, Meta(ge=1, le=MAX_CARD)]
Value = Annotated[int, Meta(ge=1, le=6)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Positive = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Points = Annotated[int, Meta(ge=0, le=9_999)]
Humans = Annotated[int, Meta(ge=1, le=len(SEVERAL))]
Round = Annotated[int, Meta(ge=0, le=5)]


class _Shared(Struct, frozen=True):
    """A copy of a state shares these with it, since they never change."""

    def __deepcopy__(self, memo: object) -> "_Shared":
        return self


class Card(_Shared, frozen=True):
    number: CardNumber
    arrow: Side
    die: Value
    action: Action
    worship: Count


class Hex(_Shared, frozen=True, omit_defaults=True):
    ground: Colour  # plains, desert, or a player colour
    piece: Piece | None = None
    civilization: Civilization | None = None  # whose building or fortress the piece is

    def __post_init__(self) -> None:
        if (self.civilization is None) != (self.piece in (None, MONSTER)):
            raise ValueError("only a building or a fortress has a civilization")


class Map(Struct, frozen=True):
    colours: tuple[Colour, ...]
    hexes: dict[HexName, Hex]  # by row letter and column; rows B, D... lie half a hex to the right
    north: North = "up"
    practice: bool = False


class Options(_Shared, frozen=True, omit_defaults=True):
    style: Style
    level: Level
    humans: Humans
    source: Literal["remembered", "file", "practice"]  # of the cards
    own_deck: bool = False
    cards: tuple[Card, ...] = ()  # every face known at the start
    deck: tuple[CardNumber, ...] = ()  # those known to be in this style's deck
    facts: dict[Fact, Positive] = {}
    colour: Colour | None = None
    players: tuple[Colour, ...] = ()  # the humans' colours, in seat order
    house: Civilization | None = None  # the die from the bag (T6); None leaves it to the seed
    map: Map | None = None
    readings: dict[str, str] = {}  # those that are not the default
    questions: Questions = "all"


def _zeros() -> dict[Civilization, int]:
    return dict.fromkeys(CIVILIZATIONS, 0)


class Position(Struct):
    """What is tracked of the table, apart from the map."""

    first_player: Seat
    round: Round = 0
    turns: Count = 0  # taken in this round, by anyone
    end_card: Seat | None = None  # who is known to have claimed it in this round
    dice: list[Die] = []  # in the action table, left to right
    rows: dict[Civilization, list[Value]] = field(
        default_factory=lambda: {name: [] for name in CIVILIZATIONS}
    )
    slots: dict[Slot, CardNumber] = {}  # the card row
    gone: list[CardNumber] = []  # out of the game (T13, T15)
    aside: list[CardNumber] = []  # could not be played (T16)
    priests: dict[Civilization, Count] = field(default_factory=_zeros)  # steps from the start
    pyramids: dict[Civilization, Count] = field(default_factory=_zeros)  # built by the AI
    pyramid_tokens: dict[Civilization, list[Literal[1, 2, 3]]] = field(
        default_factory=lambda: {name: [1, 2, 3] for name in CIVILIZATIONS}
    )
    transformations: Count = 0  # tokens that the AI has used

    @property
    def out(self) -> list[CardNumber]:
        """The cards that are not in the deck."""
        return [*self.slots.values(), *self.gone, *self.aside]


class AiEvent(Event, frozen=True):
    @property
    def seat(self) -> Seat:
        return AI


class Learnt(Event, frozen=True):
    """A fact about the owner's copy of the game, which later games need not ask for."""


class FaceLearnt(Learnt, frozen=True):
    """The card shows this, and is in the style's deck."""

    face: Card
    recalled: bool = False  # from another game, so the face is not this one's to change


class ColourLearnt(Learnt, frozen=True):
    colour: Colour
    recalled: bool = False


class FactLearnt(Learnt, frozen=True):
    fact: Fact
    value: Positive
    recalled: bool = False


class PlayersNamed(Event, frozen=True):
    colours: tuple[Colour, ...]


class HouseDieDrawn(AiEvent, frozen=True):
    civilization: Civilization


class FirstHousePlaced(AiEvent, frozen=True):
    civilization: Civilization
    hex: HexName | None  # None with no map, or if it has no free hex of the AI's


class RoundBegan(Event, frozen=True):
    round: Round
    first_player: Seat


class DiceRolled(Event, frozen=True):
    dice: Annotated[tuple[Die, ...], Meta(max_length=MAX_DICE)]


class DevelopmentHeld(Event, frozen=True):
    round: Round
    blank: Civilization | None


class CardRevealed(AiEvent, frozen=True):
    card: CardNumber
    slot: Slot


class CardReplaced(AiEvent, frozen=True):
    """A pyramid card past the AI's limit (T15)."""

    card: CardNumber


class CardChosen(AiEvent, frozen=True):
    """It leaves the row, and the others slide right (T13, T16)."""

    card: CardNumber
    slot: Slot


class CardSetAside(CardChosen, frozen=True):
    civilization: Civilization
    obstacle: Obstacle


class CardPlayed(CardChosen, frozen=True):
    pass


class DeckShuffled(AiEvent, frozen=True):
    cause: Literal["round", "empty"]  # the row goes back (T14), or the cards set aside (T17)
    cards: tuple[CardNumber, ...]


class DeckRanOut(AiEvent, frozen=True):
    pass


class TurnPassed(Event, frozen=True):
    seat: Seat
    cause: Literal["no_die", "no_card"]


class DieTaken(Event, frozen=True):
    by: Seat
    civilization: Civilization
    value: Value  # as rolled
    place: Annotated[int, Meta(ge=1, le=MAX_DICE)]  # in the table, from the left
    turned_to: Value | None = None
    side: Side | None = None  # which of several dice like it the AI took
    row: Civilization | UnsetType = UNSET  # where a human put it, if not in its own colour's (T42)

    @property
    def acting(self) -> Civilization:
        return self.civilization if self.row is UNSET else self.row

    @property
    def seat(self) -> Seat:
        return self.by

    @property
    def die(self) -> Die:
        return f"{self.civilization[0]}{self.value}"


class EndCardClaimed(Event, frozen=True):
    seat: Seat


class PowerCardDiscarded(AiEvent, frozen=True):
    civilization: Civilization


class MapAction(AiEvent, frozen=True):
    """With no map there is no hex, and the player finds it from the fortress and the arrow."""

    civilization: Civilization  # the one that acts
    arrow: Side
    hex: HexName | None


class HexTransformed(MapAction, frozen=True):
    was: Colour | None = None


class BuildingPlaced(MapAction, frozen=True):
    building: Building
    replaces: Building | None = None
    transformed: bool = False  # on the hex that was just transformed


class BuildingDemolished(MapAction, frozen=True):
    was: Hex | None = None


class WarWaged(MapAction, frozen=True):
    warriors: Literal[1, 2, 3]
    was: Hex | None = None


class ActionOrdered(MapAction, frozen=True):
    """With few questions and no map, the player carries it out by a ladder of steps. It is taken
    as done, but which step applied is not known."""


class BuildingOrdered(ActionOrdered, frozen=True):
    building: Building


class WarOrdered(ActionOrdered, frozen=True):
    pass


class ActionRuledOut(AiEvent, frozen=True):
    """The player has said that no step of the ladder applies."""

    civilization: Civilization
    action: Action


class PyramidTokenDiscarded(AiEvent, frozen=True):
    civilization: Civilization
    side: Side


class FestivalHeld(AiEvent, frozen=True):
    civilization: Civilization
    size: Count
    due: Count
    spent: dict[Crystal, Count]


class FestivalOrdered(AiEvent, frozen=True):
    """With few questions, the player spends the crystals, so only the size is known."""

    civilization: Civilization
    size: Count


class PriestMoved(AiEvent, frozen=True):
    civilization: Civilization
    cause: Literal["card", "festival", "power_card", "development", "overflow", "entered"]
    worship: Points  # gained, which at the end of the track is more than it moves
    was: Count
    now: Count


class PriestGivenUp(AiEvent, frozen=True):
    civilization: Civilization
    worth: Points


class HexChanged(Event, frozen=True):
    """By a human's turn, by the base rules' own phases, or by a correction."""

    seat: Seat | None
    hex: HexName
    was: Hex
    now: Hex


class PositionCorrected(Event, frozen=True):
    what: str
    was: str
    now: str
    position: Position


EVENTS = stored_types(globals())
