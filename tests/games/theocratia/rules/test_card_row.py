"""The card row and the dice."""

import pytest

from gameai.events import theocratia as ev
from gameai.events.refusal import Ambiguous, Unreadable
from gameai.games.theocratia.rules import cards, dice
from tests.games.theocratia.support import asked, every, only, refusing, table, turn

WAR, PYRAMID = "left 3 war 2", "right 3 pyramid 1"


@pytest.mark.parametrize("text", ["left 3 house 2", "l3h2", "L 3, House, 2", "<3 build house 2"])
def test_t1_a_face_is_one_short_line(text):
    assert cards.read_face(4, text) == ev.Card(4, "left", 3, "house", 2)


@pytest.mark.parametrize("action", ev.ACTIONS)
def test_t2_each_action_can_be_typed_by_its_first_two_letters(action):
    assert cards.read_face(1, f"r6{action[:2]}1").action == action


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("l3f2", Ambiguous), ("l7h2", Unreadable), ("l3h", Unreadable), ("up 3 war 1", Unreadable)],
)
def test_t1_a_face_that_cannot_be_is_refused(text, refusal):
    with pytest.raises(refusal):
        cards.read_face(1, text)


@pytest.mark.parametrize(
    ("drawn", "played", "row"),
    [(12, 4, {"left": 12, "right": 9}), (7, 9, {"left": 7, "right": 4})],
)
def test_t12_t13_the_arrow_picks_the_card_and_the_rest_slide(drawn, played, row):
    state = table({7: "right 1 first 0"})
    state.position.slots = {"left": 4, "right": 9}
    assert only(turn(state, drawn, "nobody"), ev.CardPlayed).card == played
    assert (state.position.slots, state.position.gone) == (row, [played])


def test_t16_an_unplayable_card_is_set_aside_and_costs_no_die_or_worship():
    state = table({4: WAR}, "t3 m1")
    state.position.slots = {"left": 4, "right": 9}
    played = turn(state, 12, 0, 7, "nobody")
    assert only(played, ev.CardSetAside) == ev.CardSetAside(4, "left", "turquoise", "garrison")
    assert only(played, ev.CardPlayed).card == 12
    assert state.position.slots == {"left": 7, "right": 9}
    assert (state.position.dice, state.position.priests["turquoise"]) == (["t3"], 0)


def test_t16_a_chain_does_not_ask_the_same_thing_twice():
    played = turn(table({1: WAR, 3: WAR}), 3, 0, 4, 5, "nobody")
    assert [event.card for event in every(played, ev.CardSetAside)] == [1, 3]
    assert asked(played).count("garrison") == 1


@pytest.mark.parametrize(
    ("first", "second", "questions"),
    [
        ("factory", "house", ["upgrade", "site", "transform"]),
        ("factory", "barracks", ["upgrade", "site", "transform"]),
        ("pyramid", "factory", ["upgrade", "site", "transform"]),
        ("house", "factory", ["site", "transform", "card", "upgrade"]),
        ("factory", "pyramid", ["upgrade", "site", "transform", "card", "upgrade"]),
    ],
)
def test_t16_a_second_building_is_asked_about_only_if_it_could_fit(first, second, questions):
    state = table({1: f"left 3 {first} 1", 3: f"left 3 {second} 1"})
    answers = [4 if question == "card" else "no" for question in questions]
    played = turn(state, 3, *answers, *[4] * ("card" not in questions))
    assert [event.card for event in every(played, ev.CardSetAside)] == [1, 3]


@pytest.mark.parametrize(("humans", "built", "replaced"), [(1, 2, 0), (1, 3, 1), (2, 2, 1)])
def test_t15_past_the_limit_a_pyramid_card_is_replaced_and_its_arrow_ignored(
    humans, built, replaced
):
    state = table({3: PYRAMID}, humans=humans)
    state.position.pyramids |= {"magenta": built - 1, "pink": 1}
    played = turn(state, 3, *[4] * replaced, "nobody")
    assert len(every(played, ev.CardReplaced)) == replaced
    assert only(played, ev.CardPlayed).card == (1 if replaced else 2)


def test_t15_a_pyramid_card_in_the_row_falls_under_t16():
    state = table(PYRAMID)
    state.position.pyramids |= {"magenta": 2, "pink": 1}
    assert only(turn(state, 3, 4, "nobody"), ev.CardSetAside).obstacle == "limit"


def test_t17_cards_set_aside_are_shuffled_once_a_turn_and_then_it_passes():
    state = table(dict.fromkeys(range(1, 15), WAR))
    state.position.gone = list(range(4, 15))
    played = turn(state, 3, 0, 1)
    assert only(played, ev.DeckShuffled) == ev.DeckShuffled("empty", (1,))
    assert played.events[-1] == ev.TurnPassed("ai", "no_card")
    assert (state.position.dice, state.position.turns) == (["t3"], 2)


@pytest.mark.parametrize(("faces", "answers", "card"), [({}, [], 1), ({1: WAR}, [0], 2)])
def test_t17_with_no_card_to_reveal_it_plays_the_left_else_the_right(faces, answers, card):
    state = table(faces)
    state.position.gone = list(range(3, 15))
    assert only(turn(state, *answers, "nobody"), ev.CardPlayed).card == card


def test_t17_an_empty_slot_is_filled_first():
    state = table({})
    state.position.slots = {"right": 2}
    played = turn(state, 5, 6, "nobody")
    assert [event.slot for event in every(played, ev.CardRevealed)] == ["left", "free"]


def test_t17_with_no_die_it_passes():
    assert turn(table({}, dice="")).events == [ev.TurnPassed("ai", "no_die")]


@pytest.mark.parametrize(
    ("card", "code"), [(1, "card_is_in_row"), (5, "card_is_gone"), (20, "deck_is_whole")]
)
def test_a_card_that_is_not_in_the_deck_is_refused(card, code):
    state = table({})
    state.position.gone = [5]
    with refusing(code):
        turn(state, card)


@pytest.mark.parametrize(
    ("in_table", "arrow", "die", "turned_to"),
    [
        pytest.param("m3 t3 v3 p5", "right", "v3", None, id="T18"),
        pytest.param("m3 t3 v3 p6", "left", "m3", None, id="T18 from the left"),
        pytest.param("m2 t4 v6 p6", "left", "v6", 3, id="T19"),
        pytest.param("m2 t4 v4 p1", "right", "v4", 3, id="T20 the higher"),
        pytest.param("m1 t2 p5", "left", "t2", 3, id="T20 the nearest"),
    ],
)
def test_t18_t19_t20_the_die(in_table, arrow, die, turned_to):
    taken = only(turn(table(f"{arrow} 3 first 0", in_table), 3, "nobody"), ev.DieTaken)
    assert (taken.by, taken.die, taken.turned_to) == ("ai", die, turned_to)


def test_t18_of_two_like_dice_it_takes_the_one_on_the_arrows_side():
    state = table("right 3 first 0", "m3 t3 m3")
    assert only(turn(state, 3, "nobody"), ev.DieTaken).side == "right"
    assert state.position.dice == ["m3", "t3"]


def test_t21_t22_t23_the_die_joins_its_row_however_full_and_that_priest_moves():
    state = table("left 3 first 2", "v6")
    state.position.rows["violet"] = [1, 2, 3]
    turn(state, 3, "nobody")
    assert state.position.rows["violet"] == [1, 2, 3, 3]
    assert state.position.priests == {"magenta": 0, "turquoise": 0, "violet": 2, "pink": 0}


@pytest.mark.parametrize("text", ["m3 t3 v5", "m3t3v5", "M3, T3; V5", "magenta 3 t 3 violet5"])
def test_a_roll_is_read_with_or_without_spaces(text):
    assert dice.read_all(text) == ["m3", "t3", "v5"]


@pytest.mark.parametrize("text", ["m7", "x3", "m", "3", "m33", "m3 " * 61])
def test_what_is_no_roll_is_refused(text):
    with pytest.raises(Unreadable):
        dice.read_all(text)


def test_the_card_and_the_die_can_be_overruled():
    played = turn(table({}, "m1 v4"), 3, "nobody", card="right", die="v4")
    assert only(played, ev.CardPlayed).card == 2
    assert (only(played, ev.DieTaken).die, only(played, ev.DieTaken).turned_to) == ("v4", 1)
