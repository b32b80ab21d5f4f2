"""Scythe's lines in any language."""

from gameai.events import scythe as ev
from gameai.events.common import Asked
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.corrections.things import things
from gameai.games.scythe.rules.human.tokens import NUMBERS
from gameai.games.scythe.rules.rulebook import mode_of
from gameai.games.scythe.typed import examples
from gameai.games.scythe.typed.moves import UNITS, MoveReader
from gameai.projections.scythe import State
from gameai.wording.typed.notation import Notation
from gameai.wording.typed.translating import LETTERS

_PLACES = ("base", "mat", "board", "factory")
_SMALL_WORDS = ("to", "from", "the", "with", "with workers", *NUMBERS)
_VALUES = (
    *("yes", "no", "none", "armed", "disarmed", "unknown"),
    *(*ev.LEVELS, *ev.STRUCTURES, *ev.PENALTIES, *ev.BONUS_TILES, *ev.MODULAR_TILES),
)
_BEFORE_COMBAT = ("artillery", "power", "cards")


class ScytheNotation(Notation[State]):
    to_type = staticmethod(examples.to_type)

    @staticmethod
    def is_deliberate(move: str) -> bool:
        return move.lstrip("0123456789 ").startswith(UNITS)

    def move(self, text: str) -> list[str]:
        factions = self._factions()
        if plain := mode_of(self.state.position).plain_words:
            return self.translator.words(text, (*plain, *factions), LETTERS)
        return self._reader().move(text, factions)

    def answer(self, text: str, question: Asked | None) -> list[str]:
        if question and question.id == "commit":
            return self.translator.words(text, _BEFORE_COMBAT, LETTERS)
        if question and question.id == "retreat":
            return self._reader().plain(text, (*UNITS, *_PLACES, *_SMALL_WORDS))
        if question and question.id == "bonus":
            return self.translator.words(text, (*ev.BONUS_TILES, *ev.MODULAR_TILES))
        if question:
            return self._reader().plain(text, question.choices)
        known = (*UNITS, *_PLACES, *_VALUES, *_BEFORE_COMBAT, *self._factions(), "equal")
        return self._reader().plain(text, known)

    def correction(self, text: str) -> list[str]:
        known = (*things(self.state.position), *self._factions(), *_PLACES, *_SMALL_WORDS, *_VALUES)
        lines = self._reader().plain(text, known)
        # A language may have one word for a worker and for the workers. Only one goes anywhere.
        moves = [line for line in lines if "workers" not in line.split()]
        return moves if any(" to " in line for line in moves) else lines

    def ruling(self, text: str) -> list[str]:
        return self._reader().plain(text, (*UNITS, "base", "factory", "to", "from", "the", "none"))

    def _factions(self) -> tuple[str, ...]:
        return (*self.state.position.players, *ev.FACTIONS)

    def _reader(self) -> MoveReader:
        return MoveReader(self.translator, board_of(self.state.position))


NOTATION = ScytheNotation
