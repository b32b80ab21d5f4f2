"""Albion's flags and Togawa's traps."""

import pytest

from tests.games.scythe.support import (
    automa,
    changes,
    entry,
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


def territories(seat):
    sheet = next(sheet for sheet in data("score")["score"]["sheets"] if sheet["seat"] == seat)
    names = ("territories", "factory_extra", "flags")
    return sum(item["count"] for item in sheet["items"] if item["name"] in names)


def test_s63_albion_places_a_flag_on_an_encounter():
    pick_up(albion={"level": "automa"}, saxony=human())
    turn(13)
    assert position()["flags"] == ["B3"]


def test_s63_togawa_places_a_face_down_trap_on_the_factory():
    pick_up(togawa=automa(character="E5"), saxony=human())
    (placed,) = of_type(turn(13), "trap_placed")
    assert placed["hex"] == "E4"
    assert (position()["traps"], position()["trap_penalties"]) == ({"E4": "armed"}, {})


def test_s63_a_plain_move_places_nothing():
    pick_up(albion=automa(character="E5", factory_card=True), saxony=human(), encounters=[])
    assert moves(turn(13)) == ["character E5 E4"]
    assert position()["flags"] == []


def test_s63_an_attack_takes_the_token_but_places_nothing():
    pick_up(togawa=automa(character="E5"), saxony=human(workers=["E6"]))
    events = turn(19)
    assert of_type(events, "encounter_taken")
    assert position()["traps"] == {}


def test_s63_there_are_only_four():
    flags = ["B1", "B2", "B3", "C2"]
    pick_up(albion=automa(character="E5"), saxony=human(), flags=flags)
    assert moves(turn(13)) == ["character E5 E4"]
    assert position()["flags"] == flags


def test_s63_a_hex_holds_one_token():
    pick_up(togawa=automa(character="E5"), albion=human(), flags=["E4"])
    assert moves(turn(13)) == ["character E5 E4"]
    assert position()["traps"] == {}


@pytest.mark.parametrize(
    ("faction", "start", "tunnel"), [("albion", "C2", "D2"), ("togawa", "G5", "G4")]
)
def test_s24_no_tunnels_while_water_is_closed(faction, start, tunnel):
    for tracker, allowed in ((3, False), (4, True)):
        pick_up(**{faction: automa(tracker=tracker, workers=[start])}, nordic=human())
        turn(3)
        kept = {test["test"]: test["kept"] for test in data("why")["why"][-1]["tests"]}
        assert (tunnel in kept["no enemy"]) is allowed


def test_s64_togawa_rearms_the_trap_nearest_an_enemy():
    traps = {"B2": "disarmed", "G2": "disarmed"}
    togawa = automa(character="G6", factory_card=True)
    pick_up(togawa=togawa, saxony=human(workers=["G1"]), traps=traps, encounters=[])
    assert moves(turn(13)) == ["character G6 G2"]
    assert position()["traps"] == {"B2": "disarmed", "G2": "armed"}


def test_s64_only_if_there_is_no_encounter_to_go_to():
    pick_up(togawa=automa(character="G5"), saxony=human(), traps={"G2": "disarmed"})
    assert moves(turn(13)) == ["character G5 G6"]


def test_s64_a_rearmed_trap_keeps_its_penalty():
    togawa = automa(character="G6", factory_card=True)
    known = {"traps": {"G2": "disarmed"}, "trap_penalties": {"G2": "coins"}, "encounters": []}
    pick_up(togawa=togawa, saxony=human(workers=["G1"]), **known)
    turn(13)
    run("fix togawa character G6")
    assert changes(entry("G1 G2"), "saxony") == [("coins", -4, "trap")]


def test_s30_an_armed_trap_breaks_a_tie_against_a_human_togawa():
    for state, hex in (("armed", "F4"), ("disarmed", "D3")):
        pick_up(
            rusviet=automa(character="E4"), togawa=human(workers=["D3", "F4"]), traps={"F4": state}
        )
        answers = ["equal", "coins"] if state == "armed" else ["equal"]
        assert moves(turn(19, *answers)) == [f"character E4 {hex}"]


@pytest.mark.parametrize(
    ("penalty", "left"),
    [("popularity", (2, 3, 3)), ("power", (0, 3, 3)), ("coins", (2, 0, 3)), ("cards", (2, 3, 1))],
)
def test_s66_the_automa_pays_as_far_as_it_can(penalty, left):
    rusviet = automa(character="E5", power=2, coins=3, combat_cards=3)
    pick_up(rusviet=rusviet, togawa=human(), traps={"E4": "armed"})
    turn(16, penalty)
    assert tuple(pieces("rusviet")[stock] for stock in ("power", "coins", "combat_cards")) == left
    assert position()["traps"] == {"E4": "disarmed"}


def test_s66_a_trap_lowers_the_bracket_but_the_attack_goes_on():
    rusviet = late(character="E5", power=9, combat_cards=0)
    pick_up(rusviet=rusviet, togawa=human(character="E4"), traps={"E4": "armed"})
    events = turn(14, "power", "0", 5)
    assert of_type(events, "total_revealed")[-1]["power"] == 2  # 4 with 8 to 13 power


def test_s65_the_human_springs_a_trap_before_the_combat():
    pick_up(togawa=automa(character="E4"), saxony=human(character="E5"), traps={"E4": "armed"})
    asked = question("move E5 E4")
    assert (asked["id"], len(asked["choices"])) == ("trap", 4)
    after = data("answer pop")
    assert changes(after["events"], "saxony") == [("popularity", -2, "trap")]
    assert after["question"]["id"] == "commit"


def test_s65_a_trap_stops_a_unit_on_its_way():
    pick_up(togawa=automa(), saxony=human(character="E5"), traps={"E4": "armed"})
    assert "E4" in refused("move cww").facts.values()


def test_s65_a_disarmed_trap_and_ones_own_do_nothing():
    pick_up(togawa=automa(), saxony=human(character="E5"), traps={"E4": "disarmed"})
    assert not of_type(entry("E5 E4"), "trap_sprung")
    pick_up(saxony=automa(), togawa=human(character="E5"), traps={"E4": "armed"})
    assert not of_type(entry("E5 E4"), "trap_sprung")


def test_s65_each_penalty_is_on_one_trap_so_the_last_is_not_asked_for():
    seen = {"B1": "power", "B2": "coins", "B3": "cards"}
    traps = dict.fromkeys(seen, "disarmed") | {"E4": "armed"}
    pick_up(togawa=automa(), saxony=human(workers=["E5"]), traps=traps, trap_penalties=seen)
    assert of_type(entry("E5 E4"), "trap_sprung")[0]["penalty"] == "popularity"


def test_s62_a_human_places_a_token_after_the_encounter():
    pick_up(saxony=automa(), albion=human(character="B2"))
    kinds = [event["type"] for event in entry("c e flag")]
    assert kinds[-2:] == ["encounter_taken", "flag_placed"]
    assert refused("move flag").code == "scythe.token_there"
    refused("move c w, flag, c w")


def test_s68_a_human_togawa_rearms():
    pick_up(saxony=automa(), togawa=human(mechs=["G7"]), traps={"C4": "disarmed"})
    for line in ("mech C4, rearm", "mc4t"):
        entry(line)
        assert position()["traps"] == {"C4": "armed"}
        run("undo")


def test_s67_a_flag_counts_if_held_and_away_from_the_base():
    albion = automa(character="E4", workers=["B1", "C2"])
    pick_up(albion=albion, saxony=human(), flags=["B1", "C2", "E4", "B3"])
    assert territories("albion") == 1 + 2 + 4


def test_s67_an_armed_trap_holds_a_hex_with_no_structure():
    traps = {"B1": "armed", "B2": "armed", "B3": "disarmed", "E4": "armed"}
    pick_up(togawa=automa(), saxony=human(structures=["B2"]), traps=traps)
    assert (territories("togawa"), territories("saxony")) == (1 + 3, 1)
