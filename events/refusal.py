"""The one way to say no. A refusal names the cause and what to do instead, and appends nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Refusal(Exception):
    def __init__(self, cause: str, hint: str = "") -> None:
        super().__init__(f"{cause} {hint}".strip())
        self.cause = cause
        self.hint = hint


class Unreadable(Refusal):
    """The input means nothing, whatever the state of the game."""


class Impossible(Refusal):
    """The input is understood, but can't happen in this game now."""


class Ambiguous(Refusal):
    """The input could mean several things."""


class Damage(Refusal):
    """A log can't be trusted from this line on."""

    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"Line {line} {fault}.", "`gameai games rescue` saves the good part.")
        self.line = line


@contextmanager
def within(place: str) -> Iterator[None]:
    """Begin the cause of any refusal with where it arose: a file, a row, a line."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"{place}: {refusal.cause}", refusal.hint) from refusal


def quote(text: object) -> str:
    """Someone's text, short and harmless enough to show in a message."""
    shown = printable(str(text))
    return f"'{shown[:40]}...'" if len(shown) > 43 else f"'{shown}'"


def printable(text: str) -> str:
    """The text without the control characters that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def listing(words: Iterable[object], last: str = "and") -> str:
    *rest, final = [str(word) for word in words] or ["none"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint with the nearest of the known words, or with all of them if none is near."""
    from difflib import get_close_matches

    spelling = {name.casefold(): name for name in known}
    if near := get_close_matches(word.casefold()[:80], spelling, n=1):
        return f"Did you mean {spelling[near[0]]}?"
    return f"Type {listing(spelling.values(), 'or')}." if 0 < len(spelling) <= 26 else ""
