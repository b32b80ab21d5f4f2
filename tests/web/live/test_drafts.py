"""What is half entered belongs to the game and its last hash, and not to a screen."""

import random

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import store
from gameai.web.live import drafts
from gameai.web.live.taps import PagePlace, Tap
from tests.support import run
from tests.web.hands import Finger
from tests.web.live.test_walk import SET_UPS, tap_at_random

SCYTHE = "new scythe --me polania --automa togawa --seed 4"
# These record something, or leave the game. Any other button of any other screen is a detour.
NO_DETOUR = {"confirm", "rematch", "new", "games", "config", "fork"}


def half_a_move():
    run(SCYTHE)
    finger = Finger()
    finger.touch("polania:character:polania", "D1")
    return finger


def entry(finger):
    """All that the play screen shows of it."""
    return finger.view.html.partition('class="dock"')[2], finger.view.board


def take_a_detour(finger, chance):
    """Tap at random beyond the menu, and come back by Close. Tell which screens that showed."""
    seen, screens = finger.view.seen, set()
    finger.press(chance.choice(["menu", "menu", "recent"]))
    for _ in range(chance.randint(1, 5)):
        if finger.view.screen != "play" and finger.view.seen == seen:
            screens.add(finger.view.screen)
            tap_at_random(finger, chance, but=NO_DETOUR)
    while finger.view.screen != "play":
        finger.press("close")
    return screens


@pytest.mark.parametrize("mode", SET_UPS)
def test_a_detour_to_any_screen_and_back_leaves_the_entry_as_it_was(mode):
    run(SET_UPS[mode])
    finger, chance = Finger(), random.Random(2)
    survived, screens = 0, set()
    for _ in range(60):
        tap_at_random(finger, chance, but={"menu", "recent", "why", "undo", "redo", *NO_DETOUR})
        finger.go()
        if "recent" not in finger.buttons or not finger.draft.is_missed():
            continue
        draft, before, seen = finger.draft, entry(finger), finger.view.seen
        screens |= take_a_detour(finger, chance)
        if chance.random() < 0.3:
            finger = Finger()  # the tab is closed, and the server started again
        if not SavedGame.find().read().moved_since(seen):
            assert (finger.draft, entry(finger)) == (draft, before)
            survived += 1
    assert survived >= 3
    assert len(screens) >= 3


def test_asking_for_the_odds_is_recorded_and_the_dial_stays():
    run(SCYTHE)
    for line in ("fix character E4", "fix togawa character E5", "move character E4 E5"):
        run(line)
    finger = Finger()
    finger.press("0:2", "card:3", "odds", "main", "5", "close")
    assert "Fight with 5" in finger.view.html


@pytest.mark.parametrize("elsewhere", ["next", "fix togawa coins 3"])
def test_the_page_says_what_it_dropped_when_the_game_has_moved_on(elsewhere):
    half_a_move()
    run(elsewhere)
    finger = Finger()
    assert not finger.draft.parts
    assert "is dropped: character base → D1" in finger.view.prompt


@pytest.mark.parametrize("taking_note", ["noted", "main"])
def test_another_open_page_does_not_swallow_that_notice(taking_note):
    phone = half_a_move()
    for _ in range(2):
        run("next")
        phone.host.answer(Tap())  # the laptop catches up, while the phone sleeps
    phone.send()
    assert "is dropped" in phone.view.prompt
    phone.press(taking_note)
    assert "is dropped" not in phone.view.prompt


def test_a_tap_that_was_meant_for_the_game_as_it_was_plays_nothing():
    finger = half_a_move()
    run("next")
    log = store.find(None).read_bytes()
    finger.press("main")
    assert store.find(None).read_bytes() == log
    assert "is dropped" in finger.view.prompt


def test_what_was_begun_on_another_screen_stays_in_sight_until_it_is_discarded():
    run(SCYTHE)
    Finger().press("menu", "fix", "togawa", "coins", "2")
    finger = Finger()
    assert "Not finished: Fix · 5 → 2" in finger.view.prompt
    finger.press("resume", "1", "close", "discard", "main")
    assert "Not finished" not in finger.view.prompt
    assert "dropped" not in finger.view.prompt


def test_a_kept_draft_that_is_refused_now_gives_way():
    half_a_move()
    drafts.path().write_text(drafts.path().read_text().replace("base D1", "nonsense"))
    finger = Finger()
    assert (finger.view.screen, finger.draft.parts) == ("play", ())
    assert 'class="alert"' in finger.view.html


def test_each_game_keeps_its_own_draft():
    finger = half_a_move()
    first = store.current_name()
    run("new scythe --me polania --automa togawa --name second")
    finger.send()
    assert not finger.draft.parts
    finger.press("menu", "games", f"game:{first}")
    assert finger.draft.parts == ("character base D1",)


def test_a_draft_outlasts_the_renaming_of_its_game():
    finger = half_a_move()
    finger.press("menu", "games", f"more:{store.current_name()}")
    finger.send("name", "friday")
    finger.press("main", "close")
    assert (store.current_name(), finger.draft.parts) == ("friday", ("character base D1",))


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"x": {"value": 1, "game": 2}}'])
def test_a_damaged_file_of_drafts_is_no_obstacle(content):
    run(SCYTHE)
    drafts.path().write_bytes(content)
    finger = Finger()
    finger.press("star", "objective")
    assert finger.draft.parts == ("star objective",)


def test_ending_the_game_is_confirmed_and_cancelling_keeps_the_move():
    finger = half_a_move()
    finger.press("star", "end", "main")
    assert "main" not in finger.buttons
    finger.press("back")
    assert finger.draft.parts == ("character base D1", "end")
    finger.press("main", "confirm")
    assert "Work out the score" in finger.view.html
    assert "dropped" not in finger.view.prompt


@pytest.mark.parametrize("screen", ["x", "scythe:x", "x:odds", "theocratia:deck", "game", "turn"])
def test_a_place_that_makes_no_sense_leads_somewhere(screen):
    finger = half_a_move()
    finger.go(PagePlace(screen, "\x00", 1_000_000))
    assert finger.buttons


@pytest.mark.parametrize(
    "touched",
    [("",), ("polania:worker:D1", ""), ("polania:worker:D1", "D1, star"), ("x", "y", "z")],
)
def test_a_touch_of_nothing_that_is_on_the_board_enters_nothing(touched):
    finger = half_a_move()
    finger.send(touched=touched)
    assert finger.draft.parts == ("character base D1",)
    assert 'class="alert"' in finger.view.html
