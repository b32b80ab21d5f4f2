"""Dice as they are said: "the pink 3" in a turn, or a whole roll."""

import re
from collections.abc import Sequence
from itertools import takewhile

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import CIVILIZATIONS, MAX_DICE
from gameai.games.theocratia.rules.dice import NOT_A_DIE
from gameai.games.theocratia.typed.roles import GIFTS, PARTINGS, parts
from gameai.wording.typed import answers
from gameai.wording.typed.roles import BREAKS, NO_WORD, Word, has, having, lacking
from gameai.wording.typed.utterance import Utterance

_BETWEEN = ("filler", "die", "value", "is", "with", "colour", "a", "of", "dash", "colon")
# The letter that stands for each kind of word, where the order of a roll's words is matched.
_LETTERS = {**dict.fromkeys(CIVILIZATIONS, "c"), "number": "n", "twice": "2", "times": "x"}
_REPEATED = ("ncn", "nxcn", "2cn", "cn2", "cnxn")


def die(said: Utterance, colour: Word, value: Word) -> str:
    if not 1 <= value.number <= 6:
        raise Unreadable(*NOT_A_DIE, typed=said.quote([colour, value]), example="t3")
    return f"{colour.among(CIVILIZATIONS)[0]}{value.number}"


def dice_in(words: Sequence[Word]) -> list[tuple[int, int]]:
    """Where each stands: "the pink 3", "pink die, value 3" or "the 3 in pink"."""
    found: list[tuple[int, int]] = []
    for start, word in enumerate(words):
        free = found[-1][1] + 1 if found else 0
        if start < free or not word.has(*CIVILIZATIONS, "number") or _is_a_row(word, words[:start]):
            continue
        skipped = (*_BETWEEN, "at", "on", "from" if word.has("number") else "comma")
        end = next((n for n in range(start + 1, len(words)) if not words[n].has(*skipped)), 0)
        pair, after = (word, words[end]), [*words, NO_WORD][end + 1]
        if not end or len(having(pair, "number")) != 1 or not has(pair, *CIVILIZATIONS):
            continue
        lead = takewhile(lambda w: w.has("colon") or not w.has(*BREAKS), words[free:start][::-1])
        is_amount = after.has("points", "crystals", "warriors", "row") or (
            after.has("worship") and (found or word.has("number"))
        )
        is_a_count = word.has("number") and after.has("number")  # "one pink 3"
        if not (has(lead, *GIFTS, "ai") or is_amount or is_a_count):
            found.append((start, end))
    return found


def _is_a_row(word: Word, before: Sequence[Word]) -> bool:
    """As in "the row of pink", but not in "the violet row, pink 3"."""
    told = lacking(before, "filler", "of", "from")
    is_awaited = has(told[-1:], "row") and not has(told[-2:-1], *CIVILIZATIONS)
    return is_awaited and word.has(*CIVILIZATIONS)


def roll(said: Utterance, words: Sequence[Word]) -> str:
    """Each colour stands before its values, or each after its value."""
    answers.check_all_read(said, words, *_LETTERS, "die", "me", "plus", "gain", "other")
    found: list[str] = []
    colour = NO_WORD
    colon = next((n for n, word in enumerate(words) if word.has("colon")), 0)
    heading = [] if has(words[:colon], *CIVILIZATIONS) else words[:colon]
    said.hear(heading)  # "seven dice:"
    for part in parts(words[len(heading) :], (*PARTINGS, "arrow_right")):
        told = [said.as_one_of(word, CIVILIZATIONS) for word in having(part, *_LETTERS)]
        shape = "".join(_LETTERS[word.among(_LETTERS)] for word in told)
        is_in_figures = shape == "ncn" and told[0].typed.isdigit() and told[2].typed.isdigit()
        if re.fullmatch("(nc)+", shape):
            found += [die(said, c, n) for n, c in zip(told[::2], told[1::2], strict=True)]
            colour = NO_WORD
        elif re.fullmatch("(cn+)*", shape) or (colour.typed and re.fullmatch("n+", shape)):
            for word in told:
                colour = word if word.has(*CIVILIZATIONS) else colour
                found += [die(said, colour, word)] if word.has("number") else []
        elif shape in _REPEATED and not is_in_figures:  # "two pink 3s"
            colour, value = told[shape.index("c")], told[shape.index("c") + 1]
            numbers = having(told, "number")
            times = next((number.number for number in numbers if number is not value), 2)
            said.hear(numbers)
            found += [die(said, colour, value)] * min(times, MAX_DICE + 1)
        else:
            raise said.left_over(*part)
    return " ".join(found)
