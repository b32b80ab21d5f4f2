"""The editors on a phone, from the first tap to the file that the terminal reads."""

import pytest
from playwright.sync_api import expect

from gameai.events.theocratia import Hex
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.set_up import boards, positions
from gameai.games.theocratia.set_up import maps
from tests.support import data, run
from tests.web.editing import Editing
from tests.web.serving import serving


@pytest.fixture
def edit(visit):
    with serving() as address:
        yield lambda name: Editing(visit(f"{address}edit/{name}"))


def paint_a_small_map(editor):
    editor.swipe("A1", "A8", "B8", "B1")
    editor.press("blue")
    editor.swipe("C1", "C4")
    editor.page.get_by_label("Another player colour").fill("Ocker")
    editor.press("Add")
    editor.tap("C5", "C6")
    editor.press("Pieces")
    editor.tap("A1", "A8", "B1", "B8")


def test_a_painted_map_is_remembered_and_played_on(edit):
    editor = edit("theocratia-map")
    paint_a_small_map(editor)
    editor.press("turquoise", "house")
    editor.tap("A7", "C2", "C2")
    editor.press("monster")
    editor.tap("B4")
    editor.press("Map")
    editor.pick("North is", "left")
    editor.press("Save")

    whole = maps.remembered()
    assert (whole.colours, whole.north, len(whole.hexes)) == (("blue", "ocker"), "left", 22)
    assert whole.hexes["A8"] == Hex("plains", "fortress", "turquoise")
    assert whole.hexes["A7"] == Hex("plains", "house", "turquoise")
    assert (whole.hexes["B4"].piece, whole.hexes["C2"]) == ("monster", Hex("blue"))
    run("new theocratia --style nox --deck practice --colour ocker --map", maps.path())
    assert edit("theocratia-map").name_of("C6") == "C6, ocker"


def test_a_refused_map_lights_the_hex_and_saves_nothing(edit):
    editor = edit("theocratia-map")
    paint_a_small_map(editor)
    editor.press("pyramid")
    editor.tap("A3", "A4", "A5")
    editor.press("Save")
    assert "A5" in editor.wrong
    assert "A5" in editor.message
    assert maps.remembered() is None


def test_a_draft_outlasts_a_reload_and_a_stroke_is_one_undo(edit):
    editor = edit("theocratia-map")
    editor.tap("D4")
    editor.page.reload()
    editor.settle()
    editor.press("desert")
    editor.swipe("D2", "D6")
    assert editor.name_of("D4") == "D4, desert"
    editor.press("Map", "Start afresh")
    assert editor.name_of("D4").startswith("No hex")
    editor.press("Undo", "Undo")
    assert editor.name_of("D4") == "D4, plains"
    assert editor.name_of("D5").startswith("No hex")


def test_a_game_on_the_table_is_placed_and_started(edit):
    editor = edit("scythe-position")
    editor.pick("Automa", "rusviet")
    editor.pick("level", "automaszyna")
    editor.press("Pieces")
    editor.swipe("polania:character:polania", "D3")
    editor.tap("rusviet:worker:D6", "E5")
    editor.press("worker")
    editor.tap("D1", "D1")
    editor.press("mine")
    editor.tap("E1")
    editor.press("remove")
    editor.tap("E2")
    editor.press("Rusviet", "mech")
    editor.tap("E4", "rusviet")
    editor.press("Numbers")
    editor.page.get_by_role("spinbutton", name="star tracker").fill("12")
    editor.press("power: more", "power: more", "7")
    editor.page.get_by_role("button", name="Start the game").dblclick()
    expect(editor.page.locator("#message")).to_have_count(0)

    assert len(data("games")["games"]) == 1
    found = data("status")["state"]["position"]
    human, automa = found["factions"]["polania"], found["factions"]["rusviet"]
    assert (human["character"], human["workers"]) == ("D3", ["D1", "D1", "D1", "E1"])
    assert (human["structure_kinds"], "E2" in found["encounters"]) == ({"E1": "mine"}, False)
    assert (automa["mechs"], automa["workers"]) == (["E4", "base"], ["E5", "E7"])
    numbers = [automa[name] for name in ("level", "tracker", "stars", "power", "discards")]
    assert numbers == ["automaszyna", 12, 2, 5, [7]]
    run("new scythe --position", positions.find(positions.names()[0]))
    assert data("status")["state"]["position"] == found


def test_a_refused_position_lights_the_hex_and_starts_nothing(edit):
    editor = edit("scythe-position")
    editor.tap("togawa:worker:H6", "D1")
    editor.press("On to the pieces", "On to the numbers", "Start the game")
    assert editor.wrong == ["D1"]
    assert "D1" in editor.message
    assert data("games")["games"] == []


def test_a_board_is_painted_from_an_old_one_and_kept_by_name(edit):
    editor = edit("scythe-board")
    editor.press("forest")
    editor.swipe("F4", "F5")
    editor.press("no hex")
    editor.tap("I1")
    editor.press("Undo", "Features")
    editor.tap("E4", "E5")
    editor.swipe("C4", "C5")
    editor.press("tunnel")
    editor.tap("D3", "D2")
    editor.page.get_by_label("Name").fill("Friday")
    editor.press("Save")

    painted, printed = Board(boards.kept("friday")), standard()
    assert painted.terrain == printed.terrain | {"F4": "forest", "F5": "forest"}
    assert painted.rivers ^ printed.rivers == {("E4", "E5"), ("C4", "C5")}
    assert set(painted.tunnels) ^ set(printed.tunnels) == {"D2", "D3"}
    run("new scythe --me polania --automa togawa --board", boards.path_of("Friday"))


def test_a_tile_moves_as_one_and_a_kept_name_is_replaced_only_when_told(edit):
    boards.keep("ours", standard().layout)
    editor = edit("scythe-board")
    editor.press("Tiles")
    editor.tap("C3")
    expect(editor.page.locator(".lit")).to_have_count(7)
    editor.tap("G4")
    editor.page.get_by_label("Name").fill("ours")
    editor.press("Save")
    assert Board(boards.kept("ours")).terrain == standard().terrain
    editor.press("Replace")
    moved = Board(boards.kept("ours")).terrain
    for one, other in (("C3", "G4"), ("B2", "F4"), ("D3", "H4")):
        assert (moved[one], moved[other]) == (standard().terrain[other], standard().terrain[one])


def test_a_refused_board_lights_the_places(edit):
    editor = edit("scythe-board")
    editor.press("Factory")
    editor.tap("C3")
    editor.page.get_by_label("Name").fill("two")
    editor.press("Save")
    assert editor.wrong == ["C3", "E4"]
    assert editor.page.get_by_label("Name").input_value() == "two"
    assert boards.names() == []


@pytest.mark.parametrize("name", ["theocratia-map", "scythe-board", "scythe-position"])
def test_every_tab_fits_a_phone_with_targets_for_a_finger(name, edit):
    editor = edit(name)
    page = editor.page
    for tab in page.locator("#tabs button").all_text_contents():
        editor.press(tab)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        for part in ("#board", "#message", "#finish"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        sides = page.locator("button, select, input, a").evaluate_all(
            "all => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight))"
        )
        assert min(sides) >= 44
