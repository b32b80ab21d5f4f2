"""Writing to whatever is there: a terminal of any size and encoding, a file, a closed pipe."""

import errno
import io
import os
import shutil
import sys
from contextlib import suppress
from typing import TextIO

import click
import msgspec

from gameai.events.refusal import printable
from gameai.wording import Message
from gameai.wording.commands import command

MIN_WIDTH, MAX_WIDTH = 24, 80
ENDLESS = sys.maxsize  # the lines of a file, or of text that can be scrolled

_ASCII = str.maketrans(
    {"·": "|", "★": "*", "●": "o", "≈": "~", "›": ">", "│": "|", "─": "-"}
    | {"►": "*", "←": "<", "→": ">", "↑": "^", "↓": "v", "…": "..."}
    | dict.fromkeys("┌┐└┘├┤", "+")
)
CLEAR = "\033[2J\033[1;1H"
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_lost: list[TextIO] = []


class Size(msgspec.Struct, frozen=True):
    """The room for a board. A drawing that has no smaller form may overflow it."""

    columns: int
    lines: int


window_size: Size | None = None  # while a window is open, which measures the terminal itself


def prepare() -> None:
    """Set the standard streams up, once, before anything is read or written."""
    if sys.platform == "win32":
        _prepare_windows()
    _reconfigure(sys.stdin, errors="replace")


def _prepare_windows() -> None:
    # A pipe would get the system's old code page, which has no room for most languages.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream and not stream.isatty() and "PYTHONIOENCODING" not in os.environ:
            _reconfigure(stream, encoding="utf-8-sig" if stream is sys.stdin else "utf-8")
    if sys.stdout and sys.stdout.isatty():
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # the classic console shows escape codes unless told


def _reconfigure(stream: TextIO, encoding: str | None = None, errors: str = "replace") -> None:
    if isinstance(stream, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # a caller has read from it already
            stream.reconfigure(encoding=encoding, errors=errors)


def size(spare_lines: int = 0) -> Size:
    if window_size:
        columns, lines = window_size.columns, window_size.lines
    elif "COLUMNS" in os.environ or at_terminal():
        columns, lines = shutil.get_terminal_size((MAX_WIDTH, 1000))
    else:
        return Size(MAX_WIDTH, ENDLESS)
    return Size(max(min(columns, MAX_WIDTH), MIN_WIDTH), lines - spare_lines)


def at_terminal() -> bool:
    """Whether a person can be asked."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def has_cursor() -> bool:
    """Whether a line can be edited and a window drawn. Anywhere else, text only scrolls by."""
    return at_terminal() and os.environ.get("TERM") not in ("dumb", "unknown")


def in_colour() -> bool:
    """Whether a drawing may rely on colours and on glyphs outside ASCII."""
    return bool(sys.stdout) and sys.stdout.isatty() and _is_unicode(sys.stdout) and not _plain()


def _plain() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def _is_unicode(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower().startswith("utf")


def paint(text: str, colour: str | None = None, *, bold: bool = False, invert: bool = False) -> str:
    """Colour adds to what the text already says, and never stands in for it."""
    if _plain():
        return text
    return click.style(text, fg=colour, bold=bold or None, reverse=invert or None)


def faint(text: str) -> str:
    """Dim and not grey, since in some colour schemes grey is the background."""
    return text if _plain() else click.style(text, dim=True)


def say(*lines: str) -> None:
    if lines:
        _write("\n".join(lines), sys.stdout)


def say_on_a_clear_screen(*lines: str) -> None:
    """In one write, so that no empty screen flickers between."""
    clear = CLEAR if sys.stdout and sys.stdout.isatty() else ""
    _write(clear + "\n".join(lines), sys.stdout)


def warn(message: str) -> None:
    """Messages may quote paths and other people's files, so they are made harmless first."""
    _write("\n".join(printable(line) for line in message.split("\n")), sys.stderr)


def output_is_lost() -> bool:
    return bool(_lost)


def say_json(value: object) -> None:
    say(to_json(value))


def to_json(value: object) -> str:
    text = msgspec.json.encode(value, enc_hook=_plain_text).decode()
    if text.isascii() and text.isprintable():
        return text
    import json  # escapes make it right in any encoding

    return json.dumps(json.loads(text), separators=(",", ":"))


def _plain_text(value: object) -> str:
    """A message is a kind of `str`, which msgspec does not take for one."""
    if not isinstance(value, str):
        raise NotImplementedError(type(value))
    return str(value)


def encodable(text: str, stream: TextIO | None = None) -> str:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = text if _is_unicode(stream) else text.translate(_ASCII)
    return text.encode(encoding, "replace").decode(encoding)


def _write(text: str, stream: TextIO | None) -> None:
    if stream is None:
        return
    try:
        click.echo(encodable(text, stream), file=stream)
    except OSError as error:
        # The command has done its work by now, so it keeps its own exit status.
        _lost.append(stream)
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stdout and error.errno not in _CLOSED_PIPE:
            lost = Message("The output was lost ({cause}). {log} tells what happened.")
            warn(lost(cause=error.strerror, log=command("log")))
