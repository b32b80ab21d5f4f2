"""Answers that any game may ask for, in a word or a whole sentence.

`about` are the roles of words that only repeat the question, such as "warriors" in "3 warriors".
"""

from collections.abc import Collection, Iterable, Sequence

from gameai.events.refusal import Ambiguous, Unreadable
from gameai.wording.typed.roles import NUMBERS, Word, has, having
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

# These say nothing in an answer.
SLIGHT = (
    "filler", "is", "was", "it", "its", "there", "a", "which", "value", "only", "total", "table",
    "at", "on", "of", "for", "with", "take", "equals", "dash", "arrow_right", "put", "become",
    "instead", "too", "make", "stop", "comma", "colon", "and", "then", "after", "before", "earlier",
    "alone", "object",
)  # fmt: skip
_OWN = ("me", "my")
_OF_A_NUMBER = (*NUMBERS, "none", "no", "all", "points", "twice", "times", "end")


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
    words = without_contrast(said, words)
    words = [w for w in words if w.has(*choices) or not w.has("number 1")]  # "the red one"
    check_all_read(said, words, *choices, *about, *_OWN)
    named = [[name for name in choices if word.has(name)] for word in words]
    return only(said, (said.either(names) for names in named if names), choices)


def yes_or_no(
    said: Utterance, words: Sequence[Word], about: Collection[str], opposites: Collection[str] = ()
) -> str:
    """With neither word, it is what the sentence says: "it is unlocked", or "there is none"."""
    denials = ("no", "none", "not", "without", *opposites)
    words = [word for word in words if not (word.has("number") and word.number == 1)]
    check_all_read(said, words, "yes", *denials, *about, *_OWN)
    if has(words, "not"):
        said.refuse(having(words, *opposites)[:1])
    found = ["yes"] * has(words, "yes") + ["no"] * has(words, *denials)
    if "no" in found:
        said.check_heard("afterthought", "hesitation")
        for word in words:  # "no, there is" and "it is, but the other isn't"
            is_affirmed = word.has("is", "ability") and not has(said.beside(word), *denials)
            is_past = word.has("earlier", "by_now") and has(words, "comma")
            if is_affirmed or (is_past and not words[0].has("no")):
                raise said.left_over(word)
    if not found and has(words, "is", *about):
        return "yes"
    return only(said, found, ("yes", "no"))


def numbers(said: Utterance, words: Sequence[Word], about: Collection[str] = ()) -> list[int]:
    """In the order typed."""
    words = without_contrast(said, words)
    check_all_read(said, words, *_OF_A_NUMBER, *about, *_OWN)
    found = [2 if word.has("twice") else word.number for word in having(words, *NUMBERS, "twice")]
    if "take" not in about:  # that may be a die
        said.refuse(having(words, "take"))
    if nothing := having(words, "none", "no"):
        if any(found):
            raise said.left_over(nothing[0])
        return [0]
    is_one = has(words, "a") and (not words[1:] or has(words, *about, "only"))
    return found or [1] * is_one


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
