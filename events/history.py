"""Which commands are in force, once undo, redo, overruling and amending are taken into account.

Nothing is erased. Steps form a tree, and undo and redo only move the head:

    start - A - B - C     undo 2: the head is A, and B then C can be redone
            |\\
            | D           new play: the head is D, and B and C stay in the log, undone
             \\
              B' - C'     amending B: one input grows this branch, and one undo leads back to C
"""

from collections.abc import Iterable, Iterator
from copy import copy

from msgspec.structs import replace

from gameai.events import (
    Amended,
    Answered,
    Branched,
    CorrectionEntered,
    GameForked,
    GameStarted,
    Input,
    LeadUpPlayed,
    MoveEntered,
    Note,
    Redone,
    Replayed,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    TurnRequested,
    Undone,
)
from gameai.events.log import Command
from gameai.events.refusal import Damage, Impossible, Problem
from gameai.events.step import Step

_BEGIN_A_STEP = (TurnRequested, MoveEntered, CorrectionEntered, ScoreRequested)
_BEGIN_A_REPLAYED_STEP = (*_BEGIN_A_STEP, TurnOverruled, TurnKept, LeadUpPlayed)

_OUT_OF_ORDER = Problem("out_of_order", "Line {line} can't follow the command before it.")
_UNDOES_WHAT_WAS_NOT_LAST = Problem(
    "undoes_what_was_not_last", "Line {line} takes back what was not the last step."
)
NO_SUCH_TURN = Problem(
    "no_such_turn", "This game has no turn {turn}.", "Type a turn from {first} to {last}."
)


class History:
    def __init__(self, first: Command, rest: Iterable[Command] = ()) -> None:
        assert isinstance(first.input, GameStarted), "`log.header` has checked that"
        self.started = first.input
        self.seed = first.input.seed
        self.commands = [first]
        self.head = Step((first,), None, None, first.seq, 0, self.seed, first.end.rules)
        self.heads = [self.head]  # after each of the commands
        self.redoable: list[tuple[int, Step]] = []  # the next one last, with its seq
        for command in rest:
            self.add(command)

    def copy(self) -> "History":
        other = copy(self)
        other.commands, other.redoable = list(self.commands), list(self.redoable)
        other.heads = list(self.heads)
        return other

    @property
    def next_seq(self) -> int:
        return self.commands[-1].last_seq + 1

    def add(self, command: Command) -> None:
        match command.input:
            case Undone() as undone:
                self._undo(undone, command)
            case Redone(seqs):
                for seq in seqs:
                    if not self.redoable or self.redoable[-1][0] != seq:
                        raise Damage(
                            command.lines[0],
                            "redoes_what_was_not_undone",
                            "Line {line} redoes what was not undone.",
                        )
                    self.head = self.redoable.pop()[1]
            case GameForked(seed=seed, at=at):
                self.seed = seed
                if at is not None:
                    self.head = self._in_force(at, command)
                    self.redoable.clear()
            case Note():
                pass
            case Amended() as amended:
                branch = self._branch(command)
                self.head = replace(branch, earlier=self.head, seq=command.seq, amendment=amended)
                self.redoable.clear()
            case _:
                self.head = self._extend(command)
                self.redoable.clear()
        self.commands.append(command)
        self.heads.append(self.head)

    def all_steps(self) -> Iterator[Step]:
        """In force or not, and once more for each reply that one gained."""
        for command, head in zip(self.commands, self.heads, strict=True):
            step: Step | None = head
            while step and step.last_seq >= command.seq:
                yield step
                step = step.base

    def standing(self) -> set[int]:
        """The commands that were not taken back, by seq. To amend or overrule takes none back."""
        amendments = [
            (command, before)
            for command, before in zip(self.commands[1:], self.heads, strict=False)
            if isinstance(command.input, Amended)
        ]
        found: set[int] = set()
        visited: set[Step] = set()
        waiting: list[Step | None] = [self.head]
        while waiting:
            if (step := waiting.pop()) and step not in visited:
                visited.add(step)
                found |= {step.seq, *(command.seq for command in step.commands)}
                waiting.append(step.earlier)
                for command, before in amendments:
                    if command.seq < step.first_seq <= command.last_seq:
                        found.add(command.seq)
                        waiting.append(before)
        return found

    def _extend(self, command: Command) -> Step:
        head, given = self.head, command.input
        if isinstance(given, TurnOverruled) and head.base and head.is_turn:
            return replace(_begin(head.base, command, head.seed, command.end.rules), earlier=head)
        if isinstance(given, _BEGIN_A_STEP) and not head.question:
            return _begin(head, command, self.seed, command.end.rules)
        return _continue(head, command)

    def _branch(self, amendment: Command) -> Step:
        """The last step of the branch that an amendment's consequences spell out."""
        events = amendment.events
        if len(events) < 2 or not isinstance(events[1], Branched):
            raise Damage(amendment.lines[0], *_OUT_OF_ORDER)
        step = self._in_force(events[1].after, amendment)
        old = {each.first_seq: each for each in self.head.backwards()}
        unplayed = replace(step, seed=self.seed_after(step), version=amendment.end.rules)
        starts = [at for at, event in enumerate(events) if isinstance(event, Input | Replayed)][1:]
        if starts[:1] != ([2] if events[2:] else []):
            raise Damage(amendment.lines[0], *_OUT_OF_ORDER)
        for start, stop in zip(starts, [*starts[1:], len(events)], strict=False):
            marker, given = events[start - 1], events[start]
            if not isinstance(given, Input):
                continue
            command = amendment.part(given, amendment.seq + start, amendment.seq + stop - 1)
            if isinstance(marker, Replayed) and isinstance(given, _BEGIN_A_REPLAYED_STEP):
                model = old.get(marker.step or 0, unplayed)
                step = _begin(step, command, model.seed, model.version)
            else:
                step = _continue(step, command)
        return step

    def _in_force(self, seq: int, command: Command) -> Step:
        for step in self.head.backwards():
            if step.first_seq == seq:
                return step
        raise Damage(
            command.lines[0],
            "names_no_step",
            "Line {line} goes back to a step that is not in force.",
        )

    def _undo(self, undone: Undone, command: Command) -> None:
        for seq in undone.seqs:
            head = self.head
            if len(head.commands) > 1 and seq == head.commands[-1].seq:
                self.head = replace(head, commands=head.commands[:-1], lead_up=_ends_early(head))
            elif not head.earlier or seq != head.seq:
                raise Damage(command.lines[0], *_UNDOES_WHAT_WAS_NOT_LAST)
            elif undone.to is not None:
                self.head = self._in_force(undone.to, command)
            elif undone.upto is not None:
                self.head = _cut(head, undone.upto, command)
            else:
                self.head = head.earlier
            self.redoable.append((seq, head))

    def seed_after(self, step: Step) -> int:
        """The seed under which play went on from a step in force."""
        return next((s.seed for s in self.head.backwards() if s.base is step), self.seed)

    def as_of(self, turn: int | None) -> Step:
        """The last step in force of that turn. Turn 0 is the set-up, and None is now."""
        if turn is None:
            return self.head
        if not 0 <= turn <= self.head.turn:
            raise Impossible(*NO_SUCH_TURN, turn=turn, first=0, last=self.head.turn)
        return next(step for step in self.head.backwards() if step.turn <= turn)


def _begin(base: Step, command: Command, seed: int, version: int) -> Step:
    lead_up = isinstance(command.input, LeadUpPlayed)
    return Step((command,), base, base, command.seq, base.turns, seed, version, lead_up)


def _continue(step: Step, command: Command) -> Step:
    if not step.question or not isinstance(command.input, Answered | CorrectionEntered):
        raise Damage(command.lines[0], *_OUT_OF_ORDER)
    return replace(step, commands=(*step.commands, command))


def _ends_early(step: Step) -> bool:
    """A turn whose action was undone is a whole turn again, once a question of it is reopened."""
    return isinstance(step.input, LeadUpPlayed)


def _cut(step: Step, upto: int, undo: Command) -> Step:
    kept = [command for command in step.commands if command.seq <= upto]
    if not step.is_turn or not kept or upto > kept[-1].last_seq:
        raise Damage(undo.lines[0], *_UNDOES_WHAT_WAS_NOT_LAST)
    last = kept.pop()
    return replace(step, commands=(*kept, last.part(last.input, last.seq, upto)), lead_up=True)
