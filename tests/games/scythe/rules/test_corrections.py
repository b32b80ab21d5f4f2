"""Corrections, and what they say about earlier play."""

import pytest

from gameai.app import playing
from gameai.app.requests import Fix, Move
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import NextStep, Refusal
from tests.games.scythe.support import (
    automa,
    entry,
    facing,
    human,
    moves,
    pick_up,
    pieces,
    position,
    question,
    turn,
)
from tests.support import data, refused, run


@pytest.fixture(autouse=True)
def _table():
    togawa = automa(character="E5", workers=["G6", "G7"])
    pick_up(
        togawa=togawa, albion=human(character="D5", workers=["B1", "B2"]), traps={"G6": "armed"}
    )


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        ("workers b3 B3 base", "albion workers", ["B3", "B3", "base"]),
        ("worker b1 to c2", "albion workers", ["B2", "C2"]),
        ("wb1c2 wb2b3", "albion workers", ["B3", "C2"]),
        ("worker b1 mat", "albion workers", ["B2"]),
        ("togawa mech mat base", "togawa mechs", ["base"]),
        ("togawa character mat", "togawa character", "mat"),
        ("character factory", "albion character", "E4"),
        ("structures mine b1 b2", "albion structure_kinds", {"B1": "mine"}),
        ("ability yes", "albion abilities", ["sword"]),
        ("power 16", "togawa power", 16),
        ("combat cards 5", "togawa combat_cards", 5),
        ("tracker 12", "togawa tracker", 12),
        ("level ultimaszyna", "togawa level", "ultimaszyna"),
        ("discards 3 7", "togawa discards", [3, 7]),
        ("last card 7", "togawa last_card", 7),
        ("albion stars 3", "albion stars", 3),
        ("togawa factory card yes", "togawa factory_card", True),
        ("encounters c2", "encounters", ["C2"]),
        ("structure b1 yes", "albion structures", ["B1"]),
        ("flag c2 yes", "flags", ["C2"]),
        ("flags b3", "flags", ["B3"]),
        ("trap g6 disarmed coins", "trap_penalties", {"G6": "coins"}),
        ("2 workers mat b3", "albion workers", ["B1", "B2", "B3", "B3"]),
        ("wb1c2", "albion workers", ["B2", "C2"]),
        ("recruits cards power", "albion recruits", ["power", "combat_cards"]),
        ("tile lakes", "bonus_tile", "lakes"),
        ("trap g6 none", "traps", {}),
    ],
)
def test_anything_tracked_can_be_corrected_and_undone(text, path, value):
    before = position()
    after = data("fix", text)["state"]["position"]
    *faction, field = path.split()
    assert (after["factions"][faction[0]] if faction else after)[field] == value
    run("undo")
    assert position() == before


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("power 17", "over_limit"),
        ("stars 2", "whose"),
        ("albion coins 3", "only_for_an_automa"),
        ("togawa recruits power", "only_for_a_human"),
        ("workers G6", "hex_shared"),
        ("togawa workers G6 G6", "automa_stacked"),
        ("worker C2 B3", "none_there"),
        ("2 workers B1 B3", "too_few_units"),
        ("encounter E4 yes", "no_encounter_there"),
        ("flags G6", "two_tokens"),
        ("pwer 3", "not_tracked"),
        ("influence B3 yes", "not_tracked"),
        ("power", "name_the_thing"),
        ("mech B1", "misshapen_correction"),
    ],
)
def test_an_impossible_correction_is_refused(text, code):
    assert refused("fix", text).code == f"scythe.{code}"


@pytest.mark.parametrize("text", ["mech D1 E2 +2", "md1e2+", "mech from d1 to e2 with 2 workers"])
def test_a_correction_takes_riders(text):
    pick_up(togawa=automa(), polania=human(mechs=["D1"], workers=["D1", "D1", "E1"]))
    run("fix", text)
    assert (pieces("polania")["mechs"], pieces("polania")["workers"]) == (
        ["E2"],
        ["E1", "E2", "E2"],
    )


def test_influence_that_is_corrected_comes_from_the_supply_and_goes_back():
    pick_up(fenris=automa(base="saxony"), albion=human())
    run("fix influence C2 C3 D4")
    run("fix influence C3 no")
    run("fix albion influence 3")
    assert (position()["influence"], pieces("fenris")["influence"]) == (["C2", "D4"], 11)
    assert refused("fix albion influence 15").code == "scythe.supply_too_small"


def test_a_correction_fits_into_a_combat_but_may_add_no_fault():
    assert question("move c e5")["id"] == "commit"
    assert data("fix worker b1 b3")["question"]["id"] == "commit"
    assert pieces("albion")["workers"] == ["B2", "B3"]
    assert refused("fix worker b2 g7").code == "scythe.hex_shared"


@pytest.mark.parametrize("line", ["character D5", "rusviet mech E5 E6"])
def test_a_correction_may_not_take_a_side_out_of_its_combat(line):
    facing()
    assert question("move c e")["id"] == "commit"
    assert refused("fix", line).code == "correction_upsets_turn"
    assert data("fix mechs E5")["question"]["id"] == "commit"


def test_an_order_that_a_correction_has_overtaken_is_left_out():
    assert question("move c g6, w b1 b3, w b2 b3")["id"] == "trap"
    run("fix worker b1 c2")
    output = data("answer coins")
    assert moves(output["events"]) == ["worker B2 B3"]
    assert "scythe.order_overtaken" in [warning["id"] for warning in output["warnings"]]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("character C5", "token_missed", "character D5 C5"),
        ("power 3 & character C5", "token_missed", "character D5 C5"),
        ("character E4", "factory_card_missed", "character D5 E4"),
        ("worker B1 C4", "token_missed", "worker B1 C4"),
        ("mechs B1 B1 B1 B2", "star_missed", "deploy B1"),
    ],
)
def test_a_correction_that_skips_a_consequence_offers_the_entry(text, code, line):
    run("fix trap C4 armed")
    turn(3)
    (warning,) = playing.try_out(SavedGame.find(None).read(), Fix(text)).warnings
    assert (warning.code, warning.step) == (f"scythe.{code}", NextStep("amend_add", ("1", line)))


@pytest.mark.parametrize("text", ["worker B1 B3", "character D6", "togawa character C5", "power 3"])
def test_other_corrections_draw_no_warning(text):
    assert data("fix", text)["warnings"] == []


def slip_behind(line):
    saved = SavedGame.find(None).read()
    with pytest.raises(Refusal) as refusal:
        playing.try_out(saved, Move(line))
    return playing.earlier_slip(saved, refusal.value)


def test_a_missing_unit_suggests_the_entry_that_would_have_brought_it():
    turn(3)
    assert slip_behind("worker B3 B2").code == "scythe.entry_forgotten"
    assert slip_behind("worker B3 B2").step == NextStep("amend_add", ("1", "worker B2 B3"))
    assert slip_behind("mech B1 B2").step == NextStep("amend_add", ("1", "deploy B1"))
    assert slip_behind("worker H1 G1") is None
    run("amend 1 --add worker B2 B3")
    assert moves(entry("worker B3 B2")) == ["worker B3 B2"]


def test_a_unit_that_had_to_retreat_is_not_taken_for_a_forgotten_entry():
    turn(3)
    entry("c d6")
    run("fix togawa character E6")
    run("fix power 9")
    run("fix cards 0")
    entry("c e6", 0, 17)
    slip = slip_behind("c e6 e5")
    assert (slip.code, slip.facts) == ("scythe.had_retreated", {"hex": "E6", "turn": 2})
