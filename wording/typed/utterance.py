"""A typed line, taken to be in one language: its words, and the roles that each may have."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from gameai.events.refusal import Unreadable
from gameai.wording import language
from gameai.wording.typed import keyboard
from gameai.wording.typed.dictionary import all_languages, fold
from gameai.wording.typed.lexicon import FORMS, SPLIT, lexicon

T = TypeVar("T")

LINKS = ("to", "from", "at", "on", "via", "near", "with", "without", "for", "of")
BREAKS = ("stop", "comma", "colon", "then", "but", "and", "plus")  # between a line's parts

_PIECE = re.compile(r"[-=\u2013\u2014]*>+|<-*|[^\W_]+|\S")
_SIGNS = {
    **dict.fromkeys(";.!\u2026", "stop"),
    **dict.fromkeys(",/|", "comma"),
    **dict.fromkeys("-\u2013\u2014\u2212", "dash"),
    **dict.fromkeys(">\u2192\u21d2\u279c\u2794\u27f6", "arrow_right"),
    **dict.fromkeys("<\u2190", "arrow_left"),
    **dict.fromkeys("()[]\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb_", "filler"),
    ":": "colon",
    "&": "and",
    "+": "plus",
    "=": "equals",
    "@": "at",
    "\u00d7": "times",
    "*": "times",
}
_JOINERS = ("-", "_", "'", "\u2019")
_LONGEST_PHRASE = 4  # words
_SHORTEST_BEGINNING = 3
_SHORTEST_HALF = 4  # of a compound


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

    def taken_as(self, *roles: str, number: int = 0, hex: str = "") -> "Word":
        return Word(self.typed, self.start, frozenset(roles), number, hex)


NO_WORD = Word("", 0)

# Reads a word that is not spelt out, given the words before it. It gives nothing if it can't.
Shorthand = Callable[[Word, Sequence[Word]], Sequence[Word]]


class Utterance:
    """A grammar reads it straight through, and calls `either` wherever the words allow several
    things. It is then read again for each of them."""

    def __init__(self, game: str, text: str, code: str, picks: Sequence[int] = ()) -> None:
        self.game, self.code = game, code
        self.text = unicodedata.normalize("NFC", text)
        self.lexicon = lexicon(code, game)
        self.forks: list[int] = []  # how many options each `either` had
        self.read: list[Word] = []
        self._picks = picks
        self._passed: set[tuple[int, int]] = set()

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

    @property
    def passed_over(self) -> tuple[str, ...]:
        """In stretches, as they were typed."""
        starts = {start for start, _ in self._passed}
        counted = [w.start for w in self.read if w.start not in starts and not _is_slight(w)]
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
        return Unreadable(
            "word_left_over",
            "It is not clear what {typed} means in this line.",
            "Say it another way, or leave it out.",
            typed=self.quote(words),
        )

    def words(
        self, names: Iterable[str], hexes: Iterable[str] = (), shorthand: Shorthand | None = None
    ) -> list[Word]:
        """`names` are the notation's words that this kind of line can hold."""
        self.read = _Lexer(self, [*names], hexes, shorthand).words()
        return self.read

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


def _is_slight(word: Word) -> bool:
    return word.has("filler", "me", "my", "a", "comma", "colon", "and", "plus", *LINKS)


def familiarity(game: str, text: str, code: str) -> int:
    """How many of a line's words that language has. The shortest are in too many to tell."""
    book = lexicon(code, game)
    known = book.every_role
    pieces = [piece for piece in _PIECE.findall(text) if piece.isalpha()]
    telling = [piece for piece in pieces if piece[2:] or not piece.isascii()]
    return sum(bool(book.roles(fold(p), known) or book.shortened(p, known)) for p in telling)


def is_said(game: str, word: str) -> bool:
    """Whether a line of that game may hold it, in any language."""
    books = (lexicon(code, game) for code in all_languages())
    return any(book.roles(fold(word), book.every_role) for book in books)


def has_foreign_word(game: str, text: str, code: str) -> bool:
    """Whether it spells out a word of that language which English lacks, as "See" is."""
    if code == language.ENGLISH:
        return False
    books = lexicon(code, game), lexicon(language.ENGLISH, game)
    pieces = [fold(piece) for piece in _PIECE.findall(text) if len(piece) >= _SHORTEST_BEGINNING]
    return any(piece in books[0].whole and piece not in books[1].whole for piece in pieces)


class _Lexer:
    def __init__(
        self, said: Utterance, names: list[str], hexes: Iterable[str], shorthand: Shorthand | None
    ) -> None:
        self.said, self.own, self.shorthand = said, said.lexicon, shorthand
        self.names = names
        self.known = self.own.speech | {*names, "yes", "no", "none", "all", "and"}
        self.hexes = {hex.casefold(): hex for hex in hexes}
        self.found: list[Word] = []

    def words(self) -> list[Word]:
        pieces = list(self._pieces())
        while pieces:
            length, phrase = self._phrase(pieces)
            if phrase:
                self.found.append(phrase)
            elif not self._is_clitic(pieces[0]):
                self.found += self._word(pieces[0])
            del pieces[:length]
        self._join_split_verbs()
        for word in self.found:
            if all(SPLIT in role or role in FORMS for role in word.roles):
                raise self._unknown(word)
        return self.found

    def _pieces(self) -> Iterator[Word]:
        """A hyphen inside a word only parts it, but one between two hexes or numbers is a dash."""
        text = self.said.text
        for found in _PIECE.finditer(text):
            before, after = text[: found.start()][-1:], text[found.end() :]
            is_inside = found[0] in _JOINERS and before.isalnum() and after[:1].isalpha()
            is_dash = found[0] == "-" and before.isdigit() and after[1:2].isdigit()
            if is_dash or not is_inside:
                yield Word(found[0], found.start())

    def _phrase(self, pieces: list[Word]) -> tuple[int, Word | None]:
        """The longest that they begin with, or the name of a hex."""
        for length in range(min(_LONGEST_PHRASE, len(pieces)), 0, -1):
            whole = Word(self.said.quote(pieces[:length]), pieces[0].start)
            if hex := self.hexes.get(whole.typed.casefold()):
                number = ("number",) if hex.isdecimal() else ()
                word = whole.taken_as(
                    "hex_name", *number, number=int(hex) if number else 0, hex=hex
                )
                return length, word
            key = " ".join(fold(piece.typed) or piece.typed for piece in pieces[:length])
            if length > 1 and (roles := self.own.roles(key, self.known)):
                return length, self._with_roles(whole, roles)
        return 1, None

    def _is_clitic(self, piece: Word) -> bool:
        """The s of "Togawa's" says nothing. The t of "mustn't" does."""
        before = self.said.text[: piece.start]
        is_attached = before[-2:-1].isalnum() and before[-1:] in ("'", "\u2019")
        return is_attached and piece.typed.lower() in ("s", "m", "d", "ve", "ll", "re")

    def _word(self, piece: Word) -> Sequence[Word]:
        typed = piece.typed
        if not typed[0].isalnum():
            sign = _SIGNS.get(typed[-1] if ">" in typed else typed[0])
            text = self.said.text
            if (
                sign == "dash"
                and text[piece.start + 1 :][:1].isdigit()
                and not text[: piece.start][-1:].isalpha()
            ):
                return [piece.taken_as(sign, "minus")]
            return [piece.taken_as(*([sign] if sign else self.own.roles(typed, self.known)))]
        if re.fullmatch("[0-9]{1,6}", typed):
            return [piece.taken_as("number", number=int(typed))]
        if self._ends_a_number(piece):
            return []
        return self._spelt(piece) or self._pieced(piece) or [piece]

    def _ends_a_number(self, piece: Word) -> bool:
        """As in "3rd", "3-й" and "two 3s"."""
        last = self.found[-1] if self.found else NO_WORD
        is_attached = self.said.text[last.start + len(last.typed) : piece.start] in ("", "-")
        roles = self.own.whole.get(fold(piece.typed), ())
        if not (last.typed.isdigit() and is_attached and {"nth_ending", "value_ending"} & {*roles}):
            return False
        role = "nth" if "nth_ending" in roles else "number"
        self.found[-1] = Word(self.said.quote([last, piece]), last.start).taken_as(
            role, number=last.number
        )
        return True

    def _spelt(self, piece: Word) -> list[Word]:
        """One word of this language, or else of another."""
        key = fold(piece.typed)
        if len(piece.typed) == 1 and key != piece.typed.casefold():  # an é is no e
            return []
        short = self.own.shortened(piece.typed, self.known)
        roles = [r for r in self.own.roles(key, self.known) if not r.endswith("_ending")]
        roles += [
            name for name in self.names if name not in self.own.notation and fold(name) == key
        ]
        links = [
            role
            for alike in keyboard.taken_for(piece.typed, self.said.code)
            for role in self.own.roles(alike, LINKS)
        ]
        if links and not roles and not self.said.text.isascii() and self.said.either((True, False)):
            roles = links  # a Latin c, where the Russian for "from" was meant
        if not roles and not short:
            short = self.said.short_forms(piece.typed, self.known)
            roles = [] if short else self._foreign(piece.typed)
            run = self.shorthand(piece, self.found) if short and self.shorthand else ()
            if len(run) > 1 and self.said.either((True, False)):  # `mo` is German for a mech east
                return list(run)
        found = [*roles, *short, *(["short"] if short else [])]
        return [self._with_roles(piece, found)] if found else []

    def _foreign(self, typed: str) -> list[str]:
        for code in all_languages() if len(typed) > 1 else ():
            book = lexicon(code, self.said.game)
            for key in (typed, *keyboard.looking_alike(typed)):
                if roles := [r for r in book.roles(fold(key), self.known) if "_ending" not in r]:
                    return roles
        return []

    def _pieced(self, piece: Word) -> Sequence[Word]:
        """Cut short, run together, or with a long ending."""
        key = fold(piece.typed)
        if key.isalpha():
            if halves := self._halves(piece):
                return halves
            if roles := self.own.far_inflected(key, self.known) or self._begun(key):
                return [self._with_roles(piece, roles)]
        if run := self.shorthand(piece, self.found) if self.shorthand else ():
            return run
        return self._around_digits(piece)

    def _halves(self, piece: Word) -> list[Word]:
        """A compound, such as "Stärkerekrut"."""
        for cut in range(len(piece.typed) - _SHORTEST_HALF, _SHORTEST_HALF - 2, -1):
            first, second = piece.typed[:cut], piece.typed[cut:]
            heads = self.own.roles(fold(second), self.known)
            is_word = any(
                fold(first)[: len(fold(first)) - joint] in self.own.whole for joint in (0, 1)
            )
            is_word = is_word or (first.endswith("s") and fold(first[:-1]) in self.own.stems)
            if heads and is_word and (roles := self.own.roles(fold(first), self.known)):
                halves = [
                    self._with_roles(Word(first, piece.start), roles),
                    self._with_roles(Word(second, piece.start + cut), heads),
                ]
                if not any(half.has(*LINKS, *BREAKS, "a", "it", "me", "is") for half in halves):
                    return halves
        return []

    def _begun(self, key: str) -> list[str]:
        for code in (self.said.code, *all_languages()) if key[_SHORTEST_BEGINNING - 1 :] else ():
            found = lexicon(code, self.said.game).begun_by(key, self.names)
            if singulars := [
                name for name in found if name.removesuffix("s") not in {*found} - {name}
            ]:
                return [self.said.either(singulars)]
        return []

    def _around_digits(self, piece: Word) -> list[Word]:
        """As in "2x" and "Würfel3"."""
        parts = [Word(p[0], piece.start + p.start()) for p in re.finditer(r"\d+|\D+", piece.typed)]
        kept = len(self.found)
        for part in parts if parts[1:] else ():
            self.found += self._word(part)
        words, self.found[kept:] = self.found[kept:], []
        return words if all(word.roles for word in words) else []

    def _with_roles(self, word: Word, roles: Iterable[str]) -> Word:
        numbers = [self.own.numbers[role] for role in roles if role in self.own.numbers]
        kinds = [kind for kind, _ in numbers]
        return word.taken_as(*roles, *kinds, number=numbers[0][1] if numbers else 0)

    def _join_split_verbs(self) -> None:
        """A particle ends its part of the line, and belongs to the last verb that takes it."""
        words = self.found
        for index in reversed(range(len(words))):
            verbs = self.own.verbs_by_particle.get(fold(words[index].typed), {})
            after = [*words, NO_WORD][index + 1]
            if not verbs or not (after.typed in ("", "(") or after.has(*BREAKS, *LINKS, "dash")):
                continue
            for first in reversed(range(index)):
                if role := words[first].among(verbs):
                    words[first] = words[first].taken_as(verbs[role])
                    words[index] = words[index].taken_as("filler")
                if role or words[first].has("stop"):
                    break

    def _unknown(self, word: Word) -> Unreadable:
        if self.own.roles(fold(word.typed), self.own.notation):  # one for another kind of line
            return self.said.left_over(word)
        return Unreadable(
            "unknown_word",
            "gameai doesn't know the word {typed}.",
            "{suggestion}",
            typed=word.typed,
            options=[name for name in self.names if name in self.own.notation],
        )
