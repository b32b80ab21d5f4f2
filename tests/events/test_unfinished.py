"""A last command that was cut short does not count, and its bytes are never thrown away."""

import pytest

from gameai.app import playing
from gameai.app.playing import Next
from gameai.app.saved_game import SavedGame
from gameai.events import chain, store
from gameai.events.summary import summarize
from tests import logs
from tests.support import complaints_of, data, refused, run


def snapshot(home):
    files = (path for path in home.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def play(log, line):
    """The log before a command, and the bytes that the command added."""
    before = log.read_bytes()
    run(line)
    return before, log.read_bytes()[len(before) :]


def test_cut_at_every_byte(log, home):
    state, checked = data("status"), data("audit")["events"]
    before, added = play(log, "next")
    events = [record["type"] for record in logs.records(log)[checked:]]
    aside = log.with_name("friday.jsonl.unfinished-1")
    assert len(events) > 3
    # Without only its last newline the command is whole, which the next test covers.
    for cut in range(1, len(added) - 1):
        log.write_bytes(before + added[:cut])
        untouched = snapshot(home)
        status = run("status --json")
        assert (status.json, "unfinished" in status.err) == (state, True), cut
        report = data("audit")
        assert (report["passed"], report["unfinished"], report["events"]) == (True, True, checked)
        assert summarize(log).end.turn == 2
        assert snapshot(home) == untouched

        again = run("next --json")
        assert aside.name in again.err
        assert aside.read_bytes() == added[:cut]
        assert [event["type"] for event in again.json["events"]] == events
        assert log.read_bytes() == before + chain.encode(again.json["events"])
        assert chain.read(log.read_bytes()).records == logs.records(log)
        aside.unlink()


def test_a_command_that_lacks_only_its_newline_counts(log):
    state = data("status")
    log.write_bytes(log.read_bytes()[:-1])
    outcome = run("status --json")
    assert (outcome.json, outcome.err) == (state, "")


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n\r\n", b"\0\0\0\0"])
def test_a_cut_within_any_kind_of_value_whatever_follows_it(log, ending):
    before, whole = log.read_bytes(), logs.records(log)
    last = {"text": 'stage é😀"\\', "change": -12, "list": [True, None, {}], "end": {"stage": "x"}}
    logs.write(log, [*whole, {"type": "answered", "text": "stage"}, last])
    added = log.read_bytes()[len(before) :]
    for cut in range(1, len(added) - 1):
        log.write_bytes(before + added[:cut] + ending)
        read = chain.read(log.read_bytes())
        assert (read.records, read.damage, read.unfinished) == (whole, None, added[:cut] + ending)
        assert summarize(log).end.at == whole[-1]["end"]["at"]


@pytest.mark.parametrize(
    "line",
    ["status", "why", "log", "replay", "review", "score", "audit", "audit --all", "games", "stats"],
)
def test_reading_never_writes(log, home, line):
    log.write_bytes(log.read_bytes()[:-40])
    untouched = snapshot(home)
    run(line)
    assert snapshot(home) == untouched


def test_the_player_is_told_of_it(log):
    before, added = play(log, "next")
    log.write_bytes(before + added[:20])
    assert complaints_of("status") == ["unfinished_left_out"]
    assert complaints_of("next") == ["unfinished_set_aside"]


def test_a_refused_command_leaves_the_unfinished_bytes_where_they_are(log, home):
    log.write_bytes(log.read_bytes()[:-40])
    untouched = snapshot(home)
    refused("redo")
    assert snapshot(home) == untouched


def test_bytes_set_aside_earlier_are_kept_and_are_no_game(log):
    for tail in (b'{"first', b'{"second' + b"d" * 5000):
        log.write_bytes(log.read_bytes() + tail)
        run("next")
    assert [path.read_bytes()[:7] for path in sorted(log.parent.glob("*.unfinished-*"))] == [
        b'{"first',
        b'{"secon',
    ]
    assert store.stored() == [log]
    assert not data("audit")["unfinished"]


def test_a_cut_set_up_is_no_game(log):
    log.write_bytes(log.read_bytes()[:100])
    assert refused("next").code == "no_whole_command"


@pytest.mark.parametrize("tail", [b"", b"\n\n", b"\r\n \r\n", b'\n{"seq":'])
@pytest.mark.parametrize("trim", [bytes.rstrip, bytes])
def test_a_chain_that_is_kept_equals_the_one_read_anew(log, tail, trim):
    log.write_bytes(trim(log.read_bytes()) + tail)
    saved = SavedGame(log)
    playing.play(saved, Next())
    assert saved.chain == chain.read(log.read_bytes())


@pytest.mark.parametrize("line", [b'{"a" 1', b'{"a":1 "b', b'{"a":[1}', b"{a", b"<<<", b'{"a":tx'])
def test_a_last_line_that_no_write_could_begin_with_is_damage(log, line):
    assert chain.read(log.read_bytes() + line + b"\n").damage.code == "line_not_json"
