"""Every word of the replay and the editors is a message: the marked language leaves no English."""

import re

import pytest

from gameai.app.saved_game import SavedGame
from gameai.web.live.taps import PagePlace
from gameai.web.replay.page import render
from gameai.wording import language
from scripts.count_taps import Finger
from tests.cli.marked_language import Marked
from tests.support import FIXTURES
from tests.web.markup import parse


@pytest.fixture(autouse=True)
def marked(monkeypatch):
    monkeypatch.setattr(language, "catalogue", Marked)


def english_in(html):
    page = parse(re.sub(r"<(style|script)>.*?</\1>", "", html, flags=re.DOTALL))
    texts = [
        child for element in page.all() for child in element.children if isinstance(child, str)
    ]
    texts += [element.attributes.get("aria-label") or "" for element in page.all()]
    without_readings = re.sub(r"\w+=\w+", "", " ".join(texts))
    return set(re.findall(r"[A-Za-z]{3,}", without_readings))


@pytest.mark.parametrize("name", ["scythe-against-albion", "scythe-no-map", "theocratia-hard-map"])
def test_the_replay(name):
    html = render(SavedGame(FIXTURES / "games" / f"{name}.jsonl").read())
    typed_answers = {"yes", "factory"}  # the marked language has no words to type
    assert english_in(html.replace(name, "")) <= typed_answers


@pytest.mark.parametrize(
    ("place", "pressed"),
    [
        (
            PagePlace("new", "scythe"),
            "start=full fenris_box=yes bases=yes triumph=tiles triumph=war",
        ),
        (PagePlace("new", "theocratia"), "deck=practice"),
        (PagePlace("scythe:pick-up"), "main tool:mine whose:togawa main"),
        (PagePlace("scythe:board"), "tab:features tab:tiles tab:board main"),
        (PagePlace("theocratia:map"), "tab:pieces tab:map"),
    ],
)
def test_the_set_up_and_the_editors(place, pressed):
    finger = Finger()
    finger.go(place)
    for id in pressed.split():
        assert english_in(finger.view.html) <= {"gameai"}
        finger.press(id)
    assert english_in(finger.view.html) <= {"gameai"}
