"""Nothing that the player kept is destroyed: replacing or forgetting it can be taken back."""

import shlex
import subprocess
import sys

import pytest

from gameai.app import trash
from gameai.events import store
from gameai.games.scythe.rules import position_file
from gameai.games.scythe.set_up import positions
from gameai.games.theocratia.rules import map_file
from gameai.games.theocratia.set_up import maps, memory
from tests.support import attempt, data, refused, run

SCYTHE = "new scythe --me polania --automa togawa --seed 1"


def listed():
    return [(item["number"], item["kind"], item["name"]) for item in data("restore")["trash"]]


def test_a_removed_game_leaves_the_list_and_comes_back_whole_by_import():
    run(SCYTHE, "--name", "friday")
    run("next")
    log = store.find("friday").read_bytes()
    told = run("games remove Friday").out
    assert data("games")["games"] == []
    assert refused("status").code == "no_games"
    command = told.splitlines()[-1].strip("`").replace("\\", "/")
    run("", *shlex.split(command)[1:])
    assert store.find("friday").read_bytes() == log


def test_a_restored_game_never_replaces_a_newer_one_of_its_name():
    run(SCYTHE, "--name", "friday")
    old = store.find("friday").read_bytes()
    run("games remove friday")
    run("new scythe --me nordic --automa albion --name friday")
    new = store.find("friday").read_bytes()
    name = data("restore 1")["name"]
    assert (store.find(name).read_bytes(), store.find("friday").read_bytes()) == (old, new)


def test_a_replaced_map_swaps_with_the_one_in_its_place(tmp_path):
    first = map_file.PRACTICE.read_text("utf-8")
    for name, text in {"a": first, "b": first.replace("desert", "plains", 1)}.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert "restore" not in run("map --remember", tmp_path / "a").text
    a = maps.remembered()
    assert "`gameai restore 1`" in " ".join(run("map --remember", tmp_path / "b").err.split())
    b = maps.remembered()
    assert a != b
    assert data("restore 1")["displaced"] == 2
    assert maps.remembered() == a
    run("restore --last")
    assert maps.remembered() == b


def test_a_forgotten_board_comes_back():
    run("boards edit mine", "C2 forest")
    board = run("boards export mine").out
    assert "`gameai restore" in run("boards forget mine").text
    run("restore --last")
    assert run("boards export mine").out == board


def test_a_position_that_another_replaced_comes_back(tmp_path):
    def keep(human, name):
        file = tmp_path / "position.json"
        file.write_text(f'{{"factions": {{"{human}": {{}}, "togawa": {{"level": "automa"}}}}}}')
        return positions.save(position_file.load(file), name)

    first = keep("polania", "friday").read_bytes()
    keep("nordic", "Friday")
    assert listed() == [(1, "position", "friday")]
    run("restore 1")
    assert positions.find("friday").read_bytes() == first


@pytest.mark.parametrize("line", ["deck forget 4", "deck forget all", "deck set 4 right 1 war 0"])
def test_cards_that_were_forgotten_or_changed_come_back(line):
    run("deck set 4 left 3 house 2 --styles nox")
    run("deck set 5 left 2 factory 1 --styles nox")
    assert listed() == [], "learning more loses nothing"
    before = data("deck")
    assert "`gameai restore 1`" in run(line).text
    assert data("deck") != before
    run("restore 1")
    assert data("deck") == before


def test_a_damaged_file_of_cards_is_kept_when_the_player_starts_afresh():
    memory.path().parent.mkdir(parents=True)
    memory.path().write_text("{nearly all of my cards")
    run("deck forget all")
    assert trash.find(None).path.read_text() == "{nearly all of my cards"


def test_a_number_never_comes_to_mean_something_else():
    for name in ("one", "two"):
        run(SCYTHE, "--name", name)
    run("games remove one")
    run("restore 1")
    run("games remove two")
    assert listed() == [(2, "game", "two")]
    assert refused("restore 1").code == "not_in_the_trash"


def test_the_game_at_the_prompt_is_not_removed_under_it():
    run(SCYTHE, "--name", "friday")
    assert "the game at this prompt" in attempt("play", input="games remove friday\n").text
    assert listed() == []


def test_a_command_is_not_told_of_what_another_put_in_the_trash():
    run(SCYTHE, "--name", "friday")
    with trash.noting() as put:
        subprocess.run([sys.executable, "-m", "gameai", "games", "remove", "friday"], check=True)
    assert (put, listed()) == ([], [(1, "game", "friday")])
