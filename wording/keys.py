"""What the bar says of the keys that several screens have."""

from gameai.wording import Term

ENTER = Term("the key", "Enter")
AMEND = Term("what a key does", "amend")
BACK = Term("what a key does", "back")
CANCEL = Term("what a key does", "cancel")
CHOOSE = Term("what a key does", "choose")
EARLIER = Term("what a key does", "earlier")
MORE = Term("what a key does", "more")
SCROLL = Term("what a key does", "scroll")
TAKE = Term("what a key does", "take it")
WHY = Term("what a key does", "why")
WORDS = Term("what a key does", "words")
