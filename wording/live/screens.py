"""What the table's screens say, apart from the game's own story."""

from gameai.wording.text import Counted, Message, Term

OFFLINE = Message("Not connected. Is gameai still running, and this device on its network?")
NO_SCRIPTS = Message("The table needs JavaScript.")
MOVED_ON = Message("The game has moved on meanwhile, so that tap was left out.")
BUG = Message("gameai has a bug, and that tap failed. Your game is safe.")
NOT_LET_IN = Message("Open the whole address that gameai printed, or scan its code again.")

BOARD = Term("part of the page", "Board")
CONTROLS = Term("part of the page", "Your input")
PUT_RIGHT = Term("part of the menu", "Put right")
LOOK = Term("part of the menu", "Have a look")
OTHER_GAMES = Term("part of the menu", "Other games")
PREPARE = Term("part of the menu", "Prepare")
WELCOME = Message("Which game is on your table?")
LANGUAGE = Term("setting", "Language")
LANGUAGE_IS_FORCED = Message("GAMEAI_LANG decides the language for as long as it is set.")
REMINDERS = Term("setting", "Reminders of recruit bonuses")
READINGS = Message("Open points of the rules, for new games")

NO_REASONS = Message("The opponent has made no choice yet.")
TAP_A_TEST = Message("Tap a test to see what it left on the board.")
IF_IT_ENDED = Message("If the game ended here")
TOTAL = Term("score", "Total")
COUNT = Term("column of the score", "Count")
POINTS = Term("column of the score", "Points")

PICK_A_TURN = Message("Which turn went wrong?")
TURN = Message("Turn {turn}")
WHAT_FOLLOWS = Message("If turn {turn} is amended")
NO_ENTRIES = Message("Nothing was entered in this turn.")
AS_IT_WAS = Message("The board shows that moment. Enter what really happened.")
ENTER_ANEW = Message("What did you do in turn {turn}?")
WAS = Message("It was: {line}")
TAKE_BACK = Counted("Take back {count} turn?", "Take back {count} turns?")
AS_IT_WILL_BE = Message("The board shows where that leads. Until you play on, Redo reverses it.")
