"""The audit, against logs that were changed and given fresh hashes."""

import pytest

from gameai.events import chain, store
from gameai.events.refusal import Refusal
from gameai.games.scythe.rules.rulebook import RULES
from gameai.rules.audit import audit
from tests.logs import rewrite
from tests.support import attempt, data, of_type, refused, run


@pytest.fixture(autouse=True)
def _game():
    run("new scythe --me polania --automa togawa --seed 4")
    for _ in range(3):
        run("next")


def forge(kind, index, **fields):
    """Change one event, and return its line."""
    lines = []

    def change(records):
        record = of_type(records, kind)[index]
        record.update(fields)
        lines.append(record["seq"])
        return records

    rewrite(store.find(None), change)
    return lines[0]


def claim_version(version):
    def change(records):
        for record in records:
            if "end" in record:
                record["end"]["rules"] = version

    rewrite(store.find(None), change)


def test_a_wrong_move_is_caught_with_its_line_and_the_right_one():
    line = forge("unit_moved", -1, to="B1")
    outcome = attempt("audit --json")
    (mismatch,) = outcome.json["mismatches"]
    assert (outcome.status, mismatch["line"], mismatch["recorded"]["to"]) == (1, line, "B1")
    assert mismatch["expected"]["to"] != "B1"
    assert refused("why").code == "turn_has_no_reasons"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("card_revealed", {"card": 19}),
        ("tracker_advanced", {"space": 7}),
        ("trap_placed", {"hex": "H5"}),
        ("turn_began", {"source": "player"}),
    ],
)
def test_any_consequence_is_compared(kind, fields):
    line = forge(kind, 0, **fields)
    assert attempt("audit --json").json["mismatches"][0]["line"] == line


def test_an_input_that_the_rules_refuse_is_caught():
    run("move D1 E2")
    forge("move_entered", 0, text="B1 B2")
    assert attempt("audit --json").json["mismatches"][0]["expected"].startswith("refused: ")


@pytest.mark.parametrize("version", [-1, 0, 1, 2, 99])
def test_no_version_of_the_rules_excuses_an_edit(version):
    line = forge("tracker_advanced", 0, space=2)
    claim_version(version)
    outcome = attempt("audit --json")
    assert (outcome.status, outcome.json["under_older_rules"]) == (1, [])
    assert version < 1 or outcome.json["mismatches"][0]["line"] == line


def refusals_in_the_audit():
    report = audit(RULES, chain.read(store.find(None).read_bytes()))
    return {each.expected.code for each in report.mismatches if isinstance(each.expected, Refusal)}


@pytest.mark.parametrize(("version", "refusals"), [(0, {"no_such_version"}), (1, set())])
def test_only_a_version_that_was_released_passes(version, refusals):
    claim_version(version)
    assert refusals_in_the_audit() == refusals
    assert attempt("audit --json").json["passed"] is not bool(refusals)


def test_a_score_before_the_end_is_caught():
    forge("turn_requested", -1, type="score_requested")
    assert "game_is_not_over" in refusals_in_the_audit()


def test_a_turn_that_the_rules_would_not_have_begun_so_can_be_undone_but_not_answered():
    run("new scythe --me polania --automa togawa --own-deck")
    run("next")
    forge("asked", 0, example="2")
    assert refused("answer 3").code == "turn_differs_from_rules"
    run("undo")
    run("next")
    run("answer 3")


def test_an_undo_cannot_leave_half_of_a_turn_standing():
    last = data("next")["events"]
    run("undo")
    forge("undone", 0, upto=last[2]["seq"])
    assert attempt("audit --json").json["mismatches"][0]["recorded"]["type"] == "undone"
    assert "undo_splits_a_turn" in refusals_in_the_audit()


def test_it_lists_what_a_sceptic_would_ask_about():
    assert data("audit")["findings"] == []
    run("move D1 E2")
    run("undo")  # no card was seen
    card = of_type(data("next")["events"], "card_revealed")[0]["card"]
    run("undo")
    run("overrule none")
    run("fix power 9")
    assert [(finding["kind"], finding["detail"]) for finding in data("audit")["findings"]] == [
        ("undo_after_card", str(card)),
        ("overruled", "move none"),
        ("correction", "power 9"),
    ]
