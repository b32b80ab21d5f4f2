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
ONWARD = {"pieces": Message("On to the pieces"), "numbers": Message("On to the numbers")}
