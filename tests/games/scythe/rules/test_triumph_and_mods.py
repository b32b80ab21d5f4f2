"""Mods, the other triumph tracks, and skips at any level (V15 to V22)."""

import pytest

from tests.games.scythe.support import (
    automa,
    entry,
    facing,
    human,
    pick_up,
    pieces,
    play,
    position,
    question,
    stars,
    turn,
)
from tests.support import data, of_type, refused, run

NEW = "new scythe --me polania --automa togawa"


@pytest.mark.parametrize(
    ("mods", "benefits", "tracker"),
    [
        ("infrastructure", ["tracker", "gains"], 1),
        ("mech", ["gains", "nothing", "gains"], 0),
        ("both", ["tracker", "gains", "card", "tracker"], 2),
    ],
)
def test_v15_v16_each_mod_gives_a_benefit_at_set_up(mods, benefits, tracker):
    events = data(f"{NEW} --mods {mods}")["events"]
    assert [event["benefit"] for event in of_type(events, "mod_taken")] == benefits
    assert pieces("togawa")["tracker"] == tracker


def test_v16_card_4_stays_out_through_every_shuffle():
    play(f"{NEW} --mods both --own-deck", 3)
    run("fix discards", *(number for number in range(1, 20) if number != 4))
    assert len(question("next")["choices"]) == 18
    assert refused("answer 4").code == "scythe.card_removed"


def test_v17_a_gain_row_has_no_brackets_and_its_card_goes_back():
    play(f"{NEW} --mods mech --own-deck", 5, 5)
    togawa = pieces("togawa")
    assert (togawa["mechs"], togawa["workers"].count("base"), togawa["coins"]) == ([], 2, 7)
    assert (togawa["discards"], togawa["last_card"]) == ([], None)


def test_a_game_that_is_picked_up_has_had_its_benefits():
    pick_up("--mods", "both", togawa=automa(), polania=human())
    assert (pieces("togawa")["tracker"], pieces("togawa")["removed_cards"]) == (5, [4])


def test_the_mods_bring_back_no_card_that_a_position_has_removed():
    pick_up("--mods", "both", togawa=automa(removed_cards=[7]), polania=human())
    assert pieces("togawa")["removed_cards"] == [4, 7]


@pytest.mark.parametrize(
    ("track", "earned", "star"),
    [("war", 3, True), ("war", 4, False), ("peace", 0, False), ("combat,power", 1, False)],
)
@pytest.mark.parametrize("winner", ["rusviet", "polania"])
def test_v18_v19_v20_v21_combat_stars(track, earned, star, winner):
    so_far = {"stars": earned, "combat_stars": earned}
    facing("polania", so_far, "--triumph", track, **so_far)
    events = entry("c e5", *(("7", 10) if winner == "polania" else ("0", 6)))
    assert stars(events) == ([(winner, "combat")] if star else [])


@pytest.mark.parametrize(
    ("track", "causes"),
    [
        ("standard", ["power"]),
        ("war", ["power"]),
        ("peace", ["factory", "encounters"]),
        ("power,factory,mechs", ["factory", "power"]),
        ("encounters,combat", ["encounters"]),
    ],
)
def test_v18_v19_v20_the_automas_other_stars(track, causes):
    rusviet = automa(character="E5", power=15, encounters=2)
    pick_up("--triumph", track, rusviet=rusviet, polania=human())
    events = turn(15)
    run("fix rusviet character E5")
    assert [cause for _, cause in stars(events + turn(16))] == causes


def test_v19_scheme_two_waits_for_a_clash():
    rusviet = automa(tracker=8, workers=["E5"])
    pick_up("--triumph", "peace", rusviet=rusviet, polania=human(character="E4"))
    assert not of_type(turn(15) + turn(12), "deck_shuffled")
    assert of_type(turn(10), "card_revealed")[0]["scheme"] == 1
    run("fix rusviet workers F4")
    assert of_type(entry("c f4"), "deck_shuffled")[0]["cause"] == "scheme"
    assert of_type(turn(3), "card_revealed")[0]["scheme"] == 2


def test_v19_a_clash_before_the_first_star_counts_too():
    facing("polania", None, "--triumph", "peace", tracker=8)
    assert not of_type(entry("c e5", "0", 6), "deck_shuffled")
    assert of_type(turn(3), "deck_shuffled")


def test_v20_ten_of_the_sixteen_tiles_are_drawn():
    run(f"{NEW} --triumph random --seed 1")
    assert len(position()["triumph"]) == 10


@pytest.mark.parametrize(
    ("tiles", "code"),
    [
        ("war,combat", "scythe.track_or_tiles"),
        ("power,power", "scythe.tile_too_often"),
        ("combat," * 5, "scythe.tile_too_often"),
        (
            "combat," * 4 + "power,mechs,workers,cards,factory,upgrades,recruits",
            "scythe.too_many_tiles",
        ),
        ("glory", "not_a_choice"),
    ],
)
def test_v20_tiles_that_the_box_lacks_are_refused(tiles, code):
    assert refused(f"{NEW} --triumph", tiles).code == code


@pytest.mark.parametrize(
    ("track", "star"), [("standard", True), ("mechs", True), ("workers", False)]
)
def test_v21_a_humans_star_comes_by_itself_only_if_the_track_has_it(track, star):
    pick_up("--triumph", track, rusviet=automa(), polania=human(workers=["D1"], mechs=["D1"] * 3))
    assert bool(stars(entry("deploy"))) is star


def test_v22_skips_come_with_any_tracker():
    run("new scythe --me polania --automa nordic:automaszyna --skips --own-deck")
    assert of_type(turn(7), "turn_skipped")
    assert not of_type(turn(6), "turn_skipped")
    assert pieces("nordic")["tracker"] == 1
