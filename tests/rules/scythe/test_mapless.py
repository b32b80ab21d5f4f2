"""Scythe with no map."""

from tests.scythe_support import entry, pieces, question, turn
from tests.support import data, of_type, refused, run


def start(me="polania", automa="togawa"):
    run(f"new scythe --me {me} --automa {automa} --no-map --own-deck")


def test_the_rule_is_stated_for_this_faction_and_moment():
    start()
    text = question("next", 13)["text"]
    assert "no river, no lake or tunnel" in text
    assert "disarmed trap" in text
    assert "or the Factory" not in text
    start("togawa", "nordic:ultimaszyna")
    text = question("next", 13)["text"]
    assert "Rivers and tunnels play no part" in text
    assert "then an armed enemy trap" in text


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
    assert "No enemy has a combat unit" in refused("move attack")
    turn(16, "yes")
    assert "one attack" in refused("move attack attack")
    events = entry("attack", "7", 3)
    assert of_type(events, "spoils_placed")[0]["count"] == 4
    assert (pieces("rusviet")["character"], pieces("rusviet")["power"]) == ("mat", 0)
    assert data("audit")["passed"]


def test_moves_are_refused_and_the_score_asks_for_territories():
    start()
    assert "no map" in refused("move D1 E2")
    entry("end")
    figures = "--coins 0 --popularity 0 --resources 0 --bonus 2"
    score = data(f"score {figures} --territories polania=3 --territories togawa=9")["score"]
    assert [sheet["total"] for sheet in score["sheets"]] == [18 + 6 + 2, 5 + 27]
