"""The words that the drawings of both games share, and both pages around them."""

from gameai.wording import Message, Term

MAP = Message("The map")
# Translators: the letter for north on a compass.
NORTH = Term("compass", "N")
KEY = Term("the legend of a drawing", "Key")
TURN = Message("Turn the board")
CLOSE = Term("button", "Close")
CHANGED = Term("key", "changed in this step")
# Translators: a piece and its hex, as a screen reader says them.
ON = Message("{piece} on {hex}")
OTHER_MOMENTS = Message("The other moments")
PREVIOUS = Message("Previous step")
NEXT = Message("Next step")
