"""The live page in Chromium, with real taps."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gameai.app.saved_game import SavedGame
from gameai.events import MoveEntered, TurnRequested, store
from tests.support import data, run
from tests.web.serving import serving

SCYTHE = "new scythe --me polania --automa togawa --seed 4"


def saved():
    return SavedGame.find().read()


def inputs():
    return [command.input for command in saved().match.history.commands[1:]]


def test_a_newcomer_starts_a_game_and_later_has_a_rematch(table):
    hand = table()
    hand.press("scythe", "me=saxony", "automa=albion", "level=automaszyna", "main")
    options = saved().match.history.started.options
    levels = {name: player.get("level") for name, player in options["position"]["players"].items()}
    assert levels == {"saxony": None, "albion": "automaszyna"}
    first = store.current_name()
    hand.press("main", "menu", "rematch", "confirm")
    assert (inputs(), saved().match.history.started.options) == ([], options)
    hand.press("menu", "games", f"game:{first}")
    assert store.current_name() == first


def test_the_page_and_the_terminal_follow_each_other(table):
    run(SCYTHE)
    hand = table()
    run("next")
    expect(hand.page.locator(".story")).to_contain_text("Togawa, turn 1")
    hand.press("main")
    assert "turn 2" in run("status").text
    run("undo")
    expect(hand.page.locator(".story")).to_contain_text("Undone")
    run("new theocratia --style ori")
    expect(hand.page.locator("h1")).to_have_text("Theocratia")


def test_a_double_tap_plays_one_turn(table):
    run(SCYTHE)
    hand = table("laptop")
    point = hand.middle(hand.button("main"))
    hand.tap(point)
    hand.tap(point, after=450)
    assert inputs() == [TurnRequested()]


def test_quick_taps_on_the_dice_all_count(table):
    run("new theocratia --style ori")
    run("next")
    hand = table()
    roll = ["m1", "m1", "t2", "v3", "p4", "p4", "t5", "v6"]
    tap_all = "ids => ids.forEach(id => document.querySelector(`[data-id=${id}]`).click())"
    hand.page.evaluate(tap_all, roll)
    expect(hand.page.locator(hand.button("main"))).to_be_enabled()
    hand.press("main")
    assert saved().match.state.position.dice == roll


def test_a_reload_and_a_restarted_server_come_back_to_the_same_question(hand_on):
    run("new theocratia --style ori")
    with serving() as address:
        hand = hand_on(address)
        hand.press("main", "m1", "t2")
        before = hand.text(".dock")
        hand.reload()
        assert hand.text(".dock") == before
    offline = hand.page.get_by_role("alert")
    expect(offline).to_contain_text("Not connected")
    assert hand.page.locator("#table[inert]").count() == 1
    with serving(port=urlsplit(address).port):
        expect(offline).to_be_hidden()
        hand.press("v3")
        assert hand.page.locator(".so-far li").count() == 3


def test_plausible_hexes_are_lit_and_any_other_is_entered_with_a_warning(table):
    run(SCYTHE)
    hand = table()
    hand.touch("polania:character:polania")
    assert hand.keys(".open") == {"D1", "E1"}
    hand.touch("B6")
    hand.press("main")
    assert inputs() == [MoveEntered("character base B6")]
    assert "“Undo”" in hand.text(".alert")
    hand.press("offered:undo")
    assert saved().match.state.position.players["polania"].character == "base"


def test_why_lights_the_hexes_that_each_test_left(table):
    run(SCYTHE)
    hand = table()
    hand.press("main", "why")
    kept = [test["kept"] for reason in data("why")["why"] for test in reason["tests"]]
    tests = hand.page.locator("[data-light]").all()
    assert len(tests) > 1
    for test in tests:
        test.tap()
        assert hand.keys(".lit") in [set(hexes) for hexes in kept]
    assert hand.keys(".lit") == {"G6"}


def test_dragging_fixes_and_overrules(table):
    run(SCYTHE)
    hand = table("laptop")
    hand.press("main", "why", "overrule")
    hand.drag("togawa:character:togawa", "H5")
    hand.press("menu", "fix")
    hand.drag("polania:worker:D1", "E2")
    hand.press("togawa", "power", "7")
    players = saved().match.state.position.players
    assert (players["togawa"].character, players["togawa"].power) == ("H5", 7)
    assert players["polania"].workers == ["E1", "E2"]


def test_the_keyboard_alone_plays_a_turn(table):
    run(SCYTHE)
    hand = table("laptop")
    keyboard = hand.page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keyboard.press("Tab")
            if hand.page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[data-key]")
    for key in ("Enter", "Enter"):  # pick it up, and put it on the first hex that is lit
        keyboard.press(key)
        hand.wait()
    tab_to('[data-id="main"]')
    for _ in range(2):  # the focus stays on the big button
        keyboard.press("Enter")
        hand.wait()
    assert [type(given) for given in inputs()] == [MoveEntered, *[TurnRequested] * 2]
    assert "Togawa, turn 2" in hand.page.locator("[aria-live]").text_content()


def test_the_board_turns_and_stays_turned(table):
    run(SCYTHE)
    hand = table()
    west, east = (hand.middle(hand.thing(hex))[0] for hex in ("E1", "E7"))
    assert west < east
    hand.press("zoom", "turn_board", "turn_board")
    hand.reload()
    west, east = (hand.middle(hand.thing(hex))[0] for hex in ("E1", "E7"))
    assert west > east


# What is wrong with the layout, and with the names that a screen reader gets.
FAULTS = """() => {
  const faults = [], page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
  for (const button of document.querySelectorAll(".button, .tests button")) {
    if (!button.checkVisibility({visibilityProperty: true})) continue;
    const {width, height, bottom} = button.getBoundingClientRect();
    const name = button.getAttribute("aria-label") || button.textContent.trim();
    if (!name) faults.push(`${button.dataset.id} has no name`);
    if (Math.min(width, height) < 43.5) faults.push(`${name} is ${width} by ${height}`);
    if (button.scrollWidth > button.clientWidth + 1) faults.push(`${name} spills over`);
    if (button.closest(".bar") && bottom > innerHeight) faults.push(`${name} is out of sight`);
  }
  return faults;
}"""


@pytest.mark.parametrize(
    ("size", "language"), [("small phone", "ru"), ("phone on its side", "de"), ("laptop", "en")]
)
def test_every_screen_fits_and_its_targets_fit_a_finger(table, size, language, monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", language)
    run(SCYTHE)
    hand = table(size, dark=size == "laptop")
    hand.press("main")
    last_instruction = ".to-do > :last-child"
    for part in (".stage", last_instruction):
        expect(hand.page.locator(part)).to_be_in_viewport(ratio=0.99)
    hand.press("menu", "check")
    assert hand.page.evaluate(FAULTS) == []
    hand.press("close")
    tours = ["why", "recent", "menu fix togawa", "menu amend turn:1", "menu score", "menu config"]
    tours += ["star", "menu games", "menu new confirm theocratia main main m1"]
    for tour in tours:
        while hand.page.is_visible(hand.button("close")):
            hand.press("close")
        for id in tour.split():
            hand.press(id)
            assert hand.page.evaluate(FAULTS) == [], id


def test_the_page_loads_nothing_from_elsewhere_and_reaches_the_editors(table):
    run(SCYTHE)
    hand = table()
    asked = []
    hand.page.on("request", lambda request: asked.append(request.url))
    address = hand.page.url
    hand.reload()
    hand.press("menu")
    hand.press("scythe:board")
    expect(hand.page.locator(".stage .figure")).to_be_visible()
    assert asked
    assert [url for url in asked if not url.startswith(address)] == []


def test_a_tap_on_a_second_piece_moves_nothing_unasked(table):
    run(SCYTHE)
    hand = table()
    hand.touch("polania:worker:D1", "polania:worker:E1")
    assert hand.keys(".picked") == {"polania:worker:E1", "E1"}
    assert hand.page.locator(hand.button("main")).is_hidden()
    hand.press("put_here", "enter")
    assert inputs() == [MoveEntered("worker D1 E1")]


def test_no_hex_moves_while_a_turn_is_entered(table):
    run(SCYTHE)
    hand = table("small phone")
    hand.touch("polania:worker:E1")
    factory = hand.middle(hand.thing("E4"))
    hand.touch("E2")
    assert hand.middle(hand.thing("E4")) == pytest.approx(factory, abs=1)


def test_the_second_half_of_a_double_tap_never_hits_another_button(table):
    run(SCYTHE)
    hand = table()
    hand.press("star")
    before = hand.text(".dock")
    hand.press("back")
    point = hand.middle(hand.button("star"))
    hand.tap(point)
    hand.tap(point, after=200)
    assert hand.text(".dock") == before


def test_the_phones_back_closes_a_screen_and_a_closed_menu_leaves_no_entry(table):
    run(SCYTHE)
    hand = table()
    for _ in range(3):
        hand.press("menu", "close")
        hand.page.wait_for_function("!history.state.pushed")
    hand.press("menu", "check")
    assert hand.page.evaluate("history.length") == 3  # the blank page, the game, and this screen
    hand.page.go_back()
    expect(hand.page.locator("h1")).to_have_text("You are next")


def test_a_map_opens_large_enough_for_a_finger_and_can_be_played_on(table):
    run(SCYTHE)
    hand = table("small phone")
    hand.read_on()
    hand.press("zoom")
    assert hand.page.locator(hand.thing("E4")).bounding_box()["width"] >= 44
    hand.touch("polania:worker:E1", "E2")
    hand.press("main")
    assert inputs()[0] == MoveEntered("worker E1 E2")
    expect(hand.page.locator(".to-do > :first-child")).to_be_in_viewport(ratio=0.99)


def test_a_game_is_renamed_removed_and_brought_back(table):
    run(f"{SCYTHE} --name old")
    hand = table()
    hand.press("menu", "games", "more:old", "name")
    hand.page.keyboard.press("End")
    hand.page.keyboard.type("er\n")
    expect(hand.page.locator("h1")).to_have_text("Games")
    hand.press("more:older", "remove", "confirm")
    assert store.stored() == []
    hand.press("restore")
    assert store.current_name() == "older"


@pytest.mark.parametrize(
    ("way", "box", "text"),
    [
        (("scythe:board", "main"), "name", "our board"),
        (("scythe:pick-up", "automa=rusviet", "main", "main"), "rusviet coins", "12"),
    ],
)
def test_a_box_holds_what_was_typed_however_slowly(table, way, box, text):
    hand = table()
    hand.press(*way, box)
    for key in ("Control+a", "Backspace", *text):
        hand.page.keyboard.press(key)
        hand.wait()
    hand.reload()
    assert hand.page.input_value(hand.button(box)) == text


def test_the_page_works_with_its_storage_blocked(table):
    run(SCYTHE)
    hand = table()
    hand.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, name, {get() { throw new DOMException("blocked"); }});"""
    )
    hand.touch("polania:worker:E1", "E2")
    hand.reload()
    hand.press("zoom", "turn_board", "enter")
    assert inputs() == [MoveEntered("worker E1 E2")]
    assert hand.page.locator(".too-old").is_hidden()


def test_the_language_is_the_browsers_until_one_is_picked(table, monkeypatch):
    monkeypatch.delenv("GAMEAI_LANG", raising=False)
    hand = table(locale="de-AT")
    assert hand.page.get_attribute("html", "lang") == "de"
    hand.press("language=ru")
    hand.reload()
    assert hand.page.get_attribute("html", "lang") == "ru"
    assert json.loads((store.home() / "settings.json").read_text())["language"] == "ru"
