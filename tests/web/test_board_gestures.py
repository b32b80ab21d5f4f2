"""The shared board by itself: it reports taps, drags and keys, and knows no rules."""

import pytest
from playwright.sync_api import expect

from gameai.games.scythe.page import map_drawing
from gameai.games.scythe.rules import position
from gameai.games.scythe.rules.board import standard
from gameai.web import board
from gameai.web.picture import picture_of
from tests.web.gestures import middle, swipe, tap, thing

MECH, WORKER = "polania:mech:D1", "polania:worker:D1"
SCRIPT = """
const done = [], board = new Board(document.querySelector("div"));
const configure = (more) => board.set({
  moves: { "%s": ["C2", "E2"], "%s": ["E1"] },
  onTouch: (things) => done.push(things.map((thing) => thing.key)),
  ...more,
});
configure();
"""


@pytest.fixture
def page(tmp_path, visit):
    levels = {"polania": None, "togawa": "automa"}
    found = position.seat({f: position.new_player(f, at, standard()) for f, at in levels.items()})
    found.players["polania"].mechs.append("D1")
    drawing = board.symbols(picture_of("scythe")) + board.frame(map_drawing.figure(found))
    script = board.asset("board.js") + SCRIPT % (MECH, WORKER)
    file = tmp_path / "board.html"
    file.write_text(
        f"<!doctype html><meta charset=utf-8><style>{board.style()} body{{height:300vh}}</style>"
        f"<div>{drawing}</div><script>{script}</script>",
        encoding="utf-8",
    )
    return visit(file.as_uri())


def done(page):
    return page.evaluate("done")


def keys(page, state):
    return page.locator(f".{state}").evaluate_all("all => all.map((one) => one.dataset.key)")


def test_two_taps_make_a_move_and_the_first_lights_the_ways(page):
    tap(page, MECH)
    assert keys(page, "open") == ["C2", "E2"]
    tap(page, "E2")
    assert done(page) == [[MECH, "E2"]]
    assert keys(page, "open") == keys(page, "picked") == []


def test_another_hex_is_taken_only_where_moves_are_free(page):
    tap(page, MECH, "H1")
    assert done(page) == []
    page.evaluate("configure({ free: true })")
    tap(page, MECH, "H1", MECH, "togawa:worker:H6")
    assert done(page) == [[MECH, "H1"], [MECH, "H6"]]


def test_a_tap_anywhere_in_a_hex_picks_the_nearest_piece(page):
    x, y = middle(page, "D1")
    for aside, piece in ((-6, MECH), (6, WORKER)):
        page.touchscreen.tap(x + aside, y - 19)
        assert piece in keys(page, "picked")
    assert thing(page, "D1").bounding_box()["width"] >= 44


def test_a_finger_drags_a_piece_and_elsewhere_the_page(page):
    swipe(page, MECH, "C2")
    assert (done(page), page.evaluate("scrollY")) == ([[MECH, "C2"]], 0)
    expect(page.locator(".carried")).to_have_count(0)
    swipe(page, "H3", "C4")
    page.wait_for_function("scrollY > 0")
    assert len(done(page)) == 1


def test_the_keyboard_alone_makes_a_move(page):
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert WORKER in keys(page, "picked")
    for key in ("Escape", "ArrowLeft", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert done(page) == [[MECH, "E2"]]


def test_a_screen_reader_finds_named_buttons(page):
    page.get_by_role("button", name="Polania's mech on D1").dispatch_event("click")
    page.get_by_role("button", name="E2, village; encounter token on E2").dispatch_event("click")
    assert done(page) == [[MECH, "E2"]]
    expect(page.get_by_role("img", name="D2, mountain tunnel")).to_have_count(1)


def test_a_turned_board_keeps_its_lettering_upright_and_its_taps_true(page):
    page.evaluate("board.turn()")
    page.reload()
    (north, _), (south, _) = middle(page, "B3"), middle(page, "H3")
    assert north > south
    slants = page.locator("[data-figure] text").evaluate_all(
        "all => all.map((text) => text.getScreenCTM()).map(({ a, b }) => Math.atan2(b, a))"
    )
    assert max(map(abs, slants)) < 0.001
    for hex in page.locator("[data-hex]").all()[::6]:
        expect(hex).to_be_in_viewport(ratio=0.99)
    swipe(page, MECH, "E2")
    assert done(page) == [[MECH, "E2"]]
