"""The net change from one step to another."""

from msgspec import Struct

from gameai.events.common import Branched, Event, Input, Replayed
from gameai.events.step import Step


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
