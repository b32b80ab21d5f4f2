"""What only a real pseudo-terminal can show: signals, the terminal's modes, and what is loaded."""

import os
import select
import subprocess
import sys

import pytest

from gameai.events import store
from tests.support import data, run
from tests.terminal import PATIENCE

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminal of this kind")

# The program must own its terminal for signals to reach it. And where the tests run as a
# background job, it would inherit that job's deafness to Ctrl-C.
LAUNCH = """
import atexit, fcntl, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
atexit.register(lambda: print("loaded", sorted({"prompt_toolkit", "wcwidth"} & {*sys.modules})))
from gameai import main
main()
"""


class Program:
    def __init__(self, command, **environment):
        self.ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, command],
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
            start_new_session=True,
            env=os.environ | {"TERM": "xterm"} | environment,
        )
        os.close(theirs)

    def after(self, keys, text):
        os.write(self.ours, keys.encode())
        shown = b""
        while text.encode() not in shown:
            assert select.select([self.ours], [], [], PATIENCE)[0], shown
            shown += os.read(self.ours, 1 << 16)
        assert b"Traceback" not in shown
        return shown


@pytest.fixture
def start():
    run("new scythe --me polania --automa togawa --seed 4")
    started = []
    yield lambda command, **more: started.append(Program(command, **more)) or started[-1]
    for program in started:
        program.process.kill()
        program.process.wait()


@pytest.mark.parametrize("code", ["en", "ru"])
def test_next_loads_neither_the_prompts_library_nor_the_table_of_widths(start, code):
    start("next", GAMEAI_LANG=code).after("", "loaded []")


def test_a_resize_redraws_and_leaving_gives_the_terminal_back(start):
    play = start("play")
    play.after("", " help")
    termios.tcsetwinsize(play.ours, (60, 80))
    play.after("", "river")
    shown = play.after("q\r", "The game is saved")
    assert b"\x1b[?1049l" in shown  # the shell's own screen
    assert b"\x1b[?1000l" in shown  # no more reports of the mouse
    assert termios.tcgetattr(play.ours)[3] & termios.ECHO


def test_a_hang_up_loses_nothing(start):
    play = start("play")
    play.after("", " help")
    play.after("\r", "Togawa, turn 1")
    play.after("character to the farm", "E1 (farm)")
    os.close(play.ours)
    assert play.process.wait(PATIENCE) == 0
    assert data("games")["games"][0]["turn"] == 1
    assert (store.home() / "history").read_text("utf-8") == "character to the farm\n"


def test_serve_has_the_terminal_until_ctrl_c_and_then_play_goes_on(start):
    play = start("play")
    play.after("", " help")
    play.after("serve --port 0 --no-open\r", "Ctrl-C")
    play.after("\x03", " help")
    play.after("\r", "Togawa, turn 1")
