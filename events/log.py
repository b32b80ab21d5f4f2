"""Between the log's records and typed commands."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from gameai.events import (
    COMMON_EVENTS,
    End,
    Event,
    GameStarted,
    Input,
    TurnRequested,
    source,
    type_name,
)
from gameai.events.chain import Chain, Record, harmless, link
from gameai.events.refusal import Damage, Refusal


class Command(msgspec.Struct):
    """An input and its consequences. They count all together or not at all."""

    seq: int  # of the input
    input: Input
    consequences: list[Event]
    end: End
    lines: Sequence[int]  # where the events stand in the file

    @property
    def events(self) -> list[Event]:
        return [self.input, *self.consequences]

    @property
    def last_seq(self) -> int:
        return self.seq + len(self.consequences)

    def part(self, given: Input, seq: int, last_seq: int) -> "Command":
        """Some of its events, as a command of their own."""
        start, stop = seq - self.seq, last_seq - self.seq
        return Command(
            seq, given, self.consequences[start:stop], self.end, self.lines[start : stop + 1]
        )


def header(chain: Chain) -> GameStarted:
    """The first event, which says what game the others belong to."""
    if not chain.records:
        raise chain.damage or Refusal(
            "no_whole_command",
            "This log holds no whole command, so there is no game in it.",
            "{step} starts afresh.",
            step="new",
        )
    started: GameStarted = _convert(harmless(chain.records[:1]), chain.lines, GameStarted)[0]
    return started


def decode(chain: Chain, game_events: Iterable[type[Event]]) -> list[Command]:
    records, lines = chain.records if chain.is_plain else harmless(chain.records), chain.lines
    # Preparing a type takes longer than converting all its events, so unused ones are left out.
    used = {str(record.get("type")) for record in records}
    kinds = [kind for kind in (*COMMON_EVENTS, *game_events) if type_name(kind) in used]
    events = _convert(records, lines, reduce(or_, kinds, GameStarted | TurnRequested))
    lasts = [index for index, record in enumerate(records) if "end" in record]
    ends = _convert([records[i]["end"] for i in lasts], [lines[i] for i in lasts], End)
    commands = []
    first = 0
    for last, end in zip(lasts, ends, strict=True):
        given, *consequences = events[first : last + 1]
        if not isinstance(given, Input):
            raise Damage(
                lines[first],
                "not_an_input",
                "Line {line} starts a command but is no input of the player's.",
            )
        commands.append(Command(first + 1, given, consequences, end, lines[first : last + 1]))
        first = last + 1
    return commands


def _convert(values: list[Any], lines: list[int], kind: Any) -> list[Any]:
    try:
        converted: list[Any] = msgspec.convert(values, list[kind])
    except msgspec.ValidationError:
        # The slow way round, to find the line.
        for value, line in zip(values, lines, strict=False):
            try:
                msgspec.convert(value, kind)
            except msgspec.ValidationError as error:
                raise Damage(
                    line,
                    "unknown_event",
                    "Line {line} is no event that this gameai knows ({error}).",
                    error=str(error),
                ) from error
        raise
    return converted


def to_records(commands: Iterable[Command], previous: str = "") -> list[Record]:
    """The commands as they are stored, chained on from the hash `previous`."""
    records = []
    for command in commands:
        events = command.events
        for seq, event in enumerate(events, command.seq):
            fields = msgspec.to_builtins(event)
            seat = getattr(event, "seat", None)
            record = {"seq": seq, "type": fields["type"], "seat": seat, "source": source(event)}
            record |= fields
            if seq == command.seq + len(events) - 1:
                record["end"] = msgspec.to_builtins(command.end)
            record["hash"] = previous = link(previous, record)
            records.append(record)
    return records
