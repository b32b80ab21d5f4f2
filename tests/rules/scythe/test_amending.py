"""Corrections and overruled moves."""

import pytest

from tests.scythe_support import (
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


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        ("workers b3 B3 base", "albion workers", ["B3", "B3", "base"]),
        ("worker b1 to c2", "albion workers", ["B2", "C2"]),
        ("worker b1 mat", "albion workers", ["B2"]),
        ("togawa mech mat base", "togawa mechs", ["base"]),
        ("togawa character mat", "togawa character", "mat"),
        ("character factory", "albion character", "E4"),
        ("structures mine b1 b2", "albion structure_kinds", {"B1": "mine"}),
        ("ability yes", "albion abilities", ["sword"]),
        ("power 16", "togawa power", 16),
        ("combat cards 5", "togawa combat_cards", 5),
        ("tracker 12", "togawa tracker", 12),
        ("level ultimaszyna", "togawa level", "ultimaszyna"),
        ("discards 3 7", "togawa discards", [3, 7]),
        ("last card 7", "togawa last_card", 7),
        ("albion stars 3", "albion stars", 3),
        ("togawa factory card yes", "togawa factory_card", True),
        ("encounters c2", "encounters", ["C2"]),
        ("structure b1 yes", "albion structures", ["B1"]),
        ("flag c2 yes", "flags", ["C2"]),
        ("flags b3", "flags", ["B3"]),
        ("trap g6 disarmed coins", "trap_penalties", {"G6": "coins"}),
        ("trap g6 none", "traps", {}),
    ],
)
def test_anything_tracked_can_be_corrected_and_undone(text, path, value):
    before = position()
    after = data("fix", text)["state"]["position"]
    *faction, field = path.split()
    assert (after["factions"][faction[0]] if faction else after)[field] == value
    run("undo")
    assert position() == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("power 17", "the most is 16"),
        ("stars 2", "Whose stars?"),
        ("albion coins 3", "not tracked"),
        ("workers G6", "two factions"),
        ("togawa workers G6 G6", "at most one on a hex"),
        ("worker C2 B3", "No worker is on C2"),
        ("encounter E4 yes", "not an encounter territory"),
        ("flags G6", "two flags or traps"),
        ("powre 3", "Did you mean power?"),
        ("power", "Name the thing"),
    ],
)
def test_an_impossible_correction_is_refused(text, message):
    assert message in refused("fix", text)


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


def test_impossible_rulings_are_refused():
    assert "Only the opponent's turn" in refused("overrule E4")
    run("next")
    assert "has not chosen a move" in refused("overrule E4")
    run("answer 13")
    assert "worker on G6 already" in refused("overrule G7 G6")
    assert "can't enter B1" in refused("overrule worker B1")
    assert "no mech" in refused("overrule mech E4")
