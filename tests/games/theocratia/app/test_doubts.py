"""Correcting a thing when it is noticed, and the amendment that is then offered."""

import pytest

from gameai.app import playing, requests
from gameai.app.saved_game import SavedGame
from gameai.events import store
from gameai.events.refusal import NextStep, Refusal
from gameai.wording.commands import command_line
from gameai.wording.refusals import phrase
from tests.games.theocratia.support import answer
from tests.support import data, of_type, run

NEW = "new theocratia --style zevron --house violet --seed 1"
ROLL = "m1 t2 v2 p3 t4 m5 v6"
TURN = (ROLL, "7", "r2h1", "3", "l4fa2", "p3", "11", "l5w2", "red", "yes", "18")


def begin(*answers):
    run(NEW)
    run("next")
    return answer(*answers)


def saved():
    return SavedGame(store.current()).read()


def warnings(line):
    return playing.play(saved(), requests.Fix(line)).warnings


def slip(request):
    with pytest.raises(Refusal) as refusal:
        playing.try_out(saved(), request)
    caution = playing.earlier_slip(saved(), refusal.value)
    assert "?" not in str(phrase(caution))
    return caution.code.removeprefix("theocratia."), command_line(caution.step)


@pytest.mark.parametrize(
    ("line", "parts", "question"),
    [
        ("card 11 r5w2", ["arrow"], "face:3"),
        ("card 7 r4h1", ["die"], "face:1"),
        ("track 19 & card 7 r4h1", ["die"], "face:1"),
        ("card 7 l2b3", ["arrow", "action", "worship"], "face:1"),
    ],
)
def test_a_face_that_was_played_offers_to_amend_its_answer(line, parts, question):
    begin(*TURN)
    [warning] = warnings(line)
    assert (warning.facts["part"], warning.step.arguments[:2]) == (parts, ("1", question))
    assert data(command_line(warning.step))["amendment"]["turn"] == 1


@pytest.mark.parametrize("line", ["card 11 l1h9", "card 3 r1w1", "card 7 r2h1", "track 19"])
def test_what_has_not_been_played_contradicts_nothing(line):
    begin(*TURN)
    assert warnings(line) == []


def test_a_face_known_from_the_start_is_corrected_before_the_turn_that_revealed_it():
    for card in ("7 r2h1", "3 l4fa2", "11 l5w2"):
        run(f"deck set {card} --styles zevron")
    begin(ROLL, "7", "3", "p3", "11", "red", "yes", "18")
    [warning] = warnings("card 11 r5w2")
    assert warning.step == NextStep("amend_add", ("1", "fix card 11 right 5 war 2"))
    run(command_line(warning.step))
    assert of_type(answer("yes")["events"], "card_played")[0]["card"] == 3


def test_a_track_that_was_too_short_has_cost_worship():
    begin(*TURN[:2], "r2h3", *TURN[3:-1], "2")
    [warning] = warnings("track 20")
    assert data(command_line(warning.step))["state"]["position"]["priests"]["violet"] == 3


def test_a_die_that_is_missing_points_at_the_roll_or_at_who_took_it():
    begin(*TURN)
    assert slip(requests.Move("t5")) == ("die_not_rolled", "amend 1 --answer dice:1")
    assert slip(requests.Move("v2")) == ("ai_took_die", "amend 1 --answer dice:1")
    assert slip(requests.Move("p3")) == ("die_was_taken", "amend 1 --answer take:1")


def test_a_card_that_is_out_points_at_where_its_number_was_typed():
    begin(*TURN)
    run("move m1")
    run("next")
    assert slip(requests.Answer("3")) == ("card_was_drawn", "amend 1 --answer card:2")


def test_the_dice_are_corrected_while_a_die_is_asked_for():
    begin(*TURN[:5])
    assert "t5" in data("fix dice m1 t2 v2 p3 t5 m5 v6")["question"]["choices"]
    assert of_type(answer("t5")["events"], "die_taken")[0]["place"] == 5
    assert data("audit")["passed"]


def test_dice_given_by_a_correction_are_not_asked_for():
    run(NEW)
    run("next")
    assert data(f"fix dice {ROLL}")["question"]["id"] == "card"


def test_a_correction_in_the_midst_of_the_ais_questions_changes_who_acts():
    assert begin(*TURN[:9], "no")["question"]["id"] == "transform"
    assert data("fix dice m1 t2 t4 m5 v6")["question"]["id"] == "site"
    [placed] = of_type(answer("yes")["events"], "building_placed")
    assert placed["civilization"] == "turquoise"


def test_check_lists_what_should_be_on_the_table():
    run(f"{NEW} --deck practice --map practice --players blue")
    run("next")
    answer(ROLL, "none", "p3>m +hc2", "nobody")
    held = saved().game.holdings(saved().match.state, everyone=True)
    assert held["magenta"] == {
        "row": ["3", "1"],
        "pyramid_tokens": ["1", "2", "3"],
        "C2": ["blue", "house"],
    }
    assert held["table"]["dice"] == ["t2", "v2", "t4", "m5", "v6"]


def test_a_colour_that_chose_a_hex_offers_to_play_that_turn_again():
    run(NEW, "--map", "practice", "--deck", "practice", "--own-deck", "--players", "blue")
    run("next")
    answer(ROLL, "none", "2", "4", "m1", "5", "20")
    [warning] = warnings("colour white")
    assert warning.step == NextStep("amend_add", ("1", "fix colour white"))


def test_a_face_that_came_with_its_number_is_amended_there():
    begin(ROLL, "7 r2h1", "3 l4fa2", "p3", "11 l5w2", "red", "yes", "18")
    [warning] = warnings("card 7 r2h3")
    assert warning.step.arguments[:3] == ("1", "card:1", "7")
    assert data(command_line(warning.step))["state"]["position"]["priests"]["violet"] == 3


def test_the_answer_to_amend_is_counted_with_those_that_an_overruled_turn_carried_over():
    run(f"{NEW} --questions few")
    run("next")
    answer(ROLL, "18", "7 r2h1", "3 l4fa2", "p3", "11 l5w2")
    run("cannot")
    answer("12 r1b1")
    [warning] = warnings("card 12 l1b1")
    assert warning.step.arguments[:3] == ("1", "card:4", "12")
    amended = data(command_line(warning.step))["state"]
    assert [card["number"] for card in amended["cards"]] == [3, 7, 11, 12]


def test_a_face_known_from_another_styles_deck_did_not_come_with_its_number():
    run("deck set 7 r2h1 --styles ori")
    begin(ROLL, "7", "3 l4fa2", "p3", "11 l5w2", "red", "yes", "18")
    [warning] = warnings("card 7 r2h3")
    assert data(command_line(warning.step))["state"]["position"]["priests"]["violet"] == 3


def test_a_die_that_was_taken_is_not_amended_by_saying_which_of_two_it_was():
    begin("m1 t1 m1 p3 t4 v5 v6", *TURN[1:5], "m1", "right")
    run("fix dice t1 p3 t4 v5 v6")
    answer(*TURN[6:])
    assert slip(requests.Move("m1")) == ("die_was_taken", "amend 1")
