"""Answers to Scythe's questions, as they are said."""

from collections.abc import Sequence

from gameai.events import Asked
from gameai.events.scythe import BONUS_TILES, MODULAR_TILES, Position
from gameai.games.scythe.rules.cards import TRAP_COSTS
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed import combat
from gameai.games.scythe.typed.line import NAMES, phrases
from gameai.games.scythe.typed.places import Places, nothing_fits
from gameai.games.scythe.typed.roles import GROUNDS, ONE, UNITS
from gameai.games.scythe.typed.senses import factions_known
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import BREAKS, Word, having, lacking, named
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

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
            about = ("near", "bonus", "structures")
            return answers.choice(said, words_in(said, tiles), tiles, about)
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
    automas = position.automas if asked.id == "defender" else ()
    choice = answers.choice(said, told, asked.choices, (*_CHOICES.get(asked.id, ()), *automas))
    if asked.id == "trap":  # an amount must be the one on that trap, lest another be meant
        amounts = lacking(having(without_contrast(said, words), "number"), "number 1")
        said.refuse([word for word in amounts if word.number != TRAP_COSTS[choice][1]][:1])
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
    talk = ("to", "go", "gain", "possible", *UNITS)
    if not (found := named(words, details)):
        about = ("hex", "my_turn", "attack", "unit", "achieve", "carry")
        return answers.yes_or_no(said, words, (*talk, *about))
    answers.check_all_read(said, words, *found, *talk, "yes", "begin", "enemy")
    return " ".join(dict.fromkeys(found))


def _richest(said: Utterance, position: Position, asked: Asked) -> str:
    told = phrases(said, position, ("equal", "most"))
    places = Places(position, asked.seat or position.to_move)
    talk = ("equal", "most", "resources", "is", "adverb", "it", ONE, *BREAKS)
    for phrase in told:
        if phrase.is_denied or phrase.has("less") or not (phrase.is_place or phrase.head in talk):
            raise said.left_over(phrase)
    described = places.named_in(told)
    if described and told.has("none"):
        raise nothing_fits(said, told)
    if not (described or told.having("equal") or told.has("none")):
        raise answers.missing(said, asked.choices)
    return " ".join(places.one_of(said, each, asked.choices) for each in described) or "equal"
