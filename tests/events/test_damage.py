"""Damage is refused with its line, the file stays as it is, and the good part can be saved."""

import json
import re

import pytest

from gameai.app import library
from gameai.events import FORMAT, chain, store
from gameai.events.refusal import NextStep
from tests import logs
from tests.support import attempt, data, of_type, refused, run

# What each makes of the lines from the one that it hits to the end.
ACCIDENTS = {
    "a changed value": lambda rest: [rest[0].replace(b'"rules"', b'"player"', 1), *rest[1:]],
    "a changed hash": lambda rest: [rest[0].replace(b'"hash":"', b'"hash":"0'), *rest[1:]],
    "no hash": lambda rest: [re.sub(rb',"hash":"\w+"', b"", rest[0]), *rest[1:]],
    "a lost line": lambda rest: rest[1:],
    "swapped lines": lambda rest: [rest[1], rest[0], *rest[2:]],
    "a cut line": lambda rest: [rest[0][:30] + b"\n", *rest[1:]],
    "joined lines": lambda rest: [rest[0].rstrip(), *rest[1:]],
    "zeros": lambda rest: [b"\0" * 50 + rest[0][50:], *rest[1:]],
    "not UTF-8": lambda rest: [rest[0].replace(b"rules", b"r\xe8gles", 1), *rest[1:]],
    "no object": lambda rest: [b"[]\n", *rest],
    "a merge conflict": lambda rest: [b"<<<<<<< HEAD\n", *rest],
}


def before_the_last_turn(log):
    """The status before the last command, and the index of that command's first consequence."""
    state, index = data("status"), len(logs.records(log)) + 1
    run("next")
    return state, index


def assert_refused_and_rescued(log, line, state):
    damaged = log.read_bytes()
    for command in ("status", "next", "undo", "log", "fork", "next --json"):
        refusal = refused(command)
        assert (refusal.code, refusal.facts["cause"].line) == ("damaged", line)
        assert refusal.step == NextStep("games_rescue", ("friday",))
    audit = attempt("audit")
    assert (audit.status, f"Line {line} " in audit.text) == (1, True)
    assert data("games rescue friday")["name"] == "friday-rescued"
    assert data("status") == state
    run("next")
    assert data("audit")["passed"]
    assert log.read_bytes() == damaged


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_an_accident(log, accident):
    state, index = before_the_last_turn(log)
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([*lines[:index], *ACCIDENTS[accident](lines[index:])]))
    assert_refused_and_rescued(log, index + 1, state)


@pytest.mark.parametrize("ending", [b"\n", b""])
@pytest.mark.parametrize(
    ("old", "new"), [(b'"playing"', b'"over"'), (b'"end"', b'"fin"'), (b'"end":', b'"end"')]
)
def test_a_whole_last_line_that_is_wrong_is_not_taken_for_unfinished(log, old, new, ending):
    state, _ = before_the_last_turn(log)
    *lines, last = log.read_bytes().splitlines()
    log.write_bytes(b"\n".join([*lines, last.replace(old, new)]) + ending)
    assert data("games")["games"][0]["stage"] == "damaged"
    assert_refused_and_rescued(log, len(lines) + 1, state)


@pytest.mark.parametrize(
    "fields",
    [{"type": "dragon_woke"}, {"seat": 7}, {"seat": "saxony"}, {"next_automa": "saxony"}],
    ids=str,
)
def test_an_impossible_event_under_right_hashes(log, fields):
    state, index = before_the_last_turn(log)
    logs.rewrite(log, lambda records: records[index].update(fields))
    assert_refused_and_rescued(log, index + 1, state)


@pytest.mark.parametrize("kind", ["unit_moved", "units_placed"])
def test_a_unit_sent_where_only_a_game_with_no_map_has_room(log, kind):
    logs.rewrite(log, lambda records: of_type(records, kind)[-1].update(to="board"))
    assert refused("next").facts["cause"].line == of_type(logs.records(log), kind)[-1]["seq"]


def test_a_wrong_number_under_a_right_hash(log):
    state, _ = before_the_last_turn(log)
    *records, last = logs.records(log)
    last["seq"] += 1
    last["hash"] = logs.digest(records[-1]["hash"], last)
    log.write_bytes(chain.encode([*records, last]))
    assert refused("status").facts["cause"].code == "line_out_of_order"
    assert_refused_and_rescued(log, len(records) + 1, state)


def appended(kind, **fields):
    return lambda records: [*records, {"type": kind, "end": records[-1]["end"], **fields}]


FORGERIES = {
    "options_make_no_game": lambda records: records[0].update(options={}),
    "unknown_event": appended("dragon_woke"),
    "not_an_input": appended("game_ended"),
    "out_of_order": appended("answered", text="yes"),
    "undoes_what_was_not_last": appended("undone", seqs=[2]),
    "redoes_what_was_not_undone": appended("redone", seqs=[2]),
    "names_no_step": appended("game_forked", parent="friday", seed=1, at=999),
    "event_does_not_fit": lambda records: of_type(records, "unit_moved")[0].update({"from": "B1"}),
}


@pytest.mark.parametrize("code", FORGERIES)
def test_the_damage_is_named(log, code):
    logs.rewrite(log, FORGERIES[code])
    assert refused("status").facts["cause"].code == code


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda records: records[0].update(game="chess"), "unknown_game"),
        (lambda records: records[0].update(options={}), "unfit_options"),
        (lambda records: records[-1].update(end={}), "damaged_somewhere"),
    ],
)
def test_the_list_of_games_says_why_one_does_not_open(log, change, code):
    logs.rewrite(log, change)
    assert [game.refusal.code for game in library.shelf()] == [code]


def test_the_line_is_the_one_that_an_editor_shows(log):
    lines = log.read_bytes().splitlines()
    del lines[3]
    log.write_bytes(b"\r\n\r\n".join(lines))
    damage = refused("status").facts["cause"]
    assert (damage.code, damage.line) == ("line_changed", 7)


def test_a_log_spread_over_lines_is_told_how_to_join_them(log):
    log.write_text("\n".join(json.dumps(record, indent=2) for record in logs.records(log)))
    assert refused("status").facts["cause"].code == "line_spread_out"


def test_a_log_made_into_one_array_is_told_so(log):
    log.write_text(json.dumps(logs.records(log), indent=2))
    assert refused("status").code == "log_in_an_array"


@pytest.mark.parametrize(
    "content",
    [
        '{"name": "x"}',
        '{\n  "factions": {}\n}\n',
        "[1, 2]\n",
        '{"a":1}\n{"a":2}\n',
        "a,b\n1,2\n",
        None,
    ],
)
def test_another_kind_of_file_is_not_called_damaged(log, tmp_path, content):
    other = tmp_path / "other.json"
    other.write_text(content or run("log --json").out, "utf-8")
    for line in ("games import", "games rescue", "status --game", "next --game"):
        assert refused(line, other).code == "not_a_log"


def test_rescue_needs_damage_and_a_good_part(log):
    assert refused("games rescue friday").code == "not_damaged"
    log.write_bytes(log.read_bytes().replace(b'"seed":3', b'"seed":4'))
    assert refused("games rescue friday").code == "no_good_part"


def test_one_damaged_game_does_not_stop_the_others(log):
    (store.folder() / "empty.jsonl").touch()
    (store.folder() / "folder.jsonl").mkdir()
    assert {game["name"]: game["stage"] for game in data("games")["games"]} == {
        "empty": "damaged",
        "folder": "damaged",
        "friday": "playing",
    }
    assert data("stats")["left_out"]["damaged"] == 2
    audit = attempt("audit --all --json")
    assert (audit.status, audit.json["failed"]) == (1, 2)


def test_a_newer_format_is_refused_by_name_even_if_it_hashes_differently(log):
    newer = FORMAT + 1
    log.write_bytes(log.read_bytes().replace(b'"format":%d' % FORMAT, b'"format":%d' % newer))
    for command in ("status", "next", "games rescue friday"):
        refusal = refused(command)
        assert (refusal.code, refusal.facts["found"]) == ("newer_format", newer)
    assert f"format {newer}" in attempt("audit").text
    assert f"format {newer}" in data("games")["games"][0]["cause"]
