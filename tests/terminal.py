"""gameai as if at a terminal, on any system: keys go into a pipe, and pyte is the screen."""

import contextlib
import io
import os
import sys
import threading
import time
from unittest import mock

import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from gameai.cli.main import gameai
from gameai.cli.play import view

PATIENCE = 30  # seconds; only a hung program waits this long
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
PAGE_UP, PAGE_DOWN, ESCAPE, TAB = "\x1b[5~", "\x1b[6~", "\x1b", "\t"
CTRL_C, CTRL_D, CTRL_U = "\x03", "\x04", "\x15"
_SCROLLBACK = 2000


class _Glass(io.TextIOBase):
    """The shell's own screen, and the second one that a window uses."""

    encoding = "utf-8"

    def __init__(self, columns, lines):
        self.shell, self.window = pyte.Screen(columns, _SCROLLBACK), pyte.Screen(columns, lines)
        self.in_window, self.raw = False, ""
        self._streams = [pyte.Stream(self.shell), pyte.Stream(self.window)]

    def isatty(self):
        return True

    def write(self, text):
        self.raw += text
        for index, part in enumerate(text.split("\x1b[?1049")):
            if index:
                self.in_window, part = part[0] == "h", part[1:]
                self.window.reset()
            self._streams[self.in_window].feed(part.replace("\n", "\r\n"))
        return len(text)


def rows_of(screen, numbers):
    rows = (screen.buffer[y] for y in numbers)
    return ["".join(row[x].data for x in range(screen.columns)).rstrip() for row in rows]


class Terminal:
    """Each method returns once the program waits again. `glance` is `play`'s, in seconds."""

    def __init__(self, *arguments, glance=0, **environment):
        self.columns = int(environment.pop("COLUMNS", 80))
        self.lines = int(environment.pop("LINES", 50))
        self.glass = glass = _Glass(self.columns, self.lines)
        self._patches = enter = contextlib.ExitStack()
        environment |= {"TERM": "xterm", "COLUMNS": str(self.columns), "LINES": str(self.lines)}
        enter.enter_context(mock.patch.dict(os.environ, environment))
        self._streams = dict.fromkeys(("stdin", "stdout", "stderr"), glass)
        enter.enter_context(mock.patch.object(view, "GLANCE", glance))
        self._keys = enter.enter_context(create_pipe_input())
        self._read = threading.Event()
        read_keys = self._keys.read_keys
        self._keys.read_keys = lambda: (read_keys(), self._read.set())[0]
        self._session, self._ending, self._since = None, None, 0
        self._program = threading.Thread(target=self._run, args=[arguments], daemon=True)
        with self._its_turn():
            self._program.start()

    @contextlib.contextmanager
    def _its_turn(self):
        """The standard streams are the program's until it waits again, and then the test's."""
        with mock.patch.multiple(sys, **self._streams):
            yield
            self._settle()
            self._streams = {name: getattr(sys, name) for name in self._streams}

    def _run(self, arguments):
        output = Vt100_Output(
            self.glass, lambda: Size(self.lines, self.columns), "xterm", enable_cpr=False
        )
        try:
            with create_app_session(self._keys, output) as self._session:
                gameai(arguments, prog_name="gameai")
        except BaseException as ending:
            self._ending = ending

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self._patches, self._its_turn():
            self._keys.close()
            self._program.join(PATIENCE)

    def _settle(self):
        """Wait until the program has ended, or has drawn all and waits for a key."""
        deadline, calm = time.monotonic() + PATIENCE, 0
        while calm < 5 and self._program.is_alive():
            assert time.monotonic() < deadline, f"still busy at:\n{self.text}"
            calm = calm + 1 if self._is_calm() else 0
        if not isinstance(self._ending, SystemExit | None):
            raise self._ending

    def _is_calm(self):
        app, calm = self._session and self._session.app, threading.Event()
        with contextlib.suppress(AttributeError, RuntimeError):  # no prompt, or it has just ended
            app.loop.call_soon_threadsafe(lambda: app.invalidated or app.is_done or calm.set())
        return calm.wait(0.01)

    @property
    def rows(self):
        """The window, or else what the shell has shown since the last key."""
        if self.glass.in_window:
            return rows_of(self.glass.window, range(self.lines))
        return rows_of(self.glass.shell, range(self._since, self.glass.shell.cursor.y + 1))

    @property
    def text(self):
        return "\n" + " \n".join(self.rows) + " "

    @property
    def typed(self):
        """What stands after the prompt."""
        return next(row for row in reversed(self.rows) if ">" in row).partition(">")[2].strip()

    def expect(self, *texts):
        """All of these are shown, however their lines were broken. Returns what is shown."""
        for text in texts:
            shown = self.text
            assert text in shown or text in " ".join(shown.split()), f"no {text!r} in:{shown}"
        return self.text

    def press(self, keys):
        assert self._program.is_alive(), f"the program has ended:{self.text}"
        self._since = self.glass.shell.cursor.y
        self._read.clear()
        with self._its_turn():
            self._keys.send_text(keys)
            assert self._read.wait(PATIENCE)

    def escape(self):
        """By itself it counts only once nothing has followed it for a while."""
        written, deadline = len(self.glass.raw), time.monotonic() + PATIENCE
        with self._its_turn():
            self._keys.send_text(ESCAPE)
            while len(self.glass.raw) == written:
                assert time.monotonic() < deadline, "Esc was never noticed"
                time.sleep(0.01)

    def enter(self, line, *texts):
        self.press(f"{line}\r")
        return self.expect(*texts)

    def paste(self, text):
        self.press(f"\x1b[200~{text}\x1b[201~")

    def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        place = f"{row.index(text) + 1};{y + 1}"
        self.press(f"\x1b[<0;{place}M\x1b[<0;{place}m")

    def resize(self, columns, lines):
        self.columns, self.lines = columns, lines
        self.glass.window.resize(lines, columns)
        with self._its_turn():
            self._session.app.invalidate()

    def status(self):
        assert not self._program.is_alive(), f"still waiting at:{self.text}"
        return self._ending.code
