"""The Automa's turn."""

import pytest

from tests.games.scythe.support import (
    automa,
    changes,
    human,
    late,
    moves,
    pick_up,
    pieces,
    position,
    question,
    turn,
)
from tests.support import data, of_type, refused, run


def test_s3_starting_values():
    start = data("new scythe --me polania --automa saxony:automaszyna")["state"]["position"]
    assert start["factions"]["saxony"] == {
        "level": "automaszyna", "tracker": 0, "character": "base", "mechs": [],
        "workers": ["G1", "H1"], "power": 1, "coins": 5, "combat_cards": 4, "stars": 0,
        "combat_stars": 0, "power_star": False, "factory_card": False, "discards": [],
        "last_card": None,
    }  # fmt: skip
    assert start["factions"]["polania"]["workers"] == ["D1", "E1"]
    assert len(start["encounters"]) == 11


@pytest.mark.parametrize(
    ("level", "opens", "stars"),
    [
        ("autometta", [5], [10, 15, 18, 20, 22, 23]),
        ("automa", [4], [9, 14, 17, 19, 20, 21]),
        ("automaszyna", [3], [9, 12, 14, 16, 17, 18]),
        ("ultimaszyna", [], [8, 11, 13, 15, 16, 17]),
    ],
)
def test_s6_trackers(level, opens, stars):
    pick_up(nordic={"level": level}, saxony=human())
    opened, starred = [], []
    for _ in range(stars[-1]):
        events = turn(10)
        (step,) = of_type(events, "tracker_advanced")
        opened += [step["space"]] * step["opens_water"]
        starred += [
            step["space"] for s in of_type(events, "star_placed") if s["cause"] == "tracker"
        ]
        if not of_type(events, "game_ended"):
            run("fix discards none")
            run("fix power 0")
    assert (opened, starred) == (opens, stars)
    assert data("status")["state"]["over"]


def test_s9_only_autometta_skips():
    pick_up(nordic={"level": "autometta"}, saxony=human())
    assert [e["type"] for e in turn(7)][-2:] == ["card_revealed", "turn_skipped"]
    assert pieces("nordic")["tracker"] == 0
    pick_up(nordic={"level": "automa"}, saxony=human())
    assert moves(turn(7)) == ["worker B4 C5"]


def test_s10_the_first_possible_move_is_the_only_one():
    pick_up(rusviet=automa(workers=["D6"]), saxony=human())
    assert moves(turn(10)) == ["worker D6 D5"]  # it has no mech yet
    assert moves(turn(9)) == ["mech base D4"]


def test_s10_with_no_move_the_turn_goes_on():
    pick_up(rusviet=automa(power=0), saxony=human())
    assert of_type(turn(6), "nothing_moved")
    assert pieces("rusviet")["power"] == 2


@pytest.mark.parametrize(("faction", "unit"), [("nordic", "worker"), ("crimea", "character")])
def test_s11_a_bracketed_move_is_for_one_faction(faction, unit):
    pick_up(**{faction: {"level": "automa"}}, saxony=human())
    assert moves(turn(1))[0].startswith(unit)


@pytest.mark.parametrize(("faction", "coins"), [("crimea", 7), ("nordic", 6)])
def test_s13_a_bracketed_gain_comes_on_top(faction, coins):
    pick_up(**{faction: automa()}, saxony=human())
    turn(2)
    assert pieces(faction)["coins"] == coins


def test_s13_two_icons_bring_back_the_character_and_then_a_mech():
    pick_up(rusviet=automa(character="mat"), saxony=human())
    turn(8)
    assert (pieces("rusviet")["character"], pieces("rusviet")["mechs"]) == ("base", ["base"])


def test_s13_nothing_comes_from_an_empty_mat():
    pick_up(rusviet=automa(mechs=["base"] * 4, workers=["base"] * 8), saxony=human())
    turn(9)
    assert (len(pieces("rusviet")["mechs"]), len(pieces("rusviet")["workers"])) == (4, 8)


def test_s14_the_recruit_bonus_is_told():
    pick_up(rusviet=automa(), saxony=human())
    (offer,) = of_type(turn(5), "recruit_offered")
    assert (offer["seat"], offer["bonus"]) == ("saxony", "coins")
    assert not of_type(turn(6), "recruit_offered")


def test_s15_a_crossed_out_star_leaves_the_tracker():
    pick_up(rusviet=automa(), saxony=human())
    turn(15)
    assert pieces("rusviet")["tracker"] == 5


def test_s15_water_opens_only_after_the_move():
    pick_up(rusviet=automa(tracker=3, workers=["E6"]), saxony=human())
    assert moves(turn(3)) == ["worker E6 E6"]
    assert moves(turn(6)) == ["worker E6 E5"]


def test_s16_the_first_star_starts_scheme_two_with_a_new_deck():
    pick_up(rusviet=automa(tracker=8, discards=[1, 2]), saxony=human())
    assert of_type(turn(3), "deck_shuffled")[0]["cause"] == "scheme"
    assert (pieces("rusviet")["discards"], pieces("rusviet")["last_card"]) == ([], 3)
    assert of_type(turn(3), "card_revealed")[0]["scheme"] == 2


def test_s17_an_empty_deck_is_shuffled_when_a_card_is_needed():
    pick_up(rusviet=automa(discards=list(range(1, 19))), saxony=human())
    assert not of_type(turn(19), "deck_shuffled")
    assert len(question("next")["choices"]) == 19


def test_a_card_that_cannot_be_in_the_deck_is_refused():
    pick_up(rusviet=automa(discards=[3]), saxony=human())
    run("next")
    assert refused("answer 3").code == "scythe.card_discarded"
    assert refused("answer 20").code == "not_in_range"


def test_s36_the_character_takes_tokens_and_one_factory_card():
    pick_up(rusviet=automa(character="E5"), saxony=human())
    assert of_type(turn(15), "factory_card_taken")
    assert moves(turn(13)) == ["character E4 E3"]  # nothing is left to find nearby
    pick_up(rusviet=automa(character="E5", factory_card=True), saxony=human())
    assert moves(turn(15)) == ["character E5 E6"]
    assert "E6" not in position()["encounters"]


def test_s37_an_attack_needs_the_power_on_the_card():
    pick_up(rusviet=late(character="E5", power=6), polania=human(character="E4"))
    assert not of_type(turn(14), "combat_began")
    pick_up(rusviet=late(character="E5", power=7), polania=human(character="E4"))
    assert question("next", 14)["id"] == "commit"


def test_s38_resources_are_asked_for_only_when_they_decide():
    pick_up(rusviet=automa(character="E5"), polania=human(workers=["D5", "D5"]))
    events = turn(19)
    assert pieces("polania")["workers"] == ["base", "base"]
    assert of_type(events, "resources_removed")
    assert not changes(events, "polania")
    for answer, hex in (("d5", "D5"), ("equal", "E4"), ("F6, D5", "D5")):
        pick_up(rusviet=automa(character="E5"), polania=human(workers=["D5", "E4", "F6"]))
        assert moves(turn(19, answer)) == [f"character E5 {hex}"]


def test_s47_power_stops_at_sixteen_and_gives_one_star():
    pick_up(rusviet=automa(power=14), saxony=human())
    turn(12)
    assert (pieces("rusviet")["power"], pieces("rusviet")["stars"]) == (16, 1)
    run("fix power 15")
    turn(3)
    assert (pieces("rusviet")["power"], pieces("rusviet")["stars"]) == (16, 1)


def test_s49_a_sixth_star_finishes_the_gain_row_and_no_more():
    pick_up(rusviet=late(power=15, stars=5), saxony=human())
    events = turn(3)
    assert [event["type"] for event in events][-3:] == ["star_placed", "units_placed", "game_ended"]
    assert refused("next").code == "game_over"


def test_o1_extras():
    ultimaszyna = automa(level="ultimaszyna", character="E5", mechs=["base"], power=0)
    pick_up("--extras", rusviet=ultimaszyna, saxony=human())
    assert [move.split()[0] for move in moves(turn(11))] == ["mech", "character", "character"]
    assert pieces("rusviet")["coins"] == 7
    turn(3)
    assert pieces("rusviet")["power"] == 4
    refusal = refused("new scythe --me saxony --automa nordic --extras")
    assert refusal.code == "scythe.extras_need_ultimaszyna"


def test_the_end_of_the_tracker_ends_the_game_though_stars_were_not_entered():
    pick_up(rusviet=automa(tracker=20, stars=1), polania=human())
    assert of_type(turn(3), "game_ended")
    assert pieces("rusviet")["stars"] == 2
