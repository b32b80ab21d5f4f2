"""A game with few questions, and each way of mending it, through the commands."""

import pytest

from tests.games.theocratia.support import play_on, play_out
from tests.support import data, of_type, refused, run

NEW = "new theocratia --style nox --deck practice --seed 3 --level hard"
ROLL = "m1 t2 v2 p3 t4 m5 v6"


@pytest.fixture
def violet_house():
    """The AI's first turn, in which it is to build a violet house."""
    run(f"{NEW} --questions few")
    for line in (f"move {ROLL}", "answer 20", "move p3"):
        run(line)
    played = data("next")
    assert of_type(played["events"], "building_ordered")[0]["civilization"] == "violet"
    return played["state"]


def test_all_is_the_default_and_leaves_the_first_line_as_it_was():
    assert "questions" not in data(NEW)["events"][0]["options"]
    assert data(f"{NEW} --questions few")["events"][0]["options"]["questions"] == "few"


def test_cannot_tells_the_net_change_and_asks_back_nothing_that_was_never_built(violet_house):
    told = run("cannot").text
    assert "Return the violet 2" in told
    assert "violet priest back to 0" in told
    assert "Upgrade a magenta house" in told
    assert "Remove" not in told
    position = data("status")["state"]["position"]
    assert (position["aside"], position["gone"]) == ([4], [26])
    assert position["transformations"] is None


def test_cannot_can_be_said_again_and_each_is_undone_by_itself(violet_house):
    once = data("cannot")["state"]
    assert data("cannot")["state"]["position"]["aside"] == [4, 26]
    assert data("undo")["state"] == once
    told = run("undo").text
    assert "Remove the magenta barracks" in told
    assert "Build a violet house" in told
    assert data("status")["state"] == violet_house


def test_cannot_outlasts_an_overruled_die(violet_house):
    run("cannot")
    position = data("overrule die t4")["state"]["position"]
    assert (position["aside"], position["rows"]["turquoise"]) == ([4], [1])


def test_cannot_needs_an_action_that_was_taken_as_done(violet_house):
    run("move m1")
    assert refused("cannot").code == "nothing_to_object_to"
    run(NEW)
    play_on()
    assert refused("cannot").code == "nothing_to_object_to"


def test_an_earlier_turn_is_amended_to_what_cannot_would_have_made_of_it(violet_house):
    run("cannot")
    run("move m5")
    rightly = play_on()["state"]
    run("undo --to 1")
    run("undo")
    run("move m5")
    play_on()
    assert data("amend 1 cannot")["state"] == rightly
    assert data("audit")["passed"]


def test_an_amended_entry_leaves_cannot_in_force(violet_house):
    run("cannot")
    assert data("amend 1 --answer track 19")["state"]["position"]["aside"] == [4]


def test_a_wrong_blank_card_is_amended_like_any_entry(violet_house):
    play_on(), play_on()
    run("move pink")
    run("answer", ROLL)
    before = play_on()["state"]["position"]["priests"]
    after = data("amend 4 violet")["state"]["position"]["priests"]
    assert after == before | {"pink": before["pink"] + 1, "violet": before["violet"] - 1}


@pytest.mark.parametrize(
    ("code", "more"), [("en", ""), ("de", "--humans 3"), ("ru", "--level standard --style ori")]
)
def test_a_whole_game_can_be_looked_back_on(code, more, monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", code)
    run(f"{NEW} --questions few {more}")
    while not of_type(play_on()["events"], "building_ordered"):
        pass
    discarded = data("cannot")["state"]["position"]["aside"][-1]
    assert f" {discarded}:" in run("why").text
    asked = play_out()["asked"]
    assert set(asked) <= {
        "dice",
        "take",
        "which_die",
        "blank",
        "end_card",
        "size",
        "points",
        "priests",
    }
    for line in ("check", "log", "replay", "audit", "undo --to 2", "redo"):
        assert run(line).text
    assert data("audit")["passed"]


def test_the_end_lists_the_ais_figures_and_what_the_base_rules_decide():
    run(f"{NEW} --questions few")
    while not play_on()["state"]["over"]:
        pass
    run("fix priest violet 19")
    run("fix priest pink 19")
    run("fix pyramids pink 2")
    told = run("status").text
    assert "violet 19, pink 19" in told
    assert "pink 2" in told
    assert "Violet and pink share the lead" in told
    assert "gameai lacks those" in told
    assert "that is pink" in run("fix priest pink 20").text
    run("score")
    assert "violet 19, pink 20" in run("answer 40").text


def test_a_face_that_came_with_its_number_is_learnt_taken_back_and_amended_with_it():
    def remembered():
        return {card["number"]: card["die"] for card in data("deck")["cards"]}

    for line in ("new theocratia --style nox --questions few", f"move {ROLL}", "answer 20"):
        run(line)
    run("answer 7 l3h2")
    assert remembered() == {7: 3}
    run("undo --answer")
    assert remembered() == {}
    for line in ("answer 7 l3h2", "answer 8 r2w1", "move p3", "next", "answer 9 l1fi1"):
        run(line)
    assert "amend 1 --answer card:1 7 left 4 house 2" in run("fix card 7 l4h2").text
    run("undo")
    run("amend 1 --answer card:1 6 l4h2")
    assert remembered() == {6: 4, 8: 2, 9: 1}


def test_a_refused_seat_is_quoted_as_it_was_typed():
    run(f"{NEW} --humans 2")
    assert refused("fix first_player 0").facts["typed"] == "0"


def test_cannot_keeps_a_correction_that_was_made_inside_the_turn_and_the_answers_after_it():
    run("new theocratia --style nox --questions few --seed 1")
    for line in (f"move {ROLL}", "answer 18", "answer 7 r2h1", "answer 3 l4fa2", "move p3", "next"):
        run(line)
    run("fix priest pink 4")
    run("answer 11 l5w2")
    assert "has gone with it" not in run("cannot").text
    run("answer 12 r6h1")
    assert data("status")["state"]["position"]["priests"]["pink"] >= 4
    again = data("cannot")["state"]["position"]
    assert (again["priests"]["pink"], again["aside"][0]) == (4, 7)
    assert data("amend 1 m1")["state"]["position"]["priests"]["pink"] == 4
    assert data("audit")["passed"]
