"""A game as it stands, gone through once from its set-up. Nothing that was undone is in it."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import zip_longest
from typing import Any, NamedTuple

from gameai.events import Event, ScoreRequested, Sheet
from gameai.events.step import Step
from gameai.rules.match import Match


class Happening(NamedTuple):
    step: Step
    seq: int
    event: Event
    state: Any  # after the event. It is one object throughout, so copy what must last.
    ends_turn: bool


def course(match: Match[Any]) -> Iterator[Happening]:
    steps, projection = match.history.head.path(), match.rules.projection
    state = projection.start(match.history.started)
    for step, following in zip_longest(steps, steps[1:]):
        is_last = following is None or following.turn != step.turn
        for seq, event in step.numbered:
            projection.apply(state, event)
            yield Happening(step, seq, event, state, is_last and seq == step.last_seq)


def sheets_now(match: Match[Any], state: Any) -> tuple[Sheet, ...]:
    """The score as recorded, or else as far as it is known without asking."""
    estimate = ScoreRequested(partial=True)
    result = state.result or match.rules.run(deepcopy(state), estimate, seed=0).state.result
    return result.sheets if result else ()


def leaders(sheets: tuple[Sheet, ...]) -> tuple[Sheet, Sheet] | None:
    """The best of the humans, and the best of their opponents."""
    humans, others = ([sheet for sheet in sheets if sheet.human is kind] for kind in (True, False))
    if not humans or not others:
        return None
    return max(humans, key=lambda sheet: sheet.total), max(others, key=lambda sheet: sheet.total)


def side_by_side(ours: Sheet, theirs: Sheet) -> dict[str, tuple[int, int]]:
    """The points of both for each item that gave either any."""
    points = [{item.name: item.points or 0 for item in sheet.items} for sheet in (ours, theirs)]
    pairs = {
        name: (points[0].get(name, 0), points[1].get(name, 0)) for name in points[0] | points[1]
    }
    return {name: pair for name, pair in pairs.items() if any(pair)}
