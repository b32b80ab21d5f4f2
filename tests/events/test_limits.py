"""A file far larger or deeper than any game is refused before it is parsed."""

import pytest

from gameai.events import chain, logfile
from gameai.events.refusal import Refusal
from gameai.events.textfile import MAX_NESTING, read_text, too_deep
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
        assert "limited to" in refused(line)
    assert "limited to" in attempt("audit").text
    assert "limited to" in data("games")["games"][0]["cause"]


def test_a_huge_file_is_not_read_to_its_end(log):
    with log.open("r+b") as file:
        file.truncate(3 * chain.MAX_BYTES)
    assert len(logfile.read_bytes(log)) == chain.MAX_BYTES + 1


def test_a_log_at_the_limit_opens_and_is_never_played_past_it(log):
    log.write_bytes(log.read_bytes() + b"\n" * (chain.MAX_LINES - len(logs.records(log))))
    assert "limited to" in refused("next")
    run("status")


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_deep_nesting_is_refused_with_its_line(log, opening):
    line = len(logs.records(log)) + 1
    log.write_bytes(log.read_bytes() + b'{"a":' + opening * 100_000)
    assert f"Line {line} nests deeper than the limit of {MAX_NESTING}" in refused("status")
    assert data("games")["games"][0]["stage"] == "damaged"


def test_only_depth_counts_as_nesting():
    assert not too_deep(b"[" * MAX_NESTING + b"]" * MAX_NESTING + b"[]")
    assert too_deep(b"[" * (MAX_NESTING + 1))
    assert not too_deep(b"[" + b"{}," * 100 + b"]")
    assert not too_deep(b'["\\"' + b"[" * 100 + b'"]')
    assert too_deep(b'["\\\\",' + b'["]",' * 100)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_typed_file_is_read_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "typed"
    path.write_bytes("café\r\nb\rc\n".encode(encoding))
    assert read_text(path) == "café\nb\nc\n"


@pytest.mark.parametrize(("content", "cause"), [(b"x" * 11, "limit"), (b"PK\0", "not a text")])
def test_a_typed_file_that_is_too_large_or_no_text(tmp_path, content, cause):
    path = tmp_path / "typed"
    path.write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_text(path, limit=10)
