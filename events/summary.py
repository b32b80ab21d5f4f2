"""A game at a glance, from the two ends of its log. Only an audit reads all that lies between."""

import codecs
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
    try:
        return _from_ends(data)
    except (Damage, LookupError, msgspec.ValidationError) as error:
        raise Refusal(f"{path.name} is damaged.", "`gameai audit` finds the line.") from error


def _from_ends(data: bytes) -> Summary:
    data = chain.as_utf8(data).removeprefix(codecs.BOM_UTF8).strip()
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    first = chain.parse(data[: data.find(b"\n") + 1 or None], 1)
    chain.check_format(first)
    chain.verify(first, "", 1)
    end = msgspec.convert(_last(data, b'"stage"')["end"], End)
    # New play clears what could be redone, so the score in force is the last one written.
    scored = _last(data, b'"game_scored"') if end.stage == "scored" else None
    first, *result = chain.harmless([first, scored] if scored else [first])
    return Summary(
        msgspec.convert(first, GameStarted),
        end,
        msgspec.convert(result[0], GameScored) if result else None,
    )


def _last(data: bytes, word: bytes) -> chain.Record:
    """The last whole line with this word in it, checked against the line before."""
    stop = len(data)
    while (found := data.rfind(word, 0, stop)) >= 0:
        stop = data.rfind(b"\n", 0, found) + 1
        after = data.find(b"\n", found)
        try:
            record = chain.parse(data[stop : after + 1 or None], 0)
        except Damage:
            if after < 0:  # cut short by a crash
                continue
            raise
        before = data[:stop].rstrip().rpartition(b"\n")[2]
        chain.verify(record, str(chain.parse(before, 0)["hash"]) if before else "", 0)
        return record
    raise LookupError(word)
