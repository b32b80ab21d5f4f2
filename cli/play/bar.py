"""The keys that matter now, the most useful first. The last stays, however narrow the bar."""

from collections.abc import Sequence

from gameai.app.saved_game import SavedGame
from gameai.cli.terminal.hexmap import MapLine
from gameai.cli.window.bar import Hints
from gameai.rules.rulings import may_object
from gameai.wording import keys as words
from gameai.wording import say_as


def at_rest(saved: SavedGame, *, offering: bool, is_whole: bool) -> Hints:
    """`is_whole` tells whether all the things to do are on the screen."""
    match, history = saved.match, saved.match.history
    begun = history.head.earlier is not None
    keys = [
        (offering, "a", words.AMEND()),
        (not is_whole, ".", say_as("what a key does", "from the top")),
        (may_object(match), "x", say_as("what a key does", "can't be done")),
        (history.redoable, "r", say_as("what a key does", "redo")),
        (begun, "u", say_as("what a key does", "undo")),
        (not match.state.result, "Tab", words.WORDS()),
        (history.head.is_turn, "?", words.WHY()),
        (begun, "←", words.EARLIER()),
        (begun and not offering, "a", words.AMEND()),
        (True, "q", say_as("what a key does", "leave")),
        (True, "h", say_as("what a key does", "help")),
    ]
    return [(key, meaning) for matters, key, meaning in keys if matters]


def while_typing(board: Sequence[str], *, fits: bool) -> Hints:
    enter = words.ENTER(), say_as("what a key does", "enter it")
    click = say_as("in the bar of keys, as a key", "Click"), say_as("what a key does", "name a hex")
    has_hexes = any(isinstance(line, MapLine) for line in board)
    clear = "Esc", say_as("what a key does", "clear")
    return [*[enter] * fits, ("Tab", words.WORDS()), *[click] * has_hexes, clear]


def looking_back(*, scrolls: bool) -> Hints:
    return [
        *[("↑↓", words.SCROLL())] * scrolls,
        ("←", words.EARLIER()),
        ("→", say_as("what a key does", "later")),
        ("?", words.WHY()),
        ("a", words.AMEND()),
        ("Esc", words.BACK()),
    ]
