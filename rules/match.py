"""One game in memory: its history, its state, and the next command. No file and no clock."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy, deepcopy
from typing import Generic

from msgspec import structs

from gameai.events import (
    Answered,
    Asked,
    CorrectionEntered,
    End,
    Event,
    GameScored,
    GameStarted,
    Input,
    Note,
    Redone,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    TurnRequested,
    Undone,
)
from gameai.events.history import History
from gameai.events.log import Command
from gameai.events.refusal import Impossible, Problem, Refusal
from gameai.events.step import Interjection, Reply, Step
from gameai.projections import S
from gameai.rules import words
from gameai.rules.table import GameOver, Rules, Table

QUESTION_IS_OPEN = Problem(
    "question_is_open", "A question is open.", "Answer it first. {step} repeats it."
)
LAST_STEP_IS_NO_TURN = Problem(
    "last_step_is_no_turn",
    "Only the opponent's turn can be overruled, and only while it is the last step.",
    "{step} goes back a step.",
)


class Match(Generic[S]):
    def __init__(self, rules: Rules[S], commands: Iterable[Command]) -> None:
        first, *rest = commands
        self.rules = rules
        self.history = History(first, rest)
        self._state: S | None = None
        self._kept: dict[int, S] | None = None

    @classmethod
    def start(cls, rules: Rules[S], started: GameStarted, at: str) -> Match[S]:
        table = rules.run(rules.projection.start(started), started, started.seed)
        end = End(at, rules.version, 0, table.state.stage)
        return cls(rules, [_command(1, started, table.events, end)])

    def copy(self) -> Match[S]:
        """To play on while this one stays as it is."""
        other = copy(self)
        other.history, other._kept = self.history.copy(), None
        return other

    @property
    def question(self) -> Asked | None:
        return self.history.head.question

    @property
    def state(self) -> S:
        if self._state is None:
            self._state = self.state_after(self.history.head)
        return self._state

    def keep_states(self) -> None:
        """Trade memory for time, before visiting every step of the game."""
        self._kept = {}

    def fold_everything(self) -> None:
        """Raise any damage, even in steps that were undone."""
        first, *rest = self.history.commands
        walk = History(first)
        self.keep_states()
        self.state_after(walk.head)
        for command in rest:
            walk.add(command)
            self.state_after(walk.head)

    def state_after(self, step: Step | None) -> S:
        """A state of the caller's own. With no step, it is the one before the set-up."""
        kept, projection = self._kept or {}, self.rules.projection
        unfolded = []
        for earlier in step.backwards() if step else ():
            if kept and (known := kept.get(earlier.last_seq)):
                state = deepcopy(known)
                break
            unfolded.append(earlier.commands)
        else:
            state = projection.start(self.history.started)
        projection.fold(state, (command for commands in unfolded[::-1] for command in commands))
        if step and unfolded and self._kept is not None:
            self._kept[step.last_seq] = deepcopy(state)
        return state

    def rerun(self, step: Step, *more: Reply, version: int | None = None) -> Table[S]:
        """Put a step's inputs through the rules again, which also yields its reasons."""
        state, replies = self.state_after(step.base), [*step.replies, *more]
        table = self.rules.table(state, step.input, step.seed, replies, version or step.version)
        table.lead_up_only = step.lead_up
        return table.play()

    def try_rerun(self, step: Step) -> Table[S] | None:
        """None for a step that the rules refuse, as an edited log may hold."""
        try:
            return self.rerun(step)
        except Refusal:
            return None

    def before_action(self, step: Step) -> int | None:
        """The seq of the last event before the opponent's action, if its turn began with more."""
        by_the_rules = step.is_turn and not isinstance(step.input, TurnKept)
        if not self.rules.leads_up or not by_the_rules or step.amendment:
            return None
        table = self.try_rerun(step)
        if table and table.lead_up and table.segments == step.segments:
            return step.seq_of(table.lead_up)
        return None

    def decide(self, given: Input, version: int | None = None) -> Table[S] | None:
        """What the rules make of an input, or None if they have no say. Changes nothing."""
        head = self.history.head
        match given:
            case Undone() | Redone() | Note():
                return None
            case Answered(text):
                return self._go_on(text, version)
            case CorrectionEntered(text) if head.question:
                return self._go_on(Interjection(text, len(head.segments[-1]) - 1), version)
            case TurnOverruled():
                self.check_overrulable()
                state = self.state_after(head.base)
                return self.rules.table(state, given, head.seed, (), version).play()
        if head.question:
            raise Impossible(*QUESTION_IS_OPEN, step="next")
        state = self.state_after(head)
        check_allowed(state, given)
        return self.rules.table(state, given, self.history.seed, (), version).play()

    def _go_on(self, reply: Reply, version: int | None) -> Table[S]:
        head = self.history.head
        if not head.question:
            raise Impossible(
                "no_question_is_open",
                "No question is open.",
                "{step} says what is due.",
                step="status",
            )
        table = self.rerun(head, reply, version=version)
        so_far = head.segments
        if isinstance(reply, Interjection):
            so_far[-1] = so_far[-1][:-1]
        if table.segments[:-1] != so_far:
            raise Impossible(
                "turn_differs_from_rules",
                "The log has this turn begun in a way that the rules would not.",
                "{step} takes it back, to be played again.",
                step="undo",
            )
        return table

    def state_at(self, step: Step, seq: int) -> S:
        """The state just before that event of a step."""
        state = self.state_after(step.base)
        for number, event in step.numbered:
            if number < seq:
                self.rules.projection.apply(state, event)
        return state

    def play(self, given: Input, at: str) -> Command:
        """Decide, and add the command to the history. A refusal leaves everything as it was."""
        return self.append(given, self.decide(given), at)

    def append(self, given: Input, decided: Table[S] | list[Event] | None, at: str) -> Command:
        """Add an input with what the rules made of it."""
        consequences = decided.segments[-1] if isinstance(decided, Table) else decided or []
        # The end mark describes the game after the command, so it is filled in afterwards.
        draft = End(at, self.rules.version, 0, "playing")
        command = _command(self.history.next_seq, given, consequences, draft)
        self.add(command)
        self._state = decided.state if isinstance(decided, Table) else None
        command.end = self.end_mark(draft)
        return command

    def add(self, command: Command) -> None:
        self.history.add(command)
        self._state = None

    def end_mark(self, draft: End) -> End:
        head, score = self.history.head, None
        if self.state.result:
            written = (event for c in self.history.commands[::-1] for event in c.consequences[::-1])
            last = next(event for event in written if isinstance(event, GameScored))
            score = None if last == self.state.result else head.last_seq
        return structs.replace(draft, turn=head.turn, stage=self.state.stage, score=score)

    def answer(self, text: str) -> Answered:
        return Answered(words.tidy(text), self.question.seat if self.question else None)

    def check_overrulable(self) -> None:
        if not self.history.head.is_turn:
            raise Impossible(*LAST_STEP_IS_NO_TURN, step="undo")


def check_allowed(state: S, given: Input) -> None:
    """Refuse an input that can't begin a step at this stage of any game."""
    if state.result:
        raise Impossible(
            "game_is_scored",
            "This game is over and scored.",
            "{step} takes the result back.",
            step="undo",
        )
    if state.over and isinstance(given, TurnRequested):
        raise GameOver
    if not state.over and isinstance(given, ScoreRequested):
        raise Impossible(
            "game_is_not_over", "The result can't be recorded before the end.", "Play on first."
        )


def _command(seq: int, given: Input, consequences: list[Event], end: End) -> Command:
    return Command(seq, given, consequences, end, range(seq, seq + 1 + len(consequences)))
