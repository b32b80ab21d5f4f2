"""A window that fills the terminal, for code that is written straight through.

prompt_toolkit's application runs for as long as the window is open, but its event loop turns only
while someone waits for a line or a key. What is printed in between is kept, for the next frame.
"""

import asyncio
import io
import signal
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.utils import in_main_thread

from gameai.cli.terminal import layout, screen
from gameai.cli.window import keys, line
from gameai.cli.window.canvas import Canvas, Drawer, Screenful
from gameai.cli.window.completion import Complete, Words
from gameai.cli.window.keys import Pressed
from gameai.wording import say
from gameai.wording.typed import vocabulary

_ESCAPE_WAIT = 0.05  # seconds, for the rest of a key that begins as Esc does


class _Printed(io.StringIO):
    """It stands in for the terminal, so that text comes out as it would there."""

    encoding = "utf-8"

    def isatty(self) -> bool:
        return True


class Window:
    def __init__(self) -> None:
        self.backdrop: list[str] = []  # what stands above a question that a command asks
        self.wanted: Collection[str] | None = None
        self.lines_left_out = False
        self.typed_ahead: list[KeyPress] = []
        self._words = Words()
        self.line = Buffer(
            self._words, history=line.LinesTyped(), multiline=False, on_text_changed=self._changed
        )
        self._canvas = Canvas(self.line, self._on_wheel)
        self._app: Application[None] = Application(
            Layout(self._canvas, self.line),
            full_screen=True,
            mouse_support=True,
            max_render_postpone_time=None,
            # The canvas paints itself, so the library need not work out styles for each frame.
            include_default_pygments_style=False,
            color_depth=ColorDepth.MONOCHROME,
        )
        self._app.key_processor = KeyProcessor(keys.bindings(self))
        self._app.ttimeoutlen = self._app.timeoutlen = _ESCAPE_WAIT
        self._printed = _Printed()
        self._printed.encoding = sys.stdout.encoding
        self._result: str | BaseException | None = None
        self._held = ExitStack()

    def open(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._on_error)
        if sys.platform != "win32" and in_main_thread():
            # A terminal that is closed ends the input, so a half-typed line is kept for Up.
            self._loop.add_signal_handler(signal.SIGHUP, self.finish, EOFError())
        run = self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._running = self._loop.create_task(run)
        self._running.add_done_callback(lambda _: self._loop.stop())
        lines, columns = self._app.output.get_size()
        screen.window_size = screen.Size(columns, lines)
        self._held.enter_context(redirect_stdout(self._printed))
        self._held.enter_context(redirect_stderr(self._printed))

    def close(self) -> None:
        """Give the terminal back, with whatever was printed and never shown."""
        line.clear(self.line)
        self._running.cancel()
        while not self._running.done():
            self._loop.run_forever()
        with suppress(asyncio.CancelledError, EOFError, OSError):  # the terminal may have gone
            self._running.result()
        self._loop.close()
        self._held.close()
        screen.window_size = None
        screen.say(*self.printed())

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """For a command that asks nothing and prints as it runs, until Ctrl-C."""
        self.close()
        try:
            yield
        finally:
            self.open()

    def printed(self) -> list[str]:
        """The lines since the last call."""
        _, cleared, text = self._printed.getvalue().rpartition(screen.CLEAR)
        self._printed.seek(0)
        self._printed.truncate()
        if cleared:
            self.backdrop = []
        return text.splitlines()

    def read_line(
        self,
        draw: Drawer,
        prompt: str = "> ",
        *,
        complete: Complete | None = None,
        wanted: Collection[str] = (),
    ) -> str:
        """The line at Enter. Esc or a key that is wanted comes as `Pressed`, and the line stays."""
        self._words.complete = complete
        try:
            typed = self._wait(draw, prompt, wanted)
        except KeyboardInterrupt:
            line.clear(self.line)
            raise
        if not isinstance(typed, Pressed):
            line.clear(self.line)
            self.lines_left_out = False
        return typed

    def read_key(self, draw: Drawer, letters: str = "") -> str:
        """The keys of these Latin letters also count on a keyboard left on another layout."""
        begun = self.line.text
        try:
            key = self._wait(draw, None, None)
        finally:
            self.put(begun)
        latin = None if key.isascii() else vocabulary.spelt(key, tuple(letters))
        return key if latin is None else latin.upper() if key.isupper() else latin

    def put(self, text: str, *, selected: bool = False) -> None:
        """Let this stand at the prompt. Typing replaces text that is selected."""
        self.line.reset(Document(text, 0))
        if selected and text:
            self.line.start_selection()
            assert self.line.selection_state
            self.line.selection_state.enter_shift_mode()
        self.line.cursor_position = len(text)

    def finish(self, result: str | BaseException) -> None:
        self._result = result
        self._loop.stop()

    def _wait(self, draw: Drawer, prompt: str | None, wanted: Collection[str] | None) -> str:
        def frame(typed: str, room: int) -> Screenful:
            drawn = draw(typed, room)
            if not self.lines_left_out:
                return drawn
            note = say("Of the lines that you pasted, only the first was taken.")
            return drawn._replace(below=[*layout.title(note), *drawn.below])

        self._canvas.draw, self._canvas.prompt, self.wanted = frame, prompt, wanted
        self._result = None
        self._app.invalidate()
        if self.typed_ahead:
            self._app.key_processor.feed_multiple(self.typed_ahead)
            self._loop.call_soon(self._app.key_processor.process_keys)
            self.typed_ahead = []
        if not self._running.done():
            self._loop.run_forever()
        result: str | BaseException | None = self._result
        if isinstance(result, str):
            return result
        raise result or EOFError

    def _changed(self, typed: Buffer) -> None:
        self.lines_left_out = False
        line.keep_harmless(typed)

    def _on_wheel(self, key: str) -> None:
        if self.wanted is None or key in self.wanted:
            self.finish(Pressed(key))

    def _on_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context:
            self.finish(context["exception"])


current: Window | None = None


@contextmanager
def opened() -> Iterator[Window]:
    """The window that is open, or else a new one for this while."""
    global current

    if current:
        yield current
        return
    current = window = Window()
    window.open()
    try:
        yield window
    finally:
        current = None
        window.close()
