"""`gameai position`."""

import random

import pytest

from gameai.cli.terminal import screen
from gameai.events import store
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.position_data import board_data
from gameai.games.scythe.rules.position_file import load
from gameai.games.scythe.set_up import positions
from tests.games.scythe.support import pieces, position, position_file, renamed
from tests.support import attempt, data, refused, run


@pytest.fixture
def at_terminal(monkeypatch):
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")


def typed(*lines):
    return "\n".join(lines) + "\n"


@pytest.mark.usefixtures("at_terminal")
def test_the_answers_become_the_game():
    who = ("no", "polania", "togawa", "hard", "me")
    # One wrong hex is asked again, and `undo` goes back a question. G7 is where Togawa begins.
    mine = ("e2", "d1 d2", "d1 z9", "d1 g7 g7", "", "mine d1", "2", "undo", "1", "1")
    its = ("e4", "base", "g7", "g6 h5", "yes", "7", "", "", "10", "3", "1", "", "3 4 5", "4")
    tokens = ("b3 c2", "g6 h5", "c4")
    run("position", input=typed(*who, *mine, *its, *tokens, "worker g7 e2", "", "yes"))
    polania, togawa = pieces("polania"), pieces("togawa")
    assert (polania["workers"], polania["stars"]) == (["D1", "E2", "G7"], 1)
    assert (togawa["level"], togawa["power"], togawa["coins"]) == ("automaszyna", 7, 5)
    assert (togawa["stars"], togawa["combat_stars"], togawa["power_star"]) == (3, 1, True)
    assert (togawa["discards"], togawa["last_card"]) == ([3, 4, 5], 4)
    assert position()["traps"] == {"C4": "disarmed", "G6": "armed", "H5": "armed"}
    assert position()["encounters"] == ["B3", "C2"]
    assert data("status")["state"]["own_deck"]


@pytest.mark.usefixtures("at_terminal")
@pytest.mark.parametrize(
    "seats",
    [
        "--me albion --automa rusviet --automa crimea",
        "--me vesna --base vesna=crimea --automa fenris --base fenris=albion",
    ],
)
def test_enter_alone_takes_down_the_opening_position(seats):
    run(f"position friday {seats}", input="\n" * 60)
    picked_up = position()
    assert positions.names() == ["friday"]
    assert data(f"new scythe {seats}")["state"]["position"] == picked_up


def test_it_refuses_before_it_asks_anything():
    assert refused("position ../out").code == "bad_name"
    assert attempt("position").status == 2


@pytest.mark.usefixtures("at_terminal")
def test_the_peace_track_asks_what_only_it_counts():
    mine, its = [""] * 7, ("", "", "", "", "2", "", "", "", "no", *[""] * 9)
    run("position --me polania --automa saxony --triumph peace", input=typed(*mine, *its))
    assert (pieces("saxony")["encounters"], pieces("saxony")["at_peace"]) == (2, False)


@pytest.mark.usefixtures("at_terminal")
def test_it_asks_for_more_than_two_seats():
    more = ("yes", "no", "", "saxony", "nordic", "no", "albion", "", "crimea", "hard")
    run("position", input=typed(*more, *[""] * 70))
    assert list(position()["factions"]) == ["saxony", "albion", "nordic", "crimea"]
    game = data("games")["games"][0]
    assert (game["opponent"], game["level"]) == ("albion+crimea", "automa+automaszyna")


@pytest.mark.usefixtures("at_terminal")
def test_a_kept_position_is_replaced_only_when_told():
    run("position friday --me polania --automa togawa", input=typed("e4", *[""] * 40))
    kept = positions.find("friday").read_text()
    run("position Friday --me saxony --automa nordic", input="\n" * 40)
    assert positions.find("friday").read_text() == kept
    run("position --me saxony --automa nordic", input="\n" * 40)
    run("position --me saxony --automa albion", input="\n" * 40)
    assert len(positions.names()) == 3


@pytest.mark.usefixtures("at_terminal")
def test_answers_outlast_an_interruption():
    attempt("position --me polania --automa togawa", input=typed("e4", "d1 d2", "", "", "mine e1"))
    (name,) = positions.names()
    run("position", name, input=typed("yes", "yes", "", "d1", *[""] * 40))
    polania = pieces("polania")
    assert (polania["character"], polania["mechs"]) == ("E4", ["D1"])
    assert (polania["structure_kinds"], pieces("togawa")["workers"]) == (
        {"E1": "mine"},
        ["G7", "H6"],
    )


@pytest.mark.usefixtures("at_terminal")
@pytest.mark.parametrize("code", ["en", "de", "ru"])
def test_enter_alone_leaves_a_kept_position_as_it_was(code, monkeypatch):
    polania = {"character": "E4", "mechs": ["D1", "base"], "stars": 2, "combat_stars": 1}
    polania |= {"structures": ["D1", "E1"], "structure_kinds": {"E1": "mine"}}
    togawa = {"level": "automa", "character": "mat", "tracker": 12, "stars": 3, "combat_stars": 1}
    togawa |= {"power_star": True, "factory_card": True, "discards": [3, 4], "last_card": 3}
    traps = {"traps": {"G6": "disarmed", "H5": "armed"}, "trap_penalties": {"G6": "coins"}}
    file = position_file({"factions": {"polania": polania, "togawa": togawa}} | traps)
    kept = positions.save(load(file), "friday")
    before = kept.read_text()
    monkeypatch.setenv("GAMEAI_LANG", code)
    assert not run("position friday", input="yes" + "\n" * 40).err
    assert (kept.read_text(), len(store.stored())) == (before, 1)


@pytest.mark.usefixtures("at_terminal")
def test_a_trap_keeps_its_penalty_on_a_board_whose_ids_are_in_small_letters():
    board = renamed(standard().layout, random.Random(1))
    hex = board.territories[0].id
    traps = {"traps": {hex: "disarmed"}, "trap_penalties": {hex: "coins"}}
    factions = {"polania": {}, "togawa": {"level": "automa"}}
    file = position_file({"factions": factions, "board": board_data(board)} | traps)
    kept = positions.save(load(file), "friday")
    run("position friday", input="yes\nyes" + "\n" * 40)
    assert len(store.stored()) == 1
    assert load(kept).traps[hex].penalty == "coins"


@pytest.mark.usefixtures("at_terminal")
def test_a_line_with_two_meanings_is_asked_about():
    found = []
    for pick in "12":
        who = ("no", "polania", "togawa", "hard", "me")
        mine = ("e2", "d1 d2", "d1 e1", "", "", "1", "1")
        its = ("e4", "base", "g6 h5", "yes", "7", "", "", "10", "3", "1", "", "3 4 5", "4")
        tokens = ("b3 c2", "g6 h5", "c4")
        run("position", input=typed(*who, *mine, *its, *tokens, "Arbeiter D1 E2", pick, "", "yes"))
        found.append(pieces("polania")["workers"])
    assert sorted(found) == [["D1", "E2"], ["E1", "E2"]]
