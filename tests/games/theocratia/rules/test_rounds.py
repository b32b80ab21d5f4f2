"""Set-up, the order of turns, the humans' entries, the end and the score."""

import pytest

from gameai.events import CorrectionEntered, GameEnded, GameScored, MoveEntered, ScoreRequested
from gameai.events import theocratia as ev
from gameai.events.refusal import Refusal
from gameai.games.theocratia.rules import map_file, seats
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.rules.match import Match
from tests.games.theocratia.support import (
    BELOW,
    asked,
    enter,
    every,
    only,
    refusing,
    started,
    table,
    turn,
)

ROLL = "m1 t2 v3 p4 m5 t6 v6 p6"
GRID = "- red red\nplains+m turquoise blue+vh red"


def round_played(**options):
    state = table({}, **options)
    state.position.turns = seats.turns_in_round(state)
    return state


def humans_turn(dice="t3 m4", **options):
    state = table({}, dice, **options)
    state.position.turns = 0
    return state


def test_t3_t6_the_first_house_goes_on_the_nearest_own_hex_clockwise():
    land = map_file.parse(f"colours: red blue\n{GRID}{BELOW}")
    game = started(own_deck=True, map=land, colour="red", house="turquoise")
    assert Match.start(RULES, game, "").state.hexes["A3"] == ev.Hex("red", "house", "turquoise")


def test_t3_t6_t10_on_a_map_the_house_waits_for_the_colour_and_then_expansion_is_asked():
    land = map_file.parse(f"colours: red blue\n{GRID}{BELOW}")
    match = Match.start(RULES, started(own_deck=True, map=land, house="turquoise"), "")
    assert match.question is None
    played = turn(match.state, ROLL, "red", "mha2")
    assert asked(played) == ["dice", "colour", "expansion", "card"]
    assert only(played, ev.FirstHousePlaced).hex == "A3"
    assert match.state.hexes["A2"].civilization == "magenta"


@pytest.mark.parametrize(
    ("humans", "rounds", "order"),
    [(1, 4, ["player", "ai"] * 3), (2, 5, ["player_1", "player_2", "ai"] * 2)],
)
def test_t5_t8_t9_the_length_of_a_game_and_the_ai_last_in_round_one(humans, rounds, order):
    state = humans_turn(humans=humans)
    assert (seats.rounds(state), seats.to_come(state)) == (rounds, order)


def test_t8_a_roll_must_have_a_die_for_every_turn():
    with refusing("too_few_dice"):
        turn(round_played(humans=3), "pink", "nobody", "m1 t2 v3 p4 m5 t6 v6")


def test_t9_t29_the_ai_starts_the_round_after_claiming_the_card():
    state = round_played()
    state.position.end_card = "ai"
    turn(state, "pink")
    assert (state.position.round, seats.to_come(state)[:2]) == (2, ["ai", "player"])


@pytest.mark.parametrize(
    ("answer", "order"),
    [("2", ["player_2", "ai", "player_1"]), ("nobody", ["player_1", "player_2", "ai"])],
)
def test_t9_play_goes_round_from_whoever_has_the_token(answer, order):
    state = round_played(humans=2)
    turn(state, "pink", answer)
    assert seats.to_come(state)[:3] == order


def test_t11_t14_the_row_goes_back_into_the_deck_and_is_dealt_left_first():
    state = round_played()
    state.position.gone = [7]
    played = turn(state, "pink", ROLL, 2, 1)
    assert only(played, ev.DeckShuffled).cards == (1, 2)
    assert (state.position.slots, state.position.gone) == ({"left": 2, "right": 1}, [7])


def test_t15_holds_at_the_start_of_a_round():
    state = round_played()
    state.faces[5] = ev.Card(5, "left", 1, "pyramid", 1)
    state.position.pyramids |= {"pink": 2, "violet": 1}
    turn(state, "pink", ROLL, 5, 6, 7)
    assert (state.position.slots, state.position.gone) == ({"left": 6, "right": 7}, [5])


def test_t41_development_pays_one_for_each_civilization_but_the_blank():
    state = round_played()
    turn(state, "turquoise")
    assert list(state.position.priests.values()) == [1, 0, 1, 1]


def test_t40_t41_each_gain_of_a_development_is_settled_by_itself():
    state = round_played(level="hard")
    state.position.priests |= {"magenta": 20, "turquoise": 20, "violet": 3, "pink": 3}
    turn(state, "pink")
    assert list(state.position.priests.values()) == [20, 20, 5, 4]


def test_t8_the_ais_last_turn_runs_on_through_the_humans_to_the_end():
    state = table({}, "m1 t2")
    position = state.position
    position.round, position.turns, position.first_player, position.end_card = 4, 4, "ai", "ai"
    played = turn(state, 3, "t2", "pink")
    assert [event.by for event in every(played, ev.DieTaken)] == ["ai", "player"]
    assert played.events[-1] == GameEnded()


@pytest.mark.parametrize(("worth", "priest"), [("9 7", "pink"), ("7 7", "turquoise")])
def test_t24_t41_of_its_leading_priests_it_gives_up_the_one_worth_less(worth, priest):
    state = table({})
    state.position.priests |= {"turquoise": 5, "pink": 5}
    played = enter(state, ScoreRequested(), 41, worth, 40)
    assert only(played, ev.PriestGivenUp).civilization == priest
    result = only(played, GameScored)
    assert [(s.seat, s.human, s.total) for s in result.sheets] == [
        ("player", True, 41),
        ("ai", False, 40),
    ]
    assert result.winners == ("player",)


@pytest.mark.parametrize(("answer", "winners"), [("ai", ("ai",)), ("shared", ("player", "ai"))])
def test_t41_a_lone_leader_needs_no_choice_and_a_tie_goes_by_the_base_rules(answer, winners):
    state = table({})
    state.position.priests["pink"] = 5
    assert only(enter(state, ScoreRequested(), 40, 40, answer), GameScored).winners == winners


def test_a_take_asks_which_of_two_like_dice_only_if_that_can_change_the_ais_pick():
    assert not asked(enter(humans_turn("m3 t4 m3"), MoveEntered("m3")))
    state = humans_turn("m3 t3 m3")
    enter(state, MoveEntered("m3"), "right")
    assert state.position.dice == ["m3", "t3"]


@pytest.mark.parametrize(
    ("line", "name", "hex"),
    [
        ("t3 ha2", "A2", ("red", "house", "turquoise")),
        ("t3+ha2", "A2", ("blue", "house", "turquoise")),
        ("T3, transform violet factory on A2", "A2", ("blue", "factory", "violet")),
        ("m4 xb1 ppb1", "B1", ("plains", "pyramid", "pink")),
        ("bb3", "B3", ("blue", "barracks", "violet")),
        ("desert monster b4", "B4", ("desert", "monster", None)),
    ],
)
def test_a_line_carries_the_changes_to_the_map(line, name, hex):
    state = humans_turn(grid=GRID)
    enter(state, MoveEntered(line))
    assert state.hexes[name] == ev.Hex(*hex)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("p6", "no_such_die"),
        ("t3 hz9", "not_a_hex"),
        ("t3 hb2", "fortress_stays"),
        ("t3 xa2", "nothing_to_clear"),
        ("t3 a2", "what_happened"),
        ("t3 house", "no_hex_follows"),
        ("ha2", "whose_building"),
        ("t3 h f a2", "two_changes"),
        ("t3 pa2 pa3 pb4", "none_in_supply"),
        ("t3 worship", "no_civilization_follows"),
    ],
)
def test_a_line_that_cannot_be_is_refused_with_its_cause(line, code):
    with refusing(code):
        enter(humans_turn(grid=GRID), MoveEntered(line))


def test_t9_a_claim_typed_with_the_die_is_not_asked_about_again():
    state = humans_turn()
    enter(state, MoveEntered("t3 first"))
    assert every(turn(state, 3), ev.PowerCardDiscarded)


def test_a_take_out_of_turn_is_refused():
    with refusing("ai_is_due"):
        enter(table({}), MoveEntered("t3"))


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("dice v1 p2", "dice", ["v1", "p2"]),
        ("row 2 9", "slots", {"left": 2, "right": 9}),
        ("gone 1 5", "slots", {"right": 2}),
        ("aside 6", "aside", [6]),
        ("priest v 6", "priests", {"magenta": 0, "turquoise": 0, "violet": 6, "pink": 0}),
        ("pyramids pink 1", "pyramids", {"magenta": 0, "turquoise": 0, "violet": 0, "pink": 1}),
        ("first player ai", "first_player", "ai"),
        ("end_card me", "end_card", "player"),
        ("transformations 3", "transformations", 3),
        ("round 3", "round", 3),
        ("turns 4", "turns", 4),
    ],
)
def test_a_correction_sets_what_is_tracked(line, field, value):
    state = table({})
    enter(state, CorrectionEntered(line))
    assert getattr(state.position, field) == value


def test_faces_facts_and_hexes_can_be_corrected():
    state = table({}, grid=GRID)
    for line in ("card 2 r6w3", "track 12", "colour orange", "players white", "hex blue mf a2"):
        enter(state, CorrectionEntered(line))
    assert state.faces[2] == ev.Card(2, "right", 6, "war", 3)
    assert (state.facts["track"], state.colour, state.players) == (12, "orange", ("white",))
    assert state.hexes["A2"] == ev.Hex("blue", "factory", "magenta")


@pytest.mark.parametrize(
    "line", ["priest", "priest v", "priest v 21", "row 1", "row 1 1", "gone 20", "hex xa1", "x y"]
)
def test_a_correction_that_cannot_be_is_refused(line):
    with pytest.raises(Refusal):
        enter(table({}), CorrectionEntered(line))
