"""Where a beaten human's units go (S44, S46)."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.games.scythe.rules.questions import Retreat
from gameai.games.scythe.rules.rulebook import RULES
from tests.games.scythe.support import automa, human, pick_up, pieces, question
from tests.support import data, of_type, refused, run


def beaten(faction="nordic", character="base", **more):
    """Two mechs and two workers lose on the Factory, which touches the lakes D4, E3 and F5."""
    rusviet = automa(tracker=6, character="E5", power=9, combat_cards=0)
    loser = human(character=character, mechs=["E4", "E4"], workers=["E4", "E4"])
    pick_up(rusviet=rusviet, **{faction: loser}, **more)
    return question("next", 17, 0, 6)


def places():
    nordic = pieces("nordic")
    return " ".join([nordic["character"], *nordic["mechs"], "/", *nordic["workers"]])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("D4", "D4 D4 D4 / D4 D4"),
        ("base", "base base base / base base"),
        ("d4 +1", "D4 D4 D4 / D4 base"),
        ("d4+0", "D4 D4 D4 / base base"),
        ("mech D4 +2", "base D4 base / D4 D4"),
        ("m d4 +1, m f5+, c to e3", "E3 D4 F5 / D4 F5"),
        ("character D4", "D4 base base / base base"),
    ],
)
def test_s46_each_combat_unit_retreats_for_itself_and_a_mech_carries_workers(answer, expected):
    assert beaten(character="E4")["choices"] == ["base", "D4", "E3", "F5"]
    run("answer", answer)
    assert places() == expected
    assert data("audit")["passed"]


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("worker D4", "scythe.workers_need_a_mech"),
        ("character D4 +1", "scythe.workers_need_a_mech"),
        ("mech D4 +3", "not_in_range"),
        ("m d4, m d4, m d4", "scythe.not_in_combat"),
        ("m d4, c", "scythe.no_retreat"),
        ("C3", "not_a_choice"),
        (",", "scythe.no_retreat"),
    ],
)
def test_a_retreat_that_cannot_be_is_refused(answer, code):
    beaten(character="E4")
    assert refused("answer", answer).code == code


def test_s46_workers_without_a_mech_go_home():
    nordic = human(character="E4", mechs=["B4"], workers=["E4"])
    pick_up(rusviet=automa(character="E5", power=9, combat_cards=0), nordic=nordic)
    question("next", 17, 0, 6, "D4")
    assert places() == "D4 B4 / base"


def test_s46_a_lake_that_an_enemy_holds_is_no_refuge_and_a_trap_there_springs():
    asked = beaten(togawa=automa(workers=["D4"]), traps={"F5": "armed"}, to_move="rusviet")
    assert asked["choices"] == ["base", "E3", "F5"]
    assert question("answer F5")["id"] == "trap"


def test_s44_anyone_else_goes_to_the_base_unasked():
    assert beaten("polania") is None
    assert pieces("polania")["mechs"] == ["base", "base"]


def test_the_question_says_who_is_to_retreat():
    beaten()
    match = SavedGame.find().read().match
    assert RULES.fits(match.state, match.question) == Retreat(
        ("mech", "mech"), 2, ("D4", "E3", "F5")
    )


def test_under_the_first_rules_the_workers_went_home():
    beaten()
    match = SavedGame.find().read().match
    old = match.rerun(match.history.head, "D4", version=1).segments[-1]
    assert [(event.units, event.to) for event in old[:2]] == [
        (("mech", "mech"), "D4"),
        (("worker", "worker"), "base"),
    ]
    assert len(of_type(data("answer D4")["events"], "units_retreated")) == 1
