"""Scythe's board in a terminal."""

import re

import click
import pytest

from gameai.app import looking_back, starting
from gameai.cli.terminal import screen
from gameai.cli.terminal.screen import Size
from gameai.events.scythe import HEXES, CardRevealed, Player, Position, Trap, UnitMoved
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.layouts import grid
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.terminal import colours, drawing, hexes
from tests.games.scythe.support import MADE_UP_BOARD, position_file
from tests.support import run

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
SMALL = Size(80, 12)  # what `play` leaves for the board at 80x24


@pytest.fixture
def coloured(monkeypatch):
    monkeypatch.setattr(screen, "in_colour", lambda: True)


@pytest.mark.parametrize(("columns", "lines"), [(80, 60), (80, 24), (80, 12), (66, 12), (40, 24)])
def test_the_board_at_each_size(monkeypatch, snapshot, columns, lines):
    monkeypatch.setenv("COLUMNS", str(columns))
    assert "\n".join(drawing.draw(POSITION, TURN, Size(columns, lines))) == snapshot


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize("columns", [80, 66, 50])
@pytest.mark.parametrize("lines", [9, 10, 11, 12, 21, 22, 30, 31, 40])
def test_it_fits_and_keeps_every_name(monkeypatch, colour, columns, lines):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr(screen, "in_colour", lambda: colour)
    shown = [click.unstyle(line) for line in drawing.draw(POSITION, TURN, Size(columns, lines))]
    assert max(map(len, shown)) <= columns
    assert len(shown) <= lines
    assert set(re.findall(r"[B-I][1-7]", "\n".join(shown))) >= set(HEXES)


def rivers_shown(board, lines):
    """Read back from the smallest form, where a hex has ten columns of one line."""
    places = board.grid.places
    left, top = min(2 * q + r for q, r in places.values()), min(r for _, r in places.values())
    # Neither a base nor a coloured hex has an outline on its left.
    inset = screen.in_colour() or all(2 * hex.q + hex.r > left for hex in board.layout.territories)
    found = set()
    for name, (q, r) in places.items():
        line, x = " " * inset + click.unstyle(lines[r - top]).ljust(90), (2 * q + r - left) * 5
        for way, column, signs in (("sw", 1, "_▄"), ("se", 9, "_▄"), ("e", 10, "~≈")):
            if line[x + column] in signs:
                found.add(frozenset((name, board.grid.step(name, way))))
    return found


@pytest.mark.parametrize("colour", [False, True])
def test_a_whole_game_at_80x24_shows_every_river_and_every_piece(monkeypatch, colour):
    monkeypatch.setattr(screen, "in_colour", lambda: colour)
    choices = Choices(("polania",), ("togawa", "albion"))
    for frame in looking_back.frames(starting.start("scythe", choices, seed=2, demo=True).saved):
        position = frame.state.position
        lines = drawing.draw(position, frame.step.events, SMALL)
        assert len(lines) <= SMALL.lines
        assert rivers_shown(standard(), lines) == set(map(frozenset, standard().rivers))
        text = click.unstyle("\n".join(lines)).replace(":", "")
        for name, there in hexes.contents(position, {}).items():
            pieces = "".join(ink.text for ink in there.units).replace(":", "") + there.tokens
            assert name in standard().bases or re.search(f"{name}.?{re.escape(pieces)}", text)


def test_another_board_shows_its_rivers_and_holes(snapshot):
    board = boards.load(MADE_UP_BOARD)
    lines = drawing.bare(board, SMALL)
    assert rivers_shown(Board(board), lines) == set(map(frozenset, board.rivers))
    assert "\n".join(drawing.bare(board, Size(80, 40))) == snapshot


def test_a_board_wider_than_the_terminal_is_cut_into_strips():
    row = " ".join(["farm"] * 10)
    board = grid.read(f"A: base {row} factory {row} base\nB: . {row}")
    lines = drawing.bare(board, Size(80, 60))
    assert max(map(len, lines)) <= 80
    assert set(re.findall(r"[AB]\d+", "\n".join(lines))) == {hex.id for hex in board.territories}


@pytest.mark.usefixtures("coloured")
@pytest.mark.parametrize("size", [SMALL, Size(80, 40)])
def test_with_colour_terrain_is_the_background_and_the_last_move_is_lit(size):
    text = "\n".join(drawing.draw(POSITION, TURN, size))

    def background(words):
        return int(re.search(rf"48;5;(\d+)m(?:\x1b\[1m)?{words}", text)[1])

    for hex, terrain in standard().terrain.items():
        assert background(hex) == colours.TERRAINS[terrain][hex == "E4"]
    assert background("T:w") == colours.of_faction("togawa", "").background
    assert background("P:C") == colours.of_faction("polania", "").background


def test_solve_shows_the_move_the_reasons_and_the_board(snapshot):
    path = position_file({"factions": {"nordic": {"level": "automa"}}})
    assert run("solve", path, "worker").out == snapshot
    assert "not possible" in run("solve", path, "MECH").text
