"""`play` in a window: the board, what to do, the line being typed, and what that line would mean.

No line is taken until every thing to do has been on the screen.
"""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from textwrap import wrap

import click

from gameai.app.saved_game import SavedGame
from gameai.cli.play import bar, completion, lines, preview
from gameai.cli.play.earlier_turns import look_back
from gameai.cli.play.plain_view import PlainView
from gameai.cli.play.preview import LinePreview
from gameai.cli.shell import telling
from gameai.cli.shell.telling import TerminalNews
from gameai.cli.terminal import layout, screen
from gameai.cli.terminal.screen import Size
from gameai.cli.window import window
from gameai.cli.window.canvas import Screenful
from gameai.cli.window.dialogs import SCROLLING, Scroll
from gameai.cli.window.keys import Pressed
from gameai.events import Input
from gameai.wording import prompt as words
from gameai.wording import say
from gameai.wording.keys import ENTER, MORE

GLANCE = 1.0  # seconds. After an Enter that came sooner, things to do stay for the next screen.
_BOARD_LINES, _TEXT_LINES = 17, 6  # facts give way to so much board, down to so much text
_LONGEST_NOTE = 6  # output of more lines takes the board's place
_FEWEST_LINES = 4


class WindowView(PlainView):
    def __init__(self, saved: SavedGame, opened: window.Window, root: click.Group) -> None:
        super().__init__(saved)
        self.window, self.root = opened, root
        self.shown_at = 0.0
        self.hasty = False  # the last line was a bare Enter, too soon for anything to be read
        self.in_full = False  # no fact is folded away
        self.unread = True  # the news has not been on the screen to its end
        self.page = range(0)  # the lines of it that are there now
        self.notes: list[str] = []  # a refusal, or a command's few lines
        self.output: Scroll | None = None  # a command's many lines
        self.whole_map: list[str] = []  # it is not printed, so that its hexes can be clicked
        self.handed_back = ""
        self.laid_out = _LaidOut(self)

    def show(self, saved: SavedGame, news: Sequence[TerminalNews]) -> None:
        unread = [each for each in self.news if self.hasty and each.needs_attention]
        self.saved, self.news, self.enter_starts_another = saved, [*unread, *news], False
        self._begin(in_full=False)

    def come_back(self, saved: SavedGame, last: TerminalNews) -> None:
        self.saved, self.news, self.enter_starts_another = saved, [last], bool(last.result)
        self._begin(in_full=False)

    def show_in_full(self) -> None:
        self._begin(in_full=True)

    def _begin(self, *, in_full: bool) -> None:
        self.in_full, self.unread, self.page = in_full, True, range(0)
        self.shown_at = time.monotonic()
        self.laid_out = _LaidOut(self)

    def hand_back(self, line: str) -> None:
        self.handed_back = line
        self.window.put(line, selected=True)

    def show_map(self) -> None:
        self.whole_map = telling.whole_board(self.saved)

    def set_aside(self) -> AbstractContextManager[None]:
        return self.window.set_aside()

    def repeat_what_is_due(self) -> None:
        """It is always in view."""

    def read_line(self) -> str:
        self._take_what_was_printed()
        while True:
            wanted = SCROLLING if self.output else ("left", "pageup", "pagedown")
            typed = self.window.read_line(self.frame, complete=self._complete, wanted=wanted)
            if isinstance(typed, Pressed):
                if line := self._press(typed):
                    self.hasty = False
                    return line
            elif self.output and (not typed.strip() or lines.leaves(typed, self.saved)):
                is_done = typed.strip() or self.output.at_end
                self._press(Pressed("escape" if is_done else "pagedown"))
            elif self.unread and not lines.leaves(typed, self.saved):
                # The second Enter of a double tap, or of a key held down, turns no page.
                if not self.output and time.monotonic() - self.shown_at >= GLANCE / 3:
                    self.turn_the_page()
                self.output, self.shown_at = None, time.monotonic()
                self.window.put(typed)
            else:
                self.handed_back = ""
                self.hasty = not typed.strip() and time.monotonic() - self.shown_at < GLANCE
                return typed

    def _take_what_was_printed(self) -> None:
        printed, self.whole_map = [*self.window.printed(), *self.whole_map], []
        while printed and not printed[0].strip():
            del printed[0]
        columns = screen.size().columns
        printed = [part for line in printed for part in layout.folded(line, columns)]
        self.output = Scroll(printed) if len(printed) > _LONGEST_NOTE else None
        self.notes = [] if self.output else printed
        self.laid_out = _LaidOut(self)

    def _press(self, key: Pressed) -> str | None:
        """Some keys stand for a line."""
        if key == "escape":
            self.output, self.notes = None, []
        elif self.output:
            self.output.press(key)
        elif key == "pagedown" and self.unread:
            self.turn_the_page()
        elif key == "pageup":
            self.unread, self.page = True, range(0)
        elif key == "left":
            return look_back(self.saved, self.window)
        return None

    def turn_the_page(self) -> None:
        self.page = range(self.page.stop, self.page.stop)

    def _complete(self, typed: str) -> list[tuple[str, str]]:
        return completion.words_for(typed, self.saved, self.root)

    def frame(self, typed: str, room: int) -> Screenful:
        if self.laid_out.size != screen.size():
            self.laid_out, self.page = _LaidOut(self), range(0)
        assert screen.window_size
        if room < _FEWEST_LINES or screen.window_size.columns < screen.MIN_WIDTH:
            self.unread, self.page = True, range(0)
            return Screenful(wrap(say("The window is too small."), screen.window_size.columns))
        laid_out, typing = self.laid_out, bool(typed.strip())
        seen = laid_out.preview(typed if typed != self.handed_back else "")
        meaning = seen.text[: max(1, room // 3)]
        if self.output and not seen.events:
            asked = laid_out.question if len(laid_out.question) < room // 2 else []
            shown = self.output.shown(room - len(asked) - len(meaning))
            keys = bar.while_typing(shown, fits=seen.fits) if typing else self.output.keys()
            return Screenful([*shown, *asked], meaning, keys)
        due, first_sight = laid_out.due[: room // 2] or [""], self.unread
        text, is_whole = self._page(room - len(due))
        if self.unread:
            return Screenful(text, layout.title(words.READ_ON())[:1], [(ENTER(), MORE())])
        # Only once a page has been seen may a long meaning push its top away.
        below = (meaning if typing else due)[: room - len(text) if first_sight else None]
        # The board keeps its size while a line is typed, unless the meaning needs its lines.
        spare = room - len(text) - len(below)
        if len(board := laid_out.board(seen, room - len(text) - len(due))) > spare:
            board = laid_out.board(seen, spare)
        gap = [""] * (0 < len(board) < min(spare, room - len(text) - len(due)))
        self.window.backdrop = [*board, *gap, *text]
        if typing:
            return Screenful(self.window.backdrop, below, bar.while_typing(board, fits=seen.fits))
        keys = bar.at_rest(self.saved, offering=bool(self.offer), is_whole=is_whole)
        return Screenful(self.window.backdrop, below, keys)

    def _page(self, room: int) -> tuple[list[str], bool]:
        """The news, the question and the notes, or their next page, and whether that is all."""
        told, start = self.laid_out.told(room), self.page.start
        text = [*told, *self.laid_out.question, *self.notes]
        self.unread = self.unread and start + room < len(text)
        if not self.unread:
            page = text[min(start, len(told)) :][-room:]
            return page, len(page) == len(text)
        # A page ends before a question or a thing to do, rather than in the middle of it.
        ends = range(start + room, start + room // 2, -1)
        stop = next((end for end in ends if click.unstyle(text[end])[:1] != " "), ends[0])
        self.page = range(start, len(told) if start < len(told) < start + room else stop)
        return text[start : self.page.stop], False


class _LaidOut:
    """What a view shows at one size. Each part is worked out once, however many keys follow."""

    def __init__(self, view: WindowView) -> None:
        self.view, self.size = view, screen.size()
        self._told: dict[int, list[str]] = {}
        self._subject: object = None  # the state and the events that the boards show
        self._boards: dict[int, list[str]] = {}
        self._previews: dict[str, LinePreview] = {}

    @cached_property
    def question(self) -> list[str]:
        return self.view.what_is_due() if self.view.saved.match.question else []

    @cached_property
    def due(self) -> list[str]:
        return [] if self.question else self.view.what_is_due()

    def told(self, room: int) -> list[str]:
        if room not in self._told:
            self._told[room] = self._fitted(room - len(self.question) - len(self.view.notes))
        return self._told[room]

    def _fitted(self, room: int) -> list[str]:
        """Facts give way to the board. Before a page has to be turned, all that can go does."""
        *earlier, last = news = self.view.news
        if self.view.in_full:
            return [line for each in news for line in each.text()]
        text = [line for each in earlier for line in each.text(_TEXT_LINES - 1)]
        text += last.text(max(1, _TEXT_LINES - len(text), room - len(text) - _BOARD_LINES))
        if len(text) <= room:
            return text
        return [line for each in news for line in each.text(0) if line]

    def preview(self, typed: str) -> LinePreview:
        if typed not in self._previews:
            view = self.view
            self._previews = {typed: preview.of(typed, view.saved, offering=bool(view.offer))}
        return self._previews[typed]

    def board(self, seen: LinePreview, room: int) -> list[str]:
        """Most keys change nothing on it, and then it is not drawn anew."""
        saved, state, events = self.view.saved, seen.state, seen.events
        if not state:  # after an undo, the last step's move is an old one
            events = () if self.view.news[-1].takes_back else saved.match.history.head.events
        subject = state or saved.match.state, [e for e in events if not isinstance(e, Input)]
        if subject != self._subject:
            self._subject, self._boards = subject, {}
        if room not in self._boards:
            drawn = telling.draw_board(saved.name, *subject, Size(self.size.columns, room))
            self._boards[room] = drawn if len(drawn) <= room else []
        return self._boards[room]
