"""The seven actions. In each grid, rows B and D lie half a hex to the right."""

import pytest

from gameai.events import MoveEntered
from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, Unreadable
from gameai.games.theocratia.rules import festival
from tests.games.theocratia.support import asked, enter, every, only, ring, table, turn

HOUSE, WAR, FESTIVAL = "right 3 house 1", "right 3 war 1", "right 3 festival 9"
PYRAMID = "right 3 pyramid 1"


def built(face, grid, **options):
    return only(turn(table(face, grid=grid, **options), 3), ev.BuildingPlaced)


def obstacle(state, *answers):
    return only(turn(state, 3, *answers), ev.CardSetAside).obstacle


def test_t29_it_claims_the_end_of_round_card_if_that_is_free():
    state = table({})
    assert only(turn(state, 3, "nobody"), ev.EndCardClaimed).seat == "ai"


def test_t29_it_does_not_ask_before_any_human_has_moved():
    state = table({})
    state.position.first_player, state.position.turns = "ai", 0
    assert asked(turn(state, 3)) == ["card"]
    assert state.position.end_card == "ai"


@pytest.mark.parametrize("holder", ["player", "ai"])
@pytest.mark.parametrize(("level", "worship"), [("standard", 2), ("hard", 3)])
def test_t28_t29_else_it_discards_a_power_card_which_on_hard_is_worth_one(holder, level, worship):
    state = table("left 3 first 2", level=level)
    state.position.end_card = holder
    assert only(turn(state, 3), ev.PowerCardDiscarded).civilization == "turquoise"
    assert (state.position.priests["turquoise"], state.position.end_card) == (worship, holder)


def test_t27_t28_what_the_base_rules_give_it_can_be_entered():
    state = table({}, level="hard")
    enter(state, MoveEntered("power violet, worship p 2"))
    assert state.position.priests == {"magenta": 0, "turquoise": 0, "violet": 1, "pink": 2}


def test_t25_t30_a_house_goes_on_the_nearest_free_own_hex_that_touches_a_building():
    assert built(HOUSE, ring(e="plains+th", far="red", w="red")).hex == "B1"
    assert built(HOUSE, ring(e="plains+th", far="red", w="red+m")).hex == "B4"


def test_t30_another_civilizations_building_is_no_neighbour_so_it_transforms():
    state = table(HOUSE, grid=ring(e="plains+mh", far="red", w="desert", sw="plains+m"))
    assert only(turn(state, 3), ev.HexTransformed).hex == "B1"
    assert state.hexes["B1"] == ev.Hex("red", "house", "turquoise")
    assert state.position.transformations == 1


@pytest.mark.parametrize(("arrow", "hex"), [("right", "B3"), ("left", "B1")])
def test_t34_ties_are_searched_from_north_by_the_arrow(arrow, hex):
    assert built(f"{arrow} 3 house 1", ring(e="red", se="red", sw="red", w="red")).hex == hex


def test_t34_north_is_where_the_map_says():
    grid = "north: down\n" + ring(e="red", se="red", sw="red", w="red")
    assert built(HOUSE, grid).hex == "C2"


@pytest.mark.parametrize(
    ("level", "order"),
    [
        ("standard", ["plains", "desert", "white", "blue"]),
        ("hard", ["blue", "plains", "desert", "white"]),
    ],
)
def test_t5_t26_the_class_of_hex_comes_before_the_search(level, order):
    for skipped in range(3):
        grid = ring(*order[skipped:][::-1])
        played = turn(table(HOUSE, grid=grid, level=level), 3)
        assert only(played, ev.HexTransformed).was == order[skipped]


def test_t7_t16_t30_no_house_no_hex_or_no_token_stops_a_house():
    assert obstacle(table(HOUSE, grid=ring(*["plains+th"] * 5, "red"))) == "supply"
    assert obstacle(table(HOUSE, grid=ring("plains+m"))) == "site"
    state = table(HOUSE, grid=ring("plains"))
    state.position.transformations = 8
    assert obstacle(state) == "token"


@pytest.mark.parametrize("building", ["factory", "barracks"])
def test_t31_it_upgrades_a_house_on_its_own_hex_or_else_builds(building):
    face = f"right 3 {building} 1"
    upgraded = built(face, ring("red", "blue+th", "red+mh", far="red+th"))
    assert (upgraded.hex, upgraded.replaces) == ("B4", "house")
    direct = built(face, ring("red", "blue+th"))
    assert (direct.hex, direct.replaces) == ("A3", None)


def test_t32_a_pyramid_replaces_barracks_then_a_factory_then_a_house():
    assert built(PYRAMID, ring("red+th", "red+tf", far="red+tb")).hex == "B4"
    assert built(PYRAMID, ring("red+th", "red+tf", far="blue+tb")).hex == "B3"
    assert built(PYRAMID, ring("red", "red+th")).hex == "B3"


@pytest.mark.parametrize(("arrow", "left"), [("left", [2, 3]), ("right", [1, 2])])
def test_t32_it_discards_the_token_on_the_arrows_side(arrow, left):
    state = table(f"{arrow} 3 pyramid 1", grid=ring("red"))
    turn(state, 3)
    assert state.position.pyramid_tokens["turquoise"] == left


@pytest.mark.parametrize(
    ("options", "removed"),
    [({}, []), ({"level": "hard"}, ["A3"]), ({"level": "hard", "humans": 2}, ["A3", "B4", "C3"])],
)
def test_t32_on_hard_it_demolishes_next_to_the_pyramid(options, removed):
    grid = ring("blue+mh", "red", "white+vf", w="blue+ph", far="blue+th")
    played = turn(table(PYRAMID, grid=grid, **options), 3)
    assert sorted(event.hex for event in every(played, ev.BuildingDemolished)) == removed


def test_t32_a_pyramid_is_never_demolished():
    played = turn(table(PYRAMID, grid=ring("blue+mp", "red"), level="hard"), 3)
    assert not every(played, ev.BuildingDemolished)


@pytest.mark.parametrize(
    ("face", "answers", "replaces", "transformed"),
    [
        (HOUSE, ["yes"], None, False),
        (HOUSE, ["no", "yes"], None, True),
        ("left 3 factory 1", ["yes"], "house", False),
        ("left 3 barracks 1", ["no", "yes"], None, False),
        (PYRAMID, ["factory"], "factory", False),
        (PYRAMID, ["no", "no", "yes"], None, True),
    ],
)
def test_t30_t31_t32_with_no_map_questions_settle_it(face, answers, replaces, transformed):
    placed = only(turn(table(face), 3, *answers), ev.BuildingPlaced)
    assert (placed.hex, placed.replaces, placed.transformed) == (None, replaces, transformed)


def test_t16_with_no_map_an_answer_can_stop_a_build():
    assert obstacle(table(HOUSE), "out") == "supply"
    assert obstacle(table(HOUSE), "no", "no") == "site"


@pytest.mark.parametrize(
    ("garrison", "hex", "warriors"), [(1, "A3", 1), (2, "B3", 2), (9, "B4", 3)]
)
def test_t33_it_attacks_the_costliest_target_that_it_can_pay_for(garrison, hex, warriors):
    state = table(WAR, grid=ring("plains+m", "plains+mh", "plains+vp", far="blue+mf"))
    war = only(turn(state, 3, garrison), ev.WarWaged)
    assert (war.hex, war.warriors, state.hexes[hex].piece) == (hex, warriors, None)


@pytest.mark.parametrize(("level", "hex"), [("standard", "B4"), ("hard", "B3")])
def test_t26_t33_then_by_the_class_of_hex(level, hex):
    state = table(WAR, grid=ring("desert+mh", "blue+mh", far="plains+mh"), level=level)
    assert only(turn(state, 3, 2), ev.WarWaged).hex == hex


def test_t26_t33_it_spares_its_own_hexes_and_the_attackers_buildings_without_asking():
    assert obstacle(table(WAR, grid=ring("red+m", "red+mh", "blue+th"))) == "target"
    assert obstacle(table(WAR, grid=ring("blue+mh")), 1) == "target"


def test_t33_with_no_map_it_asks_from_the_costliest_target_down():
    played = turn(table(WAR), 3, 2, "no", "yes")
    assert only(played, ev.WarWaged).warriors == 1
    assert asked(played) == ["card", "garrison", "target", "target"]


def test_t35_of_several_humans_it_attacks_the_one_with_the_most_worship():
    state = table(WAR, grid=ring("blue+mh", far="white+vh"), humans=2)
    assert only(turn(state, 3, 2, "white"), ev.WarWaged).hex == "B4"
    state = table(WAR, grid=ring("blue+mh", far="blue+vh"), humans=2)
    assert "rival" not in asked(turn(state, 3, 2))


@pytest.mark.parametrize(
    ("options", "store", "spent"),
    [
        ({}, "a1 g1 p2 k2", {"ai": 1, "green": 1, "player": 1}),
        ({"level": "hard"}, "a1 g1 p2 k2", {"ai": 1, "green": 1, "black": 1}),
        ({}, "uuugg", {"green": 2, "unplayed": 1}),
        ({"humans": 2}, "g2 p2 p1", {"green": 2, "player": 3}),
        ({"humans": 2}, "g2 p3 k1", {"green": 2, "black": 1}),
        ({"humans": 2}, "a2 g2 p3", {"green": 2, "ai": 1}),
        ({"humans": 2}, "a2 g2 k1", {"green": 2, "black": 1}),
        ({"humans": 2}, "a1 u2 p3", {"ai": 1, "unplayed": 2}),
        ({}, "none", {}),
    ],
)
def test_t36_t37_t38_the_crystals_that_a_festival_spends(options, store, spent):
    played = turn(table(FESTIVAL, **options), 3, "4 3", store)
    assert only(played, ev.FestivalHeld).spent == spent


@pytest.mark.parametrize(("level", "worship"), [("standard", 5), ("hard", 6)])
@pytest.mark.parametrize("grid", [None, ring("red+tp", "blue+tp", "red+mp")])
def test_t36_t39_a_short_store_does_not_lessen_the_worship(level, worship, grid):
    state = table(FESTIVAL, level=level, grid=grid)
    state.position.pyramids["turquoise"] = 0 if grid else 1
    assert only(turn(state, 3, "5 3", "g"), ev.FestivalHeld).spent == {"green": 1}
    assert state.position.priests["turquoise"] == worship


@pytest.mark.parametrize("text", ["aggk", "a1g2k1", "1 red, 2 green, 1 black", "ai green 2 black"])
def test_a_store_is_read_in_letters_or_words(text):
    assert festival.read_crystals(table({}), text) == {"ai": 1, "green": 2, "black": 1}


@pytest.mark.parametrize("text", ["b2", "g 200", "2 g 2", "?", ""])
def test_a_store_that_is_unclear_is_refused(text):
    with pytest.raises(Unreadable):
        festival.read_crystals(table({}), text)


@pytest.mark.parametrize(
    ("level", "before", "after"),
    [
        ("hard", [20, 4, 2, 2], [20, 4, 3, 2]),
        ("hard", [18, 4, 2, 1], [20, 4, 2, 2]),
        ("hard", [17, 4, 2, 2], [20, 4, 2, 2]),
        ("hard", [20, 20, 20, 20], [20, 20, 20, 20]),
        ("standard", [19, 4, 2, 2], [20, 4, 2, 2]),
    ],
)
def test_t24_t40_worship_past_the_last_space(level, before, after):
    state = table("left 3 first 3", "m3", level=level)
    state.position.priests = dict(zip(ev.CIVILIZATIONS, before, strict=True))
    turn(state, 3, "nobody")
    assert list(state.position.priests.values()) == after


def test_every_choice_on_the_map_can_be_overruled():
    state = table(PYRAMID, grid=ring("red", "plains", "blue+mh", far="blue+vh"), level="hard")
    state.position.priests["turquoise"] = 20
    turn(state, 3, hex="b3", token="left", demolition="b4", priest="pink")
    assert [state.hexes[name].piece for name in ("B3", "C3", "B4")] == ["pyramid", "house", None]
    assert (state.hexes["B3"].ground, state.position.priests["pink"]) == ("red", 1)
    assert state.position.pyramid_tokens["turquoise"] == [2, 3]


def test_a_target_and_the_crystals_can_be_overruled():
    played = turn(table(WAR, grid=ring("plains+m", "plains+mh")), 3, 2, hex="a3")
    assert only(played, ev.WarWaged).warriors == 1
    played = turn(table(FESTIVAL), 3, "4 1", "gk", crystals="k")
    assert only(played, ev.FestivalHeld).spent == {"black": 1}


@pytest.mark.parametrize(
    ("face", "answers", "ruling"),
    [
        (HOUSE, [], {"hex": "b2"}),
        (WAR, [1], {"hex": "b3"}),
        (FESTIVAL, ["4 1", "g"], {"crystals": "k"}),
        (HOUSE, [], {"die": "p6"}),
        (HOUSE, [], {"card": "9"}),
    ],
)
def test_a_ruling_that_does_not_fit_the_table_is_refused(face, answers, ruling):
    with pytest.raises(Impossible):
        turn(table(face, grid=ring("plains+m", "plains+mh", "red")), 3, *answers, **ruling)
