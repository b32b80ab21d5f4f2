"""Answers that any game may ask for, in a word or a whole sentence.

`about` are the roles of words that only repeat the question, such as "warriors" in "3 warriors".
"""

from collections.abc import Collection, Iterable, Sequence

from gameai.events.refusal import Ambiguous, Unreadable
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import NUMBERS, Utterance, Word

# These say nothing in an answer.
SLIGHT = (
    "filler", "is", "was", "it", "its", "there", "a", "which", "value", "only", "total", "table",
    "at", "on", "of", "for", "with", "take", "equals", "dash", "arrow_right", "put", "become",
    "instead", "too", "make", "stop", "comma", "colon", "and", "then", "after", "before", "earlier",
    "alone", "object",
)  # fmt: skip
_OWN = ("me", "my")


def check_all_read(said: Utterance, words: Iterable[Word], *roles: str) -> None:
    for word in words:
        if not word.has(*SLIGHT, *roles) or (word.has("minus") and "less" not in roles):
            raise said.left_over(word)


def missing(said: Utterance, options: Sequence[str]) -> Unreadable:
    return Unreadable(
        "not_a_choice",
        "{typed} is not one of the choices.",
        "{suggestion}",
        typed=said.text,
        options=list(options),
    )


def only(said: Utterance, found: Iterable[str], options: Sequence[str]) -> str:
    first, *others = dict.fromkeys(found) or [""]
    if others:
        raise Ambiguous(
            "several_answers",
            "{typed} gives more than one answer.",
            "Type {options}.",
            typed=said.text,
            options=[first, *others],
        )
    if not first:
        raise missing(said, options)
    return first


def choice(
    said: Utterance, words: Sequence[Word], choices: Sequence[str], about: Collection[str] = ()
) -> str:
    words = [
        w for w in without_contrast(said, words) if w.has(*choices) or not w.has("number 1")
    ]  # "the red one"
    check_all_read(said, words, *choices, *about, *_OWN)
    named = [[name for name in choices if word.has(name)] for word in words]
    return only(said, (said.either(names) for names in named if names), choices)


def yes_or_no(
    said: Utterance, words: Sequence[Word], about: Collection[str], opposites: Collection[str] = ()
) -> str:
    """With neither word, it is what the sentence says: "it is unlocked", or "there is none"."""
    denials = ("no", "none", "not", "without")
    words = [word for word in words if not (word.has("number") and word.number == 1)]
    check_all_read(said, words, "yes", *denials, *about, *opposites, *_OWN)
    opposite = next((word for word in words if word.has(*opposites)), None)
    if opposite and any(word.has("not") for word in words):
        raise said.left_over(opposite)
    found = ["yes"] * any(word.has("yes") for word in words)
    found += ["no"] * any(word.has(*denials, *opposites) for word in words)
    if "no" in found:
        said.check_heard("afterthought", "hesitation")
        for word in words:  # "no, there is" and "it is, but the other isn't"
            is_denied = any(each.has(*denials, *opposites) for each in said.beside(word))
            is_past = word.has("earlier", "by_now") and any(each.has("comma") for each in words)
            if (word.has("is", "ability") and not is_denied) or (
                is_past and not words[0].has("no")
            ):
                raise said.left_over(word)
    if not found and any(word.has("is", *about) for word in words):
        return "yes"
    return only(said, found, ("yes", "no"))


def numbers(said: Utterance, words: Sequence[Word], about: Collection[str] = ()) -> list[int]:
    """In the order typed."""
    words = without_contrast(said, words)
    check_all_read(
        said,
        words,
        *NUMBERS,
        "none",
        "no",
        "all",
        "points",
        "twice",
        "times",
        "end",
        *about,
        *_OWN,
    )
    found = [
        2 if word.has("twice") else word.number for word in words if word.has(*NUMBERS, "twice")
    ]
    if "take" not in about and (taken := [word for word in words if word.has("take")]):
        raise said.left_over(*taken)  # that may be a die
    nothing = next((word for word in words if word.has("none", "no")), None)
    if nothing and any(found):
        raise said.left_over(nothing)
    if nothing:
        return [0]
    counted = any(word.has("a") for word in words) and (
        not words[1:] or any(word.has(*about, "only") for word in words)
    )
    return found or [1] * counted


def number(said: Utterance, words: Sequence[Word], about: Collection[str] = ()) -> str:
    found = numbers(said, words, about)
    if len(found) != 1:
        raise Unreadable(
            "not_one_number",
            "{typed} is not one number.",
            "Type the number alone.",
            typed=said.text,
        )
    return str(found[0])
