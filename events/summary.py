"""A game at a glance, from the two ends of its log. Only an audit reads all that lies between."""

import codecs
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gameai.events import chain
from gameai.events.common import End, GameScored, GameStarted
from gameai.events.logfile import read_bytes
from gameai.events.refusal import Damage, Refusal


class Summary(msgspec.Struct, frozen=True):
    started: GameStarted
    end: End  # of the last whole command
    result: GameScored | None


def summarize(path: Path) -> Summary:
    data = read_bytes(path)
    chain.check_size(data)
    try:
        return _from_ends(data)
    except (Damage, LookupError, msgspec.ValidationError) as error:
        raise Refusal(f"{path.name} is damaged.", "`gameai audit` finds the line.") from error


def _from_ends(data: bytes) -> Summary:
    data = chain.as_utf8(data).removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n").lstrip()
    first = chain.parse(data[: data.find(b"\n") + 1 or None], 1)
    chain.check_format(first)
    chain.verify(first, "", 1)
    last = next((record for record in _backwards(data) if "end" in record), {})
    first, last = chain.harmless([first, last])
    end = msgspec.convert(last["end"], End)
    result = _last_score(data) if end.stage == "scored" else None
    return Summary(msgspec.convert(first, GameStarted), end, result)


def _last_score(data: bytes) -> GameScored:
    """New play clears what could be redone, so the score in force is the last one written."""
    for record in _backwards(data):
        if record.get("type") == "game_scored":
            return msgspec.convert(chain.harmless([record])[0], GameScored)
    raise LookupError("no score")


def _backwards(data: bytes) -> Iterator[chain.Record]:
    """The whole lines from the last to the first, each checked against the one before it."""
    lines = _lines_backwards(data)
    last = next(lines)
    record = chain.parse(next(lines, b"") if chain.is_cut(last) else last, 0)
    for line in lines:
        before = chain.parse(line, 0)
        chain.verify(record, str(before["hash"]), 0)
        yield record
        record = before
    yield record


def _lines_backwards(data: bytes) -> Iterator[bytes]:
    stop = len(data)
    while stop:
        start = data.rfind(b"\n", 0, stop - 1) + 1
        if not (line := data[start:stop]).isspace():
            yield line
        stop = start
