"""`gameai boards`."""

import pytest

from gameai.cli.terminal import screen
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.set_up import boards
from tests.games.scythe.support import MADE_UP_BOARD
from tests.support import attempt, data, refused, run


def edited(*lines):
    run("boards edit new", *lines)
    return Board(boards.kept("new"))


def test_a_board_is_imported_copied_exported_and_forgotten(tmp_path):
    run("boards import", MADE_UP_BOARD, "--name", "valley")
    run("boards copy valley hill")
    run("boards export hill", tmp_path / "hill.json")
    run("boards forget hill")
    assert data("boards")["boards"] == ["standard", "valley"]
    assert boards.load(tmp_path / "hill.json").territories == boards.kept("valley").territories
    assert data("boards show valley")["rivers"] == data("boards show", MADE_UP_BOARD)["rivers"]
    run("new scythe --me polania --automa togawa --board valley")


def test_nothing_is_overwritten(tmp_path):
    run("boards copy standard mine")
    (tmp_path / "notes.txt").write_text("mine")
    assert (
        refused("boards import", MADE_UP_BOARD, "--name", "MINE").code == "scythe.board_name_taken"
    )
    assert refused("boards export mine", tmp_path / "notes.txt").code == "scythe.file_is_there"
    assert refused("boards edit standard", "B1 lake").code == "scythe.standard_stays"
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_check_names_each_bases_home(snapshot):
    assert run("boards check standard").out == snapshot


def test_painting_goes_on_eastwards():
    board = edited("f3 forest lake@ vil*", "tunnel B1 C4", "encounter b3")
    assert [board.terrain[hex] for hex in ("F3", "F4", "F5")] == ["forest", "lake", "village"]
    assert board.tunnels == ("B1", "D2", "D5", "F4", "F6", "G4")
    assert set(board.encounters) ^ set(standard().encounters) == {"B3", "F5"}


def test_a_tile_is_painted_from_its_middle_clockwise():
    board = edited("tile G5 lake farm forest tundra village mountain farm*")
    ring = [board.terrain[hex] for hex in ("G5", "F6", "G6", "H5", "H4", "G4", "F5")]
    assert ring == ["lake", "farm", "forest", "tundra", "village", "mountain", "farm"]


def test_tiles_move_as_one():
    old = standard().terrain
    board = edited("swap C5 G5", "turn G5 3")
    assert (board.terrain["C5"], board.terrain["G5"]) == (old["G5"], old["C5"])
    assert (board.terrain["C6"], board.terrain["G4"]) == (old["G6"], old["C6"])


def test_rivers_and_bases():
    board = edited("river E4 E5 D3", "river B3 B4", "swap rusviet saxony", "B6.e base Vesna")
    assert (board.has_river("E4", "D3"), board.has_river("B3", "B4")) == (True, False)
    assert board.has_river("C7", "saxony")
    assert board.bases["saxony"].start == ("D6", "E7")
    assert board.bases["vesna"].start == ("B6", "C7")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("", "scythe.no_edit"),
        ("Z9 farm", "scythe.no_edit"),
        ("E4", "scythe.misshapen_edit"),
        ("tile C5 farm farm", "scythe.misshapen_edit"),
        ("E3 swamp", "not_a_choice"),
        ("river B1 E4", "scythe.river_apart"),
        ("tunnel albion", "scythe.base_is_no_territory"),
        ("B1.nw.nw.nw.nw.nw farm", "scythe.far_from_the_board"),
        ("B6.e base E4", "scythe.id_twice"),
        ("E4 lake", "scythe.no_factory"),
    ],
)
def test_a_bad_line_keeps_nothing(line, code):
    assert refused("boards edit new", "B1 forest", line).code == code
    assert boards.names() == []


def test_at_a_prompt_the_last_playable_board_is_kept(monkeypatch):
    assert attempt("boards edit new").status == 2
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    lines = ("B1 forest", "nonsense", "B2 tundra", "u", "E4 lake", "done", "no", "done", "yes")
    assert "no Factory" in run("boards edit new", input="\n".join(lines) + "\n").text
    terrain = Board(boards.kept("new")).terrain
    assert [terrain[hex] for hex in ("B1", "B2", "E4")] == ["forest", "farm", "factory"]
