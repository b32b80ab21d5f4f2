"""One game in memory: its history, its state, and the next command. No file and no clock."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Generic

from msgspec import Struct, structs

from gameai.events.common import (
    Answered,
    Asked,
    CorrectionEntered,
    End,
    Event,
    GameStarted,
    Input,
    Note,
    Redone,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
    Undone,
)
from gameai.events.history import History, Step
from gameai.events.log import Command
from gameai.events.refusal import Impossible, Unreadable, listing
from gameai.projections.fold import S
from gameai.rules import words
from gameai.rules.table import GameOver, Rules, Table


class RulesChanged(Impossible):
    """Today's rules would not have begun a step the way that the log has it."""


class Change(Struct, Generic[S], frozen=True):
    """The way from one step to another: first back, then forward."""

    dropped: list[Event]
    between: S  # once those are taken back
    gained: list[Event]


class Match(Generic[S]):
    def __init__(self, rules: Rules[S], commands: Iterable[Command]) -> None:
        first, *rest = commands
        self.rules = rules
        self.history = History(first, rest)
        self._state: S | None = None
        self._kept: dict[int, S] | None = None

    @classmethod
    def start(cls, rules: Rules[S], started: GameStarted, at: str) -> "Match[S]":
        table = rules.run(rules.projection.start(started), started, started.seed)
        end = End(at, rules.version, 0, table.state.stage)
        return cls(rules, [_command(1, started, table.events, end)])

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
            if known := kept.get(earlier.commands[-1].seq):
                state = deepcopy(known)
                break
            unfolded.append(earlier.commands)
        else:
            state = projection.start(self.history.started)
        projection.fold(state, (command for commands in unfolded[::-1] for command in commands))
        if step and unfolded and self._kept is not None:
            self._kept[step.commands[-1].seq] = deepcopy(state)
        return state

    def change_since(self, before: Step) -> Change[S]:
        """The consequences that have left and come into force since that step was the head."""
        head = self.history.head
        dropped, gained = (
            [event for event in events if not isinstance(event, Input)]
            for events in (before.events_since(head), head.events_since(before))
        )
        if not dropped or not gained:
            return Change(dropped, self.state, gained)
        # Two versions of a turn, one of them overruled. What they share stays on the table.
        common = set(before.backwards())
        state = self.state_after(next(step for step in head.backwards() if step in common))
        while dropped and gained and dropped[0] == gained[0]:
            self.rules.projection.apply(state, dropped.pop(0))
            del gained[0]
        return Change(dropped, state, gained)

    def rerun(self, step: Step, *more_answers: str) -> Table[S]:
        """Put a step's inputs through the rules again, which also yields its reasons."""
        state = self.state_after(step.base)
        return self.rules.run(state, step.input, step.seed, [*step.answers, *more_answers])

    def decide(self, given: Input) -> Table[S] | None:
        """What the rules make of an input, or None if they have no say. Changes nothing."""
        head = self.history.head
        match given:
            case Undone() | Redone() | Note():
                return None
            case Answered(text):
                return self._answer(text)
            case TurnOverruled():
                self._check_overrulable()
                return self.rules.run(self.state_after(head.base), given, head.seed)
        if head.question:
            hint = "Finish the turn first (`gameai next` repeats the question), or `gameai undo`."
            if isinstance(given, CorrectionEntered):
                hint = "Answer it first. Or `gameai undo`, make the correction, and play on."
            raise Impossible("A question is open.", hint)
        state = self.state_after(head)
        if state.result:
            raise Impossible(
                "This game is over and scored.",
                "`gameai score` shows the result, and `gameai undo` takes it back.",
            )
        if state.over and isinstance(given, TurnRequested):
            raise GameOver
        if not state.over and isinstance(given, ScoreRequested):
            raise Impossible("The result can't be recorded before the end.", "Play on first.")
        return self.rules.run(state, given, self.history.seed)

    def play(self, given: Input, at: str) -> Command:
        """Decide, and add the command to the history. A refusal leaves everything as it was."""
        table = self.decide(given)
        consequences = table.segments[-1] if table else []
        # The end mark describes the game after the command, so it is filled in afterwards.
        draft = End(at, self.rules.version, 0, "playing")
        command = _command(self.history.next_seq, given, consequences, draft)
        self.add(command)
        self._state = table.state if table else None
        command.end = structs.replace(draft, turn=self.history.head.turn, stage=self.state.stage)
        return command

    def add(self, command: Command) -> None:
        self.history.add(command)
        self._state = None

    def answer(self, text: str) -> Answered:
        return Answered(words.tidy(text), self.question.seat if self.question else None)

    def _answer(self, text: str) -> Table[S]:
        head = self.history.head
        if not head.question:
            raise Impossible("No question is open.", "`gameai status` says what is due.")
        table = self.rerun(head, text)
        if table.segments[:-1] != head.segments:
            raise RulesChanged(
                "This turn was begun under rules that differ from today's.",
                "Type `gameai undo`, then play it again.",
            )
        return table

    def overruling(self, text: str) -> TurnOverruled:
        """The input that replays the last turn with one choice made by the player."""
        self._check_overrulable()
        head = self.history.head
        choice, ruling = self._read_ruling(words.tidy(text))
        before = head.input if isinstance(head.input, TurnOverruled) else TurnOverruled({})
        # Rulings that depended on this choice lapse. Of its occasions, the last is meant.
        kept = self.rules.choices[: self.rules.choices.index(choice)]
        rulings = {name: text for name, text in before.rulings.items() if name in kept}
        occasions = {name: nth for name, nth in before.occasions.items() if name in kept}
        occasion = before.occasions.get(choice, 1)
        if choice not in before.rulings:
            occasion = max(1, self.rerun(head).occasions[choice])
        occasions |= {choice: occasion} if occasion > 1 else {}
        given = TurnOverruled(rulings | {choice: ruling}, (), occasions)
        happened = [event for command in head.commands for event in command.consequences]
        answers = [*before.answers, *head.answers]
        while True:
            table = self.rules.run(self.state_after(head.base), given, head.seed)
            # An answer still applies as long as the turn has gone the same way up to its question.
            if not answers or table.events != happened[: len(table.events)]:
                break
            given = structs.replace(given, answers=(*given.answers, answers.pop(0)))
        if table.occasions[choice] < occasion:
            raise Impossible(
                f"This turn has not chosen a {choice}, so there is none to overrule.",
                "`gameai why` shows what it chose, and `gameai fix` corrects anything else.",
            )
        return given

    def _read_ruling(self, text: str) -> tuple[str, str]:
        choices = self.rules.choices
        word, _, rest = text.partition(" ")
        if len(choices) == 1 and word.lower() != choices[0]:
            return choices[0], text
        if not rest:
            raise Unreadable(
                "Name the choice, then what it should be.",
                f"The choices are {listing(choices)}: see `gameai overrule --help`.",
            )
        return words.one_of(word, choices, "a choice that can be overruled"), rest

    def _check_overrulable(self) -> None:
        if not self.history.head.is_turn:
            raise Impossible(
                "Only the opponent's turn can be overruled, and only while it is the last step.",
                "`gameai undo` goes back to it, and `gameai fix` corrects the pieces.",
            )


def _command(seq: int, given: Input, consequences: list[Event], end: End) -> Command:
    return Command(seq, given, consequences, end, range(seq, seq + 1 + len(consequences)))
