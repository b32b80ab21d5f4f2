"""One step of undo: a turn or an entry, with its answers. And the net change between two."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from gameai.events import (
    Amended,
    Answered,
    Asked,
    Branched,
    CorrectionEntered,
    Event,
    Input,
    Replayed,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    TurnRequested,
)
from gameai.events.log import Command

_TURNS = (TurnRequested, TurnOverruled, TurnKept)


class Interjection(Struct, frozen=True):
    """A correction made while a question was open. It comes before that question is put again."""

    text: str
    after: int  # so many events since the input or the reply before it


Reply = str | Interjection


class Step(Struct, frozen=True, eq=False):
    commands: tuple[Command, ...]
    base: "Step | None"  # what it builds on
    earlier: "Step | None"  # where undo leads: `base`, unless it came by overruling or amending
    seq: int  # of the input that undo names
    turns_before: int  # the opponent's
    seed: int
    version: int  # of the rules that began it
    lead_up: bool = False  # a turn that stops short of the opponent's own action
    amendment: Amended | None = None  # whose new branch ends in this step

    @property
    def input(self) -> Input:
        return self.commands[0].input

    @property
    def first_seq(self) -> int:
        return self.commands[0].seq

    @property
    def last_seq(self) -> int:
        return self.commands[-1].last_seq

    @property
    def is_turn(self) -> bool:
        return isinstance(self.input, _TURNS) and not self.lead_up

    @property
    def turns(self) -> int:
        """The opponent's turns so far."""
        return self.turns_before + self.is_turn

    @property
    def turn(self) -> int:
        """The turn that it belongs to. The player's entries come before the opponent's move."""
        if not self.base:
            return 0
        return self.base.turn if isinstance(self.input, ScoreRequested) else self.turns_before + 1

    @property
    def events(self) -> list[Event]:
        return [event for command in self.commands for event in command.events]

    @property
    def numbered(self) -> list[tuple[int, Event]]:
        return [pair for c in self.commands for pair in enumerate(c.events, c.seq)]

    @property
    def segments(self) -> list[list[Event]]:
        """The consequences of the input and of each reply, less a question that was interrupted."""
        segments = [command.consequences for command in self.commands]
        for index, command in enumerate(self.commands[1:]):
            if isinstance(command.input, CorrectionEntered):
                segments[index] = segments[index][:-1]
        return segments

    def seq_of(self, count: int) -> int:
        """Of the last of the first so many events of its `segments`."""
        seqs = [
            seq
            for command, segment in zip(self.commands, self.segments, strict=True)
            for seq in range(command.seq + 1, command.seq + 1 + len(segment))
        ]
        return seqs[count - 1]

    @property
    def answers(self) -> list[str]:
        return [c.input.text for c in self.commands if isinstance(c.input, Answered)]

    @property
    def corrections(self) -> list[str]:
        """Those made inside it, also before it was overruled."""
        carried = self.input.carried_corrections if isinstance(self.input, TurnOverruled) else ()
        made = (reply for reply in self.replies if isinstance(reply, Interjection))
        return [correction.text for correction in carried] + [reply.text for reply in made]

    @property
    def replies(self) -> list[Reply]:
        replies: list[Reply] = []
        for before, command in pairwise(self.commands):
            if isinstance(command.input, Answered):
                replies.append(command.input.text)
            elif isinstance(command.input, CorrectionEntered):
                replies.append(Interjection(command.input.text, len(before.consequences) - 1))
        return replies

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
        return [event for _, event in self.numbered_since(other)]

    def numbered_since(self, other: "Step") -> list[tuple[int, Event]]:
        mine: list[Step] = []
        theirs: set[int] = set()
        here: Step | None = self
        there: Step | None = other
        # Walk back from the later of the two until both lines of play meet.
        while here and here is not there:
            if there and there.first_seq >= here.first_seq:
                theirs.update(seq for seq, _ in there.numbered)
                there = there.base
            else:
                mine.append(here)
                here = here.base
        return [pair for step in mine[::-1] for pair in step.numbered if pair[0] not in theirs]


class Change(Struct, frozen=True):
    """The consequences that have left and come into force. What both ends share is in neither."""

    dropped: list[Event]
    gained: list[Event]


def change(before: Step, after: Step) -> Change:
    dropped = _consequences(before.events_since(after))
    gained = _consequences(after.events_since(before))
    return Change(_without(dropped, gained), _without(gained, dropped))


def crosses_an_amendment(one: Step, other: Step) -> bool:
    """Whether undo leads through one on its way from the later step to the earlier."""
    first, last = sorted((one, other), key=lambda step: step.seq)
    step: Step | None = last
    amended = False
    while step and step.seq > first.seq:
        amended |= step.amendment is not None
        step = step.earlier
    return amended and step is not None and step.seq == first.seq


def _consequences(events: list[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, Input | Branched | Replayed)]


def _without(events: list[Event], others: list[Event]) -> list[Event]:
    left = list(events)
    for event in others:
        if event in left:
            left.remove(event)
    return left
