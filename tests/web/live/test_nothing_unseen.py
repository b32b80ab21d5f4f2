"""Whole games in Chromium, by touch: no thing to do goes unseen."""

from statistics import median

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import TurnOverruled
from gameai.wording import language, story
from gameai.wording.commands import spelled
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of
from scripts.count_taps import GAMES, count, play_again, set_up_as
from tests.support import data, run
from tests.web.hands import Hand

# Every text that is wholly on the screen with nothing over it. It knows nothing of our markup.
IN_VIEW = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    if (text.parentElement.closest("svg") || !text.parentElement.checkVisibility()) continue;
    range.selectNode(text);
    const shows = (x, y) => text.parentElement.contains(document.elementFromPoint(x, y));
    const rows = [...range.getClientRects()];
    const whole = r => shows(r.left + 1, r.top + 3) && shows(r.right - 1, r.bottom - 3);
    if (rows.length && rows.every(whole)) found.push(text.data);
  }
  return found;
}"""


class Reader(Hand):
    """Never scrolls the story, and checks the screen against the log before each request."""

    def __init__(self, page):
        super().__init__(page)
        self.saved, self.length = SavedGame.find(), 0
        self.unseen, self.checked = [], 0
        self.look()

    def tap(self, point, after=2000):
        super().tap(point, after)
        self.look()

    def reload(self):
        super().reload()
        self.look()

    def look(self):
        match = self.saved.read().match
        commands = match.history.commands
        if new := commands[self.length :]:
            assert not self.unseen, "the game went on before these had been in view"
            self.unseen = [] if match.state.result else self.things_to_do(match, new)
            self.length, self.checked = len(commands), self.checked + len(self.unseen)
        if self.unseen:
            in_view = self.page.evaluate(IN_VIEW)
            self.unseen = [text for text in self.unseen if text not in in_view]

    def things_to_do(self, match, commands):
        narrator = narrator_of(self.saved.name)
        if any(isinstance(command.input, TurnOverruled) for command in commands):
            return []  # the net change has a test of its own
        events = [event for command in commands for event in command.events]
        with spelled(buttons.on_the_page):
            told = story.lines(narrator, match.state, events)
            texts = [line.text for line in told if not line.fact]
        return [
            *texts,
            *(narrator.question(match.state, match.question).steps if match.question else ()),
        ]


@pytest.mark.parametrize(
    ("name", "size", "code"),
    [
        ("scythe-against-togawa", "small phone", "ru"),
        ("scythe-no-map", "phone on its side", "de"),
        ("theocratia-standard-learnt-deck", "small phone", "en"),
    ],
)
def test_every_thing_to_do_is_seen_before_the_game_goes_on(
    name, size, code, table, tmp_path, monkeypatch
):
    log = GAMES / f"{name}.jsonl"
    tapped = play_again(log)
    monkeypatch.setenv("GAMEAI_HOME", str(tmp_path / "afresh"))  # with no cards learnt
    set_up_as(log)
    monkeypatch.setenv("GAMEAI_LANG", code)
    language.speak(code)
    reader = Reader(table(size).page)
    taps = count(tapped, reader)
    assert reader.checked > len(taps)
    assert SavedGame.find().read().match.state == SavedGame(log).read().match.state
    assert data("audit")["passed"]
    if name.startswith("scythe"):
        assert median(taps) <= 5


def test_nothing_can_be_played_while_a_thing_to_do_is_unread(table):
    run("new scythe --me polania --automa togawa --automa albion --automa saxony --seed 4")
    hand = table("small phone")
    assert hand.page.locator(".dock").is_hidden()
    hand.press("menu", "close")
    hand.reload()
    assert hand.read_on() > 0
    hand.press("menu", "close")
    hand.reload()
    assert hand.read_on() == 0
    assert hand.page.locator(hand.button("main")).is_visible()


def test_a_tap_on_a_thing_to_do_lights_its_hexes(table):
    run("new scythe --me polania --automa togawa --seed 4")
    run("next")
    hand = table()
    hand.tap(hand.middle(".to-do [data-light]"))
    assert hand.keys(".lit") == {"togawa", "G6"}
