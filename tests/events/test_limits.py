"""A file far larger or deeper than any game is refused before it is parsed."""

import pytest

from gameai.events import chain, logfile
from gameai.events.chain import MAX_NESTING, too_deep
from tests import logs
from tests.support import attempt, data, refused, run


@pytest.mark.parametrize(
    ("piece", "times"),
    [
        (b" " * 999 + b"\n", chain.MAX_BYTES // 1000),
        (b"\n", chain.MAX_LINES),
        (b"\r", chain.MAX_LINES + 1),
        (b"[],", chain.MAX_LINE_BYTES // 3 + 1),
    ],
    ids=["bytes", "lines", "old Mac lines", "one line"],
)
def test_too_large_is_refused_with_no_line_parsed(log, monkeypatch, piece, times):
    log.write_bytes(log.read_bytes() + piece * times)
    monkeypatch.setattr(chain, "parse", lambda *_: pytest.fail("a line was parsed"))
    for line in ("status", "next", "games rescue friday"):
        assert refused(line).code == "log_too_large"
    assert "limited to" in attempt("audit").text
    assert "limited to" in data("games")["games"][0]["cause"]


def test_a_huge_file_is_not_read_to_its_end(log):
    with log.open("r+b") as file:
        file.truncate(3 * chain.MAX_BYTES)
    assert len(logfile.read_bytes(log)) == chain.MAX_BYTES + 1


def test_a_log_at_the_limit_opens_and_is_never_played_past_it(log):
    log.write_bytes(log.read_bytes() + b"\n" * (chain.MAX_LINES - len(logs.records(log))))
    assert refused("next").code == "log_too_large"
    run("status")


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_deep_nesting_is_refused_with_its_line(log, opening):
    line = len(logs.records(log)) + 1
    log.write_bytes(log.read_bytes() + b'{"a":' + opening * 100_000)
    damage = refused("status").facts["cause"]
    assert (damage.code, damage.line) == ("line_too_deep", line)
    assert data("games")["games"][0]["stage"] == "damaged"


def test_only_depth_counts_as_nesting():
    assert not too_deep(b"[" * MAX_NESTING + b"]" * MAX_NESTING + b"[]")
    assert too_deep(b"[" * (MAX_NESTING + 1))
    assert not too_deep(b"[" + b"{}," * 100 + b"]")
    assert not too_deep(b'["\\"' + b"[" * 100 + b'"]')
    assert too_deep(b'["\\\\",' + b'["]",' * 100)
