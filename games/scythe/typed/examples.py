"""An English line of Scythe as a player of another language would type it, as briefly."""

import re

from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.human.tokens import PARTS, split_run
from gameai.wording import language
from gameai.wording.typed import dictionary, keyboard, vocabulary

_GAME = "scythe"
_WORD = re.compile(r"\+[0-9]|with workers|(?:north|south)-(?:east|west)|[a-z]+(?:-[a-z]+)+|\w+")
_PASSENGERS = re.compile(r"\bwith ([0-9]) workers?\b")  # as +2, they need no declining
# Word for word, they would need declining. Only the `to` of `D1 to E2` tells anything.
_SMALL_WORD = re.compile(r"\b(?:the|my|from|on|at|(?<![0-9] )to) ")
_HEX = re.compile(r"[a-z][0-9]+")
_ENDS_IN_A_UNIT = re.compile(r"\b(c|m|character|mech|worker) $")
_SAME_AS = {"east": "e", "west": "w", "combat_cards": "cards"} | {
    f"{first}-{second}": first[0] + second[0]
    for first in ("north", "south")
    for second in ("east", "west")
}


def to_type(english: str) -> str:
    brief = _SMALL_WORD.sub("", _PASSENGERS.sub(r"+\1", english))
    return _WORD.sub(_word, brief)


def _word(found: re.Match[str]) -> str:
    word, rest = found[0], found.string[found.end() :]
    follows_unit = _ENDS_IN_A_UNIT.search(found.string[: found.start()])
    if word == "w" and not follows_unit and _begins_with_a_place(rest.lstrip()):
        return vocabulary.short_form("worker", _GAME)
    if word == "fix":
        return vocabulary.to_type(word)
    if word == "a":
        return vocabulary.short_form("artillery", _GAME)
    is_run = word == "me"  # a mech going east, not the answer to who draws the cards
    if not is_run and (whole := _SAME_AS.get(word, word)) in dictionary.terms(_GAME):
        return vocabulary.to_type(whole, _GAME)
    parts = list(split_run(word, PARTS, standard()))
    if "".join(parts) != word:
        return word
    if len(parts) == 1 and _HEX.fullmatch(word):
        return word.upper()
    return "".join(_part(parts, index, rest) for index in range(len(parts)))


def _begins_with_a_place(text: str) -> bool:
    first = next(split_run(text.lower(), PARTS, standard()), "")
    return bool(_HEX.fullmatch(first)) or (first in PARTS and PARTS[first].is_place)


def _part(parts: list[str], index: int, rest: str) -> str:
    part, following = parts[index], "".join(parts[index + 1 :])
    if _HEX.fullmatch(part):
        return keyboard.hex_to_type(part)
    if part == "w":
        is_counted = index > 0 and parts[index - 1].isdigit()
        is_worker = _begins_with_a_place(following or (rest.lstrip() if is_counted else ""))
        return vocabulary.short_form("worker" if is_worker else "w", _GAME)
    if part == "b":
        is_base = index == 1 and parts[0] in ("c", "m", "w")
        return vocabulary.short_form("base" if is_base else "build", _GAME)
    if meant := dictionary.dictionary(language.ENGLISH, _GAME).short.get(part):
        return vocabulary.short_form(meant[0], _GAME)
    return vocabulary.to_type(part, _GAME).lower()
