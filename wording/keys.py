"""What the bar says of the keys that several screens have."""

from gameai.wording.text import Term

ENTER = Term("the key", "Enter")
BACK = Term("what a key does", "back")
CANCEL = Term("what a key does", "cancel")
CHOOSE = Term("what a key does", "choose")
MORE = Term("what a key does", "more")
SCROLL = Term("what a key does", "scroll")
TAKE = Term("what a key does", "take it")
