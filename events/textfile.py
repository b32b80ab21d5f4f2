"""Reading files as people save them, within a stated limit."""

from pathlib import Path

from gameai.events.logfile import CANNOT_READ, refusing
from gameai.events.refusal import Unreadable

MAX_TYPED_BYTES = 1_000_000  # a position, a deck or a map
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251")


def read_text(path: Path, limit: int = MAX_TYPED_BYTES) -> str:
    """The file's text with plain newlines, from Unicode or a Western or Russian code page."""
    with refusing(CANNOT_READ, path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise Unreadable(
            "file_too_large",
            "{path} is over the limit of {limit} bytes.",
            "Check that this is the right file.",
            path=path,
            limit=limit,
        )
    import chardet  # a turn reads no typed file, and must not pay for loading this

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")):
        raise Unreadable(
            "not_text",
            "{path} is not a text file.",
            "Save it as plain text or CSV, in UTF-8.",
            path=path,
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")
