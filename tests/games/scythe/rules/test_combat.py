"""Combat in both directions."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.games.scythe.rules.questions import Commitment
from gameai.games.scythe.rules.rulebook import RULES
from tests.games.scythe.support import (
    automa,
    changes,
    entry,
    facing,
    human,
    late,
    pick_up,
    pieces,
    position,
    question,
    turn,
)
from tests.support import data, of_type, refused, run


def winner(events):
    return of_type(events, "combat_won")[0]["seat"]


@pytest.mark.parametrize(("power", "spent"), [(1, 1), (7, 2), (8, 4), (13, 4), (14, 7)])
def test_s40_s41_the_bracket_picks_the_power_but_never_more_than_it_has(power, spent):
    facing(power=power)
    entry("c e5", "0", 5)
    assert pieces("rusviet")["power"] == power - spent


def test_s40_the_human_commits_before_the_card_is_drawn():
    facing()
    output = data("move c e5")
    assert output["question"]["id"] == "commit"
    assert not of_type(output["events"], "card_revealed")


def test_s41_it_plays_only_the_cards_that_it_has():
    facing(combat_cards=2)
    assert question("move c e5", "7", 13)["example"] == "3 2"
    assert refused("answer 3 4 5").code == "scythe.plays_other_cards"
    assert refused("answer 3 6").code == "not_in_range"
    assert of_type(data("answer 55")["events"], "total_revealed")[0]["total"] == 13
    assert pieces("rusviet")["combat_cards"] == 0


@pytest.mark.parametrize(("commitment", "won"), [("4+3", "polania"), ("4 2", "rusviet")])
def test_s42_the_attacker_wins_a_tie(commitment, won):
    facing()
    assert winner(entry("c e5", commitment, 6)) == won


@pytest.mark.parametrize(("card", "drawn"), [(10, 0), (14, 1)])
def test_s42_a_loser_draws_a_card_if_it_spent_anything(card, drawn):
    facing()
    entry("c e5", "5", card)
    assert pieces("rusviet")["combat_cards"] == drawn


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("8+2", "scythe.no_dial"),
        ("3+6", "not_in_range"),
        ("32", "scythe.no_total"),
        ("3+2+2", "scythe.too_many_cards"),
        ("lots", "scythe.no_total"),
        ("3 a", "scythe.no_artillery"),
        ("+", "scythe.no_total"),
        ("3 power-2", "scythe.no_ability"),
        ("3 power+2", "scythe.no_ability"),
        ("3+1 cards+2", "scythe.no_ability"),
        ("3 сила+2", "scythe.no_ability"),
        ("1 1 3", "scythe.too_many_cards"),
        ("²+3", "unknown_word"),
    ],
)
def test_an_impossible_commitment_is_refused(text, code):
    facing()
    run("move c e5")
    assert refused("answer", text).code == code


def test_s43_s45_the_human_wins_as_attacker():
    facing(workers=["E5"], last_card=9)
    events = entry("c e5", "7", 10)
    assert (pieces("rusviet")["mechs"], pieces("rusviet")["workers"]) == ([], ["base"])
    assert changes(events, "polania") == [("popularity", -1, "combat")]
    (spoils,) = of_type(events, "spoils_placed")
    assert (spoils["count"], spoils["resource"]) == (3, "metal")  # card 9's, not card 10's
    assert pieces("polania")["stars"] == 1


def test_s43_s45_a_defender_gets_no_spoils_and_the_character_can_return_at_once():
    pick_up(rusviet=late(character="E4", power=5, combat_cards=0), polania=human(character="E5"))
    events = turn(16, "7", 10)
    assert winner(events) == "polania"
    assert not of_type(events, "spoils_placed")
    assert pieces("rusviet")["character"] == "base"


def test_s44_the_automa_wins():
    facing(mine={"mechs": ["E4"], "workers": ["E4", "E4"]})
    events = entry("m e5 +2 c e5", "0", 6)
    assert [pieces("polania")[kind] for kind in ("character", "mechs", "workers")] == [
        "base", ["base"], ["base", "base"]
    ]  # fmt: skip
    assert len(of_type(events, "combat_began")) == 1
    assert of_type(events, "resources_removed")
    assert not changes(events, "polania")


@pytest.mark.parametrize(("hex", "spoils"), [("D3", ["wood"]), ("F4", ["oil"]), ("F5", [])])
def test_s45_s46_a_lone_worker_is_driven_off(hex, spoils):
    facing(workers=[hex], last_card=5)
    events = entry(f"c {hex}")
    assert pieces("rusviet")["workers"] == ["base"]
    assert changes(events, "polania") == [("popularity", -1, "worker")]
    assert [event["resource"] for event in of_type(events, "spoils_placed")] == spoils


def test_s46_several_combats_come_in_the_order_typed():
    facing(mine={"mechs": ["E4"]}, character="D3")
    events = entry("m d3, c e5", "7", 10, "0", 6)
    assert [(e["hex"], e["seat"]) for e in of_type(events, "combat_won")] == [
        ("D3", "polania"), ("E5", "rusviet")
    ]  # fmt: skip


def test_o10_a_combat_after_the_sixth_star_is_not_fought():
    facing(mine={"mechs": ["E4"], "stars": 5}, character="D3")
    assert entry("c d3, m e5", "7", 10)[-1]["type"] == "game_ended"
    assert pieces("polania")["mechs"] == ["E4"]


def test_what_was_to_follow_a_lost_combat_is_dropped():
    facing("togawa")
    assert of_type(entry("c e5 t", "0", 6), "entry_dropped")
    assert position()["traps"] == {}
    facing()
    assert not of_type(entry("c e5 end", "0", 6), "game_ended")


@pytest.mark.parametrize(("faction", "stars"), [("polania", 2), ("saxony", 3)])
def test_s48_only_a_human_saxony_gets_a_third_combat_star(faction, stars):
    facing(faction, {"stars": 2, "combat_stars": 2})
    entry("c e5", "7", 10)
    assert pieces(faction)["stars"] == stars


def test_s47_an_automa_saxony_does_not():
    pick_up(
        saxony=automa(mechs=["E5"], power=7, combat_cards=0, stars=2, combat_stars=2),
        polania=human(character="E4"),
    )
    assert winner(entry("c e5", "0", 6)) == "saxony"
    assert pieces("saxony")["stars"] == 2


def test_s46_sword_lowers_the_bracket_and_is_asked_about_once():
    facing("albion", {"mechs": ["B1"]}, power=9, character="D5")
    events = entry("c e5", "yes", "7", 5)
    assert changes(events, "rusviet")[:2] == [("power", -2, "sword"), ("power", -2, "combat")]
    assert question("move c d5")["id"] == "commit"


def test_s46_a_locked_ability_is_asked_about_again_only_after_a_new_mech():
    facing("albion", {"mechs": ["B1"], "workers": ["B1"]}, character="D5")
    entry("c e5", "no", "7", 10)
    assert question("move c d5")["id"] == "commit"
    run("undo")
    entry("deploy")
    assert question("move c d5")["id"] == "ability"


@pytest.mark.parametrize("mechs", [0, 4])
def test_s46_with_no_mech_or_all_four_there_is_nothing_to_ask(mechs):
    facing("crimea", {"mechs": ["H3"] * mechs}, combat_cards=2)
    assert question("move c e5")["id"] == "commit"
    assert pieces("rusviet")["combat_cards"] == (1 if mechs else 2)


@pytest.mark.parametrize(
    ("hex", "kinds", "power"), [("D5", {}, 5), ("E5", {"E5": "mine"}, 5), ("E5", {"E5": "mill"}, 7)]
)
def test_s46_disarm_works_on_tunnels_and_the_mine(hex, kinds, power):
    saxony = {"mechs": ["G1"] * 4, "structures": list(kinds), "structure_kinds": kinds}
    facing("saxony", saxony, mechs=[hex])
    assert question(f"move c {hex}")["id"] == "commit"
    assert pieces("rusviet")["power"] == power


def test_s46_artillery():
    facing("nordic", {"mechs": ["E4"]})
    events = entry("m e5", "1a", 6, "base")
    assert changes(events, "rusviet")[:2] == [("power", -2, "artillery"), ("power", -5, "combat")]


def test_a_commitment_says_what_fits():
    facing("nordic", {"mechs": ["E4"]})
    run("move m e5, c e5")
    match = SavedGame.find().read().match
    assert RULES.fits(match.state, match.question) == Commitment(7, 2, (2, 3, 4, 5), True, False)


def test_o1_with_the_extras_a_beaten_unit_goes_to_the_base():
    rusviet = automa(level="ultimaszyna", mechs=["E5"], combat_cards=0)
    pick_up("--extras", rusviet=rusviet, polania=human(character="E4"))
    entry("c e5", "7", 10)
    assert pieces("rusviet")["mechs"] == ["base"]
