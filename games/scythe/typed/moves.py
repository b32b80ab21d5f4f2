"""Lines that name units and places, whose short forms run together as the English ones do."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from gameai.events.refusal import Refusal
from gameai.events.scythe import STRUCTURES
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.rules.human.tokens import (
    BREAK,
    NUMBERS,
    RESOURCES,
    WORDS,
    is_own_move,
    tokenize,
    whole_word,
)
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed import keyboard
from gameai.wording.typed.translating import WORD, Translator, combinations

UNITS = ("character", "mech", "worker")
_PLACES = tuple(word for word, token in WORDS.items() if token.is_place)
_PARTS = (*WORDS, *DIRECTIONS, "influence")
_PREPOSITIONS = ("to", "from")
_SAYING_NOTHING = ("the", "move")
_SMALL_WORDS = (*_PREPOSITIONS, *_SAYING_NOTHING, "and", "then", "with", "with workers")
_COUNTED = ("produce", "star")
_LONGEST_PART = 10
_MOST_SPLITS = 4

# What may stand before a verb, in a language that puts verbs last.
_OBJECTS = {"build": "|".join(STRUCTURES), "deploy": "mech", "produce": "(?:[0-9] )?worker"}

Run = tuple[str, ...]


def _verb_first(line: str, verb: str) -> list[str]:
    """`mech to D1 deploy` may also be a move and then a deployment."""
    turned = re.sub(rf"\b({_OBJECTS[verb]})((?: to)?(?: \w+)??) {verb}\b", rf"{verb} \1\2", line)
    return [turned] if verb == "build" else [line, turned]


class MoveReader:
    def __init__(self, translator: Translator, board: Board) -> None:
        self.translator, self.board = translator, board

    def move(self, text: str, factions: Collection[str]) -> list[str]:
        known = (*_PARTS, *_SMALL_WORDS, *NUMBERS, *RESOURCES, *factions)
        lines = self._lines(text, known, always_runs=True)
        for word in re.findall(WORD, text):
            for verb in self.translator.spelt(word, _OBJECTS):
                lines = [each for line in lines for each in _verb_first(line, verb)]
        return list(dict.fromkeys(lines))

    def plain(self, text: str, known: Collection[str]) -> list[str]:
        """Any other line. Only a word with a digit in it can be several."""
        return self._lines(text, known, always_runs=False)

    def _lines(self, text: str, known: Collection[str], *, always_runs: bool) -> list[str]:
        pieces = list(self.translator.pieces(text, known, WORD))
        # In a sentence such as "Mech zum See", no word is a run of English short forms.
        is_prose = any(self._is_foreign_small_word(piece) for piece, is_word in pieces if is_word)
        options = []
        following: list[str] = []
        for piece, is_word in reversed(pieces):
            may_run = always_runs or any(map(str.isdigit, piece))
            meant = self._meanings(piece, known, may_run, is_prose) if is_word else []
            if meant and set(meant) <= set(_SAYING_NOTHING):
                options.append([""])
            elif meant:
                following = self._sifted(meant, following)
                options.append([NUMBERS.get(word, word) for word in following])
            else:
                options.append([piece])
        return list(dict.fromkeys(map(self._joined, combinations(options[::-1]))))

    def _is_foreign_small_word(self, word: str) -> bool:
        return bool(self.translator.spelt(word, _SMALL_WORDS)) and not self._is_english(word)

    def _meanings(
        self, word: str, known: Collection[str], may_run: bool, is_prose: bool
    ) -> list[str]:
        translator = self.translator
        if word.isdigit() or self.board.find_hex(word):
            return [word]
        spelt = translator.spelt(word, known)
        may_be_english = may_run and translator.short_forms_of is None and not (is_prose and spelt)
        found = spelt + self._by_position(translator.shortened(word, known), follows_unit=False)
        if not found and not (len(word) > 2 and whole_word(word, self.board)):
            nouns = [english for english in known if english not in DIRECTIONS]
            found = translator.begun(word, nouns) if len(word) > 2 or not may_run else []
            found += [" ".join(run) for run in self._runs(word)] if may_run else []
        found = ["west" if english == "w" else english for english in found]
        if may_be_english and self._is_english(word):
            found.insert(len(found) if spelt else 0, word)
        return list(dict.fromkeys(found)) or [self._as_hex(word)]

    def _is_english(self, word: str) -> bool:
        with suppress(Refusal):
            return bool(tokenize(word, self.board))
        return False

    def _as_hex(self, word: str) -> str:
        """A hex that the board lacks is put in Latin letters too, for a refusal that helps."""
        rows = keyboard.rows_meant(word[0]) if word[1:].isdigit() else []
        return rows[0] + word[1:] if rows else word

    def _sifted(self, meanings: list[str], following: list[str]) -> list[str]:
        """A word that may be a preposition is one before a place, and otherwise is not."""
        prepositions = [word for word in meanings if word in _PREPOSITIONS]
        others = [word for word in meanings if word not in prepositions]
        is_place = any(word in (*_PLACES, "mat") or self.board.find_hex(word) for word in following)
        return (prepositions or others) if is_place else (others or prepositions)

    def _by_position(self, meanings: list[str], *, follows_unit: bool) -> list[str]:
        """The base may share a short form with an action, as in `mbe7`. So may flag and trap."""
        if "base" in meanings and meanings[1:]:
            return ["base"] if follows_unit else [word for word in meanings if word != "base"]
        return meanings[:1] if set(meanings) == {"flag", "trap"} else meanings

    def _runs(self, word: str) -> list[Run]:
        """The ways to read it in the fewest parts."""
        best: dict[int, list[Run]] = {0: [()]}
        for start in range(len(word)):
            for run in best.get(start, ()):
                for length, part in self._parts(word[start:], run):
                    known = best.setdefault(start + length, [])
                    if known and len(known[0]) > len(run) + 1:
                        known.clear()
                    if len(known) < _MOST_SPLITS and all(len(other) > len(run) for other in known):
                        known.append((*run, part))
        # A number at the end is a part of a hex, unless an action has it as its count.
        runs = best.get(len(word), [])
        return [run for run in runs if not run[-1].isdigit() or set(run) & set(_COUNTED)]

    def _parts(self, rest: str, before: Run) -> Iterator[tuple[int, str]]:
        """What the rest of a word may begin with, and in how many letters."""
        if rest[0].isdigit():
            yield 1, rest[0]
            return
        if hex := re.match(r".([0-9]+)", rest):
            names = (row + hex[1] for row in keyboard.rows_meant(rest[0]))
            yield from ((hex.end(), name) for name in names if self.board.find_hex(name))
        follows_unit = len(before) == 1 and before[0] in UNITS
        for length in range(1, min(len(rest), _LONGEST_PART) + 1):
            part = rest[:length]
            short = self.translator.shortened(part, _PARTS)
            long = self.translator.named(part, _PLACES) if before else []
            for english in (*self._by_position(short, follows_unit=follows_unit), *long):
                yield length, "west" if english == "w" else english

    def _joined(self, pieces: tuple[str, ...]) -> str:
        """A word that was a whole move stays apart from the order before it."""
        line = ""
        for piece in pieces:
            if " " in piece.strip() and self._stands_apart(piece, line):
                line = f"{line.rstrip()}, "
            line += piece
        return " ".join(line.split())

    def _stands_apart(self, run: str, line: str) -> bool:
        with suppress(Refusal):
            before = tokenize(" ".join(line.split()[-3:]), self.board)
            if before and before[-1] != BREAK:
                return is_own_move(tokenize(run, self.board), after=before[-1])
        return False
