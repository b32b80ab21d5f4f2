"""Position files as people save them."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.games.scythe.rules import moves
from gameai.games.scythe.set_up import positions
from gameai.games.scythe.set_up.opening import opening
from tests.games.scythe.support import MADE_UP_BOARD, chosen, position_file
from tests.support import attempt, data, refused

POSITION = {
    "to_move": "togawa",
    "factions": {
        "togawa": {"level": "automa", "tracker": 5, "character": "G6", "mechs": ["base"]},
        "polania": {"workers": ["D1", "E1"], "structures": ["D1"]},
    },
    "traps": {"G6": "armed"},
}
TOML = """
to_move = "togawa"
traps = { G6 = "armed" }
[factions.togawa]
level = "automa"
tracker = 5
character = "G6"
mechs = ["base"]
[factions.polania]
structures = ["D1"]
"""
TEXT = json.dumps(POSITION, indent=1)


def picked_up(path):
    return data("new scythe --position", path)["state"]["position"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.toml", TOML.encode()),
        ("p.txt", TOML.replace("\n", "\r\n").encode("utf-8-sig")),
        ("p.json", TEXT.encode("utf-16")),
        ("p.json", TEXT.upper().encode()),
        ("p", TEXT.replace("5", '"5"').replace('"G6"', '" g6 "').encode()),
    ],
)
def test_every_form_reads_like_a_clean_one(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert picked_up(tmp_path / name) == picked_up(position_file(POSITION))


def test_what_is_left_out_is_as_at_set_up():
    fresh = data("new scythe --me polania --automa togawa")["state"]["position"]
    bare = {"factions": {"togawa": {"level": "automa"}, "polania": {}}}
    assert picked_up(position_file(bare)) == fresh


@pytest.mark.parametrize(
    ("old", "new", "code", "facts"),
    [
        ('"tracker": 5,', '"tracker": 5,,', "scythe.not_json", {"line": 6}),
        ('"tracker"', '"traker"', "scythe.unknown_field", {"typed": "traker"}),
        ('"tracker": 5', '"tracker": 22', "scythe.over_limit", {"what": "tracker", "most": 21}),
        ('"tracker": 5', '"tracker": -1', "scythe.bad_value", {"field": "tracker"}),
        ('"tracker": 5', '"tracker": 5, "tracker": 6', "scythe.key_twice", {"typed": "tracker"}),
        ('"tracker": 5', '"tracker": 5, "Tracker": 6', "scythe.key_twice", {"typed": "tracker"}),
        ('"G6": "armed"', '"G6": "armed", "g6": "disarmed"', "scythe.key_twice", {"typed": "G6"}),
        ('"polania"', '"polonia"', "not_a_choice", {"typed": "polonia"}),
        ('"polania"', '"vesna"', "scythe.needs_base", {"faction": "vesna"}),
        ('"E1"', '"E8"', "scythe.no_hex_but_near", {"near": "E7"}),
        ('"E1"', '"G6"', "scythe.hex_shared", {"hex": "G6"}),
        ('"E1"', '"togawa"', "scythe.on_another_base", {"base": "togawa"}),
        ('"automa"', '"expert"', "not_a_choice", {"typed": "expert"}),
        ('"level": "automa",', "", "scythe.automa_without_level", {}),
        ('"armed"', '"set"', "not_a_choice", {"typed": "set"}),
        ('"base"', '"base", ' * 4 + '"base"', "scythe.over_limit", {"what": "mechs", "has": 5}),
        ('"to_move"', '"influence": ["E4"], "to_move"', "scythe.tokens_without_owner", {}),
        (TEXT, "\n", "scythe.missing_field", {"field": "factions"}),
        ('"base"', "[" * 5000, "scythe.nested_too_deep", {}),
        ('"base"', " " * 1_000_000, "file_too_large", {}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named(tmp_path, old, new, code, facts):
    (tmp_path / "p.json").write_text(TEXT.replace(old, new))
    refusal = refused("new scythe --position", tmp_path / "p.json")
    assert refusal.code == code
    assert facts.items() <= refusal.facts.items()


@pytest.mark.parametrize("line", ["{} = 1", "[{}]", 'x = {{ y = """\n""", {} = 1 }}'])
@pytest.mark.parametrize("part", ["a", '"a"', " 'a' "])
def test_a_toml_key_of_endless_dots_is_refused_before_it_is_parsed(tmp_path, line, part):
    (tmp_path / "p.toml").write_text(line.format(".".join([part] * 20_000)))
    assert refused("solve", tmp_path / "p.toml", "mech").code == "scythe.nested_too_deep"


def test_dots_in_a_comment_are_no_key(tmp_path):
    (tmp_path / "p.toml").write_text(f"# {'.' * 80}{TOML}")
    assert picked_up(tmp_path / "p.toml") == picked_up(position_file(POSITION))


def test_a_missing_file_is_named(tmp_path):
    assert refused("solve", tmp_path / "gone.json", "mech").code == "cannot_read"


def test_a_position_that_was_kept_starts_the_same_game_on_its_own_board():
    start = opening(chosen("fenris", "vesna", board=str(MADE_UP_BOARD), triumph="peace"))
    positions.save(start, "Friday")
    assert positions.names() == ["Friday"]
    assert opening(chosen(position="friday")) == start


NAMES = (*POSITION, *POSITION["factions"]["togawa"], "togawa", "albion", "G6", "E4", "base", "mat")
NAMES += ("board", "armed", "automa", "map", "flags", "workers", "discards", "trap_penalties")
NAMES += ("influence", "triumph", "peace", "borrows", "readings", "marker", "removed_cards")
words = st.sampled_from(NAMES) | st.text(max_size=3)
values = st.recursive(
    words | st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(["", "togawa", "polania"]), words, values, st.binary(max_size=2), st.data())
def test_any_file_is_refused_or_can_be_solved(tmp_path, faction, key, value, noise, draws):
    position = deepcopy(POSITION)
    (position["factions"][faction] if faction else position)[key] = value
    content = json.dumps(position).encode() if draws.draw(st.booleans()) else TOML.encode()
    at = draws.draw(st.integers(0, len(content)))
    (tmp_path / "p").write_bytes(content[:at] + noise + content[at:])
    outcome = attempt("solve", tmp_path / "p", draws.draw(st.sampled_from(list(moves.UNITS))))
    assert (outcome.status, bool(outcome.out), bool(outcome.err)) in (
        (0, True, False),
        (1, False, True),
    )
