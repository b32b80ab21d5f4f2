"""The colours of Scythe's board, by their numbers among a terminal's 256.

Every text has its background with it, so they read the same on a dark terminal and a light one.
"""

from gameai.cli.terminal.hexmap import Ink
from gameai.events.scythe import Faction

WHITE, PALE, GREY, BLACK, GOLD = 231, 254, 244, 16, 226

# Each terrain's ground, and its lighter shade under the last move.
TERRAINS = {
    "farm": (94, 222),
    "forest": (22, 120),
    "mountain": (240, 253),
    "tundra": (66, 159),
    "village": (95, 217),
    "lake": (18, 117),
    "factory": (53, 219),
}
SCHEMES = {1: 22, 2: 88}  # the halves of a card
# The colour of each faction's pieces, and of the letters on them.
_FACTIONS = {
    "albion": (40, BLACK),
    "nordic": (27, WHITE),
    "rusviet": (160, WHITE),
    "togawa": (129, WHITE),
    "crimea": (220, BLACK),
    "saxony": (BLACK, WHITE),
    "polania": (WHITE, BLACK),
    "vesna": (51, BLACK),
    "fenris": (208, BLACK),
}


def of_faction(faction: Faction, text: str) -> Ink:
    piece, letters = _FACTIONS[faction]
    return Ink(text, letters, bold=True, background=piece)
