"""Short forms that run together, as in `mse+2`, `2ad1e1` or `мбе7`, in any language."""

import re
from collections.abc import Iterator, Sequence

from gameai.events.scythe import Position
from gameai.games.scythe.rules.human.tokens import WORDS
from gameai.games.scythe.typed.roles import UNITS
from gameai.rules.hexes import DIRECTIONS
from gameai.wording import language
from gameai.wording.typed.dictionary import fold
from gameai.wording.typed.lexicon import Lexicon, lexicon
from gameai.wording.typed.roles import Word, has
from gameai.wording.typed.utterance import Utterance

_PLACES = (*(word for word, token in WORDS.items() if token.is_place), *DIRECTIONS)
_PARTS = (*WORDS, *DIRECTIONS, "influence")
_LONGEST_PART = 10
_LONGEST_RUN = 24  # letters

Run = tuple[Word, ...]


class Runs:
    def __init__(self, said: Utterance, position: Position) -> None:
        self.said, self.hexes = said, position.hexes

    def read(self, word: Word, before: Sequence[Word]) -> Sequence[Word]:
        named = self.said.hexes_meant(word.typed, self.hexes)
        books = self.said.lexicon, lexicon(language.ENGLISH, self.said.game)
        runs = next(filter(None, (self._splits(word, book) for book in books)), [])
        if named and not runs:  # the rules say that there is no such hex
            return [word.taken_as("hex_name", hex=named[0])]
        if not runs:
            return ()
        first, *rest = self.said.either(runs)
        # A whole move takes no part in the order before it.
        follows_a_unit = has(before[-1:], *UNITS, "number") and not has(before[-2:], "plus")
        is_whole = rest and not (follows_a_unit and first.has("hex_name", *_PLACES))
        return [first.also("run") if is_whole else first, *rest]

    def _splits(self, word: Word, book: Lexicon) -> list[Run]:
        """The ways to read it in the fewest parts."""
        best: dict[int, list[Run]] = {0: [()]}
        for start in range(min(len(word.typed), _LONGEST_RUN)):
            rest = Word(word.typed[start:], word.start + start)
            for run in best.get(start, ()):
                for part in self._parts(rest, run, book):
                    known = best.setdefault(start + len(part.typed), [])
                    if known and len(known[0]) > len(run) + 1:
                        known.clear()
                    if all(len(other) > len(run) for other in known) and not known[3:]:
                        known.append((*run, part))
        return [run for run in best.get(len(word.typed), []) if _is_well_formed(run)]

    def _parts(self, rest: Word, before: Run, book: Lexicon) -> Iterator[Word]:
        """What the rest of a word may begin with."""
        typed = rest.typed
        if typed[0] in "0123456789":
            yield Word(typed[0], rest.start).taken_as("number", number=int(typed[0]))
            return
        if found := re.match(".[0-9]+", typed):
            for hex in self.said.hexes_meant(found[0], self.hexes):
                if hex in self.hexes:
                    yield Word(found[0], rest.start).taken_as("hex_name", hex=hex)
        for length in range(1, min(len(typed), _LONGEST_PART) + 1):
            roles = book.shortened(typed[:length], _PARTS)
            if before:
                roles += [r for r in book.whole.get(fold(typed[:length]), ()) if r in _PLACES]
            if roles:
                yield Word(typed[:length], rest.start).taken_as(*roles, "short")


def _is_well_formed(run: Run) -> bool:
    """Many a word can be spelt from short forms. Only one move or one action counts."""
    kinds = "".join(map(_kind, run))
    return bool(re.fullmatch("n?[uw]?[pwb]+[ac]?|[ab]p?|cn?p?n?", kinds))


def _kind(part: Word) -> str:
    if part.has("number"):
        return "n"
    if part.has("produce", "star"):  # these take a count
        return "c"
    if part.has("worker") and part.has("w"):
        return "w"
    if part.has("base") and part.has("build"):
        return "b"
    return "u" if part.has(*UNITS) else "p" if part.has("hex_name", *_PLACES) else "a"
