"""The words of the editors of Scythe's boards and positions."""

from gameai.wording import editors
from gameai.wording.text import Message, Term

BOARD_TITLE = Message("Paint a board for Scythe")
BOARD_TABS = {
    "terrain": Term("tab of an editor", "Terrain"),
    "features": Term("tab of an editor", "Features"),
    "tiles": Term("tab of an editor", "Tiles"),
    "board": Term("tab of an editor", "Board"),
}
TILE_TOOLS = {
    "move": Term("tool", "move"),
    "turn": Term("tool", "turn"),
    "lift": editors.REMOVE,
}
START_HEXES = Term("tool", "workers' start")
BOARD_HINTS = {
    "terrain": Message("Pick a terrain, then tap its hexes or draw across them."),
    "mark": Message("Tap a territory to add it there. A second tap takes it away."),
    "river": Message(
        "Tap the hexes on both sides of a river, or drag across it. The same again takes it away."
    ),
    "start": Message("Tap a base, then a territory where one of its two workers begins."),
    "move": Message(
        "Tap the middle of a tile of seven hexes, then the place for that middle. "
        "Two tiles swap places."
    ),
    "turn": Message("Tap the middle of a tile of seven hexes to turn it clockwise."),
    "lift": Message("Tap the middle of a tile of seven hexes to take it out."),
    "board": Message("Start from another board, or make room for more hexes at the edge."),
}
STANDARD = Message("The standard board")
MORE_ROOM = Message("Room at the edge")
NAME = Term("of a board", "Name")
NEEDS_NAME = Message("Type a name for the board first.")
NAME_TAKEN = Message("A board named {name} is kept already. Replace it, or type another name.")
REPLACE = Term("button", "Replace")
BOARD_SAVED = Message("The board is kept as {name}. New games offer it from now on.")

POSITION_TITLE = Message("Pick up a game of Scythe")
POSITION_TABS = {
    "players": Term("tab of an editor", "Players"),
    "pieces": editors.PIECES,
    "numbers": Term("tab of an editor", "Numbers"),
}
POSITION_HINTS = {
    "players": Message("Say who plays. Then place the pieces as they stand, and give the numbers."),
    "move": Message("Drag a piece, or tap it and then a hex. To add one, pick it below."),
    "unit": Message("Each tap on a hex or a base puts one there."),
    "token": BOARD_HINTS["mark"],
    "trap": Message(
        "Tap a territory once for an armed trap, twice for a disarmed one, and again for none."
    ),
    "remove": Message("Tap a hex to take one piece off it."),
    "numbers": Message("Copy these from the table. The Automa's moves depend on them."),
}
BOARD = Term("which one is played on", "Board")
HUMAN = Term("field", "Human")
AUTOMA = Term("field", "Automa")
LEVEL = Message("{level} ({difficulty})")
BASE = Term("field", "Base")
BORROWS = Message("Uses the entries of")
ADD_HUMAN = Message("Add a human")
ADD_AUTOMA = Message("Add an Automa")
LEAVE_OUT = Message("Leave out {faction}")
COOPERATIVE = Message("The humans play together")
FENRIS_BOX = Message("I use The Rise of Fenris")
TRIUMPH = Message("Triumph track")
TILES = Term("set-up choice", "tiles")
COMBAT_TILES = Term("field", "Tiles for combats")
MODS = Term("field", "Mods")
NO_MODS = Term("set-up choice", "none")
OWN_DECK = Message("I draw the Automa's cards")
DISCARDS = Message("The cards in its discard piles, if you want gameai to draw only the others:")
ONWARD = {"pieces": Message("On to the pieces"), "numbers": Message("On to the numbers")}
START = Term("button", "Start the game")
STARTED = Message("The game has started.")
