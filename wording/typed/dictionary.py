"""Each language's words to type, as its catalogue lists them.

    Term("typed in Scythe", "worker; w")   is translated as   "рабочий, рабоч-; р"

The first spelling is the one shown. One that ends in a hyphen is a stem, and takes any ending.
Short forms follow the semicolon.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from gameai.app.parts import game_names
from gameai.wording import language
from gameai.wording.text import Term
from gameai.wording.typed import words
from gameai.wording.typed.words import words_of

_LONGEST_ENDING = 3
_DIAERESIS = "\u0308"


class Entry(NamedTuple):
    spellings: list[str]
    short_forms: list[str]

    @classmethod
    def of(cls, term: Term, code: str) -> "Entry":
        spellings, _, short_forms = term.in_language(code).partition(";")
        return cls(_listed(spellings), _listed(short_forms))

    @property
    def name(self) -> str:
        return self.spellings[0]

    @property
    def briefest(self) -> str:
        return (self.short_forms or self.spellings)[0]


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


@cache
def terms(game: str | None) -> dict[str, list[Term]]:
    """By English word: a game's own first. With no game, those of all games and the commands."""
    if game:
        tables = [words_of(game), words.COMMON]
    else:
        tables = [words.COMMON, words.COMMANDS, words.SUBCOMMANDS, *map(words_of, game_names())]
    found = defaultdict(list)
    for term in (term for table in tables for term in table):
        found[term.template.partition(";")[0]].append(term)
    return dict(found)


def entry(english: str, game: str | None = None, code: str | None = None) -> Entry | None:
    found = terms(game).get(english)
    return Entry.of(found[0], code or language.spoken()) if found else None


def fold(word: str) -> str:
    """Without case, accents and gaps, in which spellings of one word differ."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


def _folds(spelling: str) -> set[str]:
    """An umlaut may also be typed as its vowel and an e."""
    spelt_out = unicodedata.normalize("NFKD", spelling).replace(_DIAERESIS, "e")
    return {fold(spelling), fold(spelt_out)}


class Dictionary:
    """One language's spellings, folded, each with the English words that it can stand for."""

    def __init__(self, code: str, game: str | None) -> None:
        self.whole: defaultdict[str, list[str]] = defaultdict(list)
        self.stems: defaultdict[str, list[str]] = defaultdict(list)
        self.short: defaultdict[str, list[str]] = defaultdict(list)
        self.phrases: set[str] = set()
        for english, its_terms in terms(game).items():
            for term in its_terms:
                self._add(english, Entry.of(term, code))

    def _add(self, english: str, entry: Entry) -> None:
        for short in entry.short_forms:
            self.short[short.casefold()].append(english)
        for spelling in entry.spellings:
            if spelling in entry.short_forms:  # a direction is shown by its short form
                continue
            index = self.stems if spelling.endswith("-") else self.whole
            for folded in _folds(spelling):
                index[folded].append(english)
                if not spelling.rstrip("-").isalnum():
                    self.phrases.add(folded)

    def spelt(self, word: str, known: Collection[str]) -> list[str]:
        stems = [word[: len(word) - cut] for cut in range(min(_LONGEST_ENDING, len(word)) + 1)]
        inflected = [english for stem in stems for english in self.stems.get(stem, ())]
        return _among(self.whole.get(word, ()), known) or _among(inflected, known)

    def is_phrase(self, words: Sequence[str], known: Collection[str]) -> bool:
        """Whether they spell one thing. Short words do so only where the catalogue has the gaps."""
        joined = fold("".join(words))
        if not self.spelt(joined, known):
            return False
        is_listed = joined in self.whole or joined in self.stems
        shortest = _LONGEST_ENDING if is_listed else _LONGEST_ENDING + 1
        return joined in self.phrases or min(map(len, words)) >= shortest

    def shortened(self, word: str, known: Collection[str]) -> list[str]:
        return _among(self.short.get(word, ()), known)

    def begun(self, word: str, known: Collection[str]) -> list[str]:
        spellings = [*self.whole.items(), *self.stems.items()] if word else []
        return _among(
            [e for full, meant in spellings if full.startswith(word) for e in meant], known
        )


def _among(found: Sequence[str], known: Collection[str]) -> list[str]:
    return [english for english in dict.fromkeys(found) if english in known]


@cache
def dictionary(code: str, game: str | None) -> Dictionary:
    return Dictionary(code, game)


@cache
def other_languages() -> tuple[str, ...]:
    return tuple(code for code in language.available() if code != language.ENGLISH)
