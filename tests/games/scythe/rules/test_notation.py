"""The human's line."""

import pytest

from tests.games.scythe.support import (
    automa,
    entry,
    human,
    moves,
    pick_up,
    pieces,
    position,
    question,
)
from tests.support import ROOT, data, of_type, refused, run


@pytest.fixture(autouse=True)
def _table():
    polania = human(character="F4", mechs=["D1"], workers=["D1", "D1", "E2", "G5"])
    pick_up(rusviet=automa(workers=["H5"], mechs=["F5"]), polania=polania)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("F4 F3", "character F4 F3"),
        ("f4f3", "character F4 F3"),
        ("'Character from F4 to the Factory'", "character F4 E4"),
        ("cfac", "character F4 E4"),
        ("mech se", "mech D1 E2"),
        ("mse", "mech D1 E2"),
        ("mech south-east", "mech D1 E2"),
        ("me", "mech D1 D2"),
        ("'m e e'", "mech D1 D3"),
        ("mvillage", "mech D1 E2"),
        ("mb", "mech D1 base"),
        ("m w", "mech D1 base"),
        ("mech village", "mech D1 E2"),
        ("mech I1", "mech D1 I1"),  # movement is not policed
        ("worker mountain", "worker G5 G6"),  # rivers stop the others
        ("w village farm", "worker E2 E1"),
        ("wg6", "worker G5 G6"),
        ("G6", "worker G5 G6"),
        ("g5 w", "worker G5 G4"),
        ("2w d1 se", "worker D1 E2, worker D1 E2"),
        ("2wvi", "worker D1 E2, worker D1 E2"),
        ("mse+1", "mech D1 E2, worker D1 E2"),
        ("d1 e2 +", "mech D1 E2, worker D1 E2, worker D1 E2"),
        ("mech se with 2 workers", "mech D1 E2, worker D1 E2, worker D1 E2"),
        ("c w m e w g6", "character F4 F3, mech D1 D2, worker G5 G6"),
        ("c w w m e", "character F4 F2, mech D1 D2"),
        ("cww d1e1+", "character F4 F2, mech D1 E1, worker D1 E1, worker D1 E1"),
        ("cww wmo", "character F4 F2, worker G5 G6"),
        ("mvi g5g6", "mech D1 E2, worker G5 G6"),
        ("de2 md1e1", "mech D1 E1"),
        ("bd1 me", "mech D1 D2"),
        ("s 2wvi", "worker D1 E2, worker D1 E2"),
        ("m d1e2", "mech D1 E2"),
        ("m e2 g5 g6", "mech D1 E2, worker G5 G6"),
        ("mech south east", "mech D1 E2"),
        ("d1>e2 with a worker", "mech D1 E2, worker D1 E2"),
        ("mech with its workers to e1", "mech D1 E1, worker D1 E1, worker D1 E1"),
        ("mech e with all workers", "mech D1 D2, worker D1 D2, worker D1 D2"),
        ("pol: move my character west and then the mech home", "character F4 F3, mech D1 base"),
        ("cw wg6", "character F4 F3, worker G5 G6"),
        ("m tun", "mech D1 C2"),
        ("m tunn", "mech D1 D2"),
        ("m e+1 w d2 d3", "mech D1 D2, worker D1 D2, worker D2 D3"),
    ],
)
def test_moves(line, expected):
    assert ", ".join(moves(entry(line))) == expected


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("D1 E2", {"mech D1 E2", "worker D1 E2"}),
        ("cfa", {"character F4 E4", "character F4 F3"}),
        ("worker farm", {"worker D1 E1", "worker E2 E1"}),
        ("deploy", {"deploy D1", "deploy E2", "deploy G5"}),
    ],
)
def test_a_line_with_several_meanings_is_refused_with_each_spelt_out(line, lines):
    assert refused("move", line).facts["lines"] == lines


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("B7 B6", "no_hex_but_near"),
        ("mehc ne", "unknown_word"),
        ("mech north", "no_such_direction"),
        ("mech", "move_without_place"),
        ("mech E1 E2", "no_such_unit"),
        ("mech lake E2", "no_unit_on_terrain"),
        ("mech sw sw sw sw sw sw", "leads_nowhere"),
        ("mech tundra+3", "too_few_riders"),
        ("c e +1", "only_mechs_carry"),
        ("3w d1 e2", "too_few_units"),
        ("G5 H5", "worker_alone"),
        ("c f5, c f6", "stops_to_fight"),
        ("c e e", "enemy_in_the_way"),
        ("c rusviet", "base_is_taken"),
        ("c g4, deploy B1", "nothing_there"),
        ("dd1 dd1 dd1 dd1", "no_mech_left"),
        ("produce forest", "several_sites"),
        ("produce 2 G5", "not_a_village"),
        ("p5", "too_few_workers_left"),
        ("bd1 bd1", "site_is_built_on"),
        ("b mine d1 b mine e2", "built_already"),
        ("trap", "no_flags_or_traps"),
        ("influence", "no_influence"),
        ("enlist power, enlist power", "enlisted_already"),
        ("rusviet c e", "not_a_human"),
        (",", "empty_line"),
    ],
)
def test_refusals(line, code):
    assert refused("move", line).code == f"scythe.{code}"


@pytest.mark.parametrize("line", ["pass", "trade", "trad", "bolster, upgrade", "bol upg"])
def test_actions_that_change_nothing_on_the_map(line):
    assert [event["type"] for event in entry(line)] == ["move_entered", "turn_began"]


def test_old_abbreviations_keep_their_meaning():
    assert refused("move tra").code == "scythe.no_flags_or_traps"
    assert entry("end")[-1]["type"] == "game_ended"


def test_enlist_names_the_bonus_or_is_asked_for_it_and_the_fourth_earns_a_star():
    assert of_type(entry("enlist pop"), "recruit_enlisted")[0]["bonus"] == "popularity"
    assert question("move enlist")["choices"] == ["power", "coins", "cards"]
    run("answer cards")
    events = entry("enlist coin, enlist")
    assert [event["bonus"] for event in of_type(events, "recruit_enlisted")] == ["coins", "power"]
    assert of_type(events, "star_placed")[0]["cause"] == "recruits"
    assert refused("move enlist").code == "scythe.no_recruit_left"


def test_with_no_map_the_new_actions_are_understood_and_e_still_ends_the_game():
    run("new scythe --me polania --automa togawa --no-map")
    events = entry("trade, bolster upgrade enlist power")
    assert [event["type"] for event in events[1:]] == ["turn_began", "recruit_enlisted"]
    assert refused("move mech ne").code == "scythe.moves_need_a_map"
    assert entry("e")[-1]["type"] == "game_ended"


def test_produce_gives_one_for_each_worker_and_mill_on_the_village():
    entry("p")
    assert pieces("polania")["workers"].count("E2") == 2
    entry("build mill e2, produce")
    assert pieces("polania")["workers"].count("E2") == 5


def test_s48_stars_that_the_map_shows_are_placed():
    events = entry("dd1 de2 dg5 p4 bd1 be2 bg5 bf4")
    causes = [event["cause"] for event in of_type(events, "star_placed")]
    assert causes == ["mechs", "workers", "structures"]


@pytest.mark.parametrize("line", ["end", "s6", "star 5 star"])
def test_the_sixth_star_ends_the_game(line):
    assert entry(line)[-1]["type"] == "game_ended"


def test_stars_are_never_lost():
    entry("star 4")
    assert refused("move star 1").code == "scythe.stars_placed"


def test_only_the_character_has_encounters():
    entry("mse")
    assert "E2" in position()["encounters"]
    entry("c g3")
    assert "G3" not in position()["encounters"]


@pytest.mark.parametrize(
    ("ids", "line"),
    [
        (("K10", "A1"), "wk10a1"),
        (("old-mill", "x_2"), "worker old-mill X_2"),
        (("7", "12"), "w 7 12"),
    ],
)
def test_hexes_go_by_the_ids_of_the_board(tmp_path, ids, line):
    board = (ROOT / "games" / "scythe" / "rules" / "board.json").read_text("utf-8")
    path = tmp_path / "renamed.json"
    path.write_text(board.replace('"D1"', f'"{ids[0]}"').replace('"E2"', f'"{ids[1]}"'), "utf-8")
    run("new scythe --me polania --automa togawa --board", path)
    assert moves(entry(line)) == [f"worker {ids[0]} {ids[1]}"]
    run("fix worker", ids[1], ids[0])
    assert ids[0] in pieces("polania")["workers"]
    assert refused("move w D1 E1").code.startswith("scythe.no_hex")


@pytest.mark.parametrize(("line", "action"), [("p2", "produce 2"), ("build mill", "build mill")])
def test_the_lines_offered_keep_what_was_typed(line, action):
    pick_up(togawa=automa(), polania=human(workers=["D6", "F6"]))
    assert refused("move", line).facts["lines"] == {f"{action} D6", f"{action} F6"}


@pytest.mark.parametrize("options", ["", "--no-map"])
@pytest.mark.parametrize(
    ("action", "bonus"),
    [
        ("upgrade", "power"),
        ("deploy", "coins"),
        ("build", "popularity"),
        ("enlist", "combat_cards"),
    ],
)
def test_a_recruit_is_named_by_its_action_and_nothing_is_built(options, action, bonus):
    run(f"new scythe --me polania --automa togawa {options}")
    _, _, *events = data("move enlist", action)["events"]
    assert [(event["type"], event["bonus"]) for event in events] == [("recruit_enlisted", bonus)]


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("bolster 2 power, c e", "c e"),
        ("trade oil wood c e", "c e"),
        ("produce 2 oil 1 metal, c e.", "c e"),
        ("bolster 1 w D1 E2", "w D1 E2"),
        ("enlist power build D1", "enlist power, build D1"),
        ("deploy D1, mech to E2 with one worker", "d D1, m E2 +1"),
        ("w E1 D1, two workers to E2", "w E1 D1, 2w E2"),
    ],
)
def test_a_line_as_one_would_say_it(line, same):
    def consequences(text):
        run("new scythe --me polania --automa togawa")
        return [{**event, "hash": "", "end": ""} for event in data("move", text)["events"][1:]]

    assert consequences(line) == consequences(same)
