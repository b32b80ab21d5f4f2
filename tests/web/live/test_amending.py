"""Amending on the page."""

import re

import pytest

from gameai.rules.questions import Numbers
from gameai.web.live import pads
from gameai.web.live.host import Host
from tests.support import data, run
from tests.web.hands import Finger
from tests.web.markup import parse

SCYTHE = "new scythe --me polania --automa togawa --seed 1"


def finger_after(*commands):
    for command in commands:
        run(command)
    return Finger()


def text(finger):
    return " ".join(re.sub(r"<[^>]*>", " ", finger.view.html).split())


def at_a_new_combat():
    finger = finger_after(SCYTHE, *["next"] * 8)
    finger.press("menu", "amend", "turn:7", "add")
    finger.touch("polania:character:polania", "G5")
    finger.press("main")
    return finger


def test_past_turns_are_told_in_words_under_each_sides_name():
    finger = finger_after(SCYTHE, "move c e", "next")
    finger.press("menu", "amend")
    assert "Polania moves its character from its base to D1" in text(finger)
    finger.press("turn:1")
    assert re.findall(r"<h2>(\w+)</h2>", finger.view.html) == ["Polania", "Togawa"]


def test_a_line_opens_as_it_is_and_waits_for_a_change():
    finger = finger_after(SCYTHE, "move w D1 E2", "next")
    finger.press("menu", "amend", "turn:1", "change:2")
    assert "D1 → E2" in text(finger)
    assert "main" not in finger.buttons


def marked(finger):
    buttons = parse(finger.view.html).all("button")
    return [b.attributes["data-id"] for b in buttons if b.attributes.get("aria-pressed") == "true"]


def at_the_correction(*commands):
    finger = finger_after(*commands)
    finger.press("menu", "amend", "turn:1")
    finger.press([id for id in finger.buttons if id.startswith("change:")][-1])
    return finger


def test_a_correction_opens_at_its_thing_with_the_value_that_it_gave():
    finger = at_the_correction(SCYTHE, "fix polania stars 2", "next")
    assert marked(finger) == ["2"]
    finger.press("3", "main")
    assert data("status")["state"]["position"]["factions"]["polania"]["stars"] == 3


def test_a_correction_of_a_piece_is_told_in_words_with_its_hexes_ringed():
    finger = at_the_correction(SCYTHE, "fix w d1 e2", "next")
    assert finger.view.board["chosen"] == ["D1", "E2"]
    assert "w d1 e2" not in text(finger)
    finger.touch("polania:worker:D1", "D2")
    finger.press("main")
    assert data("status")["state"]["position"]["factions"]["polania"]["workers"] == ["D2", "E1"]


@pytest.mark.parametrize("correction", ["encounter C5 no", "structure C5 yes", "trap C5 armed"])
def test_a_correction_of_a_token_opens_with_that_token_in_hand(correction):
    board = at_the_correction(SCYTHE, f"fix {correction}", "next").view.board
    assert (board["taps"], board["chosen"]) == ("hexes", ["C5"])


def test_a_correction_can_still_become_one_of_something_else():
    finger = at_the_correction(SCYTHE, "fix polania stars 2", "next")
    finger.press("back", "polania", "combat_stars")
    assert marked(finger) == ["0"]


@pytest.mark.parametrize(
    ("correction", "values"),
    [("pyramids violet 1", ["1"]), ("card 4 l3h2", ["0:left", "1:3", "2:house", "3:2"])],
)
def test_a_correction_in_theocratia_opens_filled_in(correction, values):
    new = "new theocratia --style nox --deck practice --seed 3"
    assert marked(at_the_correction(new, "move m1 t2 v2 p3 t4 m5", f"fix {correction}")) == values


def test_a_correction_of_a_hex_in_theocratia_opens_at_the_tools_for_the_map():
    new = "new theocratia --style nox --deck practice --map practice --colour red --players blue"
    played = "move m1 t2 v2 p3 t4 m5", "answer none", "fix hex clear c4"
    finger = at_the_correction(f"{new} --seed 3", *played)
    assert "monster" in finger.buttons
    assert finger.view.board["chosen"] == ["C4"]


def test_both_ways_are_shown_on_the_board_after_a_new_combat_and_its_result_is_told():
    finger = at_a_new_combat()
    finger.press("0:7", "main", "2")
    replayed = finger.view.board["chosen"]
    assert "Polania wins 7 to 6" in text(finger)
    finger.press("keep=True")
    assert {"polania", "G5"} == set(finger.view.board["chosen"]) - {"togawa"} < set(replayed)
    finger.press("main")
    assert "Polania wins 7 to 6" in text(finger)
    assert "dropped" not in text(finger)
    assert [each["kind"] for each in data("audit")["findings"]] == ["amended", "kept", "kept"]


def test_odds_and_a_restart_leave_the_amendment_as_it_was():
    finger = at_a_new_combat()
    finger.press("0:7")
    before = text(finger)
    finger.press("odds", "main")
    assert "defend" not in text(finger).lower()  # they are those of this attack
    finger.press("close")
    assert text(finger) == before
    finger.host = Host()
    finger.go()
    finger.press("menu", "amend", "main")
    assert text(finger) == before


def test_back_leads_to_the_stage_before():
    finger = at_a_new_combat()
    finger.press("0:7", "main", "stage_back")
    assert "What do you commit?" in text(finger)


def test_an_amendment_that_was_cancelled_is_gone():
    finger = at_a_new_combat()
    trail = finger.view.trail
    finger.press("0:7", "main", "cancel")
    finger.go(*trail)
    assert "No amendment is under way" in text(finger)


@pytest.mark.parametrize(("answer", "entered"), [("12 7", ("12",)), ("none", ())])
def test_only_numbers_are_carried_into_the_pad_that_mends_an_answer(answer, entered):
    assert pads.as_draft(Numbers(2, 0, 99, ("none",)), answer).parts == entered
