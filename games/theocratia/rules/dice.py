"""The dice: reading them, and the AI's pick (T18 to T20)."""

import re
from collections.abc import Sequence

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.theocratia import CIVILIZATIONS, MAX_DICE, Card, Civilization, Die
from gameai.rules import words
from gameai.rules.choice import Reason, choose, first, least, most, prefer

PATTERN = r"([a-z]+) ?(\d+)"
NOT_A_DIE = Problem(
    "theocratia.not_a_die",
    "{typed} is not a die.",
    "A die is the first letter of its colour, then its value: {example}",
)


def civilization(die: Die) -> Civilization:
    return next(name for name in CIVILIZATIONS if name[0] == die[0])


def value(die: Die) -> int:
    return int(die[1])


def read_civilization(word: str) -> Civilization:
    return words.one_of(
        word,
        CIVILIZATIONS,
        Problem("theocratia.not_a_civilization", "{typed} is not a civilization."),
    )


def read_all(text: str) -> list[Die]:
    dice = []
    for found in re.finditer(rf"{PATTERN}|\S+", " ".join(words.split(text))):
        names = [name for name in CIVILIZATIONS if found[1] and name.startswith(found[1])]
        if not names or found[2] not in ("1", "2", "3", "4", "5", "6"):
            raise Unreadable(*NOT_A_DIE, typed=found[0], example="t3")
        dice.append(f"{names[0][0]}{found[2]}")
    if len(dice) > MAX_DICE:
        raise Unreadable(
            "theocratia.too_many_dice",
            "That is over the limit of {count} dice.",
            "Type each die once.",
            count=MAX_DICE,
        )
    return dice


def read_roll(text: str, needed: int) -> tuple[Die, ...]:
    dice = read_all(text)
    if len(dice) < needed:
        example = example_roll(needed)
        raise Impossible(
            "theocratia.too_few_dice",
            "This round needs at least {count} dice, and that gives {given}.",
            "Type them all, left to right, as in {example}.",
            count=needed,
            given=len(dice),
            example=example,
        )
    return tuple(dice)


def example_roll(count: int) -> str:
    return " ".join(("m1", "t2", "v3", "p3", "m5", "t6", "v6", "p6")[:count])


def places(text: str, dice: Sequence[Die]) -> list[int]:
    """Where the typed die lies in the table, counting from 1 on the left."""
    typed = read_all(text)
    if len(typed) != 1:
        raise Unreadable(
            "theocratia.not_one_die",
            "{typed} is not one die.",
            "A die is the first letter of its colour, then its value: {example}",
            typed=text,
            example="t3",
        )
    if typed[0] not in dice:
        raise Impossible(
            "theocratia.no_such_die",
            "There is no {die} in the table.",
            "Type {options}.",
            die=typed[0],
            options=list(dict.fromkeys(dice)),
        )
    return [place for place, die in enumerate(dice, 1) if die == typed[0]]


def pick(dice: Sequence[Die], card: Card) -> tuple[int, Reason]:
    """The place of the die that the AI takes for this card."""
    # Dice that look alike are told apart by their place.
    named = {
        die if dice.count(die) == 1 else f"{die}#{place}": place
        for place, die in enumerate(dice, 1)
    }
    tests = [prefer("value", lambda die: value(die) == card.die)]
    if card.die not in map(value, dice):
        tests = [prefer("six", lambda die: value(die) == 6)]
        if 6 not in map(value, dice):
            tests = [least("nearest value", lambda die: abs(value(die) - card.die))]
            tests.append(most("higher", value))
    order = list(named) if card.arrow == "left" else list(named)[::-1]
    reason = choose("die", order, *tests, first("side"), value=str(card.die), arrow=card.arrow)
    return named[reason.kept[0]], reason
