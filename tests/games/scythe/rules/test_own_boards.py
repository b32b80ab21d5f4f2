"""Boards of the player's own (V1 to V4): the two file forms, the checks, and the tiles."""

import json
import random
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.games.scythe.game import Scythe
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.layouts import checks, editing, grid, places
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.opening import opening
from gameai.rules.chance import SeededChoices
from tests.games.scythe.support import (
    MADE_UP_BOARD,
    automa,
    chosen,
    human,
    moves,
    position,
    position_file,
    renamed,
    started,
    turn,
)
from tests.support import data, refused, run

STANDARD = standard().layout
SMALL = """\
A: base:west  farm    lake     .
B:    forest   factory  village+  .
C: .  tundra*  mountain  base:east
rivers: B1-B2
"""
NEW = "new scythe --me polania --automa togawa --board"


def loaded(tmp_path, content, name="board.txt"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return msgspec.structs.replace(boards.load(tmp_path / name), name="")


@pytest.mark.parametrize("as_json", [False, True])
def test_v1_the_standard_board_as_a_file_gives_the_same_game(tmp_path, as_json):
    (tmp_path / "board").write_text(boards.to_text(STANDARD, as_json=as_json))
    games = [data("demo scythe --seed 5", *more) for more in ([], ["--board", tmp_path / "board"])]
    assert games[0]["state"] == games[1]["state"]
    assert games[0]["score"] == games[1]["score"]


@pytest.mark.parametrize("seed", range(4))
def test_v1_other_ids_change_no_move(seed):
    """The stand-in's inputs on the standard board are given again under the other names."""
    other = renamed(STANDARD, random.Random(seed))
    ids = {a.id: b.id for a, b in zip(STANDARD.territories, other.territories, strict=True)}
    boards.keep("other", other)
    seats = ("polania", "togawa fenris")
    first, second = (
        started(opening(chosen(*seats, bases=["fenris=nordic"], board=board)), seed)
        for board in (None, "other")
    )

    def translated(value):
        text = re.sub(r"\b[B-I]\d\b", lambda hex: ids[hex[0]], msgspec.json.encode(value).decode())
        return json.loads(text)

    choices = SeededChoices(seed)
    while not first.state.over:
        given = Scythe().stand_in(first.state, first.history.head.events, choices)
        expected = translated(first.play(given, "").consequences)
        again = second.play(msgspec.convert(translated(given), type(given)), "").consequences
        assert json.loads(msgspec.json.encode(again)) == expected


def test_v2_eight_bases_are_dealt_at_random_and_the_log_holds_the_board(tmp_path):
    copy = tmp_path / "copy.txt"
    copy.write_bytes(MADE_UP_BOARD.read_bytes())
    dealt = set()
    for seed in range(20):
        dealt.add(
            data(NEW, copy, "--seed", seed)["state"]["position"]["factions"]["togawa"]["base"]
        )
    assert len(dealt) > 5
    copy.unlink()
    run("next")
    run("rematch")
    assert len(position()["board"]["bases"]) == 8
    assert data("audit")["passed"]


def test_v3_a_hole_is_no_territory_but_is_counted_across():
    board = Board(boards.load(MADE_UP_BOARD))
    assert (board.factory, board.distance("E2", "E3")) == ("E3", 2)
    assert len(board.touching("E3")) == 5


def test_v4_the_home_region_belongs_to_the_base_whoever_sits_there():
    run("new scythe --me polania --automa togawa --base togawa=nordic --own-deck")
    assert moves(turn(3)) == ["worker B4 C5"]
    assert Board(grid.read(SMALL)).home_region("west") == {"A1", "B1", "B2", "C1", "C2"}


def test_solve_takes_a_board(tmp_path):
    (tmp_path / "small").write_text(SMALL)
    seats = {"togawa": automa(base="west", workers=["A1"]), "polania": human(base="east")}
    solved = data(
        "solve", position_file({"factions": seats}), "worker", "--board", tmp_path / "small"
    )
    assert solved["move"] == {"unit": "worker", "from": "A1", "to": "B2"}


@pytest.mark.parametrize(
    "content",
    [
        SMALL.replace("\n", "\r\n").encode("utf-8-sig"),
        SMALL.upper().replace("WEST", "west").replace("EAST", "east").encode("utf-16"),
        f"My board\n\n{SMALL}\n\n# the end",
        re.sub(" +", ";", SMALL).replace(".", "").replace("\n", ";;;\n;;;;\n"),
        re.sub(" +", "\t", SMALL.replace(": ", " ")),
        re.sub(" +", '","', re.sub("(?m)^(.+)$", r'"\1"', SMALL)),
        SMALL.replace("mountain", "m").replace("factory", "fac").replace("B1-B2", "b2 - b1, B1/B2"),
        re.sub("(?m)^", ",", re.sub(" +", ",", SMALL)),
    ],
    ids=range(8),
)
def test_a_grid_reads_as_people_save_it(tmp_path, content):
    assert loaded(tmp_path, content) == loaded(tmp_path, SMALL)


@pytest.mark.parametrize("suffix", ["txt", "json"])
def test_what_is_written_reads_back(tmp_path, suffix):
    made_up = boards.load(MADE_UP_BOARD)
    for layout in (made_up, checks.checked(renamed(made_up, random.Random(1)))):
        boards.export(layout, tmp_path / f"out.{suffix}")
        again = boards.load(tmp_path / f"out.{suffix}")
        assert msgspec.structs.replace(again, name=layout.name) == layout


@pytest.mark.parametrize(
    ("old", "new", "code", "facts"),
    [
        ("factory", "farm", "scythe.no_factory", {}),
        ("lake", "factory", "scythe.several_factories", {"hexes": ["A2", "B2"]}),
        ("B1-B2", "B1-B3", "scythe.river_apart", {"hexes": ["B1", "B3"]}),
        ("B1-B2", "B1-Z9", "scythe.no_such_place", {"typed": "Z9"}),
        ("B1-B2", "B1", "scythe.no_river", {"typed": "B1"}),
        ("B1-B2", "A1-west B1-west", "scythe.base_cut_off", {"base": "west"}),
        ("base:east", ". . base:east", "scythe.base_cut_off", {"base": "east"}),
        ("base:east", ". . farm base:east", "scythe.base_unreachable", {"base": "east"}),
        ("base:east", "farm", "scythe.too_few_bases", {}),
        ("base:east", "base:West", "scythe.id_twice", {"hex": "west"}),
        ("base:east", "base:mat", "scythe.bad_id", {"typed": "mat"}),
        ("base:east", "base*", "scythe.no_cell", {"typed": "base*"}),
        ("rivers: B1-B2", "start west: A1 C1", "scythe.start_apart", {"hex": "C1"}),
        ("+  .", "+ farm", "scythe.which_starts", {"base": "east"}),
        ("lake", "swamp", "not_a_choice", {"typed": "swamp"}),
        ("C:", "B:", "scythe.row_twice", {"row": "B"}),
        ("C:", "", "scythe.no_board_line", {}),
        ("A:", "", "scythe.no_board_line", {}),
        ("lake", "lake " * 60, "scythe.row_too_long", {}),
        (SMALL, "", "scythe.no_rows", {}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_place(tmp_path, old, new, code, facts):
    (tmp_path / "board").write_text(SMALL.replace(old, new))
    refusal = refused(NEW, tmp_path / "board")
    assert refusal.code == code
    assert facts.items() <= refusal.facts.items()


@settings(max_examples=200)
@given(
    st.booleans(),
    st.integers(0, 900),
    st.integers(0, 9),
    st.text('AB19 \n.:;,="*+-{}[]é', max_size=4),
)
def test_any_file_is_refused_or_can_be_written_and_read_again(tmp_path, as_json, at, cut, noise):
    text = boards.to_text(grid.read(SMALL), as_json=as_json)
    at %= len(text)
    try:
        layout = loaded(tmp_path, text[:at] + noise + text[at + cut :])
    except Refusal:
        return
    assert grid.read(grid.write(layout)) == layout


def test_boards_are_kept_by_name_in_any_letter_case():
    boards.keep("Valley", boards.load(MADE_UP_BOARD))
    run(NEW, "valley")
    assert (boards.names(), position()["board"]["map"]) == (["Valley"], "Valley")
    with pytest.raises(Refusal, match="no_such_board"):
        boards.kept(str(MADE_UP_BOARD))
    boards.forget("VALLEY")
    assert refused(NEW, "valley").code == "scythe.no_such_board"


def at(word):
    return editing.place_of(STANDARD, word)


def terrain(layout, *words):
    found = {places.at(hex): hex.terrain for hex in layout.territories}
    return [found.get(at(word)) for word in words]


def test_a_tile_turns_as_one_with_the_rivers_inside_it():
    turned = editing.turn_tile(STANDARD, at("C5"), 1)
    assert terrain(turned, "C5", "B5", "C6", "D5") == ["mountain", "forest", "tundra", "farm"]
    board = Board(checks.checked(turned))
    assert (board.has_river("C5", "B4"), board.has_river("C5", "C4")) == (True, False)
    assert "B4" in board.tunnels


def test_two_tiles_swap_and_swap_back():
    swapped = editing.swap_tiles(STANDARD, at("C5"), at("G4"))
    assert terrain(swapped, "C5", "G4", "B4") == ["tundra", "mountain", "tundra"]
    back = checks.checked(editing.swap_tiles(swapped, at("G4"), at("C5")))
    assert back.territories == STANDARD.territories


def test_v2_a_tile_is_left_out_and_another_moves_into_the_hole():
    holed = editing.remove_tile(STANDARD, at("F3"))
    assert len(checks.checked(holed).territories) == 40
    moved = editing.move_tile(holed, at("C5"), at("F3"))
    assert terrain(moved, "F3", "C5") == ["mountain", None]
    assert "nordic" not in Board(checks.checked(moved)).seats


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda: editing.remove_tile(STANDARD, at("B1")), "scythe.no_tile_there"),
        (lambda: editing.swap_tiles(STANDARD, at("E4"), at("E5")), "scythe.tiles_overlap"),
        (lambda: editing.move_tile(STANDARD, at("C5"), at("G4")), "scythe.tile_in_the_way"),
        (lambda: at("E4.up"), "scythe.no_direction"),
    ],
)
def test_a_tile_that_cannot_move_is_refused(change, code):
    with pytest.raises(Refusal) as refusal:
        change()
    assert refusal.value.code == code


def test_a_board_can_be_painted_from_nothing():
    small = grid.read(SMALL)
    draft = ev.Layout((), ())
    for hex in reversed(small.territories):
        draft = editing.paint(
            draft, places.at(hex), hex.terrain, tunnel=hex.tunnel, encounter=hex.encounter
        )
    for base in small.bases:
        draft = editing.paint(draft, places.at(base), "base")
    painted = checks.checked(editing.toggle_river(draft, (-1, 0), (0, 0)))
    assert (painted.territories, painted.rivers) == (small.territories, small.rivers)


def test_a_hex_that_is_added_to_a_board_with_ids_of_its_own_leaves_those_alone():
    own = renamed(STANDARD, random.Random(1))
    q, r = places.at(own.territories[0])
    ids = [hex.id for hex in editing.paint(own, (q - 1, r), "farm").territories]
    assert ids[1:] == [hex.id for hex in own.territories]
    assert len(set(ids)) == len(ids)
