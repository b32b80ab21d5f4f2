"""What a game may be called, so that its file has the same name on every system."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from gameai.events.refusal import Unreadable

MAX_NAME = 60

_NAME = r"\w([\w .-]*\w)?"
_WINDOWS_DEVICE = r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?"


def folded(name: str) -> str:
    """Equal for two names that differ only in letter case, or in how an accent is encoded."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def checked(name: str) -> str:
    """The name as it is stored."""
    name = unicodedata.normalize("NFC", name)
    shape = name[:1] + "".join("_" if _is_mark(letter) else letter for letter in name[1:])
    if len(name) > MAX_NAME or not re.fullmatch(_NAME, shape) or _is_device(name):
        raise Unreadable(
            "bad_name",
            "{typed} can't be a name here.",
            "Use up to {limit} letters, digits and dashes, and no path: friday-night, say.",
            typed=name,
            limit=MAX_NAME,
        )
    return name


def unused(stem: str, taken: Iterable[str]) -> str:
    """A good name that is made from any text."""
    letters = unicodedata.normalize("NFC", stem)
    words = "".join(c if c.isalnum() or c in "_-" or _is_mark(c) else " " for c in letters)
    stem = re.sub(r"^\W+", "", "-".join(words.split()))[: MAX_NAME - 6].rstrip("-") or "game"
    used = set(map(folded, taken))
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if folded(name) not in used and not _is_device(name))


def _is_mark(letter: str) -> bool:
    """An accent or a vowel sign, which many scripts can't do without."""
    return unicodedata.category(letter).startswith("M")


def _is_device(name: str) -> bool:
    return bool(re.fullmatch(_WINDOWS_DEVICE, name))
