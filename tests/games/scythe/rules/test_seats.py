"""Several Automas and several humans."""

from tests.games.scythe.support import (
    automa,
    entry,
    human,
    late,
    moves,
    pick_up,
    pieces,
    position,
    turn,
)
from tests.support import data, of_type, refused, run


def mover(output):
    return of_type(output["events"], "card_revealed")[0]["seat"]


def test_s55_play_goes_clockwise_and_undo_leaves_the_right_one_to_move():
    run("new scythe --me togawa --automa nordic:autometta --automa crimea --automa albion --seed 1")
    assert [mover(data("next")) for _ in range(4)] == ["crimea", "albion", "nordic", "crimea"]
    run("undo 3")
    assert position()["to_move"] == "albion"


def test_s56_each_automa_has_its_own_deck():
    pick_up(polania=human(), nordic=automa(), rusviet=automa(level="automaszyna", tracker=0))
    turn(3)
    turn(3)
    assert (pieces("nordic")["tracker"], pieces("rusviet")["tracker"]) == (6, 1)


def test_s60_automas_fight_each_other_with_no_spoils():
    nordic = late(character="E4", power=7, combat_cards=0)
    rusviet = automa(mechs=["E5"], workers=["E5"], power=3, combat_cards=1, last_card=5)
    pick_up(polania=human(), nordic=nordic, rusviet=rusviet)
    events = turn(14, 6, 6, "2")
    assert of_type(events, "combat_won")[0]["totals"] == [7, 5]
    assert not of_type(events, "spoils_placed")
    assert (pieces("rusviet")["mechs"], pieces("rusviet")["workers"]) == ([], ["base"])


def test_s66_automas_spring_each_others_traps():
    pick_up(polania=human(), nordic=automa(character="E5"), togawa=automa(), traps={"E4": "armed"})
    turn(16, "coins")
    assert pieces("nordic")["coins"] == 1


def test_s58_allies_do_not_attack_or_enter():
    seats = {
        "polania": human(),
        "nordic": automa(character="E5"),
        "rusviet": automa(workers=["E4"]),
    }
    pick_up(**seats)
    assert moves(turn(19)) == ["character E5 E4"]
    pick_up("--cooperative", **seats)
    assert moves(turn(19)) == []
    turn(12)
    assert moves(turn(16)) == ["character E5 E6"]


def test_s58_a_cooperative_game_goes_by_averages():
    pick_up("--cooperative", polania=human(), nordic=automa(coins=30), rusviet=automa(coins=0))
    assert data("score --popularity 0 --coins 16")["score"]["winners"] == ["polania"]
    assert data("score --popularity 0 --coins 14")["score"]["winners"] == ["nordic", "rusviet"]


def test_s59_only_a_neighbour_offers_the_recruit_bonus():
    pick_up(polania=human(), albion=automa(), nordic=automa(), rusviet=automa())
    assert [len(of_type(turn(5), "recruit_offered")) for _ in range(3)] == [1, 0, 1]


def test_a_line_belongs_to_the_human_whose_turn_it_is():
    pick_up(saxony={}, polania={}, nordic=automa())
    lines = ("c e", "c e", "saxony c nw", "e1 e2")
    owners = [of_type(entry(line), "unit_moved")[0]["faction"] for line in lines]
    assert owners == ["saxony", "polania", "saxony", "polania"]


def test_two_humans_settle_their_own_combat():
    pick_up(saxony=human(character="E4"), polania=human(character="E5"), nordic=automa())
    entry("saxony c e", "polania")
    assert (pieces("saxony")["character"], pieces("polania")["stars"]) == ("base", 1)


def test_a_faction_plays_once():
    assert refused("new scythe --me saxony --automa SAXONY").code == "scythe.plays_twice"
