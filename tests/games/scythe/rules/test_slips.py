"""Scythe's rules of movement: a legal move draws no warning, and a slip does."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import MoveEntered
from tests.games.scythe.support import automa, entry, human, moves, pick_up, pieces, position
from tests.support import FIXTURES, data, of_type, refused, run


def warnings(line):
    return [warning["id"] for warning in data("move", line)["warnings"]]


def seat(faction, *options, others=None, **fields):
    opponent = "rusviet" if faction == "togawa" else "togawa"
    shared = {key: fields.pop(key) for key in ("flags", "traps") if key in fields}
    players = {faction: human(**fields), opponent: automa(**(others or {}))}
    pick_up(*options, **players, **shared, encounters=["E2"])


@pytest.mark.parametrize(
    ("faction", "fields", "legal", "slip"),
    [
        ("polania", {"workers": ["D1"]}, "w E1", "w H1"),
        ("polania", {"workers": ["D1"]}, "w E2", "w D2"),  # a river
        ("polania", {"workers": ["D2"]}, "w G5", "w G7"),  # tunnels, and a Factory card
        ("polania", {"workers": ["D1"], "structures": ["D1"]}, "w G6", "w G7"),  # maybe a mine
        ("polania", {"character": "D1"}, "c E4", "c B6"),  # though no mech was entered
        ("polania", {"mechs": ["D1"]}, "m D2", "m base"),  # Riverwalk
        ("polania", {"mechs": ["D1"]}, "m G7", "m H6"),  # Submerge and Speed
        ("nordic", {"workers": ["B4"]}, "w B2", "w B1"),  # Swim
        ("nordic", {"mechs": ["C5"]}, "m F5", "m H2"),  # Seaworthy
        ("rusviet", {"mechs": ["D6"], "workers": ["G3"]}, "m E2", "m B3"),  # Township
        ("rusviet", {"mechs": ["E7"], "workers": ["G3"]}, "m G2", "m G1"),
        ("saxony", {"mechs": ["G1"], "workers": ["B1"]}, "m B3", "m D6"),  # Underpass
        ("crimea", {"mechs": ["H4"]}, "m B6", "m G7"),  # Wayfare, and on from the base
        ("crimea", {"workers": ["H4"]}, "w H3", "w saxony"),  # which is not for workers
        ("albion", {"mechs": ["D1"]}, "m D3", "m E4"),  # Burrow, and no Speed
        ("albion", {"mechs": ["B1"], "workers": ["H6"]}, "m H5", "m G5"),  # Rally
        ("albion", {"mechs": ["B1"], "flags": ["G5"]}, "m G6", "m G7"),
        ("togawa", {"mechs": ["H5"]}, "m H3", "m G3"),  # Toka
        ("togawa", {"mechs": ["G7"]}, "m E7", "m D6"),  # Suiton
        ("togawa", {"mechs": ["G7"], "traps": {"B2": "disarmed"}}, "m B2 t", "m B4"),  # Shinobi
        ("polania", {"mechs": ["F4"]}, "m G4, m G5, m G6", "m G4, m G5, m G6, m G7"),
    ],
)
def test_how_far_a_unit_can_go(faction, fields, legal, slip):
    seat(faction, **fields)
    assert warnings(legal) == []
    run("undo")
    assert warnings(slip) == ["too_far"]


@pytest.mark.parametrize(
    "line",
    [
        "m C1 +2",
        "m C1, w D1 C1",
        "w D1 C1, m C1",
        "m D2 +1, w D2 G4",  # dropped, and walks on
        "m D3, w D1 D2",  # dropped on the way
        "w E1 D1, m D1 D2 +3",  # walks, and is picked up
        "m D2, w E1 D2",
        "m D2 +2, m D2 G4 +1",
    ],
)
def test_workers_ride_however_it_is_typed(line):
    seat("polania", mechs=["D1"], workers=["D1", "D1", "E1"])
    assert warnings(line) == []


def test_a_first_turn_is_allowed_every_ability_and_a_factory_card():
    run("new scythe --me polania --automa togawa --seed 4")
    assert warnings("c D3") == []
    assert warnings("wd1h1") == ["too_far"]


def test_a_rider_may_follow_in_the_next_line_of_the_turn():
    seat("polania", mechs=["D1"], workers=["D1"])
    entry("m C1")
    assert warnings("w C1") == []


@pytest.mark.parametrize(("faction", "hex"), [("polania", "D1"), ("nordic", "C2")])
def test_no_worker_enters_a_lake_by_itself(faction, hex):
    seat(faction, mechs=["C1"], workers=[hex])
    assert warnings("w C1") == ["lake"]
    assert pieces(faction)["workers"] == ["C1"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("c se e", ["should_stop"]),  # past an encounter
        ("c E2, c E3", ["should_stop"]),
        ("m D1 E2, m E2 E3", []),  # which stops only the character
        ("m D1 D2, m D2 D3", ["should_stop"]),  # it drove off a worker
        ("m D1 G4", []),  # by way of the lakes
        ("m D1 C6", ["should_stop"]),  # the only way leads there
        ("m D1 D2, c e e", []),  # the mech has cleared the way
    ],
)
def test_what_ends_a_move(line, expected):
    seat("polania", character="D1", mechs=["D1"], others={"workers": ["D2"]})
    assert warnings(line) == expected


def test_s46_all_units_move_before_any_combat():
    pick_up(rusviet=automa(character="E4"), nordic=human(character="D3", mechs=["D3"]))
    assert warnings("m se, c se se") == ["should_stop"]


def test_s65_a_trap_stops_only_the_unit_that_springs_it():
    seat("polania", character="D1", mechs=["D1"], traps={"D2": "armed"})
    assert refused("move c e e").code == "scythe.trap_in_the_way"
    run("move m e, c e e")
    output = data("answer coins")
    assert (output["warnings"], pieces("polania")["character"]) == ([], "D3")


def test_wayfare_leads_to_an_empty_base_and_on_from_there():
    run("new scythe --me crimea --automa nordic")
    assert [warnings(line) for line in ("c ne", "c saxony")] == [[], []]
    assert moves(entry("c ne")) == ["character saxony G1"]


def test_v12_influence_stops_a_unit_which_takes_it():
    pick_up(fenris=automa(base="saxony"), polania=human(character="D1", mechs=["D1"]))
    run("fix influence D2 yes")
    assert warnings("m e e") == ["should_stop"]
    run("undo")
    assert of_type(entry("m e, c e e"), "influence_taken")[0]["hex"] == "D2"
    assert (position()["influence"], pieces("polania")["influence"]) == ([], 1)


def test_v13_a_human_fenris_places_influence_after_the_encounter():
    pick_up(togawa=automa(), fenris=human(base="polania", character="D1"))
    events = entry("c E2, influence, i G5")
    assert [event["type"] for event in events[-3:]] == [
        "encounter_taken",
        *["influence_placed"] * 2,
    ]
    assert (position()["influence"], pieces("fenris")["influence"]) == (["E2", "G5"], 14)
    assert refused("move i G5").code == "scythe.token_there"


@pytest.mark.parametrize("options", ["--me vesna", "--me polania --mods mech"])
def test_v14_abilities_that_we_dont_know_may_take_a_unit_anywhere(options):
    run(f"new scythe {options} --automa togawa --seed 1")
    assert warnings("c D4") == []


def test_v21_a_star_is_placed_only_if_the_track_has_it():
    run("new scythe --me polania --automa togawa --triumph war")
    assert not of_type(entry("w E1 E2, produce 6"), "star_placed")


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("games/scythe-*")), ids=lambda path: path.stem
)
def test_the_recorded_games_draw_no_warning_for_a_legal_move(path):
    match = SavedGame(path).read().match
    match.keep_states()
    entries = [step for step in match.history.head.path() if isinstance(step.input, MoveEntered)]
    slips = [(s.input.text, slip.code) for s in entries for slip in match.rerun(s).cautions]
    assert entries
    # That Rusviet worker walked across a river, which no ability allows.
    assert slips == ([("we6f6", "too_far")] if path.stem == "scythe-amended" else [])


@pytest.mark.parametrize(
    ("lines", "last", "slips"),
    [
        (["c se", "c e"], "c E4", ["should_stop"]),  # the encounter on E2
        (["w E1 E2", "w E2 D1"], "w D1 E1", []),  # the other worker has not moved yet
        (["w E1 E2", "w E2 E1"], "w E1 E2", ["too_far"]),
        (["c e", "c sw", "c ne"], "c sw", ["too_far"]),
        (["c e", "c sw", "c ne", None], "c sw", []),
    ],
)
def test_a_turn_typed_in_several_lines_is_one_turn(lines, last, slips):
    run("new scythe --me polania --automa togawa --seed 4")
    for line in lines:
        run(f"move {line}" if line else "next")
    assert warnings(last) == slips


def test_a_worker_leaves_a_lake_only_with_a_mech():
    seat("polania", workers=["E3"], mechs=["E3"])
    assert warnings("w E4") == ["too_far"]
    run("undo")
    assert warnings("w E4, m E4") == []


def test_v14_influence_is_not_put_under_an_enemy():
    run("new scythe --me fenris --automa togawa --seed 1")
    assert refused("move influence G7").code == "scythe.site_is_held"
