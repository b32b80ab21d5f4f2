"""What a typed request could be in English, whether that fits the game or not."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from gameai.app.past_turns import past_turn
from gameai.app.requests import Amend, Answer, Fix, Move, Typed
from gameai.app.saved_game import SavedGame
from gameai.events.common import Asked
from gameai.rules.amending.plan import FIX
from gameai.wording.typed import keyboard, vocabulary
from gameai.wording.typed.dictionary import other_languages
from gameai.wording.typed.notation import Notation, notation_of
from gameai.wording.typed.translating import Translator, combinations

Written = Typed | Amend


def texts(request: Written) -> Sequence[str]:
    return [request.text] if isinstance(request, Typed) else request.lines


def in_latin(request: Written) -> list[Written]:
    """As English that was typed with another language's letters."""
    return _with_texts(request, [keyboard.in_latin(text) or [text] for text in texts(request)])


def translated(
    game: SavedGame, request: Written, short_forms: Sequence[str | None]
) -> list[Written]:
    """Once for the short forms of each of these languages, where None is English."""
    found = []
    for code in short_forms:
        notation = notation_of(game.name)(game.match.state, Translator(game.name, code))
        options = [_in_english(game, notation, request, text) for text in texts(request)]
        found += _with_texts(request, options)
    return found


def untried(game: str, state: object, text: str, question: Asked | None) -> list[str]:
    """Of an answer to that question, or else of a correction."""
    notations = [notation_of(game)(state, Translator(game, c)) for c in (None, *other_languages())]
    found = [
        line
        for notation in notations
        for line in (notation.answer(text, question) if question else notation.correction(text))
    ]
    return list(dict.fromkeys([*filter(str.isascii, found), *keyboard.in_latin(text), text]))


def _with_texts(request: Written, options: list[list[str]]) -> list[Written]:
    """Those that differ from what was typed."""
    as_typed = [text.lower().split() for text in texts(request)]
    return [
        type(request)(*lines)
        if isinstance(request, Typed)
        else structs.replace(request, lines=lines)
        for lines in combinations(options)
        if [line.lower().split() for line in lines] != as_typed
    ]


def _in_english(game: SavedGame, notation: Notation[Any], request: Written, text: str) -> list[str]:
    match request:
        case Move():
            return notation.move(text)
        case Answer():
            return notation.answer(text, game.match.question)
        case Fix():
            return notation.correction(text)
        case Amend(what="answer"):
            return notation.answer(text, _past_question(game, request))
        case Amend():
            first, _, rest = text.strip().partition(" ")
            if vocabulary.spelt(first, ["fix"]):
                return [FIX + line for line in notation.correction(rest)]
            return notation.move(text)
    return notation.ruling(text)


def _past_question(game: SavedGame, request: Amend) -> Asked | None:
    named = past_turn(game.match.history.head, request.turn).replaced_by(request)
    return named[0].question if named else None
