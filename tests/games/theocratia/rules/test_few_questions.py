"""With few questions: the ladders, what the log holds, and "can't be done"."""

import random

import pytest
from hypothesis import given
from msgspec.structs import replace

from gameai.events import MoveEntered, TurnRequested
from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.rules.building import UPGRADES
from gameai.games.theocratia.rules.land import WARRIORS
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.rules.match import Match
from gameai.rules.rulings import may_object, overruling
from tests.games.theocratia.rules.test_games import games
from tests.games.theocratia.support import asked, enter, every, only, refusing, ring, table, turn

FEW = {"questions": "few"}
TOKENS = 2  # as in `games`


class Cardboard:
    """A made-up table, which is the same whichever way gameai asks about it."""

    def __init__(self, seed):
        self.seed, self.transformed_in = seed, set()

    def pick(self, options, *topic):
        return random.Random(f"{self.seed} {topic}").choice(list(options))

    def has(self, thing, where):
        return self.pick((True, False), thing, where)

    def garrison(self, where):
        return self.pick(range(5), "garrison", where)

    def in_supply(self, building, where):
        return self.pick((True, True, True, False), "supply", building, where)

    def upgrade(self, building, where):
        return next((old for old in UPGRADES[building] if self.has(old, where)), None)

    def target(self, kinds, where):
        return next((k for k in kinds if k != "none" and self.has(WARRIORS[k], where)), "none")

    def follow_the_ladder(self, event, turn):
        """As the player would. Whether any step applies."""
        where = turn, event.civilization
        if isinstance(event, ev.WarOrdered):
            return any(self.has(cost, where) for cost in (1, 2, 3) if cost <= self.garrison(where))
        if not self.in_supply(event.building, where):
            return False
        if self.upgrade(event.building, where) or self.has("site", where):
            return True
        if len(self.transformed_in - {turn}) < TOKENS and self.has("transform", where):
            self.transformed_in.add(turn)
            return True
        return False

    def answer(self, match):
        question, state = match.question, match.state
        about, position = question.about, state.position
        where = match.history.head.turn, about.get("civilization")
        if "out" in question.choices and not self.in_supply(about["action"], where):
            return "out"
        match question.id:
            case "upgrade":
                old = self.upgrade(about["action"], where) or "no"
                return old if old in question.choices else "yes"
            case "site" | "transform" | "target":
                thing = int(about["warriors"]) if "warriors" in about else question.id
                return "yes" if self.has(thing, where) else "no"
            case "first_target":
                return self.target(question.choices, where)
            case "garrison":
                return str(self.garrison(where))
            case "festival" | "size":
                size = self.pick(range(8), "size", where)
                return f"{size} 2" if question.id == "festival" else str(size)
            case "dice":
                return " ".join(self.pick(ev.DICE, position.round, n) for n in range(9))
        moment = question.id, position.round, position.turns, state.draws
        return self.pick(question.choices, moment) if question.choices else question.example


def play(game, questions):
    """The position after each of the AI's turns."""
    options = game.options | {"questions": questions, "map": None}
    match = Match.start(RULES, replace(game, options=options), "")
    cardboard, positions = Cardboard(game.seed), []
    while not match.state.over:
        match.play(TurnRequested(), "")
        while True:
            head = match.history.head
            ordered = every(head, ev.ActionOrdered)
            if ordered and not cardboard.follow_the_ladder(ordered[0], head.turn):
                assert may_object(match)
                match.play(overruling(match, "cannot"), "")
            elif match.question:
                match.play(match.answer(cardboard.answer(match)), "")
            else:
                break
        positions.append(replace(match.state_after(head).position, transformations=0))
    return positions


@given(games())
def test_both_ways_give_the_same_cards_dice_and_priests_for_the_same_table(game):
    assert play(game, "few") == play(game, "all")


@pytest.mark.parametrize("action", [*ev.BUILDINGS, "war"])
def test_a_building_or_a_war_asks_nothing_and_the_log_assumes_nothing(action):
    state = table(f"left 3 {action} 2", **FEW)
    state.colour = None
    played = turn(state, 3)
    assert asked(played) == ["card"]
    assert only(played, ev.ActionOrdered).hex is None
    assert not every(played, ev.BuildingPlaced | ev.HexTransformed | ev.WarWaged)
    assert state.position.priests["turquoise"] == 2
    assert state.transformations is None


@pytest.mark.parametrize("grid", [None, ring("red")])
def test_a_festival_asks_only_its_size(grid):
    played = turn(table("left 3 festival 0", grid=grid, **FEW), 3, 5)
    assert asked(played) == ["card", "size"]
    assert only(played, ev.FestivalOrdered) == ev.FestivalOrdered("turquoise", 5)
    assert not every(played, ev.FestivalHeld)
    assert played.state.position.priests["turquoise"] == 5


def test_with_a_map_every_hex_is_still_named():
    land = ring("red", "plains+m")
    assert only(turn(table("left 3 house 1", grid=land, **FEW), 3), ev.BuildingPlaced).hex == "A3"
    assert only(turn(table("left 3 war 1", grid=land, **FEW), 3, 1), ev.WarWaged).hex == "B3"


def test_t16_what_cannot_be_done_is_discarded_and_so_is_its_like_in_that_turn():
    faces = {1: "left 3 war 2", 3: "left 3 war 1", 4: "left 3 house 1"}
    played = turn(table(faces, **FEW), 3, 4, 5, cannot="war turquoise")
    assert [event.card for event in every(played, ev.CardSetAside)] == [1, 3]
    assert only(played, ev.CardPlayed).card == 4
    assert played.state.position.priests["turquoise"] == 1
    assert RULES.objection(played.events) == "war turquoise house turquoise"
    assert not played.cautions


def test_an_objection_that_the_turn_does_not_come_to_is_pointed_out():
    played = turn(table("left 3 war 2", **FEW), 3, cannot="war pink")
    assert [caution.code for caution in played.cautions] == ["theocratia.objection_is_idle"]


@pytest.mark.parametrize("ruling", ["war", "festival pink", "pink war"])
def test_an_objection_is_an_action_and_a_civilization(ruling):
    with refusing("not_an_objection"):
        turn(table("left 3 war 2", **FEW), cannot=ruling)


def at_the_end_of_round(number, **options):
    state = table({}, **options)
    state.position.round, state.position.turns = number, seats.turns_in_round(state)
    return state


@pytest.mark.parametrize(
    ("line", "blank", "then"),
    [
        ("pink", "pink", "dice"),
        ("T", "turquoise", "dice"),
        ("blank none", None, "dice"),
        ("none", None, "dice"),
        ("v m1 t2 v2 p3 t4 m5", "violet", "card"),
    ],
)
def test_the_blank_card_and_the_next_roll_need_no_next_before_them(line, blank, then):
    played = enter(at_the_end_of_round(1, **FEW), MoveEntered(line))
    assert only(played, ev.DevelopmentHeld).blank == blank
    assert asked(played) == [then]
    assert sum(played.state.position.priests.values()) == (3 if blank else 4)


def test_a_change_to_the_map_after_a_round_is_no_blank_card():
    played = enter(at_the_end_of_round(1, grid=ring("red")), MoveEntered("pink house a3"))
    assert only(played, ev.HexChanged).now == ev.Hex("red", "house", "pink")
    assert not every(played, ev.DevelopmentHeld)


def test_there_is_no_development_within_a_round_and_no_roll_after_the_last():
    with refusing("no_development"):
        enter(table({}), MoveEntered("blank pink"))
    with refusing("no_development"):
        enter(at_the_end_of_round(4), MoveEntered("blank pink m1 t2 v2 p3 t4 m5"))
    assert enter(at_the_end_of_round(4), MoveEntered("pink")).state.over


@pytest.mark.parametrize("line", ["3 right 4 war 2", "3r4w2", "3: > 4 war 2"])
def test_a_new_cards_number_and_face_are_one_answer(line):
    state = table({}, **FEW)
    del state.faces[3]
    played = turn(state, line, "nobody")
    assert asked(played) == ["card", "end_card"]
    assert only(played, ev.FaceLearnt).face == ev.Card(3, "right", 4, "war", 2)


def test_a_known_card_may_be_given_its_face_again_but_no_other():
    faces = {3: "left 5 festival 2"}
    assert not every(turn(table(faces), "3 l5fe"), ev.FaceLearnt)
    with refusing("face_differs") as caught:
        turn(table(faces), "3 r5fe")
    assert caught.value.step.arguments[:3] == ("card", "3", "right")


def likely(state, *answers):
    played = turn(state, *answers)
    return RULES.fits(played.state, played.events[-1]).usual


@pytest.mark.parametrize(
    ("action", "built", "offered"),
    [
        ("factory", [], "no"),
        ("factory", [("house", None)], "yes"),
        ("factory", [("house", None), ("barracks", "house")], "no"),
        ("factory", [("house", None), ("barracks", None)], "no"),  # so that house was gone
        ("pyramid", [("house", None), ("house", None), ("factory", "house")], "factory"),
        ("pyramid", [("barracks", None), ("house", None), ("pyramid", "barracks")], "house"),
    ],
)
def test_with_all_questions_what_the_ai_built_earlier_is_offered(action, built, offered):
    state = table(f"left 3 {action} 1")
    for building, old in built:
        RULES.projection.apply(state, ev.BuildingPlaced("turquoise", "left", None, building, old))
    RULES.projection.apply(state, ev.BuildingPlaced("pink", "left", None, "house"))
    assert likely(state, 3) == offered
