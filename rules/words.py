"""Reading single typed words, in any letter case."""

from collections.abc import Iterable
from typing import TypeVar

from gameai.events.refusal import Ambiguous, Unreadable, listing, quote, suggest

MAX_LINE = 500

W = TypeVar("W", bound=str)


def tidy(text: str) -> str:
    """A typed line as it is stored: single spaces, and nothing that a terminal would obey."""
    if len(text) > MAX_LINE:
        raise Unreadable(f"That line is over the limit of {MAX_LINE} characters.", "Shorten it.")
    text = " ".join(text.split())
    if not text.isprintable():
        raise Unreadable(f"{quote(text)} has a character that can't be shown.", "Type it again.")
    return text


def split(text: str) -> list[str]:
    return text.lower().replace(",", " ").replace(";", " ").split()


def one_of(word: str, known: Iterable[W], what: str) -> W:
    """The known word that this one spells or begins. `what` is a noun with its article."""
    options = list(known)
    typed = _plain(word)
    found = [option for option in options if _plain(option) == typed] or [
        option for option in options if typed and _plain(option).startswith(typed)
    ]
    if len(found) > 1:
        raise Ambiguous(f"{quote(word)} could be {listing(found, 'or')}.", "Type more of it.")
    if not found:
        raise Unreadable(f"{quote(word)} is not {what}.", suggest(word, options))
    return found[0]


def _plain(word: str) -> str:
    return word.strip().casefold().replace("-", "_").replace(" ", "_")


def number(word: str, low: int, high: int, what: str) -> int:
    word = word.strip()
    if not (word.isascii() and word.isdigit() and len(word) < 10 and low <= int(word) <= high):
        raise Unreadable(f"{quote(word)} can't be {what}.", f"Type a number from {low} to {high}.")
    return int(word)


def yes(word: str) -> bool:
    return one_of(word, ("yes", "no"), "an answer to this") == "yes"
