"""The review, the replay and the results at the live table."""

from html import unescape

from scripts.count_taps import Finger
from tests.support import FIXTURES, data, run

TOGAWA = FIXTURES / "games" / "scythe-against-togawa.jsonl"


def at_the_review():
    run("games import", TOGAWA)
    finger = Finger()
    finger.press("review")
    return finger


def test_a_tap_on_a_moment_opens_the_replay_there():
    finger = at_the_review()
    finger.press("moment:0")
    assert "Polania beats Togawa 8:5" in finger.view.html
    finger.press("later", "later")
    assert "Polania loses 2:12" in finger.view.html
    finger.press("main")
    assert "Togawa, turn 14" in finger.view.html


def test_a_tap_forks_the_game_before_that_moment():
    finger = at_the_review()
    finger.press("again:0")
    assert finger.view.screen == "play"
    assert data("status")["state"] == data("status --turn 9 --game", TOGAWA)["state"]


def test_the_button_for_board_game_stats_has_the_commands_link():
    assert f'href="{run("review --bgstats --game", TOGAWA).out.strip()}"' in unescape(
        at_the_review().view.html
    )


def test_a_scored_game_is_replayed_from_its_set_up_to_its_score():
    run("games import", FIXTURES / "games" / "theocratia-hard-map.jsonl")
    finger, steps = Finger(), 1
    finger.press("replay")
    while "main" in finger.buttons:
        finger.press("main")
        steps += 1
    assert steps == len(data("replay")["frames"])
    assert "Final score" in finger.view.html
