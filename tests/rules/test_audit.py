"""The audit, against logs that were changed and given fresh hashes."""

import pytest
from msgspec import structs

from gameai.cli.scythe import game
from gameai.events import store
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


def newer_rules(monkeypatch):
    rules = structs.replace(game.RULES, version=game.RULES.version + 1)
    monkeypatch.setattr(game, "GAME", structs.replace(game.GAME, rules=rules))


def test_a_wrong_move_is_caught_with_its_line_and_the_right_one():
    line = forge("unit_moved", -1, to="B1")
    outcome = attempt("audit --json")
    (mismatch,) = outcome.json["mismatches"]
    assert (outcome.status, mismatch["line"], mismatch["recorded"]["to"]) == (1, line, "B1")
    assert mismatch["expected"]["to"] != "B1"
    assert f"Line {line} differs" in attempt("audit").out
    assert "audit" in refused("why")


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
    assert "no unit on B1" in attempt("audit --json").json["mismatches"][0]["expected"]


def test_older_rules_are_a_note_that_does_not_spoil_what_follows(monkeypatch):
    line = forge("tracker_advanced", 0, space=2)
    newer_rules(monkeypatch)
    run("next")
    outcome = attempt("audit --json")
    assert (outcome.status, outcome.json["under_older_rules"][0]["line"]) == (0, line)
    assert "older rules (version 1), and is no edit" in attempt("audit").out
    forge("card_revealed", -1, scheme=2)
    assert attempt("audit").status == 1


def test_a_turn_begun_under_other_rules_can_be_undone_but_not_answered(monkeypatch):
    run("new scythe --me polania --automa togawa --own-deck")
    run("next")
    forge("asked", 0, example="2")
    newer_rules(monkeypatch)
    assert "Type `gameai undo`" in refused("answer 3")
    run("undo")
    run("next")
    run("answer 3")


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
