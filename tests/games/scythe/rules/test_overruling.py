"""The Automa's move as the player rules it."""

import pytest

from tests.games.scythe.support import (
    automa,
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


@pytest.fixture(autouse=True)
def _table():
    togawa = automa(character="E5", workers=["G6", "G7"])
    pick_up(
        togawa=togawa, albion=human(character="D5", workers=["B1", "B2"]), traps={"G6": "armed"}
    )


def test_an_overruled_turn_keeps_its_card_and_has_its_follow_ups():
    assert moves(turn(13)) == ["character E5 E4"]
    played = position()
    output = data("overrule E6")
    assert (moves(output["events"]), output["question"]) == (["character E5 E6"], None)
    assert position()["traps"] == {"E6": "armed", "G6": "armed"}
    assert (pieces("togawa")["factory_card"], pieces("togawa")["coins"]) == (False, 6)
    run("undo")
    assert position() == played


@pytest.mark.parametrize(
    ("ruling", "expected"),
    [("worker h5", ["worker G7 H5"]), ("G6 G5", ["worker G6 G5"]), ("NONE", [])],
)
def test_forms_of_a_ruling(ruling, expected):
    turn(13)
    assert moves(data("overrule", ruling)["events"]) == expected


def test_a_ruling_can_start_a_combat_or_call_one_off():
    pick_up(togawa=late(character="E5", power=7), albion=human(character="D5"))
    assert question("next", 14)["id"] == "commit"
    assert data("overrule F6")["question"] is None
    output = data("overrule D5")
    assert of_type(output["events"], "combat_began")
    assert output["question"]["id"] == "commit"


@pytest.mark.parametrize(
    ("ruling", "code"),
    [
        ("G7 G6", "one_of_a_kind"),
        ("worker B1", "site_is_held"),
        ("mech E4", "none_to_move"),
        ("mech G7 G5", "none_was_there"),
        ("worker", "misshapen_ruling"),
    ],
)
def test_impossible_rulings_are_refused(ruling, code):
    turn(13)
    assert refused("overrule", ruling).code == f"scythe.{code}"


def test_a_correction_inside_the_turn_outlasts_a_ruling_unless_that_changes_the_same_thing():
    pick_up(togawa=late(character="E5", power=7), albion=human(character="D5"))
    assert question("next", 14)["id"] == "commit"
    run("fix albion stars 2")
    run("fix togawa tracker 11")  # the turn that has no combat moves it on at once
    output = data("overrule F6")
    assert pieces("albion")["stars"] == 2
    assert len(output["warnings"]) == 1
    assert "togawa tracker 11" in str(output["warnings"])
    assert data("audit")["passed"]
