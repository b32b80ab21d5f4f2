"""How a game's lines are said. One with no `typed/grammar.py` gets this plain class as it is."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic

from gameai.app.game import game_named, part
from gameai.app.playing import Typed
from gameai.app.requests import Answer, Fix, Move
from gameai.events import Asked
from gameai.events.refusal import Refusal, Unreadable
from gameai.projections import S
from gameai.rules.questions import Choice, Number
from gameai.wording.typed import answers, vocabulary
from gameai.wording.typed.lexer import is_said, words_in
from gameai.wording.typed.second_thoughts import check_corrects_no_earlier_line
from gameai.wording.typed.utterance import Utterance


class Grammar(Generic[S]):
    """Each kind of line is put into the log's notation, or refused. The rules check the result."""

    amends = False  # then a line is meant to replace another
    # The roles of words that can stand in each other's place, where a line corrects itself.
    alike: Sequence[Collection[str]] = ()

    def __init__(self, game: str, state: S, question: Asked | None) -> None:
        self.game, self.state, self.question = game, state, question

    def is_notation(self, request: Typed) -> bool:
        """Whether the rules would take every word as it was meant, if they took the line at all."""
        return True

    def is_final(self, request: Typed, refusal: Refusal) -> bool:
        """Whether the rules understood a line that they refuse. It then has no other meaning."""
        return not isinstance(refusal, Unreadable)

    def read(self, request: Typed, said: Utterance) -> Typed:
        """Whatever a game's own reading overlooks, no number and no "wrong" is lost."""
        result = self._read(request, said)
        if isinstance(result, Move) and not self.amends:
            check_corrects_no_earlier_line(said)
        if result.text != said.text:
            said.check_numbers(result.text)
            said.check_heard("wrong")
        return result

    def _read(self, request: Typed, said: Utterance) -> Typed:
        match request:
            case Move():
                return Move(self.move(said))
            case Answer() if self.question:
                return Answer(self._answer(said, self.question))
            case Answer():
                return request
            case Fix():
                return Fix(self.correction(said))
        return type(request)(self.ruling(said))

    def _answer(self, said: Utterance, question: Asked) -> str:
        """A choice may also be cut to its first letters, in any language."""
        try:
            return self.answer(said, question)
        except Unreadable:
            is_begun = said.text.isalpha() and not (said.text[1:] and is_said(self.game, said.text))
            meant = vocabulary.to_english(said.text, question.choices) if is_begun else ""
            if meant in question.choices:
                return meant
            raise

    def move(self, said: Utterance) -> str:
        return said.text

    def answer(self, said: Utterance, question: Asked) -> str:
        match game_named(self.game).rules.fits(self.state, question):
            case Choice(("yes", "no")):
                return answers.yes_or_no(said, words_in(said, ()), ())
            case Choice(choices, several=False) if choices:
                return answers.choice(said, words_in(said, choices), choices)
            case Number():
                return answers.number(said, words_in(said, ()))
        return said.text

    def correction(self, said: Utterance) -> str:
        return said.text

    def ruling(self, said: Utterance) -> str:
        return said.text

    def gist(self, move: str) -> object:
        """What tells two moves apart, where their first consequences may not."""
        return None

    def ends_the_game(self, move: str) -> bool:
        """Whether it is meant to, though a question may come first."""
        return False

    def next_words(self, request: Typed) -> Iterable[str]:
        """The notation's words that could follow this beginning of a line, the likeliest first."""
        is_open = isinstance(request, Answer) and not request.text.strip()
        return self.question.choices if self.question and is_open else ()


def grammar_of(game: str, state: object, question: Asked | None) -> Grammar[Any]:
    found: Grammar[Any] = part(game, "typed.grammar", "GRAMMAR", Grammar)(game, state, question)
    return found
