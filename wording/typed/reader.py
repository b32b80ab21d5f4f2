"""What a typed line means in a game, and which words could come next. Nothing is stored.

A line that is plain notation goes to the rules as it is. Any other is put into notation by the
game's grammar. The rules then only strike out meanings that the words allow equally.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import structs

from gameai.app.past_turns import past_turn
from gameai.app.playing import Outcome, Typed, try_out
from gameai.app.requests import Amend, Answer, Fix, Move, Overrule
from gameai.app.saved_game import SavedGame
from gameai.events import Asked, Input
from gameai.events.refusal import Ambiguous, Refusal, Unreadable
from gameai.rules.amending.plan import FIX, PASS
from gameai.rules.words import tidy
from gameai.wording import language
from gameai.wording.commands import line_to_type
from gameai.wording.echo import echo_of
from gameai.wording.typed import vocabulary
from gameai.wording.typed.candidates import Candidate, candidates, in_language
from gameai.wording.typed.dictionary import fold
from gameai.wording.typed.grammar import Grammar, grammar_of
from gameai.wording.typed.lexer import has_foreign_word
from gameai.wording.typed.utterance import Utterance

_MOST_QUESTIONS = 12


class Meaning(NamedTuple):
    request: Typed | Amend  # in the log's notation
    echo: str  # in the player's words
    passed_over: tuple[str, ...] = ()  # what was told and is not tracked, as it was typed
    ends_the_game: bool = False
    outcome: Outcome | None = None  # of trying it out, unless the rules refuse it


class Understanding(NamedTuple):
    """One meaning, or several to ask about, or else why there is none."""

    meanings: list[Meaning]
    refusal: Refusal | None = None  # what is missing, left over or impossible


class Completion(NamedTuple):
    word: str
    meaning: str = ""
    short: str = ""


def understand(
    saved: SavedGame, request: Typed | Amend, *, to_store: bool = True, by_script: bool = False
) -> Understanding:
    """For a preview it doesn't matter which of two lines that mean the same would be stored.
    `by_script` is for a line that comes where nobody can be asked."""
    try:
        if isinstance(request, Amend):
            return Understanding(_amendments(saved, request, by_script=by_script))
        match = saved.match
        is_replay = isinstance(request, Overrule)  # of the last step, from its start
        state = match.state_after(match.history.head.base) if is_replay else match.state
        grammar = grammar_of(saved.name, state, match.question)
        reader = _GameReader(grammar, lambda line: try_out(saved, line))
        return Understanding(reader.meanings(request, to_store=to_store, by_script=by_script))
    except Refusal as refusal:
        return Understanding([], refusal)


def is_notation(saved: SavedGame, request: Amend) -> bool:
    """Whether its lines mean what the rules take them for, if they take them at all."""
    grammar = grammar_of(saved.name, *_back_then(saved, request))
    typed = [in_an_amendment(line, is_answer=request.what == "answer") for line in request.lines]
    is_foreign = has_foreign_word(saved.name, " ".join(request.lines), language.spoken())
    return not is_foreign and all(t.text.isascii() and grammar.is_notation(t) for t in typed)


def meanings_at(
    game: str, state: object, question: Asked | None, request: Typed, do: Callable[[Typed], object]
) -> list[Meaning]:
    """Where no saved game stands at that state. `do` gives a line's result, or refuses it."""
    return _Reader(grammar_of(game, state, question), do).meanings(request, to_store=False)


def completions(saved: SavedGame, request: Typed) -> list[Completion]:
    """What fits in place of the line's last word, which is empty after a space."""
    state, question = saved.match.state, saved.match.question
    begun = request.text.rpartition(" ")[2].rpartition(",")[2]
    before = type(request)(request.text.removesuffix(begun))
    echo, found = echo_of(saved.name, state, question), []
    for english in dict.fromkeys(grammar_of(saved.name, state, question).next_words(before)):
        word, short = (f(english, saved.name) for f in (vocabulary.to_type, vocabulary.short_form))
        if fold(word).startswith(fold(begun)) or short == begun.lower():
            is_shorter = short not in (word, english)
            found.append(Completion(word, echo.word(english, before), short if is_shorter else ""))
    return found


class _Trial(NamedTuple):
    request: Typed
    outcome: Any
    passed_over: tuple[str, ...] = ()


class _Reader:
    def __init__(self, grammar: Grammar[Any], try_line: Callable[[Typed], object]) -> None:
        self.grammar, self.try_line = grammar, try_line
        self.refusals: list[Refusal] = []

    def meanings(
        self, typed: Typed, *, to_store: bool = True, by_script: bool = False
    ) -> list[Meaning]:
        """At least one, or else it raises the refusal that names the cause best."""
        request = type(typed)(tidy(typed.text))
        of_the_rules = None
        if request.text.isascii() and self.grammar.is_notation(request):
            try:
                trial = _Trial(request, self.try_line(request))
                return [*map(self._meaning, self._beside_notation(trial, by_script=by_script))]
            except Refusal as refusal:
                self.refusals.append(of_the_rules := refusal)
                if self.grammar.is_final(request, refusal):  # so it gets no other meaning
                    if trials := self._distinct(self._tried(self._in_own_short_forms(request))):
                        return [*map(self._meaning, trials)]
                    raise self._best_refusal(request) from None
        trials = self._as_said(request, of_the_rules)
        return [self._meaning(self._as_typed(request, t) if to_store else t) for t in trials]

    def _as_said(self, request: Typed, of_the_rules: Refusal | None) -> list[_Trial]:
        """Those of the first round of candidates that has any which the rules allow."""
        for round in candidates(self.grammar, request):
            if any(said.is_a_sentence for _, said in round):  # so the rules name the wrong cause
                self.refusals = [each for each in self.refusals if each is not of_the_rules]
            before = len(self.refusals)
            if trials := self._distinct(self._tried(round)):
                for refusal in self.refusals[before:]:
                    if isinstance(refusal, Ambiguous):
                        raise refusal  # that meaning is not struck out by being vague
                return trials
        raise self._best_refusal(request)

    def _beside_notation(self, trial: _Trial, *, by_script: bool) -> list[_Trial]:
        """`mo` is a unit to the mountain, and in German a mech east. A script means the first,
        unless it spells out a German word. A player means the second."""
        request, game = trial.request, self.grammar.game
        if by_script and not has_foreign_word(game, request.text, language.spoken()):
            return [trial]
        own = self._in_own_short_forms(request)
        trials = self._distinct([trial, *self._tried(own)])
        if by_script or not isinstance(request, Move) or not own:
            return trials
        if not trials[1:] and self.refusals:  # being the only legal one doesn't make it right
            raise self._best_refusal(request)
        return trials[1:] or trials

    def _in_own_short_forms(self, request: Typed) -> list[Candidate]:
        """What the language spoken makes of a line of notation, as far as English doesn't."""
        if language.spoken() == language.ENGLISH:
            return []
        own = in_language(self.grammar, request, language.spoken())
        own = [each for each in own if isinstance(each.result, Typed)]
        if not own or has_foreign_word(self.grammar.game, request.text, language.spoken()):
            return own
        english = in_language(self.grammar, request, language.ENGLISH)
        return [each for each in own if all(each.result != other.result for other in english)]

    def _tried(self, round: list[Candidate]) -> list[_Trial]:
        trials: dict[Typed, _Trial] = {}
        for result, said in round:
            try:
                if isinstance(result, Refusal):
                    raise result
                if result not in trials:
                    trials[result] = _Trial(result, self.try_line(result), said.passed_over)
            except Refusal as refusal:
                self.refusals.append(_quoting(said, refusal))
        return list(trials.values())

    def _distinct(self, trials: list[_Trial]) -> list[_Trial]:
        effects = [self._effect(trial) for trial in trials] if trials[1:] else [None]
        return [trial for n, trial in enumerate(trials) if effects[n] not in effects[:n]]

    def _as_typed(self, request: Typed, trial: _Trial) -> _Trial:
        """A line that already means the same is stored as it was typed."""
        is_alike = type(request) is type(trial.request) and request.text.isascii()
        if is_alike and request != trial.request:
            with suppress(Refusal):
                as_typed = trial._replace(request=request, outcome=self.try_line(request))
                if self._effect(trial) == self._effect(as_typed):
                    return as_typed
        return trial

    def _effect(self, trial: _Trial) -> object:
        return trial.outcome

    def _meaning(self, trial: _Trial) -> Meaning:
        return Meaning(trial.request, "", trial.passed_over)

    def _best_refusal(self, request: Typed) -> Refusal:
        """One of a line that was understood, before one that stumbled late, before any other."""

        def merit(refusal: Refusal) -> tuple[bool, int]:
            word = str(refusal.facts.get("typed", "")).casefold()
            return not isinstance(refusal, Unreadable), request.text.casefold().find(word)

        return max(self.refusals, key=merit)


class _GameReader(_Reader):
    """Its trials are played in a saved game, and so have an `Outcome`."""

    def _effect(self, trial: _Trial) -> object:
        request, outcome, _ = trial
        gist = self.grammar.gist(request.text) if isinstance(request, Move) else None
        if outcome.amendment:
            return gist, outcome.state, outcome.question
        # Two lines may part ways only after a question, so any are answered as their examples are.
        match = outcome.match.copy()
        with suppress(Refusal):
            for _ in range(_MOST_QUESTIONS):
                if match.question:
                    match.play(match.answer(match.question.example), "")
        return gist, [event for event in match.history.head.events if not isinstance(event, Input)]

    def _meaning(self, trial: _Trial) -> Meaning:
        request, outcome, passed_over = trial
        ends = outcome.state.over and not isinstance(request, Answer) and not outcome.amendment
        ends = ends or (isinstance(request, Move) and self.grammar.ends_the_game(request.text))
        ends = ends and not self.grammar.state.over
        echo = echo_of(self.grammar.game, self.grammar.state, self.grammar.question)
        return Meaning(request, echo.line(request, outcome), passed_over, ends, outcome)


def _quoting(said: Utterance, refusal: Refusal) -> Refusal:
    """The rules quote the notation. The player needs to see the word that they typed."""
    quote = str(refusal.facts.get("typed", "")).casefold()
    if quote and quote not in said.text.casefold():
        alike = [word for word in said.read if word.has(quote) or word.hex.casefold() == quote]
        shown = line_to_type(said.game, quote)
        found = re.search(re.escape(shown), said.text, re.IGNORECASE)
        refusal.facts["typed"] = found[0] if found and not alike else said.quote(alike[:1])
    return refusal


def _amendments(saved: SavedGame, request: Amend, *, by_script: bool) -> list[Meaning]:
    """Each line is read against the game as it was then, and tried after those before it."""
    grammar = grammar_of(saved.name, *_back_then(saved, request))
    grammar.amends = True
    found = [Meaning(structs.replace(request, lines=()), "")]
    for text in request.lines:
        found = [
            longer
            for so_far in found
            for longer in _with_line(saved, grammar, so_far, text, by_script=by_script)
        ]
    return found


def _with_line(
    saved: SavedGame, grammar: Grammar[Any], so_far: Meaning, text: str, *, by_script: bool
) -> list[Meaning]:
    request = so_far.request
    assert isinstance(request, Amend)

    def extended(line: Typed) -> Amend:
        text = FIX + line.text if isinstance(line, Fix) else line.text
        return structs.replace(request, lines=(*request.lines, text))

    typed = in_an_amendment(text, is_answer=request.what == "answer")
    reader = _GameReader(grammar, lambda line: try_out(saved, extended(line)))
    return [
        Meaning(
            extended(meaning.request),
            "; ".join(filter(None, (so_far.echo, meaning.echo))),
            (*so_far.passed_over, *meaning.passed_over),
        )
        for meaning in reader.meanings(typed, by_script=by_script)
        if isinstance(meaning.request, Typed)
    ]


def in_an_amendment(text: str, *, is_answer: bool) -> Typed:
    """A line there is a correction if it begins with `fix`, and `pass` stands for no entry."""
    first, _, rest = text.strip().partition(" ")
    if is_answer:
        return Answer(text)
    if rest and vocabulary.spelt(first, ["fix"]):
        return Fix(rest)
    if len(rest.split()) == 1 and vocabulary.spelt(first, [PASS]):
        return Move(f"{rest} {first}")  # whose line it is comes first
    return Move(text if text.lower() == PASS else vocabulary.spelt(text, [PASS]) or text)


def _back_then(saved: SavedGame, request: Amend) -> tuple[object, Asked | None]:
    match = saved.match
    turn = past_turn(match.history.head, request.turn)
    for line in turn.replaced_by(request):
        if line.question:
            return match.state_at(line.step, line.seq), line.question
        return match.state_after(line.step.base), None
    if turn.opponent:
        return match.state_after(turn.opponent.base), None
    return match.state_after(turn.steps[-1]) if turn.steps else match.state, None
