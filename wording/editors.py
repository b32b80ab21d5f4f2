"""The words that all the editors share."""

from gameai.wording.text import Message, Term

SAVE = Term("button", "Save")
PIECES = Term("tab of an editor", "Pieces")
NO_HEX = Term("tool", "no hex")
REMOVE = Term("tool", "remove")
BLANK = Message("No hex in row {row}, column {column}")
START_FROM = Message("Start from")
# Translators: the names of the buttons beside a number. {what} is its label.
LESS = Message("{what}: less")
MORE = Message("{what}: more")
