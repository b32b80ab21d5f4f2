"""The log's bytes: one JSON object a line, each chained to the one before by a hash."""

import codecs
import sys
from typing import Any, NoReturn

import msgspec

from gameai.events.common import FORMAT
from gameai.events.digest import sha256
from gameai.events.refusal import Damage, Refusal, printable
from gameai.events.textfile import MAX_NESTING, UTF16_MARKS, too_deep

MAX_BYTES = 20_000_000
MAX_LINES = 200_000
MAX_LINE_BYTES = 1_000_000

Record = dict[str, Any]


def _refuse_float(text: str) -> NoReturn:
    raise ValueError("a log holds whole numbers only")


_decode = msgspec.json.Decoder(Record, float_hook=_refuse_float).decode
_canonical = msgspec.json.Encoder(order="sorted").encode


class Chain(msgspec.Struct):
    """The whole commands of a log, and what follows them."""

    records: list[Record] = []
    lines: list[int] = []  # each record's line number, which blank lines make differ from `seq`
    size: int = 0  # the bytes that the records take
    unfinished: bytes = b""  # a last command that was cut short
    damage: Damage | None = None  # what stopped the reading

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
            f"A log is limited to {MAX_BYTES:,} bytes, {MAX_LINES:,} lines, "
            f"and {MAX_LINE_BYTES:,} bytes in a line.",
            "A game takes a few hundred lines, so check that this is the right file.",
        )


def as_utf8(data: bytes) -> bytes:
    if data.startswith(UTF16_MARKS):
        return data.decode("utf-16", errors="replace").encode()
    return data


def read(data: bytes) -> Chain:
    """Check every line. Damage is returned, not raised, since the part before it is still good."""
    check_size(data)
    data = as_utf8(data)
    chain = Chain()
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
                raise Damage(number, f"should be event number {len(records) + 1}")
        except Damage as damage:
            if data[offset:].strip() or not is_cut(line):
                chain.damage = damage
            break
        records.append(record)
        lines.append(number)
        if "end" in record:
            chain.size = offset
    chain.cut_before(sys.maxsize)
    if chain.damage is None and data[chain.size :].strip():
        chain.unfinished = data[chain.size :]
    return chain


def parse(line: bytes, number: int) -> Record:
    if too_deep(line):
        raise Damage(number, f"nests deeper than the limit of {MAX_NESTING}")
    try:
        return _decode(line)
    except (msgspec.DecodeError, ValueError) as error:
        spread = line.strip() == b"{"
        why = "it goes on over several lines, which `jq -c .` joins" if spread else error
        raise Damage(number, f"is not one event in JSON ({why})") from error


def check_format(first: Record) -> None:
    version = first.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Refusal(
            f"This log has format {version}, and this gameai reads up to format {FORMAT}.",
            "Install a newer gameai to open it.",
        )


def verify(record: Record, previous: str, number: int) -> str:
    """Check a record against the hash before it, and return its own."""
    stored = record.pop("hash", None)
    record["hash"] = found = link(previous, record)
    if stored != found:
        raise Damage(number, "does not match its hash: it was changed, or a line is missing")
    return found


def is_cut(line: bytes) -> bool:
    """Whether a last line is the start of a write, even if an editor has since ended it."""
    if too_deep(line):
        return False
    try:
        msgspec.json.decode(line.strip().removesuffix(b"-"))  # a bare sign reads as malformed
    except (msgspec.DecodeError, ValueError) as error:
        # A power cut can leave other bytes than were written, but they won't end like an event.
        return "truncated" in str(error) or not line.endswith((b"\n", b"\r", b"}"))
    return False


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
