"""Scythe with no map."""

from tests.games.scythe.support import entry, pieces, points, stars, turn
from tests.support import data, of_type, refused, run


def start(me="polania", automa="togawa"):
    run(f"new scythe --me {me} --automa {automa} --no-map --own-deck")


def test_a_move_known_to_be_impossible_is_not_asked_about():
    start()
    asked = of_type(turn(10, "yes"), "asked")[1:]
    assert [event["about"]["action"] for event in asked] == ["worker"]


def test_no_goes_on_to_the_next_option():
    start()
    events = turn(13, "no", "no")
    assert of_type(events, "nothing_moved")
    assert pieces("togawa")["coins"] == 6


def test_the_factory_card_and_a_trap_are_part_of_the_answer():
    start("togawa", "nordic:ultimaszyna")
    turn(16, "factory trap", "power")
    assert (pieces("nordic")["factory_card"], pieces("nordic")["power"]) == (True, 1)


def test_the_human_attacks_and_the_program_keeps_the_combat():
    start(automa="rusviet")
    assert refused("move attack").code == "scythe.nothing_to_attack"
    turn(16, "yes")
    refused("move attack attack")
    events = entry("attack", "7", 3)
    assert of_type(events, "spoils_placed")[0]["count"] == 4
    assert (pieces("rusviet")["character"], pieces("rusviet")["power"]) == ("mat", 0)
    assert data("audit")["passed"]


def test_moves_are_refused_and_the_score_asks_for_territories():
    start()
    refused("move D1 E2")
    entry("end")
    figures = "--coins 0 --popularity 0 --resources 0 --bonus 2"
    score = data(f"score {figures} --territories polania=3 --territories togawa=9")["score"]
    assert [sheet["total"] for sheet in score["sheets"]] == [18 + 6 + 2, 5 + 27]


def test_v10_v11_v12_influence_is_told_and_asked_for_in_the_score():
    start(automa="fenris")
    assert [event["hex"] for event in of_type(turn(16, "yes"), "influence_placed")] == ["board"]
    assert of_type(entry("attack", "0", 6, "2"), "influence_given")[0]["count"] is None
    entry("end")
    figures = "--coins 0 --popularity 0 --resources 0 --bonus 0 --territories 1"
    assert data(f"score {figures}")["question"]["id"] == "influence"
    assert points(data("answer 3"), "polania")["influence"] == -3


def test_v19_only_an_encounter_that_was_taken_counts():
    run("new scythe --me polania --automa rusviet --no-map --own-deck --triumph peace")
    turn(13, "no", "yes")
    assert "encounters" not in pieces("rusviet")
    turn(14, "no", "yes encounter")
    turn(15, "yes")
    assert stars(turn(16, "yes")) == [("rusviet", "encounters")]


def test_togawa_rearms_a_trap_in_place_of_laying_one():
    start()
    kinds = [event["type"] for event in turn(16, "yes rearm")]
    assert ("trap_rearmed" in kinds, "trap_placed" in kinds) == (True, False)


def test_a_move_can_be_overruled_to_none():
    start()
    turn(16, "yes")
    assert of_type(data("overrule none")["events"], "nothing_moved")
    assert pieces("togawa")["character"] == "base"
