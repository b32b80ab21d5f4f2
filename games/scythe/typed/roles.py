"""The roles that words have in Scythe's lines, in groups. Most can be the head of a phrase."""

from gameai.events.scythe import STRUCTURES
from gameai.games.scythe.rules.human.tokens import RESOURCES, TERRAINS
from gameai.rules.hexes import DIRECTIONS

ONE = ""  # a count with no noun: "one", "both", "the other"
UNITS = ("character", "mech", "worker")
BUILDINGS = (*STRUCTURES, "structure")
TOKENS = ("trap", "flag", "influence")
STOCKS = ("power", "coins", "popularity", "cards")
# None of these is tracked.
GOODS = (*STOCKS, *RESOURCES, "resources", "ability", "ability_name", "movement_ability")
WAYS = (*DIRECTIONS, "north", "south")
GROUNDS = (*TERRAINS, "tunnel", "factory", "base")
PLACES = ("hex_name", *GROUNDS, *WAYS, "river", "hex", "there")
STANDING = (*UNITS, "unit", *BUILDINGS, *TOKENS, "encounter", "faction")  # these can name a place
ACTIONS = (
    *("deploy", "produce", "build", "recruit", "enlist", "upgrade", "trade", "bolster"),
    *("pass", "rearm", "attack", "raid"),
)
# These only help: "put" alone says neither that a mech moves nor that it is deployed.
VERBS = (
    *("go", "carry", "bring", "load", "drop", "leave", "stay", "follow", "put", "gain", "take"),
    *("pay", "use", "make", "achieve", "begin", "end", "is", "was", "win"),
)
SEVERAL_FIT = ("scythe.several_moves", "scythe.several_sites")  # refusals that offer lines
# Words that can stand in each other's place, where a line corrects itself.
ALIKE = (
    (*UNITS, "mechs", "workers"),
    STRUCTURES,
    (*STOCKS, "card", "objective", *RESOURCES),
    ("hex_name", *GROUNDS, *WAYS),
    ("deploy", "produce", "build", "enlist", "upgrade", "trade", "bolster"),
    TOKENS,
)
