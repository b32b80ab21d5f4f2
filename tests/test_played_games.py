"""Games that people have added to fixtures/played, and the script that adds one."""

import shutil

import click
import pytest

from gameai.events import chain
from scripts import add_fixture
from tests.games.scythe.support import MADE_UP_BOARD
from tests.support import FIXTURES, data, run


def check(log, folder):
    assert add_fixture.own_words(chain.read(log.read_bytes()).records, folder) == set()
    assert data("audit --game", log)["passed"]
    assert data("replay --game", log)["frames"][-1]["state"]["over"]
    assert data("review --game", log)["turns"]


@pytest.mark.parametrize("log", sorted(add_fixture.FOLDER.glob("*.jsonl")), ids=lambda p: p.stem)
def test_a_played_game_holds_no_personal_name_and_replays_by_the_rules(log):
    check(log, add_fixture.FOLDER)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "played").mkdir()
    shutil.copy(add_fixture.FOLDER / add_fixture.HARMLESS, tmp_path / "played")
    return tmp_path / "played"


def finish():
    run("move end")
    run("score --coins 1 --popularity 0 --resources 0")


def test_the_names_of_games_and_boards_are_taken_out(folder, tmp_path):
    run("boards import", MADE_UP_BOARD, "--name", "annas-board")
    run("new scythe --me polania --automa togawa --board annas-board --name with-anna")
    run("next")
    run("fix togawa coins 9")
    run("fork")
    finish()
    added = add_fixture.add(None, folder)
    assert added.name == "scythe-1.jsonl"
    assert "anna" not in added.read_text()
    check(added, folder)


def test_another_word_of_the_players_needs_their_word_that_it_is_no_name(
    folder, tmp_path, monkeypatch
):
    board = tmp_path / "board.txt"
    board.write_text("A: base:boris farm factory forest base:east\n")
    run("new scythe --me polania --automa togawa --board", board)
    finish()
    monkeypatch.setattr(click.termui, "visible_prompt_func", lambda prompt: "n")
    with pytest.raises(click.Abort):
        add_fixture.add(None, folder)
    assert list(folder.glob("*.jsonl")) == []
    monkeypatch.setattr(click.termui, "visible_prompt_func", lambda prompt: "y")
    check(add_fixture.add(None, folder), folder)
    assert "boris" in (folder / add_fixture.HARMLESS).read_text()


def test_a_colour_is_such_a_word_and_a_demo_is_no_played_game(folder):
    records = chain.read((FIXTURES / "games" / "theocratia-hard-map.jsonl").read_bytes()).records
    assert add_fixture.own_words(records) == set()
    records[0]["options"]["colour"] = "Ольга"
    assert add_fixture.own_words(records) == {"ольга"}
    run("demo scythe")
    with pytest.raises(click.ClickException):
        add_fixture.add(None, folder)
