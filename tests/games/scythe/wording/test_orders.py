"""What the player at the table is told. Read a changed snapshot against the rules."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.games.scythe.wording.narrator import NARRATOR
from gameai.wording import story
from tests.games.scythe.support import MADE_UP_BOARD, automa, human, late, pick_up, turn
from tests.support import run


def told(*lines):
    return "\n".join(f"$ {line}\n{run(line).out.rstrip()}" for line in lines)


@pytest.mark.parametrize(
    "options",
    [
        "--me polania --automa togawa --own-deck",
        "--me random --automa random:hard --mat random --tile random --skips",
        "--me saxony --me nordic --automa albion --automa crimea --cooperative --no-map",
        "--me fenris --automa vesna --triumph random --mods both --reading O2=next",
        "--me polania --automa fenris --triumph war --mods mech",
    ],
    ids=["plain", "random", "four seats", "vesna", "fenris"],
)
def test_a_set_up(options, snapshot):
    assert told(f"new scythe {options} --seed 1 --name game") == snapshot


def test_a_set_up_on_another_board_names_the_bases(snapshot):
    options = "--me polania --automa togawa --base polania=base3 --seed 1 --name game --board"
    assert run(f"new scythe {options}", MADE_UP_BOARD).out == snapshot


def test_a_turn_with_its_reasons_and_the_check(snapshot):
    togawa = automa(tracker=7, character="E5", workers=["G6", "H5"], power=7, coins=8)
    polania = human(character="E2", mechs=["D2"], workers=["D2", "D2", "E1"], structures=["E1"])
    pick_up(togawa=togawa, polania=polania, traps={"G6": "disarmed"}, encounters=["B3", "E6"])
    assert told("next", "answer 16", "why", "check", "deck", "odds") == snapshot


def test_a_lost_combat_and_its_undo(snapshot):
    rusviet = late(character="E4", workers=["E4"], power=9, combat_cards=2, last_card=9)
    pick_up(rusviet=rusviet, albion=human(mechs=["E5"], workers=["E5"]))
    assert told("next", "answer 16", "answer 4+3", "answer 2", "answer 3 4", "undo") == snapshot


def test_a_won_combat_on_a_trap_and_its_undo(snapshot):
    togawa = automa(mechs=["E5"], workers=["E5"], last_card=9)
    pick_up(togawa=togawa, polania=human(character="E4"), traps={"E5": "armed"})
    assert (
        told("move c e", "answer coins", "answer 7", "answer 2", "answer 2 2", "undo") == snapshot
    )


def test_a_retreat_by_seaworthy(snapshot):
    rusviet = late(character="E4", power=9)
    pick_up(rusviet=rusviet, nordic=human(character="E5", mechs=["E5"], workers=["E5", "E5"]))
    lines = (
        "next",
        "answer 16",
        "answer 0",
        "answer 2",
        "answer 2 2",
        "answer mech D4 +1, character F5",
    )
    assert told(*lines) == snapshot


def test_a_humans_whole_turn(snapshot):
    togawa = human(character="G7", mechs=["H6"], workers=["H6", "H6", "H5"])
    pick_up(togawa=togawa, albion=automa(), encounters=["G6"])
    lines = ("move cw mw+1 t", "move produce, deploy H6, build mine H5", "move enlist, star")
    assert told(*lines, "answer coins", "fix worker H5 H4", "undo 3") == snapshot


def test_invaders_from_afar_a_flag_and_the_tunnels_opening(snapshot):
    pick_up(albion=automa(tracker=3, character="B2"), togawa=human())
    assert told("next", "answer 16") == snapshot


def test_invaders_from_afar_the_trap_that_costs_an_automa_nothing(snapshot):
    pick_up(albion=automa(character="B2"), togawa=human(), traps={"C2": "armed"})
    assert told("next", "answer 16", "answer popularity") == snapshot


def test_invaders_from_afar_a_trap_is_rearmed(snapshot):
    pick_up(togawa=automa(character="G7"), polania=human(), traps={"C4": "disarmed"}, encounters=[])
    assert told("next", "answer 16", "why") == snapshot


def test_influence(snapshot):
    fenris = automa(character="E5", base="albion")
    pick_up(fenris=fenris, polania=human(character="E2"), encounters=["E6"], influence=["E1"])
    run("fix fenris factory_card yes")
    assert told("next", "answer 16", "why", "move c w", "undo 2") == snapshot


def test_with_no_map_each_move_is_numbered_steps(snapshot):
    run("new scythe --me albion --automa togawa --no-map --own-deck")
    lines = ("next", "answer 16", "answer no", "answer yes", "why", "move attack", "answer 7")
    assert told(*lines, "answer 2", "answer 2 3", "undo 2") == snapshot


@pytest.mark.parametrize("seats", ["--me fenris", "--me polania --automa fenris"])
def test_v13_with_no_map_anyones_influence_breaks_a_tie(seats):
    run(f"new scythe --automa togawa {seats} --no-map --own-deck")
    run("fix to_move togawa")
    assert "in this order: no Influence token;" in told("next", "answer 16")


def test_an_empty_base_is_named_as_one():
    run("new scythe --me crimea --automa nordic")
    assert "from your base to the Saxony base." in told("move c saxony")


def test_a_reading_that_decided_is_named(snapshot):
    crimea = {"level": "automa"}
    pick_up("--reading", "O2=next", crimea=crimea, polania=human())
    turn(2)
    assert told("why") == snapshot


def test_the_score_shows_the_tier_and_its_rates(snapshot):
    albion = automa(character="E4", workers=["C2"], stars=2, coins=9)
    pick_up(albion=albion, polania=human(workers=["D1"], structures=["D1"]), flags=["C2"])
    assert told("score --popularity 13 --coins 8 --resources 5 --bonus lakes") == snapshot


def test_a_recruits_reminder_is_definite_or_can_be_turned_off():
    pick_up(togawa={"level": "automa"}, polania=human())
    assert "Take 1 power, if your Upgrade recruit is enlisted." in told("next", "answer 1")
    run("config reminders off")
    assert "Recruit" not in told("undo", "next", "answer 1")
    assert "Take 1 power for your Upgrade recruit." in told(
        "undo", "move enlist power", "next", "answer 1"
    )


def test_whoever_has_entered_a_recruit_is_not_reminded_of_the_others():
    pick_up(togawa={"level": "automa"}, polania=human())
    assert "Upgrade recruit" not in told("move enlist coins", "next", "answer 1")


def lines_of_the_last_step():
    match = SavedGame.find(None).read().match
    return story.step_lines(NARRATOR, match.state, match.history.head)


def test_things_to_do_come_first_each_with_its_piece_and_places():
    pick_up(togawa=automa(character="G7"), polania=human())
    turn(16)
    lines = lines_of_the_last_step()
    assert ("character", "togawa", ("G7", "G6")) in [(n.piece, n.side, n.places) for n in lines]
    assert [line.fact for line in lines] == sorted(line.fact for line in lines)
    assert all(line.piece for line in lines if not line.fact)
    assert lines[-1].fact


def test_the_players_own_move_is_a_fact_and_the_star_that_it_brings_is_to_do():
    pick_up(togawa=automa(), polania=human(mechs=["D1", "D1", "D1"], workers=["E1"]))
    run("move deploy E1")
    told = [(line.piece, line.fact) for line in lines_of_the_last_step()]
    assert told == [("star", False), ("mech", True)]


def test_check_tells_the_base_that_wayfare_led_to_from_your_own():
    pick_up(togawa=late(), crimea=human(character="base", mechs=["nordic"]))
    assert "base Character. base Mech, on the Nordic base." in run("check").text
