"""Corrections and rulings, as they are said: "the violet priest is on 6"."""

from collections.abc import Sequence
from itertools import pairwise

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.games.theocratia.rules.corrections import EXAMPLES, PER_CIVILIZATION
from gameai.games.theocratia.rules.rulebook import CHOICES
from gameai.games.theocratia.typed import values
from gameai.games.theocratia.typed.dice import dice_in, roll
from gameai.games.theocratia.typed.entry import TurnEntry
from gameai.games.theocratia.typed.roles import SEATS, parts
from gameai.games.theocratia.typed.turns import turn_words
from gameai.projections.theocratia import State
from gameai.rules.table import BETWEEN_CORRECTIONS
from gameai.wording.typed import answers, vocabulary
from gameai.wording.typed.roles import Word, has, having, lacking
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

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
    "ai", "its", "hex", "to", "put", "send", "use", "card", "points", "track", "app", "done",
    "from",
)  # fmt: skip


def _now(said: Utterance, words: Sequence[Word]) -> list[Word]:
    """Without what gameai is said to have, and what is said not to be."""
    every = list(parts(words, ("stop", "comma", "but")))
    wrong = [word for part in every if has(part, "app") for word in part]
    if not wrong:
        return without_contrast(said, words)
    said.hear(wrong)
    topics = having(wrong, "hex_name", *_THINGS, *_ALSO, *CIVILIZATIONS)
    return topics + [word for part in every if not has(part, "app") for word in part]


def correction(said: Utterance, state: State) -> str:
    first, _, rest = said.text.partition(" ")
    match vocabulary.spelt(first, ("card", "colour", "players")):
        case "card" if rest[:1].isdigit():
            return f"card {values.face(said, state, numbered=True)}"
        case "colour" | "players" as whose:
            return f"{whose} {values.colours(state, rest)}"
    every = turn_words(said, state, _THINGS, only_dice=bool(vocabulary.spelt(first, ["dice"])))
    words = _now(said, every)
    hexes = {word.hex for word in having(words, "hex_name")}
    # "On D5, not C4" would change two hexes.
    said.refuse(word for word in having(every, "hex_name") if word.hex not in hexes)
    if hexes:
        return f"hex {_hex(said, state, words)}"
    several = list(parts(words))
    if several[1:] and all(map(_is_whole, several)):
        return BETWEEN_CORRECTIONS.join(
            _of_a_thing(said, state, _thing(part) or _thing(several[0]), part) for part in several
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
    is_named = thing not in ("dice", "row", "round") if thing else has(part, *CIVILIZATIONS)
    return is_named and has(part, "number", *SEATS, "me")


def _of_a_thing(said: Utterance, state: State, thing: str, words: Sequence[Word]) -> str:
    if thing in ("round", "") and has(words, *SIDES):
        return f"card {values.face(said, state, numbered=True)}"
    if not thing:
        raise Unreadable(
            "theocratia.not_tracked",
            "{typed} is nothing that gameai tracks.",
            "{suggestion}",
            typed=said.text,
            options=list(EXAMPLES),
        )
    told = lacking(words, thing, *(role for role, meant in _ALSO.items() if meant == thing))
    if thing in ("end_card", "first_player"):
        return f"{thing} {values.seat(said, told, SEATS)}"
    if thing == "dice":
        return "dice none" if has(told, "none") else f"dice {roll(said, told)}"
    said.refuse(having(told, "my"))  # only the AI's are tracked
    owner = []
    if thing in PER_CIVILIZATION:
        owner = [answers.choice(said, having(told, *CIVILIZATIONS), CIVILIZATIONS)]
        told = lacking(told, *CIVILIZATIONS)
    for word, after in pairwise(told):  # "from 4 to 6"
        if word.has("number") and after.has("to", "arrow_right") and thing not in _LISTS:
            said.hear([word])
            told = [each for each in lacking(told, "from") if each is not word]
    if not has(told, "to", "at", "on", "is", "total"):  # "it moves 2" may be by so many
        said.refuse(having(told, "send", "gain", "from"))
    numbers = answers.numbers(said, told, (*_TALK, "gain") if thing == "transformations" else _TALK)
    is_none = numbers == [0] and thing in _LISTS[1:]
    return " ".join(map(str, [thing, *owner, *(["none"] if is_none else numbers)]))


def _hex(said: Utterance, state: State, words: list[Word]) -> str:
    """ "There is no monster on D5" clears it, as "D5 is empty" does."""
    denials = having(words, "none", "no", "not", "without", "blank")
    if has(denials, "not") and has(words, "gone", "clear", "defeat"):
        said.refuse(denials)
    said.refuse(having(words, "missing"))
    told = [word.taken_as("clear") if word in denials else word for word in words]
    if has(told, *BUILDINGS) and has(told, "monster"):
        said.refuse(denials)
    return TurnEntry(said, state, told).notation()


def ruling(said: Utterance, state: State) -> str:
    first = said.text.partition(" ")[0]
    if vocabulary.spelt(first, ["crystals"]):
        return f"crystals {values.crystals(said, state, ('pay',))}"
    words = without_contrast(said, turn_words(said, state, CHOICES))
    named = [choice for choice in CHOICES if has(words, choice)]
    hexes, dice = [word.hex for word in words if word.hex], dice_in(words)
    talk = (*CHOICES, "ai", "to", "put", "use", "build", "send", "gain")
    if "demolition" in named or (hexes and not dice):
        answers.check_all_read(said, words, *talk, "hex_name", "none", "defeat", *BUILDINGS)
        return " ".join(["demolition" if "demolition" in named else "hex", *(hexes or ["none"])])
    if dice:
        return f"die {roll(said, lacking(words, *talk))}"
    if "priest" in named:
        return f"priest {answers.choice(said, words, CIVILIZATIONS, talk)}"
    if "card" in named and has(words, "number"):
        return f"card {answers.number(said, words, talk)}"
    if named[:1] in (["card"], ["token"]):
        return f"{named[0]} {answers.choice(said, words, SIDES, talk)}"
    if len(words) == len(named) == 1:
        return named[0]  # the rules say what is missing
    raise answers.missing(said, CHOICES)
