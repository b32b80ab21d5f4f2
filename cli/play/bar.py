"""The keys that matter now, the most useful first. The last stays, however narrow the bar."""

from collections.abc import Sequence

from gameai.app.saved_game import SavedGame
from gameai.cli.terminal.hexmap import MapLine
from gameai.cli.window.bar import Hints
from gameai.rules.rulings import may_object
from gameai.wording import keys as words
from gameai.wording.text import Term

_UNDO = ("u", Term("what a key does", "undo"))
_REDO = ("r", Term("what a key does", "redo"))
_CANNOT = ("x", Term("what a key does", "can't be done"))
_WHY = ("?", Term("what a key does", "why"))
_AMEND = ("a", Term("what a key does", "amend"))
_AGAIN = (".", Term("what a key does", "from the top"))
_EARLIER = ("←", Term("what a key does", "earlier"))
_LATER = ("→", Term("what a key does", "later"))
_WORDS = ("Tab", Term("what a key does", "words"))
_CLEAR = ("Esc", Term("what a key does", "clear"))
_HELP = ("h", Term("what a key does", "help"))
_QUIT = ("q", Term("what a key does", "leave"))
_ENTER_IT = Term("what a key does", "enter it")
_CLICK = Term("in the bar of keys, as a key", "Click")
_NAME_A_HEX = Term("what a key does", "name a hex")


def at_rest(saved: SavedGame, *, offering: bool, is_whole: bool) -> Hints:
    """`is_whole` tells whether all the things to do are on the screen."""
    history = saved.match.history
    begun = history.head.earlier is not None
    keys = [
        *[_AMEND] * offering,
        *[_AGAIN] * (not is_whole),
        *[_CANNOT] * may_object(saved.match),
        *[_REDO] * history.can_redo,
        *[_UNDO] * begun,
        *[_WORDS] * (not saved.match.state.result),
        *[_WHY] * history.head.is_turn,
        *[_EARLIER] * begun,
        *[_AMEND] * (begun and not offering),
        _QUIT,
        _HELP,
    ]
    return _said(*keys)


def while_typing(board: Sequence[str], *, fits: bool) -> Hints:
    enter = [(words.ENTER(), _ENTER_IT)] * fits
    click = [(_CLICK(), _NAME_A_HEX)] * any(isinstance(line, MapLine) for line in board)
    return _said(*enter, _WORDS, *click, _CLEAR)


def read_on() -> Hints:
    return _said((words.ENTER(), words.MORE))


def looking_back(*, scrolls: bool) -> Hints:
    scroll = [("↑↓", words.SCROLL)] * scrolls
    return _said(*scroll, _EARLIER, _LATER, _WHY, _AMEND, ("Esc", words.BACK))


def _said(*keys: tuple[str, Term]) -> Hints:
    return [(key, meaning()) for key, meaning in keys]
