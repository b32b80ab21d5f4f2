"""The log's bytes: one JSON object a line, each chained to the one before by a hash."""

import codecs
import re
import sys
from hashlib import sha256
from itertools import accumulate
from typing import Any, NoReturn

import msgspec

from gameai.events import FORMAT
from gameai.events.refusal import Damage, Problem, Refusal, Unreadable, printable

MAX_BYTES = 20_000_000
MAX_LINES = 200_000
MAX_LINE_BYTES = 1_000_000
MAX_NESTING = 32
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

Record = dict[str, Any]

# For what the bare text of JSON shows before it is decoded: its depth, and whether it was cut.
_CLOSING = {ord("["): b"]", ord("{"): b"}"}
_DEEPER = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))
_NO_BRACKETS = bytes(range(256)).translate(None, b"[]{}")
_OPEN_STRING = rb'"(?:[^"\\\n]++|\\.)*+'
_WHOLE_TOKENS = rb'(?:[\s\[\]{}:,]|-?\d+|true|false|null|%b")*+' % _OPEN_STRING
_CUT_TOKEN = rb"(?:-|tr?u?|fa?l?s?|nu?l?|%b\\?)?" % _OPEN_STRING

_NOT_A_LOG = Problem(
    "not_a_log",
    "This file is not a game's log.",
    "A log is one of the .jsonl files in gameai's folder of games.",
)


class _Fraction(Exception):
    """A log holds whole numbers only, since tools differ in how they write the others."""


def _refuse_float(text: str) -> NoReturn:
    raise _Fraction


_decode = msgspec.json.Decoder(Record, float_hook=_refuse_float).decode
_canonical = msgspec.json.Encoder(order="sorted").encode


class Chain(msgspec.Struct):
    """The whole commands of a log, and what follows them."""

    records: list[Record] = []
    lines: list[int] = []  # each record's line number, which blank lines make differ from `seq`
    size: int = 0  # the bytes that the records take
    unfinished: bytes = b""  # a last command that was cut short
    damage: Damage | None = None  # what stopped the reading
    is_plain: bool = False  # its bytes show that `harmless` would change nothing

    @property
    def last_hash(self) -> str:
        return str(self.records[-1]["hash"]) if self.records else ""

    def cut_before(self, line: int) -> None:
        """Forget the command that this line is part of, and all that follow."""
        while self.records and (self.lines[-1] >= line or "end" not in self.records[-1]):
            del self.records[-1], self.lines[-1]


def link(previous: str, record: Record) -> str:
    """The hash of a record that has none yet, following the hash `previous`."""
    return sha256(previous.encode() + _canonical(record)).hexdigest()[:32]


def encode(records: list[Record]) -> bytes:
    return msgspec.json.Encoder().encode_lines(records)


def check_size(data: bytes) -> None:
    if len(data) <= MAX_LINES:  # too few bytes to pass any of the limits
        return
    if (
        len(data) > MAX_BYTES
        or max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES
        or (len(data) > MAX_LINE_BYTES and max(map(len, data.splitlines())) > MAX_LINE_BYTES)
    ):
        raise Refusal(
            "log_too_large",
            "A log is limited to {limit} bytes, {lines} lines, and {width} bytes in a line.",
            "Check that this is the right file.",
            limit=MAX_BYTES,
            lines=MAX_LINES,
            width=MAX_LINE_BYTES,
        )


def as_utf8(data: bytes) -> bytes:
    if data.startswith(UTF16_MARKS):
        return data.decode("utf-16", errors="replace").encode()
    return data


def read(data: bytes) -> Chain:
    """Check every line. Damage is returned, not raised, since the part before it is still good."""
    check_size(data)
    data = as_utf8(data)
    chain = Chain(is_plain=data.isascii() and b"\\" not in data and b"\x7f" not in data)
    records, lines = chain.records, chain.lines
    previous = ""
    offset = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    for number, line in enumerate(data[offset:].splitlines(keepends=True), 1):
        offset += len(line)
        if line.isspace():
            continue
        try:
            record = parse(line, number)
            if not records:
                check_format(record)
            previous = verify(record, previous, number)
            if record.get("seq") != len(records) + 1:
                raise Damage(
                    number,
                    "line_out_of_order",
                    "Line {line} should be event number {seq}.",
                    seq=len(records) + 1,
                )
        except Damage as damage:
            if data[offset:].strip() or not is_cut(line):
                chain.damage = damage
            break
        records.append(record)
        lines.append(number)
        if "end" in record:
            chain.size = offset
    if chain.damage and not records:
        check_is_log(data)
    chain.cut_before(sys.maxsize)
    if chain.damage is None and data[chain.size :].strip():
        chain.unfinished = data[chain.size :]
    return chain


def parse(line: bytes, number: int) -> Record:
    if too_deep(line):
        raise Damage(
            number,
            "line_too_deep",
            "Line {line} nests deeper than the limit of {depth}.",
            depth=MAX_NESTING,
        )
    try:
        return _decode(line)
    except _Fraction as error:
        raise Damage(
            number,
            "line_has_fraction",
            "Line {line} has a fraction, and a log holds whole numbers only.",
        ) from error
    except (msgspec.DecodeError, ValueError) as error:
        problem = (
            Problem(
                "line_spread_out",
                "Line {line} starts an event that takes several lines, which `jq -c .` joins.",
            )
            if line.strip() == b"{"
            else Problem("line_not_json", "Line {line} is not one event in JSON.")
        )
        raise Damage(number, *problem) from error


def check_format(first: Record) -> None:
    version = first.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Refusal(
            "newer_format",
            "This log has format {found}, and this gameai reads up to format {known}.",
            "Install a newer gameai to open it.",
            found=version,
            known=FORMAT,
        )


def check_is_log(data: bytes) -> None:
    """Tell another kind of file from a log whose first line is damaged."""
    if b'"seq"' not in data:
        raise Unreadable(*_NOT_A_LOG)
    data = data.removeprefix(codecs.BOM_UTF8)
    if too_deep(data) or not is_whole(data):
        return
    match msgspec.json.decode(data):
        case {"seq": _}:
            pass
        case [{"seq": _}, *_]:
            raise Unreadable(
                "log_in_an_array",
                "This file has its events in one array, and a log has one on each line.",
                "`jq -c .[]` makes a log of it.",
            )
        case _:  # what `--json` prints has events too
            raise Unreadable(*_NOT_A_LOG)


def verify(record: Record, previous: str, number: int) -> str:
    """Check a record against the hash before it, and return its own."""
    stored = record.pop("hash", None)
    record["hash"] = found = link(previous, record)
    if stored != found:
        raise Damage(
            number,
            "line_changed",
            "Line {line} does not match its hash: it was changed, or a line is missing.",
        )
    return found


def is_cut(line: bytes) -> bool:
    """Whether a last line is the start of a write, even if an editor has since ended it."""
    if too_deep(line) or is_whole(line):
        return False
    # A power cut can leave other bytes than were written, but they won't end like an event.
    return not line.endswith((b"\n", b"\r", b"}")) or can_be_completed(line.strip())


def harmless(records: list[Record]) -> list[Record]:
    """The records with no control characters, which a stranger's log could aim at the terminal."""
    text = msgspec.json.encode(records).decode()
    if "\\" not in text and text.isprintable():
        return records
    return [_scrub(record) for record in records]


def _scrub(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _scrub(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_scrub(item) for item in value]
    return printable(value) if isinstance(value, str) else value


def too_deep(data: bytes) -> bool:
    """Whether the brackets of this JSON or TOML nest past the limit."""
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    return max(accumulate(map(_DEEPER.__getitem__, _brackets(data))), default=0) > MAX_NESTING


def _brackets(data: bytes) -> bytes:
    """Those that stand outside strings."""
    lines = data.replace(b"\\\\", b"").replace(b'\\"', b"").split(b"\n")
    outside = b"".join(b"".join(line.split(b'"')[::2]) for line in lines)
    return outside.translate(None, _NO_BRACKETS)


def is_whole(data: bytes) -> bool:
    try:
        msgspec.json.decode(data)
    except (msgspec.DecodeError, ValueError):
        return False
    return True


def can_be_completed(data: bytes) -> bool:
    """Whether some ending would make this JSON."""
    parts = re.fullmatch(b"(%b)(%b)" % (_WHOLE_TOKENS, _CUT_TOKEN), data)
    if parts is None:
        return False
    start, cut = parts.groups()
    if cut:
        start += b'""' if cut.startswith(b'"') else b" 0"
    closing: list[bytes] = []
    for bracket in _brackets(start):
        closing = [_CLOSING[bracket], *closing] if bracket in _CLOSING else closing[1:]
    # The innermost bracket may still lack a value, a colon and a value, or a whole member.
    return any(is_whole(start + rest + b"".join(closing)) for rest in (b"", b"0", b":0", b'"":0'))
