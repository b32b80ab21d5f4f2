"""The words of the editor of Theocratia's map."""

from gameai.wording import editors
from gameai.wording.text import Message, Term

TITLE = Message("Paint Theocratia's map")
TABS = {
    "ground": Term("tab of an editor", "Ground"),
    "pieces": editors.PIECES,
    "map": Term("tab of an editor", "Map"),
}
HINTS = {
    "ground": Message("Pick a ground, then tap its hexes or draw across them."),
    "pieces": Message(
        "Place the four fortresses, the monsters and the starting buildings. "
        "A second tap takes a piece away."
    ),
    "map": Message("Lay your map so that its hexes form rows, and say where its north is."),
}
SIDES = {
    "up": Term("where north is", "at the top"),
    "right": Term("where north is", "on the right"),
    "down": Term("where north is", "at the bottom"),
    "left": Term("where north is", "on the left"),
}
SOURCES = {
    "empty": Message("An empty map"),
    "remembered": Message("The remembered map"),
}
