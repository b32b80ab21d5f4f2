"""Overruling where choices depend on each other, and entries after the last turn."""

import pytest

from tests.games.theocratia.support import play_on
from tests.support import data, of_type, refused, run

ROLL = "m1 t2 v3 p4 m5 t6"


@pytest.fixture
def start(tmp_path):
    def start(faces, *options):
        rows = [f"{n},{faces.get(n, 'left,3,house')},1,nox" for n in range(1, 15)]
        path = tmp_path / "cards.csv"
        path.write_text("\n".join(["number,arrow,die,action,worship,styles", *rows]))
        run("new theocratia --style nox --own-deck --colour red --deck", path, *options)

    return start


def test_t16_a_ruling_is_for_the_card_that_was_played_not_one_set_aside(start):
    start({1: "left,3,war", 3: "left,4,first_player"})
    play_on(dice=ROLL, garrison="0")
    events = data("overrule die t6")["events"]
    assert [event["card"] for event in of_type(events, "card_set_aside")] == [1]
    assert of_type(events, "card_played")[0]["card"] == 3
    assert of_type(events, "die_taken")[-1]["civilization"] == "turquoise"
    assert of_type(play_on("overrule card 2")["events"], "card_played")[0]["card"] == 2
    assert data("audit")["passed"]


def test_a_new_ruling_drops_those_that_depended_on_it(start):
    start({}, "--map", "practice", "--players", "blue", "--house", "violet")
    play_on(dice=ROLL)
    assert of_type(data("overrule hex e5")["events"], "building_placed")[0]["hex"] == "E5"
    events = data("overrule die t2")["events"]
    assert events[0]["rulings"] == {"die": "t2"}
    assert of_type(events, "building_placed")[0]["hex"] != "E5"


def test_t28_a_power_card_from_the_last_turn_can_be_entered_after_the_end(start):
    start({}, "--level", "hard")
    play_on(dice=ROLL)
    run("fix round 4")
    run("fix turns 5")
    priests = play_on()["state"]["position"]["priests"]
    assert refused("move t2").code == "game_over"
    assert (
        data("move power t")["state"]["position"]["priests"]["turquoise"]
        == priests["turquoise"] + 1
    )
