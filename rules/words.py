"""Reading single typed words, in any letter case. Of other languages the rules know none."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from gameai.events.refusal import Ambiguous, Problem, Unreadable

MAX_LINE = 500

W = TypeVar("W", bound=str)

_NOT_A_CHOICE = Problem("not_a_choice", "{typed} is not one of the choices.", "{suggestion}")
_NOT_IN_RANGE = Problem(
    "not_in_range", "{typed} doesn't fit here.", "Type a number from {low} to {high}."
)


def tidy(text: str) -> str:
    """A typed line as it is stored: single spaces, and nothing that a terminal would obey."""
    if len(text) > MAX_LINE:
        raise Unreadable(
            "line_too_long",
            "That line is over the limit of {limit} characters.",
            "Shorten it.",
            limit=MAX_LINE,
        )
    text = " ".join(text.split())
    if not text.isprintable():
        raise Unreadable(
            "line_is_unprintable",
            "{typed} has a character that can't be shown.",
            "Type it again.",
            typed=text,
        )
    return text


def split(text: str) -> list[str]:
    return text.lower().replace(",", " ").replace(";", " ").split()


def one_of(word: str, known: Iterable[W], problem: Problem = _NOT_A_CHOICE) -> W:
    """The known word that this one spells or begins. A refusal has `typed` and `options`.

    Unless the problem has a hint of its own, the hint suggests a word.
    """
    options = list(known)
    typed = _plain(word)
    found = [option for option in options if _plain(option) == typed] or [
        option for option in options if typed and _plain(option).startswith(typed)
    ]
    if len(found) > 1:
        raise Ambiguous(
            "several_words_fit",
            "{typed} could be {options}.",
            "Type more of it.",
            typed=word,
            options=found,
        )
    if not found:
        raise Unreadable(
            problem.code,
            problem.cause,
            problem.hint or _NOT_A_CHOICE.hint,
            typed=word,
            options=options,
        )
    return found[0]


def _plain(word: str) -> str:
    return word.strip().casefold().replace("-", "_").replace(" ", "_")


def number(word: str, low: int, high: int, problem: Problem = _NOT_IN_RANGE) -> int:
    """A whole number. A refusal has `typed`, and its hint gives the range."""
    word = word.strip()
    if not (word.isascii() and word.isdigit() and len(word) < 10 and low <= int(word) <= high):
        raise Unreadable(
            problem.code, problem.cause, _NOT_IN_RANGE.hint, typed=word, low=low, high=high
        )
    return int(word)


def yes(word: str) -> bool:
    return one_of(word, ("yes", "no")) == "yes"


# The known word that a word of a file spells in any language, or else the word itself.
ToEnglish = Callable[[str, tuple[str, ...]], str]


def as_typed(word: str, known: tuple[str, ...]) -> str:
    return word


def in_english(word: str, known: tuple[str, ...], english: ToEnglish) -> str:
    """What can be read as English is, so that no file changes its meaning."""
    typed = word.lower()
    if any(name.startswith(typed) for name in known):
        return word
    translated = english(typed, known)
    return translated if translated in known else word


def spelled(value: object) -> str:
    """As a correction would give it."""
    if isinstance(value, list):
        return " ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
