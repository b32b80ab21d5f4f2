"""The score."""

import pytest

from gameai.events import store
from tests.games.scythe.support import automa, human, pick_up, play, points
from tests.support import attempt, data, refused, run


def bonus(tile, built):
    pick_up(rusviet=automa(), polania=human(structures=built.split()))
    item = data("score --bonus", tile)["score"]["sheets"][0]["items"][-1]
    return item["count"], item["points"]


@pytest.mark.parametrize(
    ("popularity", "expected"),
    [(6, (6, 10, 2)), (7, (8, 15, 4)), (12, (8, 15, 4)), (13, (10, 20, 6))],
)
def test_s50_s51_rates(popularity, expected):
    polania = human(character="E4", mechs=["E3", "base"], structures=["D1", "E5"], stars=2)
    pick_up(rusviet=automa(workers=["E5"]), polania=polania)
    found = points(data(f"score --popularity {popularity} --resources 5 --coins 9"), "polania")
    assert (
        found["stars"],
        found["territories"] + found["factory_extra"],
        found["resources"],
    ) == expected


@pytest.mark.parametrize(
    ("tile", "built", "expected"),
    [
        ("tunnels", "D3 E5", (4, 6)),
        ("tunnels", "D2", (0, 0)),
        ("lakes", "E4 D3", (4, 6)),
        ("encounters", "F2", (3, 4)),
        ("on-tunnels", "D2 D5 F3 G4", (4, 6)),
        ("row", "B4 C4 D3 G1", (3, 6)),
        ("row", "D1 D3", (1, 2)),
        ("farms", "E1 F4 C2 C4", (4, 9)),
    ],
)
def test_s53_structure_bonus(tile, built, expected):
    assert bonus(tile, built) == expected


@pytest.mark.parametrize(
    ("tile", "built", "expected"),
    [
        ("base-or-factory", "B1 E5 E4 G4", (2, 6)),
        ("villages", "B3 B6 D6 E2", (4, 9)),
        ("on-encounters", "B3 C2 C5 D1", (3, 9)),
        ("one-lake", "D3 E5 C4 G1", (3, 6)),
        ("one-encounter", "B2 B4 G1", (2, 4)),
        ("mountains", "B1 B4 E1", (2, 4)),
        ("apart", "B1 B2 E4 G1", (2, 4)),
        ("apart", "B1 B3 E4 G1", (4, 6)),
        ("diamond", "F2 F3 G2 E2", (4, 9)),
        ("diamond", "B1 B2 B3 G1", (2, 3)),
        ("diamond", "E2 G2 B1", (2, 3)),
    ],
)
def test_v5_the_modular_boards_tiles(tile, built, expected):
    assert bonus(tile, built) == expected


def test_the_tile_of_the_set_up_is_not_asked_for_and_an_option_replaces_it():
    pick_up("--tile", "row", rusviet=automa(), polania=human(structures=["D1", "E1"], stars=6))
    figures = "--coins 0 --popularity 0 --resources 0"
    assert points(data(f"score {figures}"), "polania")["structure_bonus"] == 4
    run("undo")
    assert points(data(f"score {figures} --bonus on"), "polania")["structure_bonus"] == 0


def test_before_the_end_it_records_nothing_and_says_what_is_missing():
    pick_up(rusviet=automa(), polania=human(character="E2"))
    before = store.find(None).read_bytes()
    output = data("score")
    assert (output["score"]["winners"], output["question"]) == ([], None)
    assert points(output, "polania")["coins"] is None
    assert data("score --coins 9 --popularity 0 --resources 0")["score"]["winners"] == ["polania"]
    assert store.find(None).read_bytes() == before


def test_after_the_end_it_asks_only_what_it_cannot_know():
    pick_up(rusviet=automa(), polania=human(character="E2", stars=6))
    events, last = play("score --coins 4", "7", "2")
    assert [event["id"] for event in events if event["type"] == "asked"] == [
        "popularity",
        "resources",
    ]
    assert events[-1]["winners"] == ["polania"]
    assert last["question"] is None
    assert data("score")["events"] == []
    assert refused("score --coins 5").code == "result_is_recorded"
    run("undo")
    assert attempt("score").status == 3
    assert refused("score --coins 5").code == "score_is_waiting"


def test_a_wrong_figure_is_refused_before_any_question():
    pick_up(rusviet=automa(), polania=human(character="E2", stars=6))
    assert refused("score --resources many").code == "not_in_range"
    assert refused("score --coins rusviet=3").code == "figure_is_tracked"
    assert refused("score --territories 3").code == "figure_is_tracked"
    assert refused("score --coins polonia=3").code == "not_in_this_game"


@pytest.mark.parametrize(
    ("workers", "power", "popularity", "winners", "decided_by"),
    [
        (2, 0, 9, ["polania"], "pieces"),
        (1, 2, 9, ["rusviet"], "power"),
        (1, 3, 11, ["polania"], "popularity"),
        (1, 3, 10, ["polania", "rusviet"], None),
    ],
)
def test_s54_ties(workers, power, popularity, winners, decided_by):
    pick_up(rusviet=automa(workers=["D6"]), polania=human(workers=["D1"] * workers))
    score = data(f"score --coins 5 --resources 0 --power {power} --popularity {popularity}")[
        "score"
    ]
    assert [sheet["total"] for sheet in score["sheets"]] == [8, 8]
    assert (score["winners"], score["decided_by"]) == (winners, decided_by)
