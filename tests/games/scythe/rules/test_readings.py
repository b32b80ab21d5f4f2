"""The open points that a player can decide, and how `why` names them."""

import pytest

from tests.games.scythe.support import automa, human, moves, pick_up, position, reasons, turn
from tests.support import of_type, run


def named(reading):
    return [reason["about"][reading] for reason in reasons() if reading in reason["about"]]


@pytest.mark.parametrize(("choice", "move"), [("stay", "mech E4 E4"), ("next", "worker D6 D5")])
def test_o2_staying_in_place(choice, move):
    rusviet = automa(mechs=["E4"], workers=["D6"])
    pick_up("--reading", f"O2={choice}", rusviet=rusviet, polania=human(character="F4"))
    assert moves(turn(10))[0].split()[:2] == move.split()[:2]
    assert named("O2") == [choice]


def test_a_reading_that_decided_nothing_is_not_named():
    pick_up("--reading", "O2=next", rusviet=automa(workers=["D6"]), polania=human())
    turn(3)
    assert named("O2") == []


def test_s61_the_marker_breaks_ties_and_travels_two_bases_at_a_time():
    seats = {"nordic": automa(character="E4"), "polania": human(workers=["D3", "F4"])}
    chosen = []
    for marker in ("albion", "crimea"):
        pick_up("--reading", "S61=marker", **seats, marker=marker)
        chosen.append((moves(turn(19, "equal")), position()["marker"]))
    assert chosen == [(["character E4 D3"], "rusviet"), (["character E4 F4"], "polania")]
    assert named("S61") == ["marker"]


def test_s61_a_tie_that_is_left_moves_the_marker_on_and_asks_again():
    """C4 and D2 are both three steps from Albion's base, and C4 is nearer to Rusviet's."""
    seats = {"saxony": automa(character="D3"), "polania": human(workers=["C4", "D2"])}
    pick_up("--reading", "S61=marker", **seats)
    events = turn(19, "equal")
    assert moves(events) == ["character D3 C4"]
    assert [event["base"] for event in of_type(events, "marker_moved")] == ["crimea"]


def test_s61_reading_order_is_named_where_several_automas_play():
    seats = {"nordic": automa(character="E4"), "polania": human(workers=["D3", "F4"])}
    pick_up(**seats, saxony=automa())
    turn(19, "equal")
    assert named("S61") == ["reading-order"]


def test_o1_is_remembered_and_is_only_for_ultimaszyna():
    run("new scythe --me polania --automa togawa --reading O1=extras")
    assert not position()["extras"]
    pick_up(rusviet=automa(level="ultimaszyna", mechs=["base"], workers=["D6"]), polania=human())
    assert len(moves(turn(10))) == 2
    assert named("O1") == ["extras"]
