"""Slips in a line, a position or a set-up. Each is refused for its own reason."""

import pytest

from gameai.app import playing
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import Refusal
from tests.games.scythe.support import automa, facing, human, pick_up, position_file
from tests.support import data, refused, run

RUSVIET = {"rusviet": automa()}
POLANIA = RUSVIET | {"polania": human(character="E4")}
ALBION = RUSVIET | {"albion": human(character="E4")}
NO_MAP = {"map": False, "polania": {}}
BUILT = ["B1", "B2", "B3", "B4"]


def fenris(**fields):
    return RUSVIET | {"fenris": human(base="polania", **fields)}


# A position, the commands that lead up to the slip, and the slip itself.
SLIPS = {
    "no_site": (POLANIA, "move deploy"),
    "no_structure_left": (
        RUSVIET | {"polania": human(workers=["D1"], structures=BUILT)},
        "move build D1",
    ),
    "token_too_early": (ALBION, "move flag, character E5"),
    "token_elsewhere": (ALBION, "move flag E5"),
    "no_token_left": (ALBION | {"flags": BUILT}, "move character E5, flag"),
    "no_influence_left": (fenris(character="E4", influence=0), "move character E5, influence"),
    "token_on_a_base": (fenris(), "move influence"),
    "ally_holds": (
        POLANIA | {"saxony": human(character="E5"), "cooperative": True},
        "move polania character E5",
    ),
    "ability_not_tracked": (POLANIA, "fix ability yes"),
    "star_ended_the_game": (POLANIA, "move end", "fix polania stars 5"),
    "not_in_question": (
        {"rusviet": automa(mechs=["E5"]), "polania": human(workers=["E4", "E6"])},
        "next",
        "answer 19",
        "answer B1",
    ),
    "which_unit": (
        {"rusviet": automa(mechs=["base"]), "polania": human()},
        "next",
        "answer 3",
        "overrule base E5",
    ),
    "no_move_to_overrule": (NO_MAP | RUSVIET, "next", "answer 14", "answer yes", "overrule mech"),
    "no_answer": (NO_MAP | RUSVIET, "next", "answer 14", "answer no factory"),
    "which_unit_went": (
        NO_MAP | {"rusviet": automa(character="board", mechs=["board"])},
        "next",
        "answer 19",
        "answer mech character",
    ),
}


@pytest.mark.parametrize("code", SLIPS)
def test_a_slip_is_refused_for_what_it_is(code):
    position, *before, slip = SLIPS[code]
    pick_up(**position)
    for command in before:
        run(command)
    assert refused(slip).code == f"scythe.{code}"


def with_factions(**factions):
    return {"factions": POLANIA | factions}


IMPOSSIBLE_POSITIONS = {
    "no_automa": {"factions": {"polania": {}}},
    "no_human": {"factions": RUSVIET},
    "not_a_table": with_factions(polania="E4"),
    "two_structures": with_factions(polania=human(structures=["B1", "b1"])),
    "character_on_mat": with_factions(polania=human(character="mat")),
    "unit_needs_hex": with_factions(polania=human(character="board")),
    "unit_needs_no_hex": with_factions() | {"map": False},
    "automa_with_structures": with_factions(rusviet=automa(structures=["B1"])),
    "discarded_twice": with_factions(rusviet=automa(discards=[3, 3])),
    "no_cards_left": with_factions(rusviet=automa(removed_cards=[*range(1, 20)])),
    "penalty_twice": with_factions(togawa=automa())
    | {"traps": {"B1": "armed", "B2": "armed"}, "trap_penalties": {"B1": "coins", "B2": "coins"}},
}


@pytest.mark.parametrize("code", IMPOSSIBLE_POSITIONS)
def test_a_position_that_no_table_can_have(code):
    file = position_file(IMPOSSIBLE_POSITIONS[code])
    assert refused("new scythe --position", file).code == f"scythe.{code}"


def test_a_toml_file_is_refused_at_its_faulty_line(tmp_path):
    (tmp_path / "p.toml").write_text("[factions.polania]\ncharacter = E4\n")
    refusal = refused("new scythe --position", tmp_path / "p.toml")
    assert (refusal.code, refusal.facts) == ("scythe.not_toml", {"line": 2})


def test_a_position_with_no_map_has_nothing_to_solve():
    file = position_file({"factions": RUSVIET, "map": False})
    assert refused("solve", file, "mech").code == "scythe.no_map_to_solve"


def test_bases_given_to_others_can_leave_no_faction_to_draw():
    automas = "--automa random " * 6
    line = f"new scythe --me polania --base polania=nordic {automas}"
    assert refused(line).code == "scythe.no_faction_left"


FARM = {"id": "new", "q": 9, "r": 0, "terrain": "farm"}


@pytest.mark.parametrize(
    ("code", "part", "added"),
    [
        ("same_place", "territories", [FARM | {"q": 0}]),
        ("too_far_out", "territories", [FARM | {"q": 40}]),
        ("board_too_large", "territories", [FARM] * 200),
        ("river_to_nowhere", "rivers", [["E4", "Z9"]]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_board_that_cannot_be_laid_out(code, part, added):
    board = run("boards export standard --json").json
    board[part] += added
    assert refused("boards import", position_file(board)).code == f"scythe.{code}"


def test_the_last_territory_of_a_board_stays():
    rows = {"B": 6, "C": 7, "D": 6, "E": 7, "F": 7, "G": 7, "H": 6, "I": 1}
    holes = [f"{row}1 {'none ' * length}" for row, length in rows.items()]
    assert refused("boards edit mine", *holes[::-1]).code == "scythe.last_territory"


def test_a_line_that_was_undone_meanwhile_cannot_be_amended():
    pick_up(**POLANIA)
    run("move pass")
    seq = data("move character E5")["events"][0]["seq"]
    run("undo")
    with pytest.raises(Refusal, match="line_is_gone"):
        playing.play(SavedGame.find(), Amend(1, "line", ("character E3",), replaces=seq))


def test_a_correction_that_goes_with_an_overruled_turn_is_warned_of():
    facing()
    for line in ("next", "answer 17", "fix rusviet coins 9"):
        run(line)
    warnings = data("overrule none")["warnings"]
    assert [warning["id"] for warning in warnings] == ["correction_overruled"]
