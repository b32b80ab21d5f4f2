"""Latin letters, as they arrive from another language's keyboard."""

from functools import cache
from string import ascii_lowercase

from gameai.wording import Term, language
from gameai.wording.typed.dictionary import other_languages

# Translators: what these keys give on your layout. If it has Latin letters, copy them as they are.
_KEYS = Term("typed keyboard", "qwertyuiop[]asdfghjkl;'zxcvbnm,.")
# Translators: the letter of your alphabet that looks like each, or else the same letter.
_LOOK_ALIKES = Term("typed keyboard", "abcehkmoptxy")
# Translators: for each, the letters that may stand for it in a hex's name, the usual one first.
_IN_A_HEX = Term("typed keyboard", "a b c d e f g h i j k l m n o p q r s t u v w x y z")


def in_latin(text: str) -> list[str]:
    """What was meant, if another layout was left on or its letters were taken for Latin ones."""
    if text.isascii():
        return []
    lower = text.lower()
    tables = [_table(term, code) for code in other_languages() for term in (_KEYS, _LOOK_ALIKES)]
    lines = dict.fromkeys(lower.translate(table) for table in tables)
    return [line for line in lines if line.isascii()]


def looking_alike(word: str) -> list[str]:
    """In Latin letters throughout, if it mixes them with others that look the same."""
    if word.isascii() or not any(map(str.isascii, word)):
        return []
    return [word.lower().translate(_table(_LOOK_ALIKES, code)) for code in other_languages()]


def taken_for(latin: str, code: str) -> list[str]:
    """The letter of that language which looks like this one, if it has another."""
    theirs = (chr(their) for their, ours in _table(_LOOK_ALIKES, code).items() if ours == latin)
    return [letter for letter in theirs if letter != latin]


@cache
def _table(term: Term, code: str) -> dict[int, str]:
    theirs = term.in_language(code)
    return {ord(their): ours for their, ours in zip(theirs, term.template, strict=False)}


@cache
def _hex_letters(code: str) -> dict[str, str]:
    return dict(zip(ascii_lowercase, _IN_A_HEX.in_language(code).split(), strict=False))


def rows_meant(letter: str) -> list[str]:
    """The Latin letters that this one may stand for in a hex's name."""
    if letter.isascii():
        return [letter]
    tables = map(_hex_letters, other_languages())
    return [latin for table in tables for latin, theirs in table.items() if letter in theirs]


def hex_to_type(hex: str) -> str:
    """In the letters of the language spoken, so that a word needs no change of layout."""
    return _hex_letters(language.spoken()).get(hex[0], hex[0])[0] + hex[1:]
