"""Cutting a line into words, and finding the roles that each may have."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from gameai.events.refusal import Unreadable
from gameai.wording import language
from gameai.wording.typed import keyboard, second_thoughts
from gameai.wording.typed.dictionary import all_languages, fold
from gameai.wording.typed.lexicon import FORMS, SPLIT, lexicon
from gameai.wording.typed.roles import BREAKS, HEDGES, LINKS, NO_WORD, Word, has
from gameai.wording.typed.utterance import Utterance

_PIECE = re.compile(r"<[-=]*>|!=|[:;]-?[()]|[-=\u2013\u2014]*>+|<-*|[^\W_]+|\S")
_SIGNS = {
    **dict.fromkeys(";.!\u2026", "stop"),
    **dict.fromkeys(",/|", "comma"),
    **dict.fromkeys("-\u2013\u2014\u2212", "dash"),
    **dict.fromkeys(">\u2192\u21d2\u279c\u2794\u27f6", "arrow_right"),
    **dict.fromkeys("<\u2190", "arrow_left"),
    **dict.fromkeys("()[]\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb_", "filler"),
    **dict.fromkeys((":)", ":-)", ";)", ";-)", ":(", ":-("), "filler"),
    **dict.fromkeys(("<>", "<->", "<=>", "\u2194", "!="), "refused"),
    **dict.fromkeys("#\u2116", "value"),
    **dict.fromkeys("\u2713\u2714", "yes"),
    "?": "unreal",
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
_SHORTEST_MISTYPED = 5

# Reads a word that is not spelt out, given the words before it. It gives nothing if it can't.
Shorthand = Callable[[Word, Sequence[Word]], Sequence[Word]]


def words_in(
    said: Utterance,
    names: Iterable[str],
    hexes: Iterable[str] = (),
    shorthand: Shorthand | None = None,
) -> list[Word]:
    """`names` are the notation's words that this kind of line can hold."""
    said.read = _Lexer(said, [*names], hexes, shorthand).words()
    said.read = second_thoughts.as_meant(said, said.read)
    return said.read


def familiarity(game: str, text: str, code: str) -> int:
    """How many of a line's words that language has. The shortest are in too many to tell."""
    book = lexicon(code, game)
    known = book.every_role
    pieces = [piece for piece in _PIECE.findall(text) if piece.isalpha()]
    telling = [p for p in pieces if p[2:] or not p.isascii() or book.roles(fold(p), LINKS)]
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
        self.known = self.own.with_names(tuple(names))
        self.hexes = {hex.casefold(): hex for hex in hexes}
        self.has_long_hexes = not "".join(self.hexes).isalnum() and bool(self.hexes)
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
        first = fold(pieces[0].typed) or pieces[0].typed
        is_an_opening = first in self.own.openings or self.has_long_hexes
        for length in range(min(_LONGEST_PHRASE, len(pieces)) if is_an_opening else 1, 0, -1):
            whole = Word(self.said.quote(pieces[:length]), pieces[0].start)
            if hex := self.hexes.get(whole.typed.casefold()):
                if hex.isdecimal():
                    return length, whole.taken_as("hex_name", "number", number=int(hex), hex=hex)
                return length, whole.taken_as("hex_name", hex=hex)
            key = " ".join(fold(piece.typed) or piece.typed for piece in pieces[:length])
            if length > 1 and (roles := self.own.roles(key, self.known)):
                return length, self._with_roles(whole, roles)
        return 1, None

    def _is_clitic(self, piece: Word) -> bool:
        """The s of "Togawa's" says nothing. The t of "mustn't" does."""
        before = self.said.text[: piece.start]
        is_attached = before[-2:-1].isalnum() and before[-1:] in ("'", "\u2019")
        return is_attached and piece.typed.lower() in ("s", "m", "ve", "ll", "re")

    def _word(self, piece: Word) -> Sequence[Word]:
        typed, text = piece.typed, self.said.text
        if not typed[0].isalnum():
            sign = _SIGNS.get(typed) or _SIGNS.get(typed[-1] if ">" in typed else typed[0])
            is_before_a_digit = text[piece.start + 1 :][:1].isdigit()
            if sign == "dash" and is_before_a_digit and not text[: piece.start][-1:].isalpha():
                return [piece.taken_as(sign, "minus")]
            return [piece.taken_as(*([sign] if sign else self.own.roles(typed, self.known)))]
        if text.startswith("1)") and re.match(r"\d\) ", text[piece.start :]):
            return [piece.taken_as("stop")]  # a numbered list
        if re.fullmatch("[0-9]{1,6}", typed):
            return [piece.taken_as("number", number=int(typed))]
        if self._ends_a_number(piece):
            return []
        return self._spelt(piece) or self._pieced(piece) or self._mistyped(piece) or [piece]

    def _ends_a_number(self, piece: Word) -> bool:
        """As in "3rd", "3-й" and "two 3s"."""
        last = self.found[-1] if self.found else NO_WORD
        is_attached = self.said.text[last.end : piece.start] in ("", "-")
        roles = self.own.whole.get(fold(piece.typed), ())
        if not (last.typed.isdigit() and is_attached and {"nth_ending", "value_ending"} & {*roles}):
            return False
        role = "nth" if "nth_ending" in roles else "number"
        whole = Word(self.said.quote([last, piece]), last.start)
        self.found[-1] = whole.taken_as(role, number=last.number)
        return True

    def _spelt(self, piece: Word) -> list[Word]:
        """One word of this language, or else of another."""
        key = fold(piece.typed)
        if len(piece.typed) == 1 and key != piece.typed.casefold():  # an é is no e
            return []
        short = self.own.shortened(piece.typed, self.known)
        roles = [r for r in self.own.roles(key, self.known) if not r.endswith("_ending")]
        if roles[1:] and piece.typed.isascii():  # "hatte" is no "hätte"
            roles = [role for role in roles if role != "unreal"]
        roles += [n for n in self.names if n not in self.own.notation and fold(n) == key]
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

    def _mistyped(self, piece: Word) -> list[Word]:
        """Two letters swapped, in a word of the notation. Other slips may be other words."""
        key = fold(piece.typed)
        swaps = (key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(1, len(key) - 1))
        found = {tuple(self.own.roles(swap, self.known)) for swap in swaps}
        meant = [roles for roles in found if not {*roles}.isdisjoint(self.own.notation)]
        is_clear = len(meant) == 1 and len(key) >= _SHORTEST_MISTYPED
        return [self._with_roles(piece, meant[0])] if is_clear else []

    def _halves(self, piece: Word) -> list[Word]:
        """A compound, such as "Stärkerekrut"."""
        for cut in range(len(piece.typed) - _SHORTEST_HALF, _SHORTEST_HALF - 2, -1):
            first, second = piece.typed[:cut], piece.typed[cut:]
            heads = self.own.roles(fold(second), self.known)
            key = fold(first)  # it may end in a letter that only joins them
            is_word = key in self.own.whole or key[:-1] in self.own.whole
            is_word = is_word or (first.endswith("s") and fold(first[:-1]) in self.own.stems)
            if heads and is_word and (roles := self.own.roles(key, self.known)):
                halves = [
                    self._with_roles(Word(first, piece.start), roles),
                    self._with_roles(Word(second, piece.start + cut), heads),
                ]
                if not has(halves, *LINKS, *BREAKS, "a", "it", "me", "is"):
                    return halves
        return []

    def _begun(self, key: str) -> list[str]:
        for code in (self.said.code, *all_languages()) if key[_SHORTEST_BEGINNING - 1 :] else ():
            found = lexicon(code, self.said.game).begun_by(key, self.names)
            # "fact" is for "factory" and not "factory_card", as "work" is not for "workers".
            shortest = [name for name in found if not name.startswith(tuple({*found} - {name}))]
            if shortest:
                return [self.said.either(shortest)]
        return []

    def _around_digits(self, piece: Word) -> list[Word]:
        """As in "2x" and "Würfel3"."""
        parts = [Word(p[0], piece.start + p.start()) for p in re.finditer(r"\d+|\D+", piece.typed)]
        kept = len(self.found)
        for part in parts if parts[1:] else ():
            self.found += self._word(part)
        words, self.found[kept:] = self.found[kept:], []
        return words if all(word.roles for word in words) else []

    def _with_roles(self, word: Word, roles: Sequence[str]) -> Word:
        numbers = [self.own.numbers[role] for role in roles if role in self.own.numbers]
        kinds = [kind for kind, _ in numbers]
        kinds += ["filler"] * any(role in HEDGES for role in roles)
        return word.taken_as(*roles, *kinds, number=numbers[0][1] if numbers else 0)

    def _join_split_verbs(self) -> None:
        """A particle ends its part of the line, and belongs to the last verb that takes it."""
        words = self.found
        for index in reversed(range(len(words))):
            verbs = self.own.verbs_by_particle.get(fold(words[index].typed), {})
            if not verbs or not _ends_its_part(words[index], words[index + 1 :]):
                continue
            for first in reversed(range(index)):
                is_a_noun = words[first].typed.istitle() and has(words[:first][-1:], "my", "a")
                if role := "" if is_a_noun else words[first].among(verbs):
                    words[first] = words[first].taken_as(verbs[role])
                    words[index] = words[index].taken_as("filler")
                if role or words[first].has("stop"):
                    break

    def _unknown(self, word: Word) -> Unreadable:
        if self.own.roles(fold(word.typed), self.own.every_role):  # one for another kind of line
            return self.said.left_over(word)
        return Unreadable(
            "unknown_word",
            "gameai doesn't know the word {typed}.",
            "{suggestion}",
            typed=word.typed,
            options=[name for name in self.names if name in self.own.notation],
        )


def _ends_its_part(particle: Word, rest: list[Word]) -> bool:
    if particle.has("with"):  # then fillers may yet follow
        rest = [word for word in rest if word.roles != {"filler"} or word.typed == "("]
    return not rest or rest[0].typed == "(" or rest[0].has(*BREAKS, *LINKS, "dash")
