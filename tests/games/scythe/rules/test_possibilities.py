"""What could be entered, as data."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.human.orders import Placing, Walk, written
from gameai.games.scythe.rules.human.possibilities import Possibilities
from tests.games.scythe.support import automa, human, pick_up
from tests.support import FIXTURES, run


def after(line=""):
    return Possibilities(SavedGame.find(None).read().match.state, line)


def reach(found, unit, place):
    (stack,) = [s for s in found.stacks if (s.unit, s.place) == (unit, place)]
    return stack.near, stack.far


def test_the_first_turn():
    run("new scythe --me polania --automa togawa")
    found = after()
    assert reach(found, "character", "base") == (("D1", "E1"), ())
    assert reach(found, "worker", "D1") == (("E1", "E2"), ())
    assert (found.deploy, found.build, found.produce) == (("D1", "E1"), ("D1", "E1"), {})
    assert (found.token, found.rearm, found.influence) == (None, (), ())


def test_a_line_so_far_counts():
    pick_up(rusviet=automa(), togawa=human(character="H6", mechs=["H6"], workers=["H6", "H6"]))
    found = after("m H5 +2, c G6")
    assert reach(found, "mech", "H5") == ((), ())
    assert "G6" in reach(found, "worker", "H5")[0]
    assert (found.deploy, found.encounter, found.token) == (("H5",), "G6", "G6")


@pytest.mark.parametrize("name", ["scythe-as-togawa", "scythe-against-albion"])
def test_whatever_is_offered_can_be_entered_with_no_warning(name):
    match = SavedGame(FIXTURES / "games" / f"{name}.jsonl").read().match
    for step in match.history.head.path()[:-8:9]:
        state = match.state_after(step)
        found = Possibilities(state)
        orders = [Walk(s.unit, s.place, to) for s in found.stacks for to in (*s.near, *s.far)]
        orders += [Placing("mech", hex) for hex in found.deploy]
        orders += [Placing("worker", hex, count) for hex, count in found.produce.items()]
        orders += [Placing("structure", hex) for hex in found.build]
        for order in orders:
            entered = Possibilities(state, written(standard(), order))
            assert (entered.orders, entered.slips) == ((order,), ())


def test_v14_fenris_is_offered_the_token_under_its_character_and_then_one_on_empty_land():
    pick_up(rusviet=automa(character="E6"), fenris=human(base="polania", character="E4"))
    assert after("c E5").influence == ("E5",)
    second = after("c E5, influence").influence
    assert ("D1" in second, {"E4", "E5", "E6"} & {*second}) == (True, set())
    assert after("c E5, influence, influence D1").influence == ()
