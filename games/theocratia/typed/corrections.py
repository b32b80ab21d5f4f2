"""Corrections and rulings, as they are said: "the violet priest is on 6"."""

from collections.abc import Sequence
from itertools import pairwise

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.games.theocratia.rules.corrections import EXAMPLES, PER_CIVILIZATION
from gameai.games.theocratia.rules.rulebook import CHOICES
from gameai.games.theocratia.typed import turns, values
from gameai.projections.theocratia import State
from gameai.rules.table import BETWEEN_CORRECTIONS
from gameai.wording.typed import answers, vocabulary
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance, Word

# Where a line has several of these, the first is what it corrects.
_THINGS = (
    *("dice_row", "pyramid_tokens", "deck_size", "end_card", "first_player", "priest", "pyramids"),
    *("transformations", "tokens", "track", "turns", "round", "gone", "aside", "row", "dice"),
)
_LISTS = ("row", "gone", "aside", "dice_row", "pyramid_tokens")
_ALSO = {
    "worship": "priest",
    "transform": "transformations",
    "first": "first_player",
    "die": "dice",
}
_TALK = (
    "ai", "its", "hex", "to", "put", "send", "use", "card", "points", "track", "app", "gain",
    "done", "from",
)  # fmt: skip


def _now(said: Utterance, words: Sequence[Word]) -> list[Word]:
    """Without what gameai is said to have, and what is said not to be."""
    parts = list(values.parts(words, ("stop", "comma", "but")))
    kept = [part for part in parts if not any(word.has("app") for word in part)]
    if len(kept) == len(parts):
        return without_contrast(said, words)
    said.hear(word for part in parts if part not in kept for word in part)
    topics = [
        w
        for part in parts
        if part not in kept
        for w in part
        if w.hex or w.has(*_THINGS, *_ALSO, *CIVILIZATIONS)
    ]
    return [*topics, *(word for part in kept for word in part)]


def correction(said: Utterance, state: State) -> str:
    first, _, rest = said.text.partition(" ")
    match vocabulary.spelt(first, ("card", "colour", "players")):
        case "card" if rest[:1].isdigit():
            return f"card {values.face(said, state, numbered=True)}"
        case "colour" | "players" as whose:
            return f"{whose} {colours(state, rest)}"
    every = turns.words_of(said, state, _THINGS, only_dice=bool(vocabulary.spelt(first, ["dice"])))
    words = _now(said, every)
    if others := [word for word in every if word.hex and word.hex not in (w.hex for w in words)]:
        raise said.left_over(*others)  # "on D5, not C4" would change two hexes
    if any(word.hex for word in words):
        return f"hex {_hex(said, state, words)}"
    parts = list(values.parts(words))
    if parts[1:] and all(_is_whole(part) for part in parts):
        return BETWEEN_CORRECTIONS.join(
            _of_a_thing(said, state, _thing(part) or _thing(parts[0]), part) for part in parts
        )
    return _of_a_thing(said, state, _thing(words), words)


def _thing(words: Sequence[Word]) -> str:
    named = {_ALSO.get(role, role) for word in words for role in word.roles}
    if "first_player" in named and named & {"card", "take"}:  # which only makes one first later
        return "end_card"
    return next((thing for thing in _THINGS if thing in named), "")


def _is_whole(part: Sequence[Word]) -> bool:
    """As both halves of "the violet priest is on 6 and the pink on 4" are."""
    thing = _thing(part)
    is_named = thing not in ("", "dice", "row", "round") or (
        not thing and any(w.has(*CIVILIZATIONS) for w in part)
    )
    return is_named and any(word.has("number", *values.SEATS, "me") for word in part)


def _of_a_thing(said: Utterance, state: State, thing: str, words: Sequence[Word]) -> str:
    if thing in ("round", "") and any(word.has(*SIDES) for word in words):
        return f"card {values.face(said, state, numbered=True)}"
    if not thing:
        raise Unreadable(
            "theocratia.not_tracked",
            "{typed} is nothing that gameai tracks.",
            "{suggestion}",
            typed=said.text,
            options=list(EXAMPLES),
        )
    own = (thing, *(role for role, meant in _ALSO.items() if meant == thing))
    rest_of = [word for word in words if not word.has(*own)]
    if thing in ("end_card", "first_player"):
        return f"{thing} {values.seat(said, rest_of, values.SEATS)}"
    if thing == "dice":
        return (
            f"dice {'none' if any(w.has('none') for w in rest_of) else values.roll(said, rest_of)}"
        )
    owners = (
        [word for word in rest_of if word.has(*CIVILIZATIONS)] if thing in PER_CIVILIZATION else []
    )
    if mine := [word for word in rest_of if word.has("my")]:  # only the AI's are tracked
        raise said.left_over(*mine)
    owner = [answers.choice(said, owners, CIVILIZATIONS)] if thing in PER_CIVILIZATION else []
    told = [word for word in rest_of if word not in owners]
    for word, after in pairwise(told):
        if (
            word.has("number") and after.has("to", "arrow_right") and thing not in _LISTS
        ):  # "from 4 to 6"
            said.hear([word])
            told = [each for each in told if each is not word and not each.has("from")]
    is_absolute = any(word.has("to", "at", "on", "is", "total") for word in told)
    if not is_absolute and (steps := [word for word in told if word.has("send", "gain", "from")]):
        raise said.left_over(*steps)  # "it moves 2" may be by so many
    numbers = answers.numbers(
        said, told, [role for role in _TALK if role != "gain" or thing == "transformations"]
    )
    is_none = numbers == [0] and thing in _LISTS[1:]
    return " ".join(map(str, [thing, *owner, *(["none"] if is_none else numbers)]))


def _hex(said: Utterance, state: State, words: list[Word]) -> str:
    """ "There is no monster on D5" clears it, as "D5 is empty" does."""
    denials = [word for word in words if word.has("none", "no", "not", "without", "blank")]
    if (
        denials
        and any(word.has("gone", "clear", "defeat") for word in words)
        and any(w.has("not") for w in denials)
    ):
        raise said.left_over(*denials)
    if missing := [word for word in words if word.has("missing")]:
        raise said.left_over(*missing)
    told = [word.taken_as("clear") if word in denials else word for word in words]
    if (
        denials
        and any(word.has(*BUILDINGS) for word in told)
        and any(w.has("monster") for w in told)
    ):
        raise said.left_over(*denials)
    return turns.TypedTurn(said, state, told).notation()


def colours(state: State, text: str) -> str:
    """With no map any word will do, so only a whole one is taken for a colour that we know."""
    if state.map_colours:
        return " ".join(vocabulary.to_english(word, state.map_colours) for word in text.split())
    return " ".join(vocabulary.spelt(word, USUAL_COLOURS) or word for word in text.split())


def ruling(said: Utterance, state: State) -> str:
    first = said.text.partition(" ")[0]
    if vocabulary.spelt(first, ["crystals"]):
        return f"crystals {values.crystals(said, state, ('pay',))}"
    words = without_contrast(said, turns.words_of(said, state, CHOICES))
    named = [choice for choice in CHOICES if any(word.has(choice) for word in words)]
    hexes, dice = [word.hex for word in words if word.hex], list(turns.dice_in(words))
    talk = (*CHOICES, "ai", "to", "put", "use", "build", "send", "gain")
    if "demolition" in named or (hexes and not dice):
        answers.check_all_read(said, words, *talk, "hex_name", "none", "defeat", *BUILDINGS)
        return " ".join(["demolition" if "demolition" in named else "hex", *(hexes or ["none"])])
    if dice:
        return f"die {values.roll(said, [word for word in words if not word.has(*talk)])}"
    if "priest" in named:
        return f"priest {answers.choice(said, words, CIVILIZATIONS, talk)}"
    if "card" in named and any(word.has("number") for word in words):
        return f"card {answers.number(said, words, talk)}"
    if named[:1] in (["card"], ["token"]):
        return f"{named[0]} {answers.choice(said, words, SIDES, talk)}"
    if len(words) == len(named) == 1:
        return named[0]  # the rules say what is missing
    raise answers.missing(said, CHOICES)
