"""A typed line, taken to be in one language: its words, and the roles that each may have."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from gameai.events.refusal import Unreadable
from gameai.wording import language
from gameai.wording.typed import keyboard
from gameai.wording.typed.lexicon import lexicon

T = TypeVar("T")

LINKS = ("to", "from", "at", "on", "via", "near", "with", "without", "for", "of")
BREAKS = (
    "stop",
    "comma",
    "colon",
    "then",
    "after",
    "before",
    "but",
    "and",
    "plus",
)  # between a line's parts
# A grammar may skip these as it does fillers. `check_heard` then finds those that mattered.
HEDGES = (
    "modal", "should", "wish", "some", "wrong", "again", "retraction", "apology", "afterthought",
    "hesitation", "by_now",
)  # fmt: skip
UNSURE = ("modal", "should", "wish", "some")  # with these, a turn may not be what happened
NUMBERS = ("number", "nth")


class Word(NamedTuple):
    typed: str
    start: int  # in the line
    roles: frozenset[str] = frozenset()
    number: int = 0  # with the role "number" or "nth"
    hex: str = ""  # with the role "hex_name"

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    def among(self, roles: Iterable[str]) -> str:
        """The first of these that it has, if any."""
        return next((role for role in roles if role in self.roles), "")

    @property
    def is_slight(self) -> bool:
        return self.has("filler", "me", "my", "a", "comma", "colon", "and", "plus", *LINKS)

    def taken_as(self, *roles: str, number: int = 0, hex: str = "") -> "Word":
        return Word(self.typed, self.start, frozenset(roles), number, hex)


NO_WORD = Word("", 0)


class Utterance:
    """A grammar reads it straight through, and calls `either` wherever the words allow several
    things. It is then read again for each of them."""

    alike: Sequence[Collection[str]] = ()  # the game's kinds of word, by their roles

    def __init__(self, game: str, text: str, code: str, picks: Sequence[int] = ()) -> None:
        self.game, self.code = game, code
        self.text = unicodedata.normalize("NFC", text)
        self.lexicon = lexicon(code, game)
        self.forks: list[int] = []  # how many options each `either` had
        self.read: list[Word] = []
        self._picks = picks
        self._passed: set[tuple[int, int]] = set()
        self._heard: set[int] = set()

    def either(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        self.forks.append(len(options))
        return options[
            self._picks[len(self.forks) - 1] if self._picks[len(self.forks) - 1 :] else 0
        ]

    def pass_over(self, words: Iterable[Word]) -> None:
        """They are understood, and tell of something that is not tracked."""
        self._passed |= {(word.start, word.start + len(word.typed)) for word in words}

    def passes_over(self, *roles: str) -> bool:
        starts = {start for start, _ in self._passed}
        return any(word.start in starts and word.has(*roles) for word in self.read)

    def count(self, words: Iterable[Word]) -> None:
        """They matter after all."""
        self._passed -= {(word.start, word.start + len(word.typed)) for word in words}

    def hear(self, words: Iterable[Word]) -> None:
        """They have had their effect, though the notation doesn't show them."""
        self._heard |= {word.start for word in words}

    def beside(self, word: Word) -> list[Word]:
        """The others of its part: those after it, then those before, the nearest first."""
        after = (each for each in self.read if each.start > word.start)
        before = (each for each in reversed(self.read) if each.start < word.start)
        return [*_to_a_break(after), *_to_a_break(before)]

    def check_heard(self, *roles: str) -> None:
        """Refuse a word of these roles that was neither heard nor passed over."""
        passed = {start for start, _ in self._passed}
        for word in self.read:
            if not word.has(*roles) or word.start in passed or word.start in self._heard:
                continue
            # A hedge is about the next word of its part, or else about the one before.
            about = next((each for each in self.beside(word) if not each.is_slight), word)
            if not (word.has(*HEDGES) and about.start in passed):
                raise self.left_over(word)

    def check_numbers(self, notation: str) -> None:
        """Each that was typed stands in the notation, unless it is a 1, heard or passed over."""
        figures = re.findall("[0-9]+", re.sub(r"\b[A-Z][0-9]+\b", "", notation))
        settled = self._heard | {start for start, _ in self._passed}
        for word in self.read:
            if not word.has(*NUMBERS) or word.hex or word.number == 1 or word.start in settled:
                continue
            if str(word.number) not in figures:
                raise self.left_over(word)
            figures.remove(str(word.number))

    @property
    def passed_over(self) -> tuple[str, ...]:
        """In stretches, as they were typed."""
        starts = {start for start, _ in self._passed}
        counted = [w.start for w in self.read if w.start not in starts and not w.is_slight]
        spans: list[list[int]] = []
        for start, end in sorted(self._passed):
            if spans and not any(spans[-1][1] <= other < start for other in counted):
                spans[-1][1] = max(end, spans[-1][1])
            else:
                spans.append([start, end])
        return tuple(self.text[start:end] for start, end in spans)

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

    def quote(self, words: Iterable[Word]) -> str:
        spans = [(word.start, word.start + len(word.typed)) for word in words if word.typed]
        return self.text[min(spans)[0] : max(spans)[1]] if spans else self.text

    def left_over(self, *words: Word) -> Unreadable:
        if hedges := [word for word in words if word.has("unreal", "modal", "should", "wish")]:
            return Unreadable(
                "not_a_fact",
                "With {typed}, this line may be a plan, a doubt or a question.",
                "Type only what is so.",
                typed=self.quote(hedges[:1]),
            )
        if (
            words
            and all(w.has(*LINKS, "filler", "my") for w in self.read if w.start >= words[0].start)
            and words[0].has(*LINKS)
        ):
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


def _to_a_break(words: Iterable[Word]) -> Iterator[Word]:
    return takewhile(lambda word: not word.has(*BREAKS), words)
