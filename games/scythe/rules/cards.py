"""The Automa's 19 cards and 4 star trackers, and the numbers printed on other pieces."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from gameai.events.scythe import (
    SECRET_FACTIONS,
    Action,
    Faction,
    Level,
    Player,
    Position,
    Stock,
    Unit,
)
from gameai.games.scythe.rules import VERSION

DECK = range(1, 20)
MAX_POWER = 16
MAX_DIAL = 7
MAX_STARS = 6
MAX_POPULARITY = 18
RECRUITS = 4
ENCOUNTERS_FOR_A_STAR = 3
INFLUENCE = 16  # tokens (V9)
CROWD = 6  # so many players change Crimea's and Polania's abilities (S73)
MAX_TOKENS = MAX_STRUCTURES = 4
PIECES: dict[Unit, int] = {"character": 1, "mech": 4, "worker": 8}
COMBAT_DECK = {2: 16, 3: 12, 4: 8, 5: 6}  # how many there are of each value (S71)
STARTING_COINS = 5
POPULARITY = 10  # an Automa's, for good
# Starting power and combat cards (S70, V7).
MATS: dict[Faction, tuple[int, int]] = {
    "nordic": (4, 1),
    "rusviet": (3, 2),
    "crimea": (5, 0),
    "saxony": (1, 4),
    "polania": (2, 3),
    "albion": (3, 0),
    "togawa": (0, 2),
    "vesna": (1, 1),
    "fenris": (4, 2),
}
RATES = ((3, 2, 1), (4, 3, 2), (5, 4, 3))  # by tier: a star, a territory, a pair of resources (S50)
# Each faction's ability that changes an Automa's numbers unasked, once it is unlocked (S46).
ABILITIES: dict[Faction, str] = {"saxony": "disarm", "crimea": "scout", "albion": "sword"}
# What each trap takes from whoever springs it (S65).
TRAP_COSTS: dict[str, tuple[Stock, int]] = {
    "popularity": ("popularity", 2),
    "power": ("power", 3),
    "coins": ("coins", 4),
    "cards": ("combat_cards", 2),
}
MOST_POWER_LOST = 5  # before a combat: 3 to a trap, and 2 to an ability


class Option(Struct, frozen=True):
    action: Action
    faction: Faction | None = None  # in brackets: only for this faction
    min_power: int = 0


class Gain(Struct, frozen=True):
    what: str  # "mech" is the character-or-mech icon
    count: int
    faction: Faction | None = None


class Scheme(Struct, frozen=True):
    moves: tuple[Option, ...]
    gains: tuple[Gain, ...]
    skip: bool = False  # on Autometta
    recruit: str | None = None


class Card(Struct, frozen=True):
    number: int
    star: bool  # advances the tracker
    power: tuple[int, int, int]  # spent in combat with 0-7, 8-13 and 14+ power
    combat_cards: int
    spoils: int
    schemes: tuple[Scheme, Scheme]

    def spends(self, power: int) -> int:
        """The power that an Automa with this much spends in a combat (S40, S41)."""
        return min(power, self.power[(power >= 8) + (power >= 14)])


class Tracker(Struct, frozen=True):
    water_opens: int  # the first space without the crossed-out waves
    stars: tuple[int, ...]


class _Box(Struct, frozen=True):
    trackers: dict[Level, Tracker]
    cards: tuple[Card, ...]


@cache
def _box() -> _Box:
    return msgspec.json.decode(Path(__file__).with_name("cards.json").read_bytes(), type=_Box)


def card(number: int) -> Card:
    return _box().cards[number - 1]


def tracker(automa: Player) -> Tracker:
    return _box().trackers[automa.level or "automa"]


def water_closed(automa: Player) -> bool:
    return automa.tracker < tracker(automa).water_opens


def scheme(automa: Player) -> Literal[1, 2]:
    return 2 if automa.tracker >= tracker(automa).stars[0] and not automa.at_peace else 1


def whole_deck(automa: Player) -> list[int]:
    return [number for number in DECK if number not in automa.removed]


def unseen(automa: Player) -> list[int]:
    """The cards left in its deck. If there are none, the next draw is from the whole of it."""
    return [number for number in whole_deck(automa) if number not in automa.discards]


def applies(entry: Option | Gain, faction: Faction, automa: Player) -> bool:
    """Whether an entry has no brackets, or some that are this Automa's (S11, S13, V8, V9)."""
    return entry.faction in (None, faction, *automa.borrows)


def tier(popularity: int) -> int:
    return (popularity >= 7) + (popularity >= 13)


def abilities_unknown(position: Position, human: Faction, version: int = VERSION) -> bool:
    """V14: we don't know what Vesna's ability tokens or a Mech Mod can do."""
    unknown = ("vesna",) if version >= 3 else SECRET_FACTIONS
    return human in unknown or position.mods in ("mech", "both")
