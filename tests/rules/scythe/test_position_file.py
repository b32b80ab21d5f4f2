"""Position files as people save them."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.rules.scythe import moves
from tests.scythe_support import position_file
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
    ("old", "new", "message"),
    [
        ('"tracker": 5,', '"tracker": 5,,', "line 6"),
        ('"tracker"', '"traker"', "Did you mean tracker?"),
        ('"tracker": 5', '"tracker": 22', "the most is 21"),
        ('"tracker": 5', '"tracker": -1', "tracker"),
        ('"polania"', '"polonia"', "Did you mean polania?"),
        ('"E1"', '"E8"', "Did you mean E7?"),
        ('"E1"', '"G6"', "two factions"),
        ('"automa"', '"expert"', "not a level"),
        ('"level": "automa",', "", "no level"),
        ('"armed"', '"set"', "armed or disarmed"),
        ('"base"', '"base", "base", "base", "base", "base"', "5 mechs"),
        ('"base"', "[" * 5000, "nests deeper"),
        ('"base"', " " * 1_000_000, "over the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named(tmp_path, old, new, message):
    (tmp_path / "p.json").write_text(TEXT.replace(old, new))
    assert message in refused("new scythe --position", tmp_path / "p.json")


def test_a_missing_file_is_named(tmp_path):
    assert "Can't read" in refused("solve", tmp_path / "gone.json", "mech")


NAMES = (*POSITION, *POSITION["factions"]["togawa"], "togawa", "albion", "G6", "E4", "base", "mat")
NAMES += ("board", "armed", "automa", "map", "flags", "workers", "discards", "trap_penalties")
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
