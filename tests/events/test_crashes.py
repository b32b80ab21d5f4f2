"""A command counts all together or not at all, whenever its process dies."""

import os
import signal
import sys
from itertools import count

import pytest

from gameai.events import store
from tests.events.processes import posix, spawn
from tests.support import data, run

NEW = "new scythe --me polania --automa togawa --seed 3 --name saturday"

# The system itself writes the first bytes, and kills the process as it goes for the rest.
DIE_AT_BYTE = """
import resource
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))
"""

DIE_AT_SYNC = """
syncs = iter(range({}))
os.fsync = lambda _: next(syncs, None) is None and os.kill(os.getpid(), signal.SIGKILL)
"""


@posix
@pytest.mark.parametrize("written", [1, 200, 500])
def test_killed_in_the_middle_of_appending(log, written):
    state, size = data("status"), log.stat().st_size
    outcome = spawn("next", DIE_AT_BYTE.format(size + written))
    assert (outcome.status, outcome.out) == (-signal.SIGXFSZ, "")
    assert log.stat().st_size == size + written
    assert data("status") == state
    run("next")  # so the lock died with the process
    assert data("audit")["commands"] == 5


@posix
def test_killed_at_each_step_of_setting_unfinished_bytes_aside(log):
    whole, tail = log.read_bytes(), b'{"seq":22,"type":"turn_re'
    for syncs in count():
        for path in log.parent.iterdir():
            path.unlink()
        log.write_bytes(whole + tail)
        outcome = spawn("next", DIE_AT_SYNC.format(syncs))
        if outcome.status == 0:
            break
        assert (outcome.status, outcome.out) == (-signal.SIGKILL, "")
        assert log.read_bytes().startswith(whole)
        assert any(path.read_bytes().endswith(tail) for path in log.parent.glob("friday*"))
        assert data("audit")["commands"] in (4, 5)
    assert syncs == 4


@posix
def test_killed_in_the_middle_of_new(log):
    assert spawn(NEW, DIE_AT_BYTE.format(100)).status == -signal.SIGXFSZ
    assert store.stored() == [log]
    assert store.find(None) == log
    run(NEW)


@posix
@pytest.mark.parametrize("syncs", range(4))
def test_killed_at_each_step_of_new(log, syncs):
    outcome = spawn(NEW, DIE_AT_SYNC.format(syncs))
    assert (outcome.status, outcome.out) == (-signal.SIGKILL, "")
    assert data("audit --all")["passed"]
    run("next")


@pytest.mark.parametrize("line", ["next", "next --json", "undo", "fork", NEW])
def test_nothing_is_printed_until_all_is_synced(log, monkeypatch, line):
    synced, fsync = set(), os.fsync

    def watch(descriptor):
        assert sys.stdout.buffer.getvalue() == b""
        fsync(descriptor)
        status = os.fstat(descriptor)
        synced.add((status.st_ino, status.st_size))

    monkeypatch.setattr(os, "fsync", watch)
    assert run(line).out
    written = store.find(None)
    new_name = written != log and sys.platform != "win32"
    for path in (written, written.parent) if new_name else (written,):
        assert (path.stat().st_ino, path.stat().st_size) in synced
