"""A hint on the page names a button, unless only the terminal can do what it says."""

import re

from gameai.events.refusal import NextStep
from gameai.games.theocratia.set_up import memory
from gameai.web.live.taps import PagePlace
from gameai.wording.live.buttons import on_the_page
from tests.support import ROOT, data
from tests.web.hands import Finger

ONLY_IN_THE_TERMINAL = {
    *("audit", "fork", "games_import", "games_rescue", "log", "restore"),
    *("boards_forget", "serve"),
}


def test_every_next_step_of_a_refusal_has_its_button():
    folders = ("events", "rules", "app", "games", "web")
    source = "".join(path.read_text("utf-8") for f in folders for path in (ROOT / f).rglob("*.py"))
    actions = set(re.findall(r'(?:step=|NextStep\()"(\w+)"', source))
    assert {"check", "fix_stars", "map"} < actions
    without = {action for action in actions if "gameai" in on_the_page(NextStep(action))}
    assert without <= ONLY_IN_THE_TERMINAL


def test_a_damaged_file_of_cards_can_be_given_up_on_the_page(home):
    home.mkdir()
    memory.path().write_text("{")
    finger = Finger()
    finger.go(PagePlace("theocratia:deck"))
    assert "is damaged" in finger.view.html
    finger.press("main", "confirm")
    assert "is damaged" not in finger.view.html
    assert [item["kind"] for item in data("restore")["trash"]] == ["cards"]
