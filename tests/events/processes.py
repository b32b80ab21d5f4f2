"""Running gameai in real processes, with a fault arranged first."""

import subprocess
import sys

import pytest

from tests.support import Outcome

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or modes")

_PROGRAM = """
import os, signal, sys
from gameai.cli.main import run
{arrange}
run()
"""


def start(line, arrange=""):
    command = [sys.executable, "-B", "-c", _PROGRAM.format(arrange=arrange), *line.split()]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")


def finish(process):
    try:
        out, err = process.communicate(timeout=120)
    finally:
        process.kill()
    return Outcome(process.returncode, out, err)


def spawn(line, arrange=""):
    return finish(start(line, arrange))


def files(home):
    """All that is stored, but the empty file that names are locked with."""
    paths = (path for path in home.rglob("*") if path.is_file() and path.name != "lock")
    return {path: path.read_bytes() for path in paths}
