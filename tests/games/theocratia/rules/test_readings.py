"""The open readings, the human's die, and what version 1 did otherwise."""

import pytest

from gameai.events import MoveEntered, TurnRequested
from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import possibilities
from gameai.games.theocratia.rules.rulebook import RULES
from tests.games.theocratia.support import asked, enter, every, only, refusing, ring, table, turn

WAR, FESTIVAL = "right 3 war 1", "right 3 festival 9"


def decided(played):
    about = {key: value for reason in played.reasons for key, value in reason.about.items()}
    return {id: about[id] for id in ev.READINGS if id in about}


@pytest.mark.parametrize(("reading", "hex"), [("cost", "B3"), ("ground", "A3")])
def test_t33_the_costliest_target_or_the_kind_of_hex_comes_first(reading, hex):
    played = turn(table(WAR, grid=ring("plains+m", "blue+mh"), readings={"T33": reading}), 3, 2)
    assert (only(played, ev.WarWaged).hex, decided(played)) == (hex, {"T33": reading})


def test_a_reading_that_makes_no_difference_is_not_named():
    assert decided(turn(table(WAR, grid=ring("blue+m", "plains+mh")), 3, 2)) == {}


def test_t33_by_the_ground_with_no_map_one_question_settles_it():
    played = turn(table(WAR, readings={"T33": "ground"}), 3, 2, "monster")
    assert every(played, ev.WarWaged)[0].warriors == 1
    assert asked(played) == ["card", "garrison", "first_target"]


@pytest.mark.parametrize(
    ("reading", "own", "answers", "hex", "named"),
    [
        ("others", {}, ["white"], "B4", {"T35": "others"}),
        ("printed", {}, [], "A3", {"T35": "printed"}),
        ("printed", {"w": "blue+th", "sw": "white+th"}, ["white"], "B4", {}),
    ],
)
def test_t35_whose_buildings_let_worship_decide(reading, own, answers, hex, named):
    grid = ring("blue+mh", far="white+vh", **own)
    played = turn(table(WAR, grid=grid, humans=2, readings={"T35": reading}), 3, 2, *answers)
    assert (only(played, ev.WarWaged).hex, decided(played)) == (hex, named)


@pytest.mark.parametrize(
    ("reading", "start", "other", "named"),
    [("spare", 18, 1, {"T40": "spare"}), ("last", 18, 0, {"T40": "last"}), ("last", 20, 1, {})],
)
def test_t40_points_to_spare_or_only_a_priest_on_the_last_space(reading, start, other, named):
    state = table("left 3 first 3", "m3", level="hard", readings={"T40": reading})
    state.position.priests["magenta"] = start
    played = turn(state, 3, "nobody")
    assert (state.position.priests["turquoise"], decided(played)) == (other, named)


def humans_turn(**options):
    state = table({}, "p3 t4 m5", grid=ring("blue", "plains"), **options)
    state.position.turns = 0
    return state


@pytest.mark.parametrize(
    "line", ["p3 magenta", "p3>m", "p3 > mag", "p3->m", "p3 m", "P3 Magenta f"]
)
def test_t42_a_human_may_give_a_die_to_any_civilization(line):
    state = humans_turn()
    taken = only(enter(state, MoveEntered(line)), ev.DieTaken)
    assert (taken.civilization, taken.acting) == ("pink", "magenta")
    assert (state.position.rows["magenta"], state.position.rows["pink"]) == ([3], [])


@pytest.mark.parametrize(
    ("line", "row", "owner"),
    [
        ("p3 magenta ha3", "magenta", "magenta"),
        ("p3>m+hb3", "magenta", "magenta"),
        ("p3>m vha3", "magenta", "violet"),
        ("p3 mha3", "pink", "magenta"),
        ("p3 p a3", "pink", "pink"),
    ],
)
def test_t42_that_civilization_acts(line, row, owner):
    played = enter(humans_turn(), MoveEntered(line))
    assert only(played, ev.DieTaken).acting == row
    assert every(played, ev.HexChanged)[-1].now.civilization == owner


@pytest.mark.parametrize("line", ["p3>m t4 violet", "p3 magenta t4>v"])
def test_t42_several_humans_in_one_line(line):
    played = enter(humans_turn(humans=2), MoveEntered(line))
    assert [taken.acting for taken in every(played, ev.DieTaken)] == ["magenta", "violet"]


def test_every_change_that_is_suggested_is_accepted():
    state = humans_turn()
    state.hexes["B3"] = ev.Hex("blue", "house", "turquoise")
    state.hexes["B1"], state.hexes["A2"] = ev.Hex("plains"), ev.Hex("desert", "monster")
    due, suggested = possibilities.human_turn(state), {}
    for what in (*ev.BUILDINGS, "transform", "clear", "monster"):
        for name in possibilities.likely_hexes(state, due.seat, "turquoise", what):
            after = possibilities.preview(state, f"{due.dice[0]}>t {what} {name}")
            assert after.hexes[name] != state.hexes[name]
            suggested.setdefault(name, []).append(what)
    upgrades = ["factory", "barracks", "pyramid"]
    assert suggested == {"A3": ["house"], "B3": upgrades, "B1": ["transform"], "A2": ["clear"]}


def test_t42_the_row_must_be_a_civilizations():
    with refusing("not_a_civilization"):
        enter(humans_turn(), MoveEntered("p3>blue"))


@pytest.mark.parametrize(("line", "row"), [("p3 magenta ha3", "pink"), ("p3>m ha3", "magenta")])
def test_version_1_reads_the_lines_that_it_accepted_as_it_did(line, row):
    played = RULES.table(humans_turn(), MoveEntered(line), 1, version=1).play()
    assert only(played, ev.DieTaken).acting == row


@pytest.mark.parametrize(("version", "spent"), [(1, {"ai": 2}), (2, {"green": 2})])
def test_t38_version_1_spent_the_ais_own_crystals_first(version, spent):
    answers = ["3", "4 2", "a2 g2 p3"]
    played = RULES.table(table(FESTIVAL, humans=2), TurnRequested(), 1, answers, version).play()
    assert only(played, ev.FestivalHeld).spent == spent


@pytest.mark.parametrize(
    ("face", "answers", "usual"),
    [(FESTIVAL, ["5 3", "none"], "5 3"), ("right 3 house 1", ["no", "yes"], "no")],
)
def test_a_fact_that_seldom_changes_offers_its_last_answer(face, answers, usual):
    state = table({1: face, 2: face, 4: face}, "t3 t3")
    question = turn(table(face), 3).events[-1]
    assert RULES.fits(state, question).usual is None
    turn(state, 3, *answers)
    assert RULES.fits(state, question).usual == usual


def test_version_1_asked_which_die_before_it_refused_the_rest_of_the_line():
    def play(version):
        state = humans_turn()
        state.position.dice = ["t3", "m3", "t3"]
        return RULES.table(state, MoveEntered("t3 xa3"), 1, version=version).play()

    assert asked(play(1)) == ["which_die"]
    with refusing("nothing_to_clear"):
        play(2)
