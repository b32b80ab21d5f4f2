"""Each language's words to type, as its catalogue lists them.

    Term("typed in Orchard", "worker; w")   is translated as   "рабочий, рабоч-; р"

The first spelling is the one shown. One that ends in a hyphen is a stem, and takes any ending.
Short forms follow the semicolon. What stands in brackets is a remark.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from gameai.app.game import game_names
from gameai.wording import Term, language
from gameai.wording.typed import words
from gameai.wording.typed.words import words_of

USUAL_ENDING = 3  # letters

_DIAERESIS = "\u0308"
_PIECE = re.compile(r"[^\W_]+|[^\w\s'-]")


class DictionaryEntry(NamedTuple):
    spellings: list[str]
    short_forms: list[str]

    @classmethod
    def of(cls, term: Term, code: str) -> "DictionaryEntry":
        return cls.read(term.in_language(code))

    @classmethod
    def read(cls, text: str) -> "DictionaryEntry":
        spellings, _, short_forms = text.partition("(")[0].partition(";")
        return cls(_listed(spellings), _listed(short_forms))

    @property
    def name(self) -> str:
        return self.spellings[0]


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def english_of(term: Term) -> str:
    return term.template.partition(";")[0]


@cache
def terms(game: str | None) -> dict[str, list[Term]]:
    """By English word: a game's own first. With no game, those of all games and the commands."""
    tables: list[Iterable[Term]] = [words.ANSWERS, words.SETTINGS]
    if game:
        tables.insert(0, words_of(game))
    else:
        tables += [words.COMMANDS, words.SUBCOMMANDS, *map(words_of, game_names())]
    found = defaultdict(list)
    for term in (term for table in tables for term in table):
        found[english_of(term)].append(term)
    return dict(found)


def entries(english: str, game: str | None, code: str) -> list[DictionaryEntry]:
    return [DictionaryEntry.of(term, code) for term in terms(game).get(english, ())]


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """Without case, accents and gaps, in which spellings of one word differ."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold())))


def keys(spelling: str) -> set[str]:
    """The ways to find it: with its gaps or without, and with an umlaut as its vowel and an e."""
    found = set()
    for spelt in {spelling, unicodedata.normalize("NFKD", spelling).replace(_DIAERESIS, "e")}:
        pieces = _PIECE.findall(unicodedata.normalize("NFC", spelt))
        found.add(" ".join(fold(piece) or piece for piece in pieces))
        if all(map(str.isalnum, pieces)):
            found.add(fold(spelt))
    return found


class Dictionary:
    """One language's spellings, folded, each with the English words that it can stand for."""

    def __init__(self, entries: Iterable[tuple[str, DictionaryEntry]]) -> None:
        self.whole: defaultdict[str, list[str]] = defaultdict(list)
        self.stems: defaultdict[str, list[str]] = defaultdict(list)
        self.short: defaultdict[str, list[str]] = defaultdict(list)
        for english, entry in entries:
            for short in entry.short_forms:
                self.short[short.casefold()].append(english)
            # A direction is shown by its short form.
            for spelling in (s for s in entry.spellings if s not in entry.short_forms):
                index = self.stems if spelling.endswith("-") else self.whole
                for key in keys(spelling):
                    index[key].append(english)

    def spelt(self, key: str, known: Collection[str]) -> list[str]:
        return _among(self.whole.get(key, ()), known) or self.inflected(key, known)

    def inflected(self, key: str, known: Collection[str], ending: int = USUAL_ENDING) -> list[str]:
        """By the longest stem that it has."""
        for cut in range(min(ending + 1, len(key.rpartition(" ")[2]))):
            if found := _among(self.stems.get(key[: len(key) - cut], ()), known):
                return found
        return []

    def shortened(self, word: str, known: Collection[str]) -> list[str]:
        return _among(self.short.get(word.casefold(), ()), known)

    def begun(self, key: str, known: Collection[str]) -> list[str]:
        spellings = self._by_initial.get(key[0], []) if key else []
        found = (english for full, meant in spellings if full.startswith(key) for english in meant)
        return _among(found, known)

    @cached_property
    def _by_initial(self) -> dict[str, list[tuple[str, list[str]]]]:
        """A word that is being typed is looked up after every key."""
        found: dict[str, list[tuple[str, list[str]]]] = {}
        for full, meant in (*self.whole.items(), *self.stems.items()):
            found.setdefault(full[:1], []).append((full, meant))
        return found


def _among(found: Iterable[str], known: Collection[str]) -> list[str]:
    return [english for english in dict.fromkeys(found) if english in known]


@cache
def dictionary(code: str, game: str | None) -> Dictionary:
    return Dictionary((word, each) for word in terms(game) for each in entries(word, game, code))


@cache
def all_languages() -> tuple[str, ...]:
    return tuple(language.available())


def other_languages() -> tuple[str, ...]:
    return tuple(code for code in all_languages() if code != language.ENGLISH)
