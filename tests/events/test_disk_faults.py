"""A disk that is full, failing or read-only gives a refusal, and leaves nothing half made."""

import errno
import os
import stat
import sys
from itertools import count

import pytest

from gameai.events import store
from gameai.wording.fact_names import system_error
from tests.events.processes import files, posix, spawn
from tests.support import attempt, data, run

NEW = "new scythe --me polania --automa togawa --seed 3 --name saturday"

FULL_AT_BYTE = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"

# Modes don't bind root, so it gives up its capabilities. It still owns its files and its Python.
AS_A_USER = """
if os.geteuid() == 0:
    import ctypes
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, none) == 0
"""

modes_bind = pytest.mark.skipif(
    sys.platform != "linux" and (sys.platform == "win32" or os.geteuid() == 0),
    reason="needs POSIX modes, and Linux to make them bind root",
)


def assert_refused(outcome, error):
    assert (outcome.status, outcome.out) == (1, ""), outcome
    assert system_error(OSError(error, os.strerror(error))) in outcome.text
    assert "Nothing was changed" in outcome.text


@posix
@pytest.mark.parametrize("room", [0, 1, 400])
def test_the_disk_fills_during_a_turn(log, home, room):
    before = files(home)
    assert_refused(spawn("next", FULL_AT_BYTE.format(log.stat().st_size + room)), errno.EFBIG)
    assert files(home) == before


@posix
def test_no_room_to_set_unfinished_bytes_aside(log, home):
    log.write_bytes(log.read_bytes()[:-40])
    before = files(home)
    assert_refused(spawn("next", FULL_AT_BYTE.format(10)), errno.EFBIG)
    assert files(home) == before


@posix
@pytest.mark.parametrize("line", [NEW, "fork"])
def test_the_disk_fills_during_a_new_game(log, home, line):
    before = files(home)
    assert_refused(spawn(line, FULL_AT_BYTE.format(100)), errno.EFBIG)
    assert files(home) == before


@pytest.mark.parametrize("line", ["next", "undo", NEW, "fork", "games rename friday sunday"])
def test_each_sync_fails_in_turn(log, home, monkeypatch, line):
    before = files(home)
    for failing in count():
        calls = count()

        def fsync(descriptor, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "fsync", fsync)
        outcome = attempt(line)
        if outcome.status == 0:
            break
        assert_refused(outcome, errno.ENOSPC)
        assert files(home) == before
    assert failing > 0
    assert data("audit")["passed"]


def test_a_file_system_that_cannot_sync_folders_still_serves(monkeypatch):
    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))

    monkeypatch.setattr(os, "fsync", fsync)
    run(NEW)
    assert store.current_name() == "saturday"


@pytest.fixture
def protect():
    modes = {}

    def make_read_only(*paths):
        for path in paths:
            modes[path] = path.stat().st_mode
            path.chmod(modes[path] & ~0o222)

    yield make_read_only
    for path, mode in modes.items():
        path.chmod(mode)


@modes_bind
def test_a_read_only_store_can_be_read_but_not_played_on(log, home, protect):
    state, before = data("status"), files(home)
    protect(home, *home.rglob("*"))
    assert spawn("status --json", AS_A_USER).json == state
    assert spawn("audit", AS_A_USER).status == 0
    for line in ("next", NEW):
        assert_refused(spawn(line, AS_A_USER), errno.EACCES)
    assert files(home) == before


@modes_bind
@pytest.mark.parametrize(
    ("folder", "line"),
    [("games", NEW), ("games", "next"), (".", NEW), (".", "games rename friday sunday")],
)
def test_one_read_only_folder(log, home, protect, folder, line):
    log.write_bytes(log.read_bytes()[:-40])  # so that `next` needs the folder too
    before = files(home)
    protect(home / folder)
    assert_refused(spawn(line, AS_A_USER), errno.EACCES)
    assert files(home) == before


@modes_bind
@pytest.mark.parametrize("folder", ["games", "."])
def test_a_folder_that_cannot_be_read_is_not_taken_for_empty(log, home, protect, folder):
    protect(home / folder)
    (home / folder).chmod(0)
    for line in ("games", "stats --json", "audit --all", "status"):
        outcome = spawn(line, AS_A_USER)
        assert (outcome.status, outcome.out) == (1, ""), line
        assert system_error(OSError(errno.EACCES, "")) in outcome.text


@posix
@pytest.mark.parametrize("failure", [None, errno.ENOTSUP, errno.EIO])
def test_macos_is_asked_to_reach_the_drive(log, monkeypatch, failure):
    import fcntl

    asked = []

    def control(descriptor, request):
        asked.append(request)
        if failure:
            raise OSError(failure, os.strerror(failure))

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    assert attempt("next").status == (failure == errno.EIO)
    assert asked == [51]


def test_a_home_that_is_a_file(home):
    home.write_text("mine")
    outcome = attempt(NEW)
    assert (outcome.status, home.read_text()) == (1, "mine")
    assert home.name in outcome.err
