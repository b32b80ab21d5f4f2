"""Vesna, Fenris and Influence (V6 to V14)."""

import pytest

from gameai.events.scythe import FACTIONS
from tests.games.scythe.support import (
    automa,
    changes,
    entry,
    facing,
    human,
    late,
    moves,
    pick_up,
    pieces,
    points,
    position,
    reasons,
    turn,
)
from tests.support import data, of_type, refused, run


def fenris(**fields):
    return automa(base="rusviet") | fields


def placed(events):
    return [event["hex"] for event in of_type(events, "influence_placed")]


def test_v6_each_takes_a_base_that_nobody_uses_and_plays_from_there():
    bases = set()
    for seed in range(12):
        run(f"new scythe --me polania --automa vesna --automa fenris --seed {seed}")
        seated = {faction: each["base"] for faction, each in position()["factions"].items()}
        clockwise = ["polania", *FACTIONS[:-1]]
        assert list(seated.values()) == sorted(set(seated.values()), key=clockwise.index)
        bases.add(seated["vesna"])
    assert len(bases) > 3
    run("new scythe --me polania --automa vesna --base vesna=nordic")
    assert pieces("vesna")["workers"] == ["B4", "B5"]
    taken = refused("new scythe --me polania --automa vesna --base vesna=polania")
    assert taken.code == "scythe.base_shared"


@pytest.mark.parametrize(("faction", "start"), [("vesna", (1, 1)), ("fenris", (4, 2))])
def test_v7_starting_values(faction, start):
    run(f"new scythe --me polania --automa {faction}")
    assert (pieces(faction)["power"], pieces(faction)["combat_cards"]) == start


def test_v8_vesna_uses_the_bracketed_entries_of_two_factions_and_none_of_their_tokens():
    run(
        "new scythe --me polania --automa vesna --base vesna=rusviet --own-deck",
        "--borrows=albion,togawa",
    )
    events = turn(5)
    assert moves(events) == ["character base E6"]
    assert pieces("vesna")["mechs"] == ["base"]
    assert (position()["flags"], position()["traps"]) == ([], {})


def test_v8_the_two_are_drawn_unless_they_are_named():
    run("new scythe --me polania --automa vesna --seed 3")
    assert len(set(pieces("vesna")["borrows"]) & set(FACTIONS)) == 2
    for borrows in ("nordic", "nordic,nordic", "nordic,fenris", "nordic,saxony,crimea"):
        refusal = refused("new scythe --me polania --automa vesna --borrows", borrows)
        assert refusal.code == "scythe.borrows_two"
    refusal = refused("new scythe --me vesna --automa nordic --borrows saxony,crimea")
    assert refusal.code == "scythe.only_vesna_borrows"


def test_v9_fenris_has_sixteen_tokens_and_no_brackets_even_on_anothers_base():
    run("new scythe --me polania --automa fenris --base fenris=rusviet --own-deck")
    turn(8)
    assert (pieces("fenris")["influence"], pieces("fenris")["mechs"]) == (16, ["base"])


def test_v10_a_token_under_the_character_and_two_on_its_terrain_nearest_an_enemy():
    pick_up(fenris=fenris(character="D6", factory_card=True), polania=human(character="G3"))
    events = turn(16)
    # Of the tundras, F4 and G4 touch the enemy.
    assert (moves(events), placed(events)) == (["character D6 E6"], ["E6", "F4", "G4"])
    assert pieces("fenris")["influence"] == 13
    assert [reason["chosen"] for reason in reasons()[-2:]] == ["F4", "G4"]


def test_v10_units_and_tokens_bar_a_hex_and_a_structure_does_not():
    togawa = human(character="G3", workers=["F4"], structures=["H1"])
    seats = {"fenris": fenris(character="D6", factory_card=True), "togawa": togawa}
    pick_up(**seats, traps={"E6": "disarmed", "G4": "disarmed"}, influence=["G7"])
    assert placed(turn(16)) == ["H1", "C4"]  # C2 has an encounter token


def test_v10_the_factory_gets_one_token_and_the_supply_can_run_out():
    pick_up(fenris=fenris(character="E5"), polania=human())
    assert placed(turn(16)) == ["E4"]
    pick_up(fenris=fenris(character="D6", factory_card=True, influence=2), polania=human())
    assert len(placed(turn(16))) == 2


def test_v10_v11_an_attack_gives_a_token_for_each_unit_that_retreats():
    polania = human(character="E4", workers=["E4", "E4"])
    pick_up(fenris=late(base="rusviet", character="E5", power=9, combat_cards=0), polania=polania)
    assert placed(turn(14, "0", 6)) == ["E4"]
    assert (pieces("polania")["influence"], pieces("fenris")["influence"]) == (3, 12)


def test_v11_workers_driven_off_get_tokens_while_any_are_left():
    pick_up(fenris=fenris(mechs=["E5"], influence=2), polania=human(workers=["D5"] * 3))
    turn(19)
    assert (pieces("polania")["influence"], pieces("fenris")["influence"]) == (2, 0)


def test_v12_whoever_enters_takes_the_token_and_pays_a_coin_for_it():
    pick_up(fenris=fenris(), polania=human(character="E2"), influence=["D2", "E4"])
    entry("c d2")
    assert (position()["influence"], pieces("polania")["influence"]) == (["E4"], 1)
    score = data("score --coins 5 --popularity 0 --resources 0")
    assert points(score, "polania")["influence"] == -1
    assert "influence" not in points(score, "fenris")


def test_v12_a_human_fenris_pays_for_its_own_but_never_below_nothing():
    pick_up(nordic=automa(), fenris=human(base="rusviet"))
    for coins, total in ((20, 4), (5, 0)):
        sheet = data(f"score --coins {coins} --popularity 0")["score"]["sheets"][0]
        assert sheet["total"] == total


@pytest.mark.parametrize(
    ("start", "tokens", "to", "held"),
    [
        ("D6", [], "D5", 0),
        ("D6", ["D5"], "E6", 0),
        ("E5", ["E4"], "E4", 1),  # the Factory counts as three
    ],
)
def test_v13_the_automa_avoids_a_token_unless_the_hex_is_worth_more(start, tokens, to, held):
    pick_up(saxony=automa(workers=[start]), fenris=human(base="nordic"), influence=tokens)
    assert moves(turn(3)) == [f"worker {start} {to}"]
    assert pieces("saxony")["influence"] == held


@pytest.mark.parametrize(
    ("faction", "options"), [("vesna", ()), ("polania", ("--mods", "mech"))], ids=["vesna", "mod"]
)
def test_v14_an_unknown_ability_can_change_the_automas_numbers(faction, options):
    facing(faction, {"base": "polania"}, *options, power=9, combat_cards=1)
    events = entry("c e5", "7+2+2 power-2 cards-1", 5)
    assert changes(events, "rusviet")[:3] == [
        ("power", -2, "ability"),
        ("combat_cards", -1, "ability"),
        ("power", -2, "combat"),
    ]
    assert data("move c b1")["warnings"] == []
