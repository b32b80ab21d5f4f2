"""Faces, festivals, crystals, colours and seats, as they are said."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from gameai.events import theocratia as ev
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import ACTIONS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.cards import FACE_EXAMPLE, SIDES
from gameai.games.theocratia.typed.roles import CLAIM, colours_of, names, parts
from gameai.games.theocratia.typed.runs import Runs
from gameai.projections.theocratia import State
from gameai.wording.typed import answers, vocabulary
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import NO_WORD, NUMBERS, Word, has, having, named
from gameai.wording.typed.utterance import Utterance

# What may be said around each of them.
_OF_A_FACE = (
    "card", "die", "worship", "points", "arrow", "build", "to", "plus", "gain", "me", "none", "put",
    "use", "new",
)  # fmt: skip
_OF_A_FESTIVAL = ("number", "none", "size", "due", "crystals", "pay", "to", "me", "hex")
_OF_CRYSTALS = (
    "number", "crystals", "store", "colour", "none", "no", "each", "via", "times", "plus", "from",
    "me", *CIVILIZATIONS,
)  # fmt: skip


def _labelled(
    said: Utterance, words: Sequence[Word], labels: Mapping[str, Sequence[str]]
) -> dict[str, int]:
    """Numbers by the word next to each. Those with none take the labels left, in order."""
    found: dict[str, int] = {}
    loose: list[Word] = []
    for part in parts(words):
        told: list[tuple[str, Word]] = []
        for word, after in pairwise([*part, NO_WORD]):
            if word.has("a") and after.has("crystals", "worship", "points"):
                word = word.taken_as("number", number=1)
            label = next((name for name, roles in labels.items() if word.has(*roles)), "")
            kind = "#" if word.has(*NUMBERS, "none") else label
            is_barrier = not kind and not word.has(*answers.SLIGHT, "plus", "gain", "pay")
            if is_barrier or (kind and (kind == "#" or not told or told[-1][0] != kind)):
                told.append((kind, word))
        while told:
            kinds = [kind for kind, _ in told[:4]] + ["", "", ""]
            pair = {*kinds[:2]} - {"#", ""} if kinds[:2].count("#") == 1 else set()
            is_between = kinds[0] == kinds[2] == "#" and kinds[3] in ("", "#", *pair)  # "5 due 2"
            if pair and (is_between or pair <= found.keys()):
                raise said.left_over(*part)
            if pair:
                found[pair.pop()] = told[kinds.index("#")][1].number
                del told[:2]
            elif told[0][0] == "#":
                loose.append(told.pop(0)[1])
            else:
                del told[0]
    free = [label for label in labels if label not in found]
    if loose[len(free) :]:
        raise said.left_over(loose[-1])
    return found | {label: word.number for label, word in zip(free, loose, strict=False)}


def festival(said: Utterance, words: Sequence[Word]) -> str:
    answers.check_all_read(said, words, *_OF_A_FESTIVAL, *CIVILIZATIONS)
    labels = {"size": ("size",), "due": ("due", "crystals", "pay")}
    figures = _labelled(said, words, labels)
    return " ".join(str(figures[label]) for label in labels if label in figures)


def face(said: Utterance, state: State, *, numbered: bool) -> str:
    """With `numbered`, a card's number comes first, and may be all."""
    runs = Runs(said, state)
    words: list[Word] = []
    for word in words_in(said, names(state), shorthand=runs.of(runs.face)):
        if word.has("arrow_left", "arrow_right"):
            word = word.taken_as("left" if word.has("arrow_left") else "right")
        elif word.has("short") and not word.has("a", "and", "to", "on", "with"):
            word = next(iter(runs.face(word, NO_WORD, words)), word)
        elif word.has("pronoun") and has(words[-1:], "new"):
            continue
        elif word.has(*CLAIM) and not (word.has("nth") and numbered):
            word = word.taken_as("first_player")
        words.append(word)
    labels = {"card": ("card",), "die": ("die",), "worship": ("worship", "points")}
    answers.check_all_read(said, words, *SIDES, *ACTIONS, *NUMBERS, *_OF_A_FACE)
    sides = named(words, SIDES)
    actions = named((w for w in words if not (w.has("short") and w.has("to"))), ACTIONS)
    if not numbered:  # "card 1: ..." only repeats the question
        labels["card"] = labels.pop("card")
    figures = _labelled(said, words, labels)
    if numbered and not sides and not actions and figures.keys() == {"card"}:
        return str(figures["card"])
    has_its_figures = "die" in figures and ("card" in figures or not numbered)
    if len({*sides}) != 1 or len({*actions}) != 1 or not has_its_figures:
        raise Unreadable(
            "theocratia.not_a_face",
            "{typed} is not a whole face.",
            "Type the arrow, die value, action and worship points, as in {example}.",
            typed=said.text,
            example=FACE_EXAMPLE,
        )
    if not numbered and "card" in figures and not has(words, "card"):
        raise said.left_over(*words)
    said.hear(word for word in words if word.number == figures.get("card"))
    card = figures["card"] if numbered else ""
    return f"{card} {sides[0]} {figures['die']} {actions[0]} {figures.get('worship', '')}".strip()


def crystals(said: Utterance, state: State, about: Collection[str] = ()) -> str:
    runs = Runs(said, state)
    kinds = (*CRYSTALS, *colours_of(state))
    words = words_in(said, names(state), shorthand=runs.of(runs.crystals))
    words = _kinds_told(words, kinds, state)
    answers.check_all_read(said, words, *kinds, *_OF_CRYSTALS, *about)
    numbers = [word.number for word in having(words, "number")]
    each = numbers[0] if len(numbers) == 1 and has(words, "each", "via") else None
    found: list[tuple[str, int]] = []
    for part in parts(words):
        told = having(part, *kinds, "number", "none")
        told = [word for before, word in pairwise([NO_WORD, *told]) if not _repeats(before, word)]
        shape = "".join("k" if word.has(*kinds) else "n" for word in told)
        counts = [word.number for word in told if not word.has(*kinds)]
        its_kinds = named(told, kinds)
        is_spelt_out = any(len(word.typed) > 1 for word in told)
        may_say_it_again = numbers and is_spelt_out and any(k in its_kinds for k, _ in found)
        if may_say_it_again or (each is not None and len({*its_kinds}) < len(its_kinds)):
            raise said.left_over(*part)
        if each is not None or not counts:
            counts = [each or 1] * len(its_kinds)
        elif not re.fullmatch("(nk)+|(kn)+", shape) and not (shape == "n" and counts == [0]):
            raise said.left_over(*part)
        found += [(kind, count) for kind, count in zip(its_kinds, counts, strict=False) if count]
    if not found and not has(words, "none", "no", "number"):
        raise answers.missing(said, (*CRYSTALS, "none"))
    return " ".join(f"{kind} {count}" for kind, count in found) or "none"


def _repeats(before: Word, word: Word) -> bool:
    """As the colour does in "the AI's red"."""
    return word.has("ai", "player") and before.has(*word.roles) and len(word.typed) > 1


def _kinds_told(words: Sequence[Word], kinds: Collection[str], state: State) -> list[Word]:
    """The Russian for "and", and the English "a", are also short for the AI's colour."""
    is_spelt_out = any(len(word.typed) > 1 for word in having(words, *kinds))
    counts_first = has(having(words, "number", *kinds)[:1], "number")
    found: list[Word] = []
    for index, word in enumerate(words):
        beside = words[max(index - 1, 0) if counts_first else min(index + 1, len(words) - 1)]
        is_a_kind = word.has("short") and not is_spelt_out and beside.has("number")
        follows_a_pair = has(found[-2:-1], "number") and has(found[-1:], *kinds)
        if word.has("a") and not is_a_kind:
            word = word.taken_as("number", number=1)
        elif word.has("and") and word.has("short") and not is_a_kind:
            word = word.taken_as("and")
        elif word.has("number 1") and follows_a_pair and not has(words[index + 1 :][:1], *kinds):
            continue  # "a black one"
        elif word.has("both"):
            word = word.taken_as("number", number=2)
        elif word.has("my"):
            word = word.taken_as("player")
        elif word.has("its", "ai", state.colour or "ai"):
            word = word.taken_as("ai")
        found.append(word)
    return found


def colours(state: State, text: str) -> str:
    """With no map any word will do, so only a whole one is taken for a colour that we know."""
    if state.map_colours:
        return " ".join(vocabulary.to_english(word, state.map_colours) for word in text.split())
    return " ".join(vocabulary.spelt(word, USUAL_COLOURS) or word for word in text.split())


def seat(said: Utterance, words: Sequence[Word], choices: Sequence[str]) -> str:
    def meant(word: Word) -> Word:
        if word.has("me", "my", "yes") and ev.SOLO in choices:
            return word.taken_as(ev.SOLO)
        if word.has("none", "no", "nobody") and "nobody" in choices:
            return word.taken_as("nobody")
        return word

    told = [meant(word) for word in words]
    is_not_me = len(told) == 2 and has(told, "not") and has(told, ev.SOLO)
    if is_not_me and {*choices} == {"nobody", ev.SOLO}:
        return "nobody"
    if has(told, "nobody"):  # "никто не взял", "nobody yet"
        told = [word for word in told if not word.has("not", ev.SOLO) or word.has("me", "my")]
    return answers.choice(said, told, choices, (*CLAIM, "card", "round", "gain", "to"))
