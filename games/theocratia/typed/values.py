"""Dice, faces, crystals and seats, as they are said."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from gameai.events import theocratia as ev
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.games.theocratia.rules.dice import NOT_A_DIE
from gameai.games.theocratia.typed.runs import Runs
from gameai.projections.theocratia import State
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.utterance import NO_WORD, NUMBERS, Utterance, Word

CLAIM = ("end_card", "first_player", "first")
SEATS = (ev.AI, ev.SOLO, *ev.SEVERAL, "nobody")
NAMES = (
    *(*CIVILIZATIONS, *ACTIONS, *CLAIM, *SIDES, *SEATS, *CRYSTALS, ev.PLAINS, ev.DESERT, "yellow"),
    *("monster", "fortress", "build", "transform", "clear", "power", "worship", "priest", "blank"),
    *("die", "row", "hex", "card", "arrow", "crystals", "colour", "round", "track"),
)
_PARTINGS = ("stop", "comma", "then", "after", "before", "and", "but", "plus")
_REPEATS = ("times", "twice")


def names(state: State) -> tuple[str, ...]:
    return (*NAMES, *USUAL_COLOURS, *state.map_colours, *filter(None, [state.colour]))


def parts(
    words: Sequence[Word], partings: Collection[str] = _PARTINGS, openers: Collection[str] = ()
) -> Iterator[list[Word]]:
    part: list[Word] = []
    for word in [*words, NO_WORD.taken_as("stop")]:
        if word.has(*partings, *openers) and part:
            yield part
            part = []
        if not word.has(*partings):
            part.append(word)


def die(said: Utterance, colour: Word, value: Word) -> str:
    if not 1 <= value.number <= 6:
        raise Unreadable(*NOT_A_DIE, typed=said.quote([colour, value]), example="t3")
    return f"{colour.among(CIVILIZATIONS)[0]}{value.number}"


def _as_one(said: Utterance, word: Word, kinds: Collection[str]) -> Word:
    """A letter may be short for two of them."""
    found = [kind for kind in kinds if word.has(kind)]
    return word.taken_as(said.either(found)) if found else word


def roll(said: Utterance, words: Sequence[Word]) -> str:
    """Each colour stands before its values, or each after its value."""
    answers.check_all_read(
        said, words, *CIVILIZATIONS, "number", "die", "me", "plus", "gain", "other", *_REPEATS
    )
    found: list[str] = []
    colour = NO_WORD
    colon = next((n for n, word in enumerate(words) if word.has("colon")), 0)
    heading = [] if any(w.has(*CIVILIZATIONS) for w in words[:colon]) else words[:colon]
    said.hear(heading)  # "seven dice:"
    for part in parts(words[len(heading) :], (*_PARTINGS, "arrow_right")):
        told = [
            _as_one(said, w, CIVILIZATIONS)
            for w in part
            if w.has(*CIVILIZATIONS, "number", *_REPEATS)
        ]
        shape = "".join(
            "c"
            if w.has(*CIVILIZATIONS)
            else "n"
            if w.has("number")
            else "2"
            if w.has("twice")
            else "x"
            for w in told
        )
        numbers = [word for word in told if word.has("number")]
        if re.fullmatch("(nc)+", shape):
            found += [die(said, c, n) for n, c in zip(told[::2], told[1::2], strict=True)]
            colour = NO_WORD
        elif re.fullmatch("(cn+)*", shape) or (colour.typed and re.fullmatch("n+", shape)):
            for word in told:
                colour = word if word.has(*CIVILIZATIONS) else colour
                found += [die(said, colour, word)] if word.has("number") else []
        elif shape in ("ncn", "nxcn", "2cn", "cn2", "cnxn"):  # "two pink 3s"
            colour = next(word for word in told if word.has(*CIVILIZATIONS))
            times, value = (
                numbers[:: -1 if shape == "cnxn" else 1] if numbers[1:] else (None, *numbers)
            )
            if shape == "ncn" and told[0].typed.isdigit() and told[2].typed.isdigit():
                raise said.left_over(*part)
            assert value
            said.hear(numbers)
            found += [die(said, colour, value)] * min(times.number if times else 2, ev.MAX_DICE + 1)
        else:
            raise said.left_over(*part)
    return " ".join(found)


def labelled(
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
            if pair and kinds[0] == kinds[2] == "#" and kinds[3] in ("", "#", *pair):
                raise said.left_over(*part)  # "5 due 2"
            if pair and pair <= found.keys():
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


def face(
    said: Utterance, state: State, *, numbered: bool = False, about: Collection[str] = ()
) -> str:
    """With `numbered`, a card's number comes first, and may be all."""
    runs = Runs(said, state)
    words: list[Word] = []
    for word in words_in(said, names(state), shorthand=runs.of(runs.face)):
        if word.has("arrow_left", "arrow_right"):
            word = word.taken_as("left" if word.has("arrow_left") else "right")
        elif word.has("short") and not word.has("a", "and", "to", "on", "with"):
            word = next(iter(runs.face(word, NO_WORD, words)), word)
        elif word.has("pronoun") and words[-1:] and words[-1].has("new"):
            continue
        elif word.has(*CLAIM) and not (word.has("nth") and numbered):
            word = word.taken_as("first_player")
        words.append(word)
    labels = {"card": ("card",), "die": ("die",), "worship": ("worship", "points")}
    talk = ("arrow", "build", "to", "plus", "gain", "me", "none", "put", "use", "new", *about)
    answers.check_all_read(
        said, words, *SIDES, *ACTIONS, *NUMBERS, *talk, "card", "die", "worship", "points"
    )
    sides = [word.among(SIDES) for word in words if word.has(*SIDES)]
    actions = [
        w.among(ACTIONS) for w in words if w.has(*ACTIONS) and not (w.has("short") and w.has("to"))
    ]
    if not numbered:  # "card 1: ..." only repeats the question
        labels["card"] = labels.pop("card")
    figures = labelled(said, words, labels)
    if numbered and not sides and not actions and figures.keys() == {"card"}:
        return str(figures["card"])
    if (
        len({*sides}) != 1
        or len({*actions}) != 1
        or "die" not in figures
        or (numbered and "card" not in figures)
    ):
        raise Unreadable(
            "theocratia.not_a_face",
            "{typed} is not a whole face.",
            "Type the arrow, die value, action and worship points, as in {example}.",
            typed=said.text,
            example=cards.FACE_EXAMPLE,
        )
    if not numbered and "card" in figures and not any(word.has("card") for word in words):
        raise said.left_over(*words)
    said.hear(word for word in words if word.number == figures.get("card"))
    told = [figures["card"]] if numbered else []
    return " ".join(
        map(str, [*told, sides[0], figures["die"], actions[0], figures.get("worship", "")])
    ).strip()


def crystals(said: Utterance, state: State, about: Collection[str] = ()) -> str:
    runs = Runs(said, state)
    kinds = (*CRYSTALS, *USUAL_COLOURS, *state.map_colours, *filter(None, [state.colour]))
    words = _kinds_told(
        words_in(said, names(state), shorthand=runs.of(runs.crystals)), kinds, state
    )
    talk = (
        "crystals",
        "store",
        "colour",
        "none",
        "no",
        "each",
        "via",
        "times",
        "plus",
        "from",
        "me",
        *CIVILIZATIONS,
        *about,
    )
    answers.check_all_read(said, words, *kinds, "number", *talk)
    numbers = [word.number for word in words if word.has("number")]
    each = numbers[0] if len(numbers) == 1 and any(w.has("each", "via") for w in words) else None
    found: list[str] = []
    for part in parts(words):
        told = [word for word in part if word.has(*kinds, "number", "none")]
        told = [
            w
            for n, w in enumerate(told)
            if not (
                n and w.has("ai", "player") and told[n - 1].roles & w.roles and len(w.typed) > 1
            )
        ]
        shape = "".join("k" if word.has(*kinds) else "n" for word in told)
        counts = [word.number for word in told if not word.has(*kinds)]
        named = [word.among(kinds) for word in told if word.has(*kinds)]
        if (
            numbers
            and any(len(word.typed) > 1 for word in told)
            and any(entry.split()[0] in named for entry in found)
        ):
            raise said.left_over(*part)  # it may only say the same again
        if each is not None and len({*named}) < len(named):
            raise said.left_over(*part)
        if each is not None or not counts:
            counts = [each or 1] * len(named)
        elif not re.fullmatch("(nk)+|(kn)+", shape) and not (shape == "n" and counts == [0]):
            raise said.left_over(*part)
        found += [f"{kind} {count}" for kind, count in zip(named, counts, strict=False) if count]
    if not found and not any(word.has("none", "no", "number") for word in words):
        raise answers.missing(said, (*CRYSTALS, "none"))
    return " ".join(found) or "none"


def _kinds_told(words: Sequence[Word], kinds: Collection[str], state: State) -> list[Word]:
    """The Russian for "and", and the English "a", are also short for the AI's colour."""
    is_spelt_out = any(word.has(*kinds) and len(word.typed) > 1 for word in words)
    counts_first = next((w.has("number") for w in words if w.has("number", *kinds)), False)
    found: list[Word] = []
    for index, word in enumerate(words):
        beside = words[max(index - 1, 0) if counts_first else min(index + 1, len(words) - 1)]
        if (
            word.has("short")
            and word.has("and", "a")
            and (is_spelt_out or not beside.has("number"))
        ):
            word = word.taken_as("number", number=1) if word.has("a") else word.taken_as("and")
        elif word.has("a") and not word.has("short"):
            word = word.taken_as("number", number=1)
        elif (
            word.has("number 1")
            and found[1:]
            and found[-1].has(*kinds)
            and found[-2].has("number")
            and not [*words, NO_WORD][index + 1].has(*kinds)
        ):
            continue  # "a black one"
        elif word.has("both"):
            word = word.taken_as("number", number=2)
        elif word.has("my"):
            word = word.taken_as("player")
        elif word.has("its", state.colour or "ai") or word.has("ai"):
            word = word.taken_as("ai")
        found.append(word)
    return found


def seat(
    said: Utterance, words: Sequence[Word], choices: Sequence[str], about: Collection[str] = ()
) -> str:
    def meant(word: Word) -> Word:
        if word.has("me", "my", "yes") and ev.SOLO in choices:
            return word.taken_as(ev.SOLO)
        if word.has("none", "no", "nobody") and "nobody" in choices:
            return word.taken_as("nobody")
        return word

    told = [meant(word) for word in words]
    is_not_me = len(told) == 2 and all(any(w.has(r) for w in told) for r in ("not", ev.SOLO))
    if is_not_me and {*choices} == {"nobody", ev.SOLO}:
        return "nobody"
    if any(word.has("nobody") for word in told):  # "никто не взял", "nobody yet"
        told = [word for word in told if not word.has("not", ev.SOLO) or word.has("me", "my")]
    return answers.choice(said, told, choices, (*CLAIM, "card", "round", "gain", "to", *about))


def building(said: Utterance, words: Sequence[Word]) -> str:
    """The one that stands in the end: in "upgrade the house to a factory", the factory."""
    named = [word for word in words if word.has(*BUILDINGS)]
    kinds = sorted({word.among(BUILDINGS) for word in named}, key=BUILDINGS.index)
    is_upgrade = any(word.has("upgrade", "arrow_right", "to", "on", "become") for word in words)
    if kinds[2:] or (kinds[1:] and (not is_upgrade or kinds == ["factory", "barracks"])):
        raise said.left_over(*named)
    return kinds[-1] if kinds else ""
