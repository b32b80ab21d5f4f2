"""Single words that players type."""

import re
from collections.abc import Collection

from gameai.app.game import part
from gameai.wording import language
from gameai.wording.typed import dictionary, keyboard
from gameai.wording.typed.dictionary import fold


def to_type(english: str, game: str | None = None) -> str:
    """What to show a player for a word that they may type, in the language spoken."""
    if language.spoken() == language.ENGLISH:
        return english
    names = [entry.name for entry in dictionary.entries(english, game, language.spoken())]
    if game and not names and re.fullmatch("[a-z][0-9]", english):  # a short form with a number
        return str(part(game, "typed.examples", "to_type", str)(english))
    first = names[0] if names else english
    # One game's proper name may be the other's plain word, as the Factory is.
    return first.lower() if first.lower() in names else first


def short_form(english: str, game: str | None = None) -> str:
    """The briefest way to type it."""
    found = dictionary.entries(english, game, language.spoken())
    return (found[0].short_forms or found[0].spellings)[0] if found else english


def spelt(word: str, known: Collection[str]) -> str | None:
    """The known word that this one spells in full, in any language or on another layout."""
    for typed in (word.strip().lower(), *keyboard.in_latin(word.strip())):
        if found := [english for english in known if english.lower() == typed]:
            return found[0]
    return _only(_spelt(word, known))


def to_english(word: str, known: Collection[str]) -> str:
    """The known word that this one spells or begins in any language, or else the word itself."""
    if word in known or not fold(word):
        return word
    if hex := _hex_named(word, known):
        return hex
    if begun := _begun_in_english(word, known):
        return _only(begun) or word
    for code in dict.fromkeys((language.spoken(), *dictionary.other_languages())):
        if code != language.ENGLISH and (found := _meanings(word, known, code)):
            return _only(found) or word
    in_latin = (_only(_begun_in_english(typed, known)) for typed in keyboard.in_latin(word))
    return next(filter(None, in_latin), word)


def _spelt(word: str, known: Collection[str]) -> list[str]:
    books = (dictionary.dictionary(code, None) for code in dictionary.other_languages())
    return [*dict.fromkeys(english for book in books for english in book.spelt(fold(word), known))]


def _meanings(word: str, known: Collection[str], code: str) -> list[str]:
    """Short forms collide from one language to the next, so only this one's count."""
    own = dictionary.dictionary(code, None)
    if found := _spelt(word, known) or own.shortened(word, known):
        return found
    if len(word) == 1 and fold(word) != word.casefold():  # an é begins no "Ende"
        return []
    return own.begun(fold(word), known)


def _hex_named(word: str, known: Collection[str]) -> str | None:
    """A hex or a row, by a letter of another alphabet."""
    if word.isascii() or not (word[1:] or "0").isdigit():
        return None
    names = (row.upper() + word[1:] for row in keyboard.rows_meant(word[0].lower()))
    return next((name for name in names if name in known), None)


def _begun_in_english(word: str, known: Collection[str]) -> list[str]:
    typed = fold(word)
    whole = [english for english in known if fold(english) == typed]
    return whole or [english for english in known if typed and fold(english).startswith(typed)]


def _only(found: list[str]) -> str | None:
    return found[0] if len(found) == 1 else None
