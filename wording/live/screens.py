"""What the table's screens say, apart from the game's own story."""

from gameai.wording.text import Message, Term

OFFLINE = Message("Not connected. Is gameai still running, and this device on its network?")
MOVED_ON = Message("The game has moved on meanwhile, so that tap was left out.")

PREPARE = Term("part of the menu", "Prepare")
LANGUAGE = Term("setting", "Language")


TURN = Message("Turn {turn}")
