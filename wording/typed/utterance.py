"""A typed line, taken to be in one language: its words, and what has become of each."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from gameai.events.refusal import Unreadable
from gameai.wording import language
from gameai.wording.typed import keyboard
from gameai.wording.typed.lexicon import lexicon
from gameai.wording.typed.roles import (
    HEDGES,
    LINKS,
    NUMBERS,
    Stretch,
    Word,
    has,
    having,
    lacking,
    up_to_a_break,
    words_of,
)

T = TypeVar("T")


class Utterance:
    """A grammar reads it straight through, and calls `either` wherever the words allow several
    things. It is then read again for each of them."""

    alike: Sequence[Collection[str]] = ()  # as the grammar has it

    def __init__(self, game: str, text: str, code: str, picks: Sequence[int] = ()) -> None:
        self.game, self.code = game, code
        self.text = unicodedata.normalize("NFC", text)
        self.lexicon = lexicon(code, game)
        self.forks: list[int] = []  # how many options each `either` had
        self.read: list[Word] = []
        self._picks = picks
        self._passed: dict[int, Word] = {}  # by their start
        self._heard: set[int] = set()

    def either(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        fork = len(self.forks)
        self.forks.append(len(options))
        return options[self._picks[fork] if fork < len(self._picks) else 0]

    def as_one_of(self, word: Word, roles: Iterable[str]) -> Word:
        """With just one of these roles, if it has any. A letter may be short for two."""
        found = [role for role in roles if word.has(role)]
        return word.taken_as(self.either(found)) if found else word

    def pass_over(self, told: Iterable[Stretch]) -> None:
        """They are understood, and tell of something that is not tracked."""
        self._passed |= {word.start: word for word in words_of(told)}

    def passes_over(self, *roles: str) -> bool:
        return any(word.start in self._passed for word in having(self.read, *roles))

    def track(self, told: Iterable[Stretch]) -> None:
        """They were passed over, but matter after all."""
        for word in words_of(told):
            self._passed.pop(word.start, None)

    def hear(self, told: Iterable[Stretch]) -> None:
        """They have had their effect, though the notation doesn't show them."""
        self._heard |= {word.start for word in words_of(told)}

    def refuse(self, told: Iterable[Stretch]) -> None:
        """If there are any."""
        if words := words_of(told):
            raise self.left_over(*words)

    def beside(self, word: Word) -> list[Word]:
        """The others of its part: those after it, then those before, the nearest first."""
        after = (each for each in self.read if each.start > word.start)
        before = (each for each in reversed(self.read) if each.start < word.start)
        return up_to_a_break(after) + up_to_a_break(before)

    def _unheard(self, *roles: str) -> list[Word]:
        settled = self._heard.union(self._passed)
        return [word for word in having(self.read, *roles) if word.start not in settled]

    def check_heard(self, *roles: str) -> None:
        """Refuse a word of these roles that was neither heard nor passed over."""
        for word in self._unheard(*roles):
            # A hedge is about the next word of its part, or else about the one before.
            about = next((each for each in self.beside(word) if not each.is_slight), word)
            if not (word.has(*HEDGES) and about.start in self._passed):
                raise self.left_over(word)

    def check_numbers(self, notation: str) -> None:
        """Each that was typed stands in the notation, unless it is a 1, heard or passed over."""
        figures = re.findall("[0-9]+", re.sub(r"\b[A-Z][0-9]+\b", "", notation))
        for word in self._unheard(*NUMBERS):
            if word.hex or word.number == 1:
                continue
            if str(word.number) not in figures:
                raise self.left_over(word)
            figures.remove(str(word.number))

    @property
    def passed_over(self) -> tuple[str, ...]:
        """In stretches, as they were typed."""
        counted = [w.start for w in self.read if w.start not in self._passed and not w.is_slight]
        stretches: list[list[Word]] = []
        for start, word in sorted(self._passed.items()):
            if not stretches or any(stretches[-1][-1].end <= other < start for other in counted):
                stretches.append([])
            stretches[-1].append(word)
        return tuple(map(self.quote, stretches))

    @property
    def is_a_sentence(self) -> bool:
        """Whether it was read to its end, and has words that no notation has."""
        spelt = [word for word in self.read if word.typed.isalpha() and not word.has("short")]
        if self.code != language.ENGLISH:
            return bool(spelt)
        return any(
            word.has(*self.lexicon.speech)
            and (word.has("and") or word.roles.isdisjoint(self.lexicon.notation))
            for word in spelt
        )

    def quote(self, told: Iterable[Stretch]) -> str:
        spans = [(word.start, word.end) for word in words_of(told) if word.typed]
        return self.text[min(spans)[0] : max(spans)[1]] if spans else self.text

    def left_over(self, *told: Stretch) -> Unreadable:
        words = words_of(told)
        if hedges := having(words, "unreal", "modal", "should", "wish"):
            return Unreadable(
                "not_a_fact",
                "With {typed}, this line may be a plan, a doubt or a question.",
                "Type only what is so.",
                typed=self.quote(hedges[:1]),
            )
        rest = (word for word in self.read if word.start >= words[0].start)
        if has(words[:1], *LINKS) and not lacking(rest, *LINKS, "filler", "my"):
            return Unreadable(
                "line_is_unfinished",
                "The line stops at {typed}.",
                "Say what follows.",
                typed=self.quote(words),
            )
        return Unreadable(
            "word_left_over",
            "It is not clear what {typed} means in this line.",
            "Say it another way, or leave it out.",
            typed=self.quote(words),
        )

    def short_forms(self, typed: str, known: Collection[str]) -> list[str]:
        """English ones serve in any language that has no other use for them."""
        english = lexicon(language.ENGLISH, self.game).shortened(typed, known)
        # Among other Latin letters, one that a Russian may mistake is no mistake.
        is_latin = self.text.isascii() and len({*filter(str.isalpha, self.text.lower())}) > 1
        if is_latin and keyboard.taken_for(typed.lower(), self.code):
            return english
        return self.lexicon.shortened(typed, known) or english

    def hexes_meant(self, typed: str, hexes: Collection[str]) -> list[str]:
        """By a letter of any alphabet and a number: those that exist, or else the likeliest."""
        if not re.fullmatch(r"[^\W\d_][0-9]+", typed):
            return []
        names = [row.upper() + typed[1:] for row in keyboard.rows_meant(typed[0].lower())]
        return [name for name in names if name in hexes] or names[:1]
