"""amend, the kinds of undo, and warnings, as scripts see them."""

import pytest

from gameai.events import store
from tests.games.theocratia.support import play_on
from tests.support import attempt, data, refused, run

NEW = "new scythe --me polania --automa togawa --seed 4"
THEOCRATIA = "new theocratia --style nox --deck practice --seed 4"


def game(*entries):
    run(NEW)
    for entry in entries:
        run("move", entry)
        state = data("next")["state"]
    return state


@pytest.mark.parametrize(
    ("amendment", "right"),
    [
        ("1 worker D1 E2", ["worker D1 E2", "pass"]),
        ("1 pass", ["pass", "pass"]),
        ("2 --add worker D1 E2", ["cse", "worker D1 E2"]),
    ],
)
def test_the_amended_game_equals_one_entered_rightly(amendment, right):
    expected, before = game(*right), game("cse", "pass")
    amended = data(f"amend {amendment}")
    assert (amended["state"], amended["warnings"]) == (expected, [])
    assert amended["amendment"]["turn"] == int(amendment[0])
    assert amended["amendment"]["set_aside"] == []
    assert [finding["kind"] for finding in data("audit")["findings"]] == ["amended"]
    assert data("undo")["state"] == before


def test_a_dry_run_says_the_same_and_stores_nothing():
    state = game("cse", "c E1 E2")
    stored = store.find(None).read_bytes()
    dry = data("amend 1 pass --dry-run")
    assert "c E1 E2" in run("amend 1 pass --dry-run").text
    assert (dry["events"], dry["state"], store.find(None).read_bytes()) == ([], state, stored)
    assert dry["amendment"] == data("amend 1 pass")["amendment"]
    assert [item["text"] for item in dry["amendment"]["set_aside"]] == ["c E1 E2"]


def test_an_answer_is_amended():
    run(NEW, "--own-deck")
    run("next")
    expected = data("answer 13")["state"]
    run("undo --answer")
    run("answer 3")
    assert refused("amend 1 --answer card:2 13").code == "asked_fewer_times"
    assert data("amend 1 --answer card 13")["state"] == expected


@pytest.mark.parametrize(
    "line",
    ["--dry-run", "1", "x cse", "1 --add --answer card 3", "1 --answer card:x 3", "1 cse --bogus"],
)
def test_wrong_usage_of_amend(line):
    game("cse")
    assert attempt(f"amend {line}").status == 2


def test_a_turn_that_is_not_there_or_a_line_that_did_not_fit_is_refused():
    game("cse")
    assert refused("amend 9 cse").code == "no_such_turn"
    assert refused("amend 1 mech ne").code.startswith("scythe.")


def test_undo_to_a_turn():
    game("cse", "pass", "worker D1 E2")
    for turn in (2, 0):
        then = data(f"status --turn {turn}")["state"]
        assert data(f"undo --to {turn}")["state"] == then
    assert refused("undo --to 1").code == "no_such_turn"
    assert attempt("undo 2 --to 0").status == 2


def test_the_smaller_undo_is_offered_beside_a_plain_one():
    before = data(THEOCRATIA)["state"]
    play_on()
    assert "--action" in run("undo").text
    assert data("status")["state"] == before
    run("redo")
    assert data("undo --action")["state"]["position"]["dice"]


def test_a_warning_changes_neither_the_entry_nor_the_status():
    run(NEW)
    outcome = attempt("move wd1h1 --json")
    assert (outcome.status, outcome.err) == (0, "")
    assert [warning["id"] for warning in outcome.json["warnings"]] == ["too_far"]
    assert "H1" in outcome.json["state"]["position"]["factions"]["polania"]["workers"]
    run("undo")
    assert outcome.json["warnings"][0]["text"] in run("move wd1h1").text
    assert data("fix power 3")["warnings"] == []


@pytest.mark.parametrize(("start", "sides"), [(NEW, {"Polania", "Togawa"}), (THEOCRATIA, {"Nox"})])
def test_check_lists_both_sides(start, sides):
    run(start)
    play_on()
    assert len(data("check --all")["pieces"]) >= 2
    assert sides <= set(run("check").out.splitlines())


def test_check_keeps_scythes_json():
    run(NEW)
    own = {"base": ["character"], "D1": ["worker"], "E1": ["worker"]}
    assert data("check") == {"pieces": {"polania": own}}


def test_the_list_of_turns_names_a_side_only_where_its_sentence_does_not():
    game("cse", "pass")
    listed = run("amend").out
    assert "Turn 1\n  Polania moves its character" in listed
    assert "\n  Togawa moves" in listed
    assert "Turn 2\n  Polania: pass" in listed


def test_a_preview_warns_of_a_slip_but_offers_no_undo_of_what_is_not_stored():
    for line in ("new scythe --me polania --automa togawa --seed 1", "move pass", "next"):
        run(line)
    told = " ".join(run("amend 1 worker D1 D2 --dry-run").out.split())
    assert "Warning" in told
    assert "takes it back" not in told
