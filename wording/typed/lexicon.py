"""All that one language has for a game's lines: the notation's words, and those said around them.

A word's roles are English ids: "mech" or "to". `words.py` lists those that the notation has too,
and `speech.py` the others, with further spellings of the first.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from gameai.app.game import part
from gameai.wording import Term
from gameai.wording.typed import speech, words
from gameai.wording.typed.dictionary import (
    USUAL_ENDING,
    Dictionary,
    DictionaryEntry,
    english_of,
    fold,
    keys,
)

SPLIT = " ... "  # between the parts of a verb such as "setz- ... ein"
FORMS = frozenset({"located", "instrumental", "object"})  # these say only what case a noun is in

_LONGEST_ENDING = 5


class Lexicon(Dictionary):
    def __init__(self, code: str, game: str) -> None:
        self.verbs_by_particle: dict[str, dict[str, str]] = {}  # the first part's role, by verb's
        self.numbers: dict[str, tuple[str, int]] = {}  # "number" or "nth", and which, by role
        own: Mapping[str, Term] = part(game, "typed.speech", "SPEECH", {})
        self.notation = {english_of(t): t for t in (*words.ANSWERS, *words.words_of(game))}
        terms = [*self.notation.items(), *speech.SPEECH.items(), *own.items()]
        entries = [each for role, term in terms for each in self._entries(role, term, code)]
        for kind, term, first in (("number", speech.NUMBERS, 0), ("nth", speech.ORDINALS, 1)):
            for number, text in enumerate(term.in_language(code).split("/"), first):
                self.numbers[f"{kind} {number}"] = kind, number
                entries.append((f"{kind} {number}", DictionaryEntry.read(text)))
        super().__init__(entries)
        self.shown = {
            name: fold(DictionaryEntry.of(term, code).name) for name, term in self.notation.items()
        }
        # The roles that any line may hold. A grammar names the notation's words that it takes.
        self.speech = frozenset({role for role, _ in entries} - {*self.notation} | {*speech.SPEECH})

        self.openings = {key.split()[0] for key in (*self.whole, *self.stems) if " " in key}
        # A line is read anew after each key.
        self.roles = lru_cache(maxsize=4096)(self._roles)
        self.with_names = lru_cache(self._with_names)

    def _with_names(self, names: tuple[str, ...]) -> frozenset[str]:
        return self.speech.union(names, ("yes", "no", "none", "all", "and"))

    @cached_property
    def every_role(self) -> frozenset[str]:
        return self.speech.union(self.notation)

    def begun_by(self, letters: str, names: Collection[str]) -> list[str]:
        """Only the word shown for a name may be cut short."""
        key = fold(letters)
        return [name for name in names if self.shown.get(name, "").startswith(key)]

    def _entries(self, role: str, term: Term, code: str) -> Iterator[tuple[str, DictionaryEntry]]:
        """The first part of a split verb is an entry of its own."""
        entry = DictionaryEntry.of(term, code)
        yield role, entry._replace(spellings=[s for s in entry.spellings if SPLIT not in s])
        for first, _, particle in (s.partition(SPLIT) for s in entry.spellings if SPLIT in s):
            for key in keys(particle):
                self.verbs_by_particle.setdefault(key, {})[f"{role}{SPLIT}{particle}"] = role
            yield f"{role}{SPLIT}{particle}", DictionaryEntry([first], [])

    def _roles(self, key: str, known: Collection[str]) -> Sequence[str]:
        """Of a word or a phrase. A form of a noun, and a split verb, have their stem's too."""
        found = self.spelt(key, known)
        if all(role in FORMS or SPLIT in role for role in found):
            return [*found, *self.inflected(key, known)]
        return [*found, *(role for role in self.inflected(key, known) if SPLIT in role)]

    def far_inflected(self, key: str, known: Collection[str]) -> list[str]:
        """With a long ending, which a short stem may not have."""
        return self.inflected(key, known, min(_LONGEST_ENDING, len(key) - USUAL_ENDING - 1))


@cache
def lexicon(code: str, game: str) -> Lexicon:
    return Lexicon(code, game)
