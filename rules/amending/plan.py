"""Where an amendment branches off, and the inputs to play from there."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Generic, NamedTuple

from gameai.events import (
    CANNOT,
    Amended,
    CorrectionEntered,
    Input,
    LeadUpPlayed,
    MoveEntered,
    ScoreRequested,
    TurnOverruled,
)
from gameai.events.history import NO_SUCH_TURN, History
from gameai.events.refusal import Ambiguous, Impossible, Unreadable
from gameai.events.step import Step
from gameai.projections import S
from gameai.rules import words
from gameai.rules.amending.answers import Given, replies_of
from gameai.rules.amending.hooks import NOBODY
from gameai.rules.match import QUESTION_IS_OPEN, Match

FIX = "fix "
PASS = "pass"


class Planned(NamedTuple):
    turn: int
    input: Input
    old: Step | None = None  # None for a line typed now


class Plan(NamedTuple):
    base: Step  # the last step that stays as it is
    steps: list[Planned]
    answers: dict[int, str] = {}  # those that change, by the seq of their question
    superseded: frozenset[int] = frozenset()  # answers that the new line may make needless


def as_input(line: str) -> CorrectionEntered | MoveEntered:
    if line.lower().startswith(FIX):
        return CorrectionEntered(line[len(FIX) :])
    return MoveEntered(line)


def check_turn(history: History, turn: int) -> None:
    if not history.head.turn:
        raise Impossible(
            "nothing_to_amend",
            "No turn has been played yet, so there is none to amend.",
            "{step} enters your first.",
            step="move",
        )
    if not 1 <= turn <= history.head.turn:
        raise Impossible(*NO_SUCH_TURN, turn=turn, first=1, last=history.head.turn)


class Planner(Generic[S]):
    def __init__(self, match: Match[S], amended: Amended) -> None:
        self.match, self.amended = match, amended
        self.game = match.rules.amending()
        self.path = match.history.head.path()
        self.turn = [step for step in self.path[1:] if step.turn == amended.turn]
        check_turn(match.history, amended.turn)
        if not amended.lines or not all(line.strip(" ,;") for line in amended.lines):
            raise Unreadable(
                "amendment_is_empty",
                "That says nothing about what the turn should have been.",
                "Give the line or the answer. For no entry at all, give pass.",
            )
        after_entries = takewhile(lambda s: not isinstance(s.input, MoveEntered), self.turn[::-1])
        self.late_corrections = [s for s in after_entries if isinstance(s.input, CorrectionEntered)]
        self.text = " ".join(amended.lines)
        self.lines: list[Input] = [
            as_input(line) for line in amended.lines if self._passing(line) is None
        ]

    def plan(self, *, before_corrections: bool = False) -> Plan:
        if self.amended.what == "answer":
            return self._with_answer(*self._named_answer(), self.text)
        if self.text.lower() == CANNOT:
            return self._with_objection()
        replaced = self._replaced()
        # A turn may have asked for what was not entered beforehand. That answer is its entry.
        asked = self._answers_to(self.game.question_for(self.text))
        if asked and not replaced:
            return self._with_asked_entry(asked)
        lines, following = self.lines, None
        if self.amended.by_human and self.amended.what == "entries" and replaced:
            lines, replaced, following = self._for_their_humans(replaced)
        # A line goes where the first that it replaces stood, or else before the opponent's turn.
        closing = (
            step for step in self.turn if step.is_turn or isinstance(step.input, ScoreRequested)
        )
        following = following or next(iter([*replaced, *closing]), None)
        start = self.path.index(following) if following else self.path.index(self.turn[-1]) + 1
        while before_corrections and self.path[start - 1] in self.late_corrections:
            start -= 1
        if self.path[start - 1].question:
            raise Impossible(*QUESTION_IS_OPEN, step="next")
        return self._from(start, self._typed_now(lines), without=replaced)

    def _from(self, start: int, first: list[Planned], without: list[Step]) -> Plan:
        later = [Planned(s.turn, s.input, s) for s in self.path[start:] if s not in without]
        return Plan(self.path[start - 1], [*first, *later])

    def _with_objection(self) -> Plan:
        """The opponent's action, which was taken as done, could not be."""
        rules = self.match.rules
        step = next((step for step in self.turn if step.is_turn), None)
        if not step or not (objection := rules.objection(step.events)):
            raise Impossible(
                "turn_took_nothing_as_done",
                "Turn {turn} has no action that was taken as done.",
                "Check the turn's number.",
                turn=self.amended.turn,
            )
        old = step.input if isinstance(step.input, TurnOverruled) else TurnOverruled({})
        earlier = rules.choices[: rules.choices.index(CANNOT)]
        rulings = {choice: ruling for choice, ruling in old.rulings.items() if choice in earlier}
        given = TurnOverruled(rulings | {CANNOT: objection}, corrections=old.corrections)
        anew = Planned(step.turn, given, step)
        return self._from(self.path.index(step), [anew], without=[step])

    def _typed_now(self, lines: list[Input]) -> list[Planned]:
        return [Planned(self.amended.turn, given) for given in lines]

    def _for_their_humans(self, entries: list[Step]) -> tuple[list[Input], list[Step], Step | None]:
        """The lines to play, the entries that they replace, and one that they must come before."""
        state = self.match.state_after(entries[0].base)
        old = {step: self._by_human(step) for step in entries}
        lines: list[Input] = []
        about: set[str] = set()
        for line in self.amended.lines:
            if (passing := self._passing(line)) is not None:
                about |= {passing} if passing else self._only_human(old.values())
            elif isinstance(given := as_input(line), MoveEntered):
                parts = self.game.by_human(state, line)
                lines.append(MoveEntered(" ".join(parts.values())))
                about |= parts.keys()
            else:
                lines.append(given)
        replaced = [step for step in entries if about & old[step].keys()]
        # One line may have held the turns of several humans.
        others = [
            text for step in replaced for seat, text in old[step].items() if seat not in about
        ]
        is_first = not replaced and about & self.game.by_human(state, PASS).keys()
        return [*lines, *map(MoveEntered, others)], replaced, entries[0] if is_first else None

    def _by_human(self, entry: Step) -> dict[str, str]:
        assert isinstance(entry.input, MoveEntered)
        return self.game.by_human(self.match.state_after(entry.base), entry.input.text)

    def _passing(self, line: str) -> str | None:
        """The human whom a `pass` names, or NOBODY. None for any other line."""
        match words.split(line.replace(":", " ")):
            case ["pass"]:
                return NOBODY
            case ["pass", name] | [name, "pass"] if self.amended.by_human:
                return words.one_of(name, self.game.humans(self.match.state))
        return None

    def _only_human(self, entries: Iterable[dict[str, str]]) -> set[str]:
        entered = dict.fromkeys(seat for parts in entries for seat in parts)
        humans = [seat for seat in entered if seat != NOBODY]
        if humans[1:]:
            raise Ambiguous(
                "pass_for_whom",
                "Several humans have entries in turn {turn}.",
                "Say whose go, as in {example}.",
                turn=self.amended.turn,
                example=f"{humans[0]} {PASS}",
            )
        return set(entered)

    def _replaced(self) -> list[Step]:
        if self.amended.what == "add":
            return []
        if self.amended.what == "entries":
            kind = self.game.question_for(self.text)
            return [
                step
                for step in self.turn
                if isinstance(step.input, MoveEntered)
                and self.game.question_for(step.input.text) == kind
            ]
        for step in self.turn:
            typed = isinstance(step.input, MoveEntered | CorrectionEntered)
            if typed and step.first_seq == self.amended.replaces:
                return [step]
        raise Impossible(
            "line_is_gone", "That line is no longer part of turn {turn}.", turn=self.amended.turn
        )

    def _answers_to(self, id: str | None) -> list[tuple[Step, Given]]:
        return [pair for pair in self._answered() if pair[1].question.id == id]

    def _answered(self) -> list[tuple[Step, Given]]:
        return [
            (step, given) for step in self.turn for given in replies_of(step) if not given.corrects
        ]

    def _with_answer(self, step: Step, given: Given, text: str) -> Plan:
        return self._from(self.path.index(step), [], [])._replace(answers={given.seq: text})

    def _with_asked_entry(self, asked: list[tuple[Step, Given]]) -> Plan:
        step, last = asked[-1]
        if not self.lines:
            raise Impossible(
                "entry_is_needed",
                "Turn {turn} can't do without an entry of yours.",
                "Give the one that it should have been.",
                turn=self.amended.turn,
            )
        if isinstance(self.lines[0], CorrectionEntered):
            # It goes between the entry and the opponent's action, so the turn is played in two.
            lead_up = [Planned(step.turn, LeadUpPlayed(), step)]
            without = [] if step.is_turn else [step]
            return self._from(
                self.path.index(step), [*lead_up, *self._typed_now(self.lines)], without
            )
        if self.amended.what == "add":
            return self._with_answer(step, last, f"{last.text} {self.text}")
        others = frozenset(given.seq for _, given in asked[1:])
        step, first = asked[0]
        text = self.text
        if self.amended.by_human:  # the answer may have held the turns of several
            state = self.match.state_at(step, first.seq)
            parts = self.game.by_human(state, first.text) | self.game.by_human(state, text)
            text = " ".join(parts.values())
        return self._with_answer(step, first, text)._replace(superseded=others)

    def _named_answer(self) -> tuple[Step, Given]:
        id, number = self.amended.question, self.amended.turn
        alike = self._answers_to(id)
        if 1 <= self.amended.occasion <= len(alike):
            return alike[self.amended.occasion - 1]
        if (question := self.turn[-1].question) and question.id == id:
            raise Impossible(
                "answer_is_not_given_yet",
                "That question is still open, so it has no answer to amend.",
                "{step} gives one.",
                step="answer",
            )
        if alike:
            raise Impossible(
                "asked_fewer_times",
                (
                    "In turn {turn}, the question {typed} was asked only {count} time.",
                    "In turn {turn}, the question {typed} was asked only {count} times.",
                ),
                "Count from 1.",
                turn=number,
                typed=id,
                count=len(alike),
            )
        if ids := list(dict.fromkeys(given.question.id for _, given in self._answered())):
            raise Impossible(
                "question_was_not_asked",
                "The question {typed} was not asked in turn {turn}.",
                "That turn asked for: {ids}.",
                turn=number,
                typed=id,
                ids=ids,
            )
        raise Impossible(
            "nothing_was_asked",
            "Nothing was asked in turn {turn}.",
            "Check the turn's number.",
            turn=number,
        )
