"""The second promise, for all that a player stored with the last release."""

import json
import shutil

import pytest

from gameai.app import settings, starting
from gameai.events import store
from tests.promises.recording import unlike
from tests.promises.test_stored_games_keep_opening import finish
from tests.support import FIXTURES, data, run

RELEASE = FIXTURES / "release-1c9f9c5"
PRINTED = json.loads((RELEASE / "home.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def stored(home, monkeypatch):
    shutil.copytree(RELEASE / "home", home)
    monkeypatch.setenv("GAMEAI_LANG", "en")


@pytest.mark.parametrize("line", PRINTED)
def test_it_reads_as_it_did(line):
    then, now = PRINTED[line], data(line)
    if line == "boards":  # listed by age, which a checkout doesn't keep
        then, now = (sorted(each["boards"], key=str) for each in (then, now))
    assert list(unlike(then, now)) == []


@pytest.mark.parametrize("name", sorted(path.stem for path in RELEASE.glob("home/games/*")))
def test_each_game_audits_and_can_be_finished(name):
    run("games switch", name)
    before = store.find(name).read_bytes()
    assert data("audit")["passed"]
    finish()
    assert data("audit")["passed"]
    assert store.find(name).read_bytes().startswith(before)


def test_the_kept_position_and_boards_start_games():
    assert data("new scythe --position friday")["state"]["position"]["factions"]["togawa"]
    for board in ("friday", "made-up"):
        started = data("new scythe --me random --automa random --board", board)
        assert started["state"]["position"]["board"] == data("boards export", board)


def test_the_settings_and_last_set_ups_are_whole():
    kept = settings.load()
    assert (kept.language, kept.reminders, kept.readings) == ("de", False, {"O2": "next"})
    scythe, theocratia = map(starting.last_choices, ("scythe", "theocratia"))
    assert (scythe.board, scythe.skips, theocratia.humans) == ("friday", True, 2)
