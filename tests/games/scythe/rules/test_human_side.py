"""The human's side against the rulebook: what is entered, refused, warned of and scored."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import MoveEntered, ScoreRequested
from gameai.games.scythe.rules.rulebook import RULES
from tests.games.scythe.support import (
    automa,
    entry,
    human,
    moves,
    pick_up,
    pieces,
    points,
    position,
    position_file,
    question,
    stars,
)
from tests.support import attempt, data, of_type, refused, run

FIVE_AUTOMAS = {name: automa() for name in ("nordic", "rusviet", "togawa", "albion", "saxony")}
TILES = "upgrades,mechs,structures,recruits,workers,objective,popularity,resources,cards,power"
THREE_BUILT = {"workers": ["D1"], "structures": ["E1", "E2", "F2"]}
THREE_MECHS = {"workers": ["D1"], "mechs": ["E1"] * 3}
LEFT_OUT = """\
A: .     .        .        .        base:n
B:   base:nw .       .        mountain village  village  tundra   base:ne
C: .     .        .        .        farm     forest   mountain village
D:   mountain .     .        tundra+  forest+  farm     lake     forest
E: base:w lake    forest   mountain factory  village  tundra   lake     base:e
F:   village village lake    farm+    mountain+ tundra  village  farm
"""


def warnings(*lines):
    """Those of each line of one turn."""
    return [[warning["id"] for warning in data("move", line)["warnings"]] for line in lines]


def under_the_old_rules(given, *answers):
    state = SavedGame.find(None).read().match.state
    return RULES.table(state, given, 1, answers, version=2).play().events


def kinds(events):
    return [type(event).__name__ for event in events]


def test_s73_in_a_crowd_polania_scores_its_encounter_territories():
    pick_up(polania=human(character="E2", workers=["F1", "C2"]), **FIVE_AUTOMAS)
    score = points(data("score --popularity 7 --coins 10 --resources 0"), "polania")
    assert (score["encounter_territories"], sum(score.values())) == (9, 28)
    (old,) = under_the_old_rules(ScoreRequested({"popularity": "7", "coins": "10"}, partial=True))
    assert "encounter_territories" not in [item.name for item in old.sheets[0].items]


def test_s73_five_players_are_no_crowd_and_an_automa_gets_nothing():
    pick_up(polania=human(character="E2"), **dict(list(FIVE_AUTOMAS.items())[:4]))
    assert "encounter_territories" not in points(data("score"), "polania")
    pick_up(crimea=human(), polania=automa(character="E2"), **FIVE_AUTOMAS)
    assert "encounter_territories" not in points(data("score"), "polania")


def test_s73_with_no_map_polania_gives_its_encounter_territories():
    run("new scythe --no-map --me polania", *(f"--automa={name}" for name in FIVE_AUTOMAS))
    assert points(data("score --encounters 2"), "polania")["encounter_territories"] == 6


@pytest.mark.parametrize(
    ("line", "expected"), [("m B2", []), ("m polania", ["too_far"]), ("m C6", [])]
)
def test_s73_in_a_crowd_wayfare_leads_to_farms_instead(line, expected):
    pick_up(crimea=human(mechs=["I1"]), **FIVE_AUTOMAS)
    assert warnings(line) == [expected]


def test_s74_nothing_is_deployed_or_built_on_a_lake():
    pick_up(nordic=human(mechs=["E3"], workers=["E3", "B5"]), rusviet=automa())
    for command in ("move deploy E3", "move build E3", "fix nordic structures E3"):
        assert refused(command).code == "scythe.site_is_a_lake"
    assert "UnitsPlaced" in kinds(under_the_old_rules(MoveEntered("deploy E3")))
    built = {"factions": {"nordic": {"structures": ["E3"]}, "rusviet": automa()}}
    assert refused("new scythe --position", position_file(built)).code == "scythe.site_is_a_lake"


@pytest.mark.parametrize("line", ["m E4 +1", "w E4, m E4", "m E4, w E4", "m E4, m D2 E3"])
def test_s74_workers_leave_a_lake_with_the_last_mech(line):
    pick_up(nordic=human(mechs=["D2", "E3"], workers=["E3"]), rusviet=automa())
    assert refused("move m E3 E4").code == "scythe.left_on_a_lake"
    assert warnings(line.replace("m E4", "m E3 E4")) == [[]]


def test_s75_a_unit_may_go_out_and_back_and_leave_a_trap():
    pick_up(togawa=human(character="G5", factory_card=True), rusviet=automa(), encounters=[])
    output = data("move c e w, trap")
    assert moves(output["events"]) == ["character G5 G6", "character G6 G5"]
    assert (output["warnings"], list(position()["traps"])) == ([], ["G5"])


def test_s75_out_and_back_is_still_held_to_the_rules():
    pick_up(togawa=human(character="G5", workers=["H6", "G7"]), rusviet=automa(workers=["H5"]))
    assert refused("move c se nw").code == "scythe.enemy_in_the_way"
    assert refused("move c G5").code == "scythe.leads_nowhere"
    assert "worker G7 G6, worker G6 G7" in refused("move worker w e").facts["lines"]
    assert warnings("c e w") == [["should_stop"]]  # the encounter on G6


def test_s75_a_token_with_no_move_is_a_slip():
    pick_up(togawa=human(character="H6"), rusviet=automa())
    assert warnings("trap", "c H5", "trap") == [["token_without_move"], [], []]


def test_a_village_gives_a_worker_for_each_worker_and_mill():
    pick_up(polania=human(workers=["E2"]), rusviet=automa())
    assert warnings("produce 2") == [["too_many_produced"]]
    run("undo")
    assert warnings("mill E2", "produce 2") == [[], []]


def test_a_piece_needs_a_worker_or_an_encounter():
    pick_up(polania=human(character="D1", mechs=["E1"], workers=["F2"]), rusviet=automa())
    assert warnings("deploy E1", "c E2, build E2", "deploy") == [["no_worker_there"], [], []]


@pytest.mark.parametrize(
    ("lines", "slip"),
    [
        (["w D1 E2, w D1 E2, w E1 E2"], None),
        (["w D1 E2, w D1 E2, w E1 E2, c e"], "too_many_units"),
        (["2w D1 E1", "c e", "w F2 F1"], "too_many_units"),
        (["m E2, w D1 E2, w D1 E2, w E1 E2, c e"], None),  # two of them rode
        (["m E2", "w D1 E2", "w D1 E2", "w E1 E2", "c e"], None),
        (["m E2, m E1, c e, c se, w E1 E2"], None),  # with Speed
        (["m E4"], None),
        (["m E5, c e"], "too_many_for_factory_card"),
        (["w D1 E2, w E2 E1"], None),
        (["w F2 F4", "c e"], "too_many_for_factory_card"),
    ],
)
def test_a_turn_moves_three_units_or_one_with_a_factory_card(lines, slip):
    mine = human(mechs=["D1"], workers=["D1", "D1", "E1", "F2"])
    pick_up(polania=mine, rusviet=automa(), encounters=[])
    assert warnings(*lines) == [*[[]] * len(lines[1:]), [slip] if slip else []]


@pytest.mark.parametrize(
    ("lines", "is_twice"),
    [
        (["c H4, m G5"], False),
        (["c H4, m H4"], True),
        (["c H4", "m H4"], True),
        (["c H4, trap", "m H4"], False),  # by Shinobi
        (["c H4, trap", "m G5, c H5"], True),
        (["c w e"], True),
        (["m H4 +1, c G5"], False),
    ],
)
def test_toka_crosses_one_river_a_turn(lines, is_twice):
    mine = human(character="H5", mechs=["H5"], workers=["H5"])
    pick_up(togawa=mine, rusviet=automa(), encounters=[])
    assert warnings(*lines)[-1] == ["toka_twice"] * is_twice


def test_a_move_in_an_earlier_line_may_open_the_way():
    pick_up(rusviet=human(character="E4", mechs=["G2"]), togawa=automa(), encounters=[])
    assert warnings("m G3, c G2") == [[]]  # by Township to where the mech went, and on
    pick_up(polania=human(mechs=["D3", "D3"]), togawa=automa(), traps={"D2": "armed"})
    entry("m D3 D2", "coins")
    assert warnings("m D3 D2", "m D2 G4") == [[], []]  # the second found it disarmed


def test_v2_a_base_that_is_cut_off_stays_empty(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(LEFT_OUT)
    assert "Nobody can sit here" in run("boards check", board).text
    seats = f"new scythe --me polania --automa togawa --board {board}"
    assert refused(seats, "--base", "polania=nw").code == "scythe.base_cut_off"
    for seed in range(12):
        seated = data(seats, "--seed", seed)["state"]["position"]["factions"].values()
        assert "nw" not in [faction["base"] for faction in seated]


@pytest.mark.parametrize("line", ["mill E2", "build E2"])
def test_v12_a_mills_worker_takes_the_token(line):
    pick_up(fenris=automa(base="saxony"), polania=human(workers=["E2"]), encounters=[])
    entry(f"{line}, w E1")
    run("fix influence E2 yes")
    entry("produce E2")
    assert (position()["influence"], pieces("polania")["influence"]) == ([], 1)


def fenris(theirs=None, **mine):
    own = human(base="polania", character="D1", mechs=["D1"]) | mine
    pick_up(fenris=own, togawa=automa(power=0, combat_cards=0, **theirs or {}), encounters=[])


@pytest.mark.parametrize(
    ("line", "expected"),
    [("c e e", []), ("c D5", []), ("c D6", ["too_far"]), ("c C1", ["too_far"])],
)
def test_v14_leap_passes_over_anything_twice_at_most(line, expected):
    fenris({"mechs": ["D2"]})
    assert warnings(line) == [expected]


def test_v14_fanatical_takes_a_far_token_and_asks_if_there_was_another_way():
    fenris()
    for hex in ("H3", "D3", "E2"):
        run(f"fix influence {hex} yes")
    held = pieces("fenris")["influence"]
    for line, answers, taken in [
        ("c H3", (), 1),
        ("c E2", (), 0),
        ("c D3", ("no",), 0),
        ("c D3", ("yes",), 1),
        ("c D3, influence", (), 0),
    ]:
        entry(line, *answers)
        assert pieces("fenris")["influence"] == held + taken
        run("undo")


def test_v14_horrify_may_hand_out_a_token_for_each_unit_driven_off():
    fenris({"mechs": ["E2"], "workers": ["E2"]})
    assert question("move c E2", "7", "1")["choices"] == ["2", "1", "0"]
    run("answer 2")
    assert (pieces("togawa")["influence"], pieces("fenris")["influence"]) == (2, 14)


def test_v14_death_ray_plays_any_number_of_equal_cards():
    fenris({"mechs": ["E2"]})
    run("move c E2")
    assert refused("answer 0+2+3").code == "scythe.too_many_cards"
    assert of_type(data("answer 0" + "+2" * 8)["events"], "total_revealed")[0]["total"] == 16


@pytest.mark.parametrize("tokens", ["i C1", "i E4", "i D1", "i G1, i H1"])
def test_v14_the_second_token_goes_on_empty_land(tokens):
    fenris()
    assert refused(f"move c E2, i, {tokens}").code == "scythe.not_for_influence"


@pytest.mark.parametrize(
    ("track", "earned"), [(TILES, True), ("war", True), ("standard", True), ("peace", False)]
)
def test_v21_saxony_has_any_number_of_combat_stars_except_at_peace(track, earned):
    mine = human(character="F3", stars=5, combat_stars=4)
    pick_up("--triumph", track, saxony=mine, nordic=automa(character="F4", combat_cards=0))
    assert stars(entry("c F4", "12", "1")) == [("saxony", "combat")] * earned


@pytest.mark.parametrize(
    ("track", "mine", "line", "causes"),
    [
        ("war", THREE_BUILT, "build", ["structures"]),
        ("war", THREE_BUILT, "star upgrades, build", ["upgrades"]),
        ("war", THREE_BUILT, "star objective, build", ["objective", "structures"]),
        ("war", THREE_MECHS, "deploy", ["mechs"]),
        ("war", {"workers": ["E2"] * 4}, "produce", []),
        ("peace", {"workers": ["E2"] * 4}, "produce", ["workers"]),
        ("peace", THREE_BUILT, "build", ["structures"]),
        ("peace", THREE_MECHS, "deploy, " + "enlist {}, " * 4, ["mechs"]),
        ("peace", THREE_MECHS, "enlist {}, " * 4 + "deploy", ["recruits"]),
        ("peace", {"character": "E3"}, "c E4", ["factory"]),
        ("peace", {"character": "D1", "encounters": 2}, "c E2", ["encounters"]),
    ],
)
def test_v21_the_stars_that_gameai_can_see(track, mine, line, causes):
    pick_up("--triumph", track, polania=human(**mine), togawa=automa())
    events = entry(line.format("power", "coins", "popularity", "cards"))
    assert [cause for _, cause in stars(events)] == causes


@pytest.mark.parametrize(("answer", "count"), [("yes", 1), ("no", 2)])
def test_v21_a_star_with_no_reason_may_have_taken_a_shared_space(answer, count):
    pick_up("--triumph", "war", polania=human(**THREE_BUILT), togawa=automa())
    assert "StarPlaced" not in kinds(under_the_old_rules(MoveEntered("build")))
    entry("star, build", answer)
    assert pieces("polania")["stars"] == count


@pytest.mark.parametrize("options", ["", "--no-map"])
def test_a_star_keeps_its_reason_and_a_second_one_for_it_is_a_slip(options):
    run(f"new scythe --me polania --automa togawa {options}")
    assert stars(entry("star for objective, star 3 power")) == [
        ("polania", "objective"),
        ("polania", "power"),
    ]
    assert warnings("star objective", "star cards") == [["scythe.no_such_star"]] * 2
    assert attempt("audit").status == 0
