"""A line of turns as it is told: the die that each human takes, or the roll between two rounds."""

from collections.abc import Sequence
from contextlib import suppress

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS, SEVERAL
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.typed.dice import dice_in, die, roll
from gameai.games.theocratia.typed.entry import THE_DIE, TurnEntry
from gameai.games.theocratia.typed.roles import CHANGING, CLAIM, GIFTS, NAMES, UNTRACKED, names
from gameai.games.theocratia.typed.runs import Runs
from gameai.projections.theocratia import State
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import LINKS, UNSURE, Word, has, having, lacking, with_neighbours
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance


def turn_words(
    said: Utterance, state: State, more: Sequence[str] = (), *, only_dice: bool = False
) -> list[Word]:
    """In a turn, a letter and a number after a die may be a hex, as the Russian `б3` is."""
    runs = Runs(said, state)
    shorthand = runs.of(runs.die if only_dice else runs.turn)
    words = words_in(said, (*more, *names(state)), shorthand=shorthand)
    return [_in_its_place(said, *three) for three in with_neighbours(words)]


def _in_its_place(said: Utterance, before: Word, word: Word, after: Word) -> Word:
    """What a single letter or a plus sign means depends on its neighbours."""
    is_tight = after.start == word.end
    is_brief = is_tight or after.has("hex_name") or len(after.typed) == 1
    if word.typed == "+" and after.has("number") and (before.has("ai", *GIFTS) or is_tight):
        return word.taken_as("more")
    if word.has("none", "blank") and after.has("hex") and not word.has("no"):  # "the empty hex"
        return word.taken_as("filler")
    if word.typed == "+" and is_brief and after.has(*BUILDINGS, "hex_name", *CIVILIZATIONS):
        is_spelt_out = len(after.typed) > 2 and not after.hex  # "+розовый дом" may only add one
        return word if is_spelt_out and said.either((True, False)) else word.taken_as("transform")
    if not word.has("short"):
        return word
    if word.has("a", "and", "me", *LINKS) and not (word.has(*BUILDINGS) and after.has("hex_name")):
        return word.taken_as(*word.roles - {"short", *NAMES})
    if after.has("number") or before.has("arrow_right", *GIFTS):
        return said.as_one_of(word, CIVILIZATIONS)
    if after.has("hex_name"):
        return said.as_one_of(word, (*BUILDINGS, "monster", "clear"))
    return said.as_one_of(word, ("first", *CIVILIZATIONS))


def turn(said: Utterance, state: State, *, asked: bool) -> str:
    line = _turn(said, state, asked=asked)
    said.check_heard(*UNSURE)
    return line


def _turn(said: Utterance, state: State, *, asked: bool) -> str:
    is_a_die_due = bool(seats.to_move(state))
    may_roll = not asked and not is_a_die_due
    if may_roll:  # "п1 б2" is a roll, though there is a hex Б2
        with suppress(Unreadable):
            words = turn_words(said, state, only_dice=True)
            if (dice := dice_in(words))[1:] and (line := _between_rounds(said, words, dice)):
                return line
    words = without_contrast(said, turn_words(said, state))
    if has(words[:1], "nth") and has(words[1:2], "me", "take", "filler"):  # "first I take"
        words = words[1:]
    for index, (before, word, _) in enumerate(with_neighbours(words)):
        is_anothers = before.has("it") and word.has("take", "gain", "build")  # "he takes it"
        if is_anothers or (before.has("its") and word.has(*BUILDINGS)):
            raise said.left_over(before, word)
        if is_a_die_due and word.has("pronoun") and before.has(*CIVILIZATIONS):
            words[index] = _value_or_pronoun(said, state, before, word)
    if is_a_die_due and not dice_in(words):
        words = _with_the_value(said, state, words)
    dice = dice_in(words)
    if may_roll and len(dice) != 1 and (line := _between_rounds(said, words, dice)):
        return line
    if not dice:
        changes = TurnEntry(said, state, words).notation()
        return changes or ("none" if asked else said.text)  # which the rules refuse
    if dice[1:] and not is_a_die_due:
        return roll(said, words)
    return _one_for_each_die(said, state, words, dice)


def _one_for_each_die(
    said: Utterance, state: State, words: list[Word], dice: list[tuple[int, int]]
) -> str:
    """Each further die begins another human's turn."""
    bounds = [0, *(_opening(words, start) for start, _ in dice[1:]), len(words)]
    due, turns = iter(seats.to_come(state)), []
    for index, (start, end) in enumerate(dice):
        colour, value = sorted((words[start], words[end]), key=lambda word: word.has("number"))
        rest = [*words[bounds[index] : start], THE_DIE, *words[end + 1 : bounds[index + 1]]]
        rest = lacking(rest, next(due, ""))
        turns.append(TurnEntry(said, state, rest, die(said, colour, value)).notation())
    return " ".join(turns)


def _opening(words: Sequence[Word], index: int) -> int:
    """Where the part of the line with this die begins."""
    while index and words[index - 1].has("filler", "take", "a", "die", "colon", *SEVERAL):
        index -= 1
    return index


def _value_or_pronoun(said: Utterance, state: State, colour: Word, one: Word) -> Word:
    """ "The pink one" may be the pink 1, or the pink 4."""
    the_one = die(said, colour, one)
    alike = {lying for lying in state.position.dice if lying[0] == the_one[0]}
    is_a_pronoun = the_one not in alike or (len(alike) > 1 and said.either((False, True)))
    return one.taken_as("die") if is_a_pronoun else one


def _with_the_value(said: Utterance, state: State, words: list[Word]) -> list[Word]:
    """ "The pink die" and "the 3" are enough where the table has only one such."""
    other_topics = (*CHANGING, *GIFTS, *UNTRACKED, "ai", "row")
    numbers, colours = having(words, "number"), having(words, *CIVILIZATIONS)
    if len(numbers) == len(colours) == 1 and not has(words, *other_topics, "to", "for"):
        return colours + numbers + lacking(words, "number", *CIVILIZATIONS)  # "the 2, the pink one"
    for index, word in enumerate(words):
        if has(words[: index + 2], *other_topics) or not has(words[: index + 2], "take", "die"):
            continue
        colour, value = word.among(CIVILIZATIONS)[:1], word.number * word.has("number")
        if lying := {d for d in state.position.dice if d[0] == colour or int(d[1]) == value}:
            taken = said.either(sorted(lying))
            name = next(name for name in CIVILIZATIONS if name[0] == taken[0])
            told = [word.taken_as(name), word.taken_as("number", number=int(taken[1]))]
            return [*words[:index], *told, *words[index + 1 :]]
    return words


def _between_rounds(said: Utterance, words: list[Word], dice: list[tuple[int, int]]) -> str:
    """Who has the blank development card, and the next roll."""
    before = words[: dice[0][0]] if dice else words
    if has(before, *CHANGING, *GIFTS, *CLAIM):
        return ""
    if not has(before, *CIVILIZATIONS, "none", "blank", "nobody"):
        return roll(said, words) if dice else ""
    return f"blank {development(said, before)} {roll(said, words[len(before) :])}".strip()


def development(said: Utterance, words: Sequence[Word]) -> str:
    told = [
        w.taken_as("blank" if w.has("blank") else "none") if w.has("blank", "nobody") else w
        for w in words
    ]
    about = ("blank", "card", "untracked", "gain", "to")
    return answers.choice(said, told, (*CIVILIZATIONS, "none"), about)
