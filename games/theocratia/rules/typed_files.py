"""What the readers of decks and maps have in common."""

import re
import unicodedata

from gameai.events.refusal import Unreadable

MAX_LINES = 2_000


def plain(text: str) -> str:
    """The text without invisible characters, and with one form for those that look alike."""
    if text.rstrip(" \t\n,;").count("\n") >= MAX_LINES:
        raise Unreadable(
            "theocratia.too_many_lines",
            "It is over the limit of {count} lines.",
            "Is it the right file?",
            count=MAX_LINES,
        )
    return re.sub("[\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
