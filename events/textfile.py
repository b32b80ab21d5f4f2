"""Reading files as people save them, within stated limits."""

import codecs
import re
from pathlib import Path

from gameai.events.refusal import Refusal, Unreadable

MAX_TYPED_BYTES = 1_000_000  # a position, a deck or a map
MAX_NESTING = 32

UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path, limit: int = MAX_TYPED_BYTES) -> str:
    """The file's text with plain newlines, from UTF-8, UTF-16 or Windows' code page."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror}.", "Check the path.") from error
    if len(data) > limit:
        raise Unreadable(f"{path} is over the limit of {limit:,} bytes.", "Is it the right file?")
    try:
        text = data.decode("utf-16" if data.startswith(UTF16_MARKS) else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Unreadable(f"{path} is not a text file.", "Save it as plain text or CSV, in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def too_deep(data: bytes) -> bool:
    """Whether the brackets of this JSON or TOML nest past the limit."""
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    depth = 0
    for token in re.finditer(rb'"(?:[^"\\\n]++|\\.)*+"?|([\[{])|([\]}])', data):
        depth += bool(token[1]) - bool(token[2])
        if depth > MAX_NESTING:
            return True
    return False
