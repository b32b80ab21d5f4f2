"""Stepping through the turns that were, each with its board."""

from gameai.app.saved_game import SavedGame
from gameai.cli.play import bar
from gameai.cli.shell import telling
from gameai.cli.terminal import layout, screen
from gameai.cli.window.canvas import Screenful
from gameai.cli.window.dialogs import SCROLLING, Scroll
from gameai.cli.window.window import Window
from gameai.wording import say


def look_back(saved: SavedGame, window: Window) -> str | None:
    """The line that a key stood for, if any: `a` amends the turn in view, and `?` explains it."""
    steps = saved.match.history.head.path()
    at, text = len(steps) - 2, Scroll(())

    def draw(typed: str, room: int) -> Screenful:
        step = steps[at]
        warning = layout.title(say("This is an earlier turn. Change nothing on the table."))
        text.lines = telling.old_news(saved, step).text(room // 2)
        shown = [*text.shown(room - len(warning)), *warning]
        size = screen.Size(screen.size().columns, room - len(shown))
        board = telling.draw_board(saved.name, saved.match.state_after(step), step.events, size)
        keys = bar.looking_back(scrolls=len(text.lines) > text.room)
        return Screenful([*board, *shown], keys=keys)

    while 0 <= at < len(steps) - 1:
        key = window.read_key(draw, "aq").lower()
        if key in ("left", "right", "home"):
            at, text.top = {"left": max(0, at - 1), "right": at + 1, "home": 0}[key], 0
        elif key == "a":
            return f"amend {max(1, steps[at].turn)}"
        elif key == "?":
            return f"why --turn {steps[at].turn}"
        elif key in ("escape", "enter", "end", "q"):
            break
        elif key in SCROLLING:
            text.press(key)
    return None
