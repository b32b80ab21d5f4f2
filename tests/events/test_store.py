"""No name overwrites a game or leads out of the folder."""

import os
import sys
from unicodedata import normalize

import click
import pytest

from gameai.events import store, storing
from gameai.events.names import MAX_NAME
from tests.events.processes import files
from tests.support import attempt, data, refused, run

NEW = "new scythe --me polania --automa togawa --seed 3"
NAMING = (f"{NEW} --name", "fork --name", "games rename other")


@pytest.fixture
def other(log):
    run(f"{NEW} --name other")


@pytest.mark.usefixtures("other")
@pytest.mark.parametrize("line", NAMING)
@pytest.mark.parametrize("name", ["friday", "FRIDAY"])
def test_a_taken_name_is_refused_in_any_letter_case(line, name):
    refusal = refused(line, name)
    assert (refusal.code, refusal.facts) == ("name_taken", {"typed": "friday", "free": f"{name}-2"})


@pytest.mark.usefixtures("other")
@pytest.mark.parametrize("line", NAMING)
def test_a_name_is_no_path_and_works_on_every_system(tmp_path, line):
    before = files(tmp_path)
    paths = ("../up", "a/b", "a\\b", str(tmp_path / "out"), "C:x", "..", ".hidden")
    for name in (*paths, "", " ", "dot.", "NUL", "com1.x", "a*", "a\n", "a\0", "\udcff", "x" * 61):
        assert refused(line, name).code == "bad_name"
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    "name", ["x", "Zoë at 8", "将棋", "v1.2", "शुक्रवार", "Пятница", "x" * MAX_NAME]
)
def test_a_name_is_found_in_any_letter_case(name):
    run(f"{NEW} --name", name)
    assert store.current_name() == name
    assert store.find(name.upper()).samefile(store.folder() / f"{name}.jsonl")


def test_games_without_a_name_get_free_ones():
    names = [storing.create(b"", None, stem).stem for stem in ("a", "A", "a", "../b c", "?")]
    assert names == ["a", "A-2", "a-3", "b-c", "game"]
    names = [
        storing.create(b"", None, stem).stem for stem in ("nul", "शुक्रवार", "e\u0301", "\u0301")
    ]
    assert names == ["nul-2", "शुक्रवार", "é", "game-2"]


@pytest.mark.parametrize("typed", ["NFC", "NFD"])
@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_a_name_is_one_in_either_normal_form(log, typed, on_disk):
    name = normalize(typed, "café")
    run("games rename friday", name)
    (path,) = store.stored()
    path = path.rename(path.with_stem(normalize(on_disk, "café")))
    assert store.find(name).samefile(path)
    assert store.find(None).samefile(path)
    assert data("games")["games"][0]["current"]
    assert refused(f"{NEW} --name", name).code == "name_taken"
    run("games rename", name, "other")
    assert store.current_name() == "other"


def test_the_current_game_follows_its_rename_even_in_letter_case(log):
    content = log.read_bytes()
    run("games rename friday Friday")
    assert [path.name for path in store.stored()] == ["Friday.jsonl"]
    assert store.find(None).read_bytes() == content


def test_the_current_game_is_known_in_another_letter_case(log, home):
    (home / "current").write_text("FRIDAY")
    assert data("games")["games"][0]["current"]
    run("games rename friday sunday")
    assert store.current_name() == "sunday"


@pytest.mark.usefixtures("other")
def test_renaming_another_game_keeps_the_current_one():
    run("games rename friday sunday")
    assert store.current_name() == "other"


def test_a_path_is_played_where_it_is(log, home, tmp_path):
    copy = tmp_path / "copy.txt"
    copy.write_bytes(log.read_bytes())
    before = files(home)
    run("next --game", copy)
    assert data("audit --game", copy)["commands"] == 5
    assert files(home) == before


def test_an_unknown_name_gets_a_suggestion(log):
    assert "Did you mean friday?" in refused("status --game fridya").text


@pytest.mark.parametrize("content", [b"", b"gone", b"../games/friday", b"\xff\0", b"x" * 5000])
def test_a_lost_current_game_is_no_reason_to_pick_another(log, home, content):
    (home / "current").write_bytes(content)
    assert refused("next").code == "no_current_game"
    run("games switch friday")
    run("next")


def test_hidden_files_are_no_games(log):
    log.with_name("._friday.jsonl").write_bytes(b"\0\5\26\7")
    assert [game["name"] for game in data("audit --all")["games"]] == ["friday"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid such a file name")
def test_a_file_whose_name_is_not_text_can_be_chosen(log):
    name = os.fsdecode(b"caf\xe9")
    log.rename(log.with_stem(name))
    run("games switch", name)
    run("next")
    assert data("games")["games"][0]["name"] == "caf?"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such a file name")
def test_an_escape_code_in_a_name_never_reaches_the_terminal(log, home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(click.utils, "strip_ansi", lambda text: text)
    name = "fri\x1b]0;x\x07day"
    path = log.rename(log.with_stem(name))
    log.with_stem(f"{name} 2").write_bytes(path.read_bytes())
    log.with_stem(f"{name} 3").write_bytes(path.read_bytes().replace(b"togawa", b"togowa"))
    lines = ("games", "status", "log", "replay", "audit --all", "status --game friday", "play")
    lines += (f"status --game '{name} 3'", "fork", "demo scythe --seed 1", NEW, "rematch")
    for line in (*lines, f"games switch '{name}'", f"games import '{path}'"):
        store.choose(path)
        outcome = attempt(line, input="")
        assert not {"\x1b", "\x07"} & set(outcome.out + outcome.err), line
