"""The score."""

import pytest

from gameai.events import store
from gameai.rules.scythe.scoring import structure_bonus
from tests.scythe_support import automa, human, pick_up, play
from tests.support import attempt, data, refused, run


def points(output, seat):
    sheet = next(sheet for sheet in output["score"]["sheets"] if sheet["seat"] == seat)
    return {item["name"]: item["points"] for item in sheet["items"]}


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
    assert structure_bonus(tile, built.split()) == expected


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
    assert "already recorded" in refused("score --coins 5")
    run("undo")
    assert attempt("score").status == 3
    assert "waiting for an answer" in refused("score --coins 5")


def test_a_wrong_figure_is_refused_before_any_question():
    pick_up(rusviet=automa(), polania=human(character="E2", stars=6))
    assert "from 0 to 999" in refused("score --resources many")
    assert "gameai knows" in refused("score --coins rusviet=3")
    assert "gameai knows" in refused("score --territories 3")
    assert "Did you mean polania?" in refused("score --coins polonia=3")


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
