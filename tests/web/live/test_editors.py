"""Painting a board or a map, and copying a position from the table."""

import random
import re

import pytest
from playwright.sync_api import expect

from gameai.app import trash
from gameai.events import store
from gameai.events.theocratia import Hex
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.set_up import boards, positions
from gameai.games.theocratia.set_up import maps
from gameai.web.live.taps import PagePlace
from scripts.count_taps import Finger
from tests.games.scythe.support import MADE_UP_BOARD, pieces, position
from tests.support import data, run
from tests.web import gestures

EDITORS = ("scythe:pick-up", "scythe:board", "theocratia:map")


def opened(editor, *who_plays):
    finger = Finger()
    finger.go(PagePlace(editor))
    if finger.view.screen == "new":
        finger.press(*who_plays, "main")
    assert finger.view.screen == editor
    return finger


def tap(finger, tool, *hexes):
    finger.press(f"tool:{tool}")
    for hex in hexes:
        finger.touch(hex)


def start(finger, *numbers):
    finger.press("main", *numbers, "main", "confirm")
    assert finger.view.screen == "play"


def drawing(finger):
    return re.findall(r'data-key="[^"]*"|<title>[^<]*', finger.view.html)


# A game that is on the table


def test_the_pieces_and_numbers_become_the_game():
    finger = opened("scythe:pick-up", "automa=rusviet", "level=automaszyna")
    finger.touch("polania:character:polania", "D3")
    finger.touch("rusviet:worker:D6", "E5")
    tap(finger, "worker", "D1", "D1")
    tap(finger, "mine", "F2", "E1")
    tap(finger, "remove", "E2", "D1")
    finger.press("whose:rusviet")
    tap(finger, "mech", "E4", "rusviet")
    finger.press("main")
    finger.send("rusviet coins", "31")
    finger.press("rusviet power 5", "rusviet discards 7", "polania recruits cards")
    finger.press("main", "confirm")

    human, automa = pieces("polania"), pieces("rusviet")
    assert (human["character"], human["workers"]) == ("D3", ["D1", "D1", "E1"])
    assert (human["structure_kinds"], human["recruits"]) == ({"E1": "mine"}, ["combat_cards"])
    assert "E2" not in position()["encounters"]
    assert (automa["mechs"], automa["workers"]) == (["E4", "base"], ["E5", "E7"])
    numbers = [automa[name] for name in ("level", "coins", "power", "discards")]
    assert numbers == ["automaszyna", 31, 5, [7]]


@pytest.mark.parametrize(
    ("numbers", "stars"),
    [
        (("stars 1", "tracker 12"), 1),
        (("tracker 12", "combat_stars 2"), 3),
        (("tracker 12", "power 16"), 2),
        (("tracker 12", "tracker 3"), 0),
        (("stars 4", "tracker 12"), 4),
        (("stars 6", "stars 2"), 2),
    ],
)
def test_stars_are_as_entered_and_no_fewer_than_were_earned(numbers, stars):
    start(opened("scythe:pick-up"), *(f"togawa {number}" for number in numbers))
    assert pieces("togawa")["stars"] == stars


@pytest.mark.parametrize(
    ("tool", "hex"), [("worker", "G7"), ("mill", "E1"), ("mill", "E3"), ("encounter", "E4")]
)
def test_what_cannot_be_is_refused_at_its_tap_and_its_hex_is_ringed(tool, hex):
    finger = opened("scythe:pick-up")
    tap(finger, "mine", "E1")
    before = drawing(finger)
    tap(finger, tool, hex)
    assert hex in finger.view.board["wrong"]
    assert hex in finger.view.prompt
    assert drawing(finger) == before


def test_the_pieces_outlast_a_change_of_board_and_of_seats():
    boards.keep("valley", boards.load(MADE_UP_BOARD))
    finger = opened("scythe:pick-up")
    tap(finger, "mech", "E4")
    finger.press("whose:togawa")
    tap(finger, "trap", "G6", "G6")
    finger.press("close", "board=valley", "automa=albion", "main")
    assert "polania:mech:E4" in finger.view.html
    assert "t fit these seats" in finger.view.html
    finger.press("close", "board=standard", "automa=togawa", "main")
    start(finger)
    assert (pieces("polania")["mechs"], position()["traps"]) == (["E4"], {"G6": "disarmed"})


def test_the_variants_of_the_form_are_those_of_the_position():
    ticked = ("more=yes", "fenris_box=yes", "secret_factions=yes", "triumph=peace", "mods=both")
    finger = opened("scythe:pick-up", *ticked, "automa=fenris", "base:fenris=nordic")
    finger.press("whose:fenris")
    tap(finger, "influence", "E5", "D3")
    start(finger, "polania influence 1", "fenris encounters_taken 2")
    fenris = pieces("fenris")
    assert (fenris["base"], fenris["influence"], fenris["encounters"]) == ("nordic", 13, 2)
    assert (fenris["at_peace"], fenris["removed_cards"]) == (True, [4])


def test_two_games_picked_up_on_one_day_are_two_positions():
    for hex in ("E4", "D3"):
        finger = opened("scythe:pick-up")
        tap(finger, "mech", hex)
        start(finger)
        assert pieces("polania")["mechs"] == [hex]
    assert (len(positions.names()), trash.items()) == (2, [])


# Scythe's boards


def save_board(finger, name):
    finger.press("main")
    finger.send("name", name)
    finger.press("main")


def test_a_painted_board_is_chosen_in_the_form_and_played_on():
    finger = opened("scythe:board")
    finger.press("tool:forest")
    finger.touch("F4", "F5")
    tap(finger, "hole", "I1")
    finger.press("undo", "tab:features")
    finger.touch("E4", "E5")
    tap(finger, "tunnel", "D3", "D2")
    save_board(finger, "Friday")
    finger.press("base:polania=nordic", "main")

    painted, printed = Board(boards.kept("friday")), standard()
    assert painted.terrain == printed.terrain | {"F4": "forest", "F5": "forest"}
    assert painted.rivers ^ printed.rivers == {("E4", "E5")}
    assert set(painted.tunnels) ^ set(printed.tunnels) == {"D2", "D3"}
    assert (position()["board"]["map"], pieces("polania")["base"]) == ("Friday", "nordic")


def test_a_kept_board_is_replaced_only_when_told_and_can_be_had_back():
    boards.keep("ours", standard().layout)
    finger = opened("scythe:board")
    finger.press("tab:tiles")
    finger.touch("C3", "G4")
    save_board(finger, "OURS")
    assert Board(boards.kept("ours")).terrain == standard().terrain
    finger.press("confirm")
    moved = Board(boards.kept("ours")).terrain
    for one, other in (("C3", "G4"), ("B2", "F4"), ("D3", "H4")):
        assert (moved[one], moved[other]) == (standard().terrain[other], standard().terrain[one])
    run("restore --last")
    assert Board(boards.kept("ours")).terrain == standard().terrain


def test_a_board_that_cannot_be_played_on_rings_its_places():
    finger = opened("scythe:board")
    tap(finger, "factory", "C3")
    finger.press("main")
    assert finger.view.screen == "scythe:board"
    assert {"C3", "E4"} <= set(finger.view.board["wrong"])


@pytest.mark.parametrize("name", ["../outside", "standard", "<b>x</b>"])
def test_a_board_is_kept_only_under_a_plain_name(name):
    save_board(finger := opened("scythe:board"), name)
    assert finger.view.screen == "scythe:board-name"
    assert "<b>x" not in finger.view.html
    assert not list(store.home().parent.rglob("*.txt"))


# Theocratia's map


def small_map():
    finger = opened("theocratia:map")
    finger.touch(*(f"{row}{column}" for row in "AB" for column in range(1, 9)))
    finger.press("tool:blue")
    finger.touch("C1", "C2", "C3", "C4")
    finger.press("tab:map", "left")
    finger.send("colour", "Ocker")
    finger.press("add")
    finger.touch("C5", "C6")
    finger.press("tab:pieces")
    tap(finger, "fortress", "A1", "A8", "B1", "B8")
    return finger


def test_a_painted_map_is_chosen_in_the_form_and_played_on():
    run("new theocratia --style nox --map practice")
    finger = small_map()
    finger.press("turquoise")
    tap(finger, "house", "A7", "C2", "C2")
    tap(finger, "monster", "B4")
    finger.press("main", "main")

    whole = maps.remembered()
    assert (whole.colours, whole.north, len(whole.hexes)) == (("blue", "ocker"), "left", 22)
    assert whole.hexes["A8"] == Hex("plains", "fortress", "turquoise")
    assert whole.hexes["A7"] == Hex("plains", "house", "turquoise")
    assert (whole.hexes["B4"].piece, whole.hexes["C2"]) == ("monster", Hex("blue"))
    assert data("status")["state"]["map"].keys() == whole.hexes.keys()


def test_the_remembered_map_is_replaced_only_when_told():
    small_map().press("main")
    finger = opened("theocratia:map")
    tap(finger, "desert", "C6")
    finger.press("main")
    assert maps.remembered().hexes["C6"] == Hex("ocker")
    finger.press("confirm")
    assert (maps.remembered().hexes["C6"], trash.find(None).kind) == (Hex("desert"), "map")


def test_a_piece_too_many_is_refused_at_its_tap():
    tap(finger := small_map(), "pyramid", "A3", "A4", "A5")
    assert {"A3", "A4"} <= set(finger.view.board["wrong"])
    assert "piece:A5" not in finger.view.html


def test_a_damaged_remembered_map_is_named_and_left_alone():
    maps.path().parent.mkdir()
    maps.path().write_text("colours: blue red\nplains swamp\n")
    assert "swamp" in opened("theocratia:map").view.prompt
    assert "swamp" in maps.path().read_text()


# All of them


@pytest.mark.parametrize("editor", EDITORS)
def test_whatever_was_tapped_outlasts_a_turn_and_a_stopped_server_and_can_be_undone(editor):
    run("new scythe --me polania --automa togawa")
    finger, chance = opened(editor), random.Random(editor)
    at_first = drawing(finger)
    for _ in range(40):
        own = [id for id in finger.buttons if id.startswith(("tool:", "whose:", "tab:", "pink"))]
        if chance.random() < 0.4:
            finger.press(chance.choice(own))
        elif moves := finger.view.board.get("moves"):
            piece = chance.choice(sorted(moves))
            finger.touch(piece, chance.choice(moves[piece] or finger.hexes))
        else:
            finger.touch(chance.choice(finger.hexes))
    left = drawing(finger)
    assert left != at_first
    run("next")
    finger = opened(editor)
    assert drawing(finger) == left
    while "undo" in finger.buttons:
        finger.press("undo")
    assert drawing(finger) == at_first


@pytest.mark.parametrize("editor", EDITORS)
def test_on_a_small_phone_every_tool_is_in_view_and_takes_a_finger(editor, table):
    hand = table((375, 553))
    hand.press(editor, *(["main"] if editor == "scythe:pick-up" else []))
    tabs = hand.page.locator('[data-id^="tab:"], [data-id^="whose:"]')
    for tab in tabs.evaluate_all("all => all.map((one) => one.dataset.id)"):
        hand.press(tab)
        for button in hand.page.locator(".dock button:visible").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 40
            assert box["x"] + box["width"] <= 375
            expect(button).to_be_in_viewport(ratio=0.99)


def test_a_finger_paints_a_stroke_and_drags_a_piece(table):
    hand = table()
    hand.press("scythe:board", "tool:forest")
    gestures.swipe(hand.page, "F4", "F6")
    hand.wait()
    hand.reload()
    hand.press("main", "main", "start=pick-up", "main")
    gestures.swipe(hand.page, "polania:character:polania", "D3")
    hand.wait()
    hand.press("main", "main", "confirm")
    terrain = {hex["id"]: hex["terrain"] for hex in position()["board"]["territories"]}
    assert [terrain[hex] for hex in ("F4", "F5", "F6")] == ["forest"] * 3
    assert pieces("polania")["character"] == "D3"
