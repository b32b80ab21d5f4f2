"""Which commands are in force, once undo, redo and overruling are taken into account.

Nothing is erased. Steps form a tree, and undo and redo only move the head:

    start - A - B - C     undo 2: the head is A, and B then C can be redone
             \\
              D           new play: the head is D, and B and C stay in the log, undone
"""

from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from gameai.events.common import (
    Answered,
    Asked,
    Event,
    GameForked,
    GameStarted,
    Input,
    Note,
    Redone,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
    Undone,
)
from gameai.events.log import Command
from gameai.events.refusal import Damage, Impossible


class Step(Struct, frozen=True, eq=False):
    """One step of undo: a turn or an entry, with its answers."""

    commands: tuple[Command, ...]
    earlier: "Step | None"  # where undo leads
    base: "Step | None"  # what it builds on: `earlier`, unless it overrules that
    turns: int  # the opponent's turns so far
    turn: int  # the turn it belongs to; the player's entries come before the opponent's move
    seed: int

    @property
    def input(self) -> Input:
        return self.commands[0].input

    @property
    def is_turn(self) -> bool:
        return isinstance(self.input, TurnRequested | TurnOverruled)

    @property
    def events(self) -> list[Event]:
        return [event for command in self.commands for event in command.events]

    @property
    def segments(self) -> list[list[Event]]:
        """The consequences of the input and of each answer."""
        return [command.consequences for command in self.commands]

    @property
    def answers(self) -> list[str]:
        return [c.input.text for c in self.commands if isinstance(c.input, Answered)]

    @property
    def question(self) -> Asked | None:
        last = self.commands[-1].consequences[-1:]
        return last[0] if last and isinstance(last[0], Asked) else None

    def backwards(self) -> Iterator["Step"]:
        """This step and those it builds on, back to the set-up."""
        step: Step | None = self
        while step:
            yield step
            step = step.base

    def path(self) -> list["Step"]:
        return list(self.backwards())[::-1]

    def events_since(self, other: "Step") -> list[Event]:
        """The events that are in force at this step but not at the other, in their order."""
        mine: list[Command] = []
        theirs: set[int] = set()
        here: Step | None = self
        there: Step | None = other
        # Walk back from the later of the two until both lines of play meet.
        while here and here is not there:
            if there and there.commands[0].seq >= here.commands[0].seq:
                theirs.update(command.seq for command in there.commands)
                there = there.base
            else:
                mine += here.commands[::-1]
                here = here.base
        return [event for c in mine[::-1] if c.seq not in theirs for event in c.events]


class History:
    def __init__(self, first: Command, rest: Iterable[Command] = ()) -> None:
        if not isinstance(first.input, GameStarted):
            raise Damage(first.lines[0], "does not start a game")
        self.started = first.input
        self.seed = first.input.seed
        self.commands = [first]
        self.head = Step((first,), None, None, 0, 0, self.seed)
        self._redoable: list[tuple[int, Step]] = []
        for command in rest:
            self.add(command)

    @property
    def next_seq(self) -> int:
        return self.commands[-1].seq + len(self.commands[-1].lines)

    @property
    def mark(self) -> int:
        """Changes whenever the game moves on, in either direction."""
        return next(c.seq for c in reversed(self.commands) if not isinstance(c.input, Note))

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def add(self, command: Command) -> None:
        match command.input:
            case Undone(seqs):
                for seq in seqs:
                    self._take_back(seq, command)
            case Redone(seqs):
                for seq in seqs:
                    if not self._redoable or self._redoable[-1][0] != seq:
                        raise Damage(command.lines[0], "redoes what was not undone")
                    self.head = self._redoable.pop()[1]
            case GameForked(seed=seed):
                self.seed = seed
            case Note():
                pass
            case _:
                self.head = self._extend(command)
                self._redoable.clear()
        self.commands.append(command)

    def _extend(self, command: Command) -> Step:
        head = self.head
        match command.input:
            case Answered() if head.question:
                return structs.replace(head, commands=(*head.commands, command))
            case TurnOverruled() if head.is_turn:
                return structs.replace(head, commands=(command,), earlier=head)
            case Answered() | TurnOverruled() | GameStarted():
                raise Damage(command.lines[0], "can't follow the command before it")
            case TurnRequested():
                turns = turn = head.turns + 1
            case ScoreRequested():
                turns, turn = head.turns, head.turn
            case _:
                turns, turn = head.turns, head.turns + 1
        return Step((command,), head, head, turns, turn, self.seed)

    def _take_back(self, seq: int, command: Command) -> None:
        head = self.head
        if head.earlier and seq == head.commands[0].seq:
            self.head = head.earlier
        elif len(head.commands) > 1 and seq == head.commands[-1].seq:
            self.head = structs.replace(head, commands=head.commands[:-1])
        else:
            raise Damage(command.lines[0], "takes back what was not the last step")
        self._redoable.append((seq, head))

    def undo(self, count: int = 1) -> Undone:
        seqs: list[int] = []
        step = self.head
        while len(seqs) < count and step.earlier:
            seqs.append(step.commands[0].seq)
            step = step.earlier
        if not seqs:
            raise Impossible("There is nothing to undo.", "To start afresh, type `gameai new`.")
        _check_count("undo", count, len(seqs))
        return Undone(tuple(seqs))

    def undo_answer(self) -> Undone:
        if not self.head.answers:
            raise Impossible(
                "The last step has no answer to take back.", "`gameai undo` takes back all of it."
            )
        return Undone((self.head.commands[-1].seq,))

    def redo(self, count: int = 1) -> Redone:
        if not self._redoable:
            raise Impossible(
                "There is nothing to redo.", "`redo` follows `undo`, and new play clears it."
            )
        _check_count("redo", count, len(self._redoable))
        return Redone(tuple(seq for seq, _ in self._redoable[::-1][:count]))

    def seed_after(self, step: Step) -> int:
        """The seed under which play went on from a step in force."""
        return next((s.seed for s in self.head.backwards() if s.base is step), self.seed)

    def as_of(self, turn: int | None) -> Step:
        """The last step in force of that turn. Turn 0 is the set-up, and None is now."""
        if turn is None:
            return self.head
        if not 0 <= turn <= self.head.turn:
            raise Impossible(
                f"This game has no turn {turn}.", f"Type a turn from 0 to {self.head.turn}."
            )
        return next(step for step in self.head.backwards() if step.turn <= turn)


def _check_count(verb: str, wanted: int, there: int) -> None:
    if wanted > there:
        steps = "is only 1 step" if there == 1 else f"are only {there} steps"
        raise Impossible(f"There {steps} to {verb}.", f"Type `gameai {verb} {there}` at most.")
