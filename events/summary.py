"""A game at a glance, from the two ends of its log. Only an audit reads all that lies between."""

import codecs
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import msgspec

from gameai.events import End, GameScored, GameStarted, chain
from gameai.events.logfile import read_bytes
from gameai.events.refusal import Damage, Refusal


class Summary(msgspec.Struct, frozen=True):
    started: GameStarted
    end: End  # of the last whole command
    result: GameScored | None
    length: int  # in events
    last_hash: str
    origin: str  # the hash that ends the set-up or the fork, which only copies of a game share


def summarize(path: Path) -> Summary:
    data = read_bytes(path)
    chain.check_size(data)
    data = chain.as_utf8(data).removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n").lstrip()
    try:
        return _from_ends(data)
    except (Damage, LookupError, msgspec.ValidationError) as error:
        chain.check_is_log(data)
        raise Refusal(
            "damaged_somewhere",
            "{path} is damaged.",
            "{step} finds the line.",
            step="audit",
            path=path.name,
        ) from error


def _from_ends(data: bytes) -> Summary:
    first = chain.parse(data[: data.find(b"\n") + 1 or None], 1)
    chain.check_format(first)
    chain.verify(first, "", 1)
    last = next((record for record in _backwards(data) if "end" in record), {})
    first, last = chain.harmless([first, last])
    end = msgspec.convert(last["end"], End)
    return Summary(
        started=msgspec.convert(first, GameStarted),
        end=end,
        result=_score(data, end.score) if end.stage == "scored" else None,
        length=msgspec.convert(last["seq"], int),
        last_hash=str(last["hash"]),
        origin=_origin(data),
    )


def _score(data: bytes, seq: int | None) -> GameScored:
    """The score in force is the last one written, unless the log's end names another."""
    for record in _backwards(data):
        if record.get("type") == "game_scored" and seq in (None, record["seq"]):
            return msgspec.convert(chain.harmless([record])[0], GameScored)
    raise LookupError("no score")


def _origin(data: bytes) -> str:
    # The last line of a command holds the time, so it tells two games with one seed apart.
    start = data.rfind(b"\n", 0, data.rfind(b'"game_forked"') + 1) + 1
    for line in BytesIO(data[start:]):
        if b'"end"' in line and "end" in (record := chain.parse(line, 0)):
            return str(record["hash"])
    raise LookupError("no whole command")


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
