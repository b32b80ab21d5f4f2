"""Answers to Scythe's questions, as they are said."""

from collections.abc import Sequence

from gameai.events.common import Asked
from gameai.events.scythe import BONUS_TILES, MODULAR_TILES, Position
from gameai.games.scythe.rules.cards import TRAP_COSTS
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed import combat
from gameai.games.scythe.typed.chunking import NAMES, factions_known, phrases
from gameai.games.scythe.typed.phrases import GROUNDS, ONE, UNITS
from gameai.games.scythe.typed.places import Places, nothing_fits
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import BREAKS, Utterance, Word

# By question, the words that only repeat it.
_NUMBERS = {
    "card": ("card", "cards", "enemy", "go", "gain", "take"),
    "popularity": ("popularity", "achieve", "done", "tracker", "go", "gain"),
    "coins": ("coins", "gain"),
    "stars": ("star", "stars", "put"),
    "power": ("power",),
    "influence": ("influence",),
    "encounters": ("encounter", "encounters"),
    "pieces": ("unit",),
    "territories": ("hex", "go"),
    "resources": ("resources",),
    "bonus": ("coins", "bonus", "gain"),
}
_CHOICES = {
    "recruit": ("ongoing", "bonus", "recruit", "gain", "combat"),
    "trap": ("number", "pay", "trap", "less", "gone", "points", "hex_name", *GROUNDS),
    "winner": ("win",),
    "target": ("attack", "enemy"),
    "defender": ("attack", "enemy"),
}


def answer(said: Utterance, position: Position, asked: Asked) -> str:
    match asked.id:
        case "retreat":
            return combat.retreat(said, position, asked)
        case "resources" if asked.choices:
            return _richest(said, position, asked)
        case "bonus" if asked.choices:
            tiles = (*BONUS_TILES, *MODULAR_TILES)
            return answers.choice(
                said, words_in(said, tiles), tiles, ("near", "bonus", "structures")
            )
    names = (*NAMES, "artillery", "ability", "tracker", *factions_known(position), *asked.choices)
    words = words_in(said, names, position.hexes)
    match asked.id:
        case id if id in _NUMBERS:
            return answers.number(said, words, (*_NUMBERS[id], asked.seat or ""))
        case "commit":
            return combat.commitment(said, words, asked)
        case "combat_cards":
            return combat.automas_cards(said, words, asked)
        case "possible":
            return _possible(said, words, asked)
        case "mine":
            return answers.yes_or_no(said, words, ("tunnel", "mine", "hex_name"))
        case _ if asked.choices == ("yes", "no"):
            return answers.yes_or_no(said, words, ("ability", "ability_name"), ("locked",))
    told = [_as_a_choice(word, position, asked) for word in words]
    about = (*_CHOICES.get(asked.id, ()), *(position.automas if asked.id == "defender" else ()))
    choice = answers.choice(said, told, asked.choices, about)
    if asked.id == "trap":  # an amount must be the one on that trap, lest another be meant
        for word in without_contrast(said, words):
            if (
                word.has("number")
                and not word.has("number 1")
                and word.number != TRAP_COSTS[choice][1]
            ):
                raise said.left_over(word)
        said.hear(words)
    return choice


def _as_a_choice(word: Word, position: Position, asked: Asked) -> Word:
    if word.has("card"):
        return word.taken_as("cards")
    if asked.id == "recruit" and word.has(*RECRUITS) and not word.has("recruit"):
        return word.taken_as(RECRUITS[word.among(RECRUITS)])
    if asked.id == "winner" and word.has("me") and not position.humans[1:]:
        return word.taken_as(*position.humans)
    return word


def _possible(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    details = [choice for choice in asked.choices if choice not in ("yes", "no")]
    named = [choice for word in words if (choice := word.among(details))]
    if not named:
        return answers.yes_or_no(
            said,
            words,
            (
                "go",
                "possible",
                "hex",
                "my_turn",
                "gain",
                "to",
                "attack",
                "unit",
                "achieve",
                "carry",
                *UNITS,
            ),
        )
    talk = ("yes", "to", "go", "gain", "begin", "enemy", "possible", *UNITS)
    answers.check_all_read(said, words, *named, *talk)
    return " ".join(dict.fromkeys(named))


def _richest(said: Utterance, position: Position, asked: Asked) -> str:
    told = phrases(said, position, ("equal", "most"))
    places = Places(position, asked.seat or position.to_move)
    talk = ("equal", "most", "resources", "is", "adverb", "it", ONE, *BREAKS)
    for phrase in told:
        if phrase.is_denied or phrase.has("less") or not (phrase.is_place or phrase.head in talk):
            raise said.left_over(*phrase.words)
    described = [each for each in places.descriptions(told) if each[1:] or each[0].head != "hex"]
    is_equal = any(phrase.head == "equal" or phrase.has("none") for phrase in told)
    if described and any(phrase.has("none") for phrase in told):
        raise nothing_fits(said, told)
    if not described and not is_equal:
        raise answers.missing(said, asked.choices)
    return " ".join(places.one_of(said, each, asked.choices) for each in described) or "equal"
