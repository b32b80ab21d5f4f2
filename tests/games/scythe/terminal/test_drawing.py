"""Scythe's board in a terminal."""

import re
from itertools import pairwise

import click
import pytest
from msgspec.structs import astuple, replace

from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import screen
from gameai.cli.terminal.screen import Size
from gameai.events.scythe import (
    HEXES,
    CardRevealed,
    Player,
    Position,
    Trap,
    UnitMoved,
    UnitsRetreated,
)
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.layouts import grid
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.terminal import drawing, hexes
from gameai.games.scythe.wording import signs
from gameai.wording import language
from tests.games.scythe.support import MADE_UP_BOARD, position_file
from tests.support import FIXTURES, run

POSITION = Position(
    {
        "polania": Player(None, "E2", ["D2"], ["D2", "D2", "E1"], structures={"E1": "mill"}),
        "togawa": Player("automa", "E4", ["base"], ["G6", "H5"], tracker=7),
    },
    "polania",
    "togawa",
    ["B3", "E6"],
    traps={"E4": Trap(armed=True), "G6": Trap(armed=False)},
)
TURN = [CardRevealed("togawa", 16, 1, "turn"), UnitMoved("togawa", "character", "E5", "E4")]
SMALL = Size(80, 15)  # what `play` leaves for the board at 80x24


@pytest.fixture
def coloured(monkeypatch):
    monkeypatch.setattr(screen, "in_colour", lambda: True)


def drawn(monkeypatch, columns, lines, position=POSITION, events=TURN):
    monkeypatch.setenv("COLUMNS", str(columns))
    return drawing.of_position(position, events, Size(columns, lines))


def on_each_hex(lines):
    """What a click would name, with the text that stands there."""
    found = {}
    for line in lines:
        for columns, name in getattr(line, "hexes", {}).items():
            text = click.unstyle(line)[columns.start : columns.stop].strip(" _")
            found[name] = f"{found.get(name, '')} {text}".strip()
    return found


@pytest.mark.parametrize(("columns", "lines"), [(80, 60), (80, 32), (80, 15), (66, 15), (40, 15)])
def test_the_board_at_each_size(monkeypatch, snapshot, columns, lines):
    assert click.unstyle("\n".join(drawn(monkeypatch, columns, lines))) == snapshot


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize("columns", [80, 66, 50, 32])
@pytest.mark.parametrize("lines", [11, 12, 15, 22, 30, 31, 40])
def test_it_fits_and_shows_the_move(monkeypatch, colour, columns, lines):
    monkeypatch.setattr(screen, "in_colour", lambda: colour)
    shown = drawn(monkeypatch, columns, lines)
    assert max(len(click.unstyle(line)) for line in shown) <= columns
    assert len(shown) <= lines
    assert "TOG" in on_each_hex(shown)["E4"]
    assert "→ E4" in on_each_hex(shown)["E5"]


@pytest.mark.parametrize("columns", [80, 40])
def test_with_endless_lines_it_is_whole(monkeypatch, columns):
    assert on_each_hex(drawn(monkeypatch, columns, screen.ENDLESS)).keys() >= set(HEXES)


def test_the_players_pieces_are_listed_if_some_are_cut_off(monkeypatch):
    far = [UnitMoved("togawa", "worker", "G7", "G6")]
    assert "You: character E2" in "\n".join(drawn(monkeypatch, 40, 15, events=far))
    assert "You:" not in "\n".join(drawn(monkeypatch, 80, 15, events=far))


def test_what_a_hex_has_no_room_for_is_spelt_out_below(monkeypatch):
    crowd = Player(None, "E2", ["E2", "E2"], ["E2"] * 3, structures={"E2": "mill"})
    position = replace(POSITION, players=POSITION.players | {"polania": crowd})
    assert "E2 ... You: character, 2 mechs, 3 workers, mill" in drawn(monkeypatch, 80, 15, position)


@pytest.mark.parametrize("code", language.available())
def test_through_a_whole_game_at_80x24_each_hex_tells_all_that_is_on_it(monkeypatch, code):
    language.speak(code)
    match = SavedGame(FIXTURES / "games" / "scythe-three-automas.jsonl").read().match
    for step in match.history.head.path():
        position = match.state_after(step).position
        lines = drawn(monkeypatch, *astuple(SMALL), position, step.events)
        assert len(lines) <= SMALL.lines
        shown = on_each_hex(lines)
        assert {e.to for e in step.events if isinstance(e, UnitMoved) and step.is_turn} <= {*shown}
        for name, things in hexes.things(position).items():
            if name in HEXES and name in shown:
                noted = any(line.startswith(f"{name} ...") for line in lines)
                for thing in () if noted else things:
                    words = (signs.spelling(thing.kind, thing.number, n) for n in range(3))
                    assert any(word in shown[name] for word in words)


def test_the_key_names_a_disarmed_trap_and_says_whose_a_token_is(monkeypatch):
    position = replace(POSITION, traps={"E1": Trap(armed=False)}, flags=["E2"])
    shown = "\n".join(drawn(monkeypatch, 80, 40, position))
    for part in ("disarmed trap", "Albion's flag"):
        assert part in shown


def test_a_retreat_to_a_far_base_leaves_the_combat_in_view(monkeypatch):
    events = [*TURN, UnitsRetreated("togawa", ("mech",), "E4", "base")]
    assert "[E4 TOGAWA]" in "".join(drawn(monkeypatch, 40, 9, events=events))


def rivers_shown(board, lines):
    """Read back from a board with no pieces, where a hex has ten columns of one line."""
    rows = [index for index, line in enumerate(lines) if getattr(line, "hexes", None)]
    found = set()
    for index in rows:
        line, below = (lines[n].ljust(90) for n in (index, index + 1))
        for columns, name in lines[index].hexes.items():
            sides = {"e": line[columns.stop], "sw": below[columns[0]], "se": below[columns[-1]]}
            found |= {frozenset((name, board.grid.step(name, w))) for w in sides if sides[w] == "~"}
    return found


def test_every_river_is_drawn_where_it_runs(snapshot):
    for board in (standard().layout, boards.load(MADE_UP_BOARD)):
        lines = drawing.bare(board, SMALL)
        assert rivers_shown(Board(board), lines) == set(map(frozenset, board.rivers))
    assert click.unstyle("\n".join(lines)) == snapshot


def test_a_board_wider_than_the_terminal_is_cut_into_strips():
    row = " ".join(["farm"] * 10)
    board = grid.read(f"A: base {row} factory {row} base\nB: . {row}")
    lines = drawing.bare(board, Size(80, 60))
    assert max(map(len, lines)) <= 80
    assert set(re.findall(r"[AB]\d+", "\n".join(lines))) == {hex.id for hex in board.territories}


@pytest.mark.parametrize("columns", [24, 32, 40, 50, 63])
def test_on_a_phone_any_two_neighbours_are_seen_in_one_strip(monkeypatch, columns):
    lines = drawn(monkeypatch, columns, screen.ENDLESS)
    assert max(map(len, map(click.unstyle, lines))) <= columns
    starts = [index for index, line in enumerate(lines) if "Strip" in line]
    strips = [on_each_hex(lines[a:b]).keys() for a, b in pairwise([*starts, None])]
    for hex in HEXES:
        for other in standard().touching(hex):
            assert any({hex, other} <= strip for strip in strips)


@pytest.mark.usefixtures("coloured")
@pytest.mark.parametrize("size", [Size(80, 20), Size(80, 40)])
def test_with_colour_terrain_is_the_background_and_the_last_move_is_lit(size):
    text = "\n".join(drawing.of_position(POSITION, TURN, size))

    def background(words):
        return int(re.search(rf"48;5;(\d+)m{words}", text)[1])

    for hex, terrain in standard().terrain.items():
        assert background(hex) == hexes.GROUNDS[terrain][hex == "E4"]
    assert background("TOGAWA") == hexes.in_colour_of("togawa", "").background
    assert background("YOU") == hexes.in_colour_of("polania", "").background


def test_solve_shows_the_move_the_reasons_and_the_board(snapshot):
    path = position_file({"factions": {"nordic": {"level": "automa"}}})
    assert run("solve", path, "worker").out == snapshot
    assert "not possible" in run("solve", path, "MECH").text
