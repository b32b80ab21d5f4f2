"""What Scythe's factions, pieces and places are called. Each function takes an id."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from gameai.events.scythe import BASE, BOARD, MAT
from gameai.games.scythe.rules.cards import TRAP_COSTS
from gameai.wording import Counted, Term, Text, all_of, named, say

_FACTIONS = {
    "albion": Term("faction", "Albion"),
    "nordic": Term("faction", "Nordic"),
    "rusviet": Term("faction", "Rusviet"),
    "togawa": Term("faction", "Togawa"),
    "crimea": Term("faction", "Crimea"),
    "saxony": Term("faction", "Saxony"),
    "polania": Term("faction", "Polania"),
    "vesna": Term("faction", "Vesna"),
    "fenris": Term("faction", "Fenris"),
}
_LEVELS = {
    "autometta": Term("level", "Autometta"),
    "automa": Term("level", "Automa"),
    "automaszyna": Term("level", "Automaszyna"),
    "ultimaszyna": Term("level", "Ultimaszyna"),
}
_DIFFICULTIES = {
    "autometta": Term("difficulty", "easy"),
    "automa": Term("difficulty", "normal"),
    "automaszyna": Term("difficulty", "hard"),
    "ultimaszyna": Term("difficulty", "very hard"),
}
_TERRAINS = {
    "farm": Term("terrain", "farm"),
    "forest": Term("terrain", "forest"),
    "lake": Term("terrain", "lake"),
    "mountain": Term("terrain", "mountain"),
    "tundra": Term("terrain", "tundra"),
    "village": Term("terrain", "village"),
    "factory": Term("terrain", "Factory"),
}
_PIECES = {
    "character": Term("piece", "character"),
    "mech": Term("piece", "mech"),
    "worker": Term("piece", "worker"),
    "structure": Term("piece", "structure"),
    "mill": Term("piece", "mill"),
    "mine": Term("piece", "mine"),
    "monument": Term("piece", "monument"),
    "armory": Term("piece", "armory"),
    "flag": Term("piece", "flag"),
    "trap": Term("piece", "trap"),
    "armed trap": Term("piece", "armed trap"),
    "disarmed trap": Term("piece", "disarmed trap"),
    "encounter": Term("piece", "encounter token"),
    "influence": Term("piece", "Influence token"),
    "star": Term("piece", "star"),
    "factory_card": Term("piece", "Factory card"),
}
_ONE = {
    "character": Term("one piece", "a character"),
    "mech": Term("one piece", "a mech"),
    "worker": Term("one piece", "a worker"),
    "encounter": Term("one piece", "an encounter token"),
    "flag": Term("one piece", "a flag"),
    "trap": Term("one piece", "a trap"),
    "influence": Term("one piece", "an Influence token"),
}
_AMOUNTS = {
    "character": Counted("{count} character", "{count} characters"),
    "mech": Counted("{count} mech", "{count} mechs"),
    "worker": Counted("{count} worker", "{count} workers"),
    "star": Counted("{count} star", "{count} stars"),
    "encounter": Counted("{count} encounter token", "{count} encounter tokens"),
    "flag": Counted("{count} flag", "{count} flags"),
    "trap": Counted("{count} trap", "{count} traps"),
    "influence": Counted("{count} Influence token", "{count} Influence tokens"),
    "power": Counted("{count} power", "{count} power"),
    "popularity": Counted("{count} popularity", "{count} popularity"),
    "coins": Counted("{count} coin", "{count} coins"),
    "combat_cards": Counted("{count} combat card", "{count} combat cards"),
    "wood": Counted("{count} wood", "{count} wood"),
    "food": Counted("{count} food", "{count} food"),
    "metal": Counted("{count} metal", "{count} metal"),
    "oil": Counted("{count} oil", "{count} oil"),
    "resources": Counted("{count} resource", "{count} resources"),
}
# Whatever is counted, corrected or scored.
_THINGS = {
    "character": _PIECES["character"],
    "mechs": Term("tracked", "mechs"),
    "workers": Term("tracked", "workers"),
    "structures": Term("tracked", "structures"),
    "power": Term("tracked", "power"),
    "popularity": Term("tracked", "popularity"),
    "coins": Term("tracked", "coins"),
    "combat_cards": Term("tracked", "combat cards"),
    "resources": Term("tracked", "resources"),
    "territories": Term("tracked", "territories"),
    "stars": Term("tracked", "stars"),
    "combat_stars": Term("tracked", "combat stars"),
    "power_star": Term("tracked", "star for power"),
    "factory_card": _PIECES["factory_card"],
    "tracker": Term("tracked", "star tracker"),
    "discards": Term("tracked", "discards"),
    "last_card": Term("tracked", "last card"),
    "level": Term("tracked", "level"),
    "abilities": Term("tracked", "abilities"),
    "recruits": Term("tracked", "recruits"),
    "encounters": Term("tracked", "encounter tokens"),
    "flags": Term("tracked", "flags"),
    "traps": Term("tracked", "traps"),
    "influence": Term("tracked", "Influence tokens"),
    "bonus_tile": Term("tracked", "structure bonus tile"),
    "at_peace": Term("tracked", "wait for a first clash"),
    "marker": Term("tracked", "tie-break marker"),
    "to_move": Term("tracked", "next Automa"),
}
_ABILITIES = {
    "artillery": Term("ability", "Artillery"),
    "disarm": Term("ability", "Disarm"),
    "scout": Term("ability", "Scout"),
    "seaworthy": Term("ability", "Seaworthy"),
    "unknown": Term("ability", "an ability that allows it"),
    "sword": Term("ability", "Sword"),
}
_RECRUITS = {
    "power": Term("recruit", "Upgrade recruit"),
    "coins": Term("recruit", "Deploy recruit"),
    "popularity": Term("recruit", "Build recruit"),
    "combat_cards": Term("recruit", "Enlist recruit"),
}
_ACTIONS = {
    "worker": Term("the Automa's move", "move a worker"),
    "mech": Term("the Automa's move", "move a mech"),
    "character": Term("the Automa's move", "move the character"),
    "encounter_factory": Term("the Automa's move", "go to an encounter or the Factory"),
    "attack_combat_unit": Term("the Automa's move", "attack a combat unit"),
    "attack_worker": Term("the Automa's move", "attack workers"),
}
_DIRECTIONS = {
    "n": Term("direction", "north"),
    "ne": Term("direction", "north-east"),
    "e": Term("direction", "east"),
    "se": Term("direction", "south-east"),
    "s": Term("direction", "south"),
    "sw": Term("direction", "south-west"),
    "w": Term("direction", "west"),
    "nw": Term("direction", "north-west"),
}
_PLACES = {
    BASE: Term("place", "the base"),
    MAT: Term("place", "the faction mat"),
    BOARD: Term("place", "that territory"),
}
_HOMES = {BASE: Term("a faction's own", "base"), MAT: Term("a faction's own", "faction mat")}

faction = partial(named, _FACTIONS)
level = partial(named, _LEVELS)
difficulty = partial(named, _DIFFICULTIES)
terrain = partial(named, _TERRAINS)
piece = partial(named, _PIECES)  # a unit, a structure or a token
ability = partial(named, _ABILITIES)
recruit = partial(named, _RECRUITS)  # by the stock that it brings
action = partial(named, _ACTIONS)
direction = partial(named, _DIRECTIONS)
home = partial(named, _HOMES)  # the base or the mat, to go after "its"


def amount(what: str, count: int) -> Text:
    """Of a unit, a stock or a resource."""
    return _AMOUNTS.get(what, _AMOUNTS["resources"])(count=count)


def some(kind: str, count: int) -> Text:
    """Like "a mech" or "2 mechs"."""
    return _ONE[kind]() if count == 1 else amount(kind, count)


def each_kind(kinds: Iterable[str]) -> list[Text]:
    return [piece(kind) if n == 1 else amount(kind, n) for kind, n in Counter(kinds).items()]


def units(kinds: Iterable[str]) -> Text:
    """Like "mech and 2 workers"."""
    return all_of(each_kind(kinds))


def thing(id: str) -> Text:
    return named(_THINGS, id) if id in _THINGS else piece(id)


def place(id: str) -> Text:
    is_a_base = id in _FACTIONS or (id != BASE and id.startswith(BASE))
    return base(id) if is_a_base else named(_PLACES, id)


def base(id: str) -> Text:
    """By the faction printed on it, or else by its id."""
    if id in _FACTIONS:
        return say("the {faction} base", faction=faction(id))
    return say("base {id}", id=id.removeprefix("base") or id)


def penalty(id: str) -> Text:
    return amount(*TRAP_COSTS[id]) if id in TRAP_COSTS else thing(id)


_SCHEMES = {1: "I", 2: "II"}


def card(number: int, half: int) -> Text:
    return say("card {card}, {scheme}", card=number, scheme=scheme(half))


def scheme(half: int) -> Text:
    return say("scheme {numeral}", numeral=_SCHEMES[half])
