"""The human's line."""

import pytest

from tests.scythe_support import automa, entry, human, moves, pick_up, pieces, position
from tests.support import of_type, refused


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
        ("m e+1 w d2 d3", "mech D1 D2, worker D1 D2, worker D2 D3"),
    ],
)
def test_moves(line, expected):
    assert ", ".join(moves(entry(line))) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("D1 E2", "`mech D1 E2` or `worker D1 E2`"),
        ("cfa", "`character F4 E4` or `character F4 F3`"),
        ("worker farm", "`worker D1 E1` or `worker E2 E1`"),
        ("B7 B6", "Did you mean B6?"),
        ("mehc ne", "Did you mean mech?"),
        ("mech north", "ne, e, se"),
        ("mech", "Say where the mech goes"),
        ("mech E1 E2", "no mech on E1"),
        ("B1 B2", "no unit on B1"),
        ("mech tundra+3", "Too few workers"),
        ("c e +1", "Only a mech"),
        ("3w d1 e2", "Fewer than 3"),
        ("G5 H5", "can't enter it by themselves"),
        ("c f5, c f6", "stops to fight"),
        ("c g4, deploy B1", "nothing on B1"),
        ("deploy", "`deploy D1`, `deploy E2` or `deploy G5`"),
        ("dd1 dd1 dd1 dd1", "4 of your 4 mechs"),
        ("produce forest", "several hexes"),
        ("produce 2 G5", "resources are not entered"),
        ("c e e", "The enemy on F5 stops"),
        ("p5", "4 of your 8 workers"),
        ("bd1 bd1", "has a structure already"),
        ("b mine d1 b mine e2", "mine is built already"),
        ("trap", "Only Albion has flags"),
        ("rusviet c e", "No human plays Rusviet"),
        (",", "no move in it"),
    ],
)
def test_refusals_say_what_to_type(line, message):
    assert message in refused("move", line)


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
    assert "4 stars already" in refused("move star 1")


def test_only_the_character_has_encounters():
    entry("mse")
    assert "E2" in position()["encounters"]
    entry("c g3")
    assert "G3" not in position()["encounters"]
