"""Which cards the player has seen, so that nothing but the log ever shows another.

A draw is known by all that decides it: the seed, the deck, how many went before, and the cards to
draw from. So whether it is new can be told without looking at its card.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic

from msgspec.structs import replace

from gameai.events import CardsSeen, Draw
from gameai.events.step import Step
from gameai.projections import S
from gameai.rules.match import Match


class Watch(Generic[S]):
    """Over the decks, while a copy of a match is played again from some turn on."""

    def __init__(self, match: Match[S], turn: int, *, stops: bool) -> None:
        """With `stops`, the rules halt before an unseen card. Else it is drawn, and only listed."""
        self.match = match.copy()
        self.match.rules = replace(match.rules, may_draw=self._may_draw)
        self.unseen: list[Draw] = []
        self._logged, self._turn, self._stops = match, turn, stops

    def _may_draw(self, draw: Draw) -> bool:
        if draw in self._seen:
            return True
        if draw not in self.unseen:
            self.unseen.append(draw)
        return not self._stops

    @cached_property
    def _seen(self) -> set[Draw]:
        return set(_draws_since(self._logged, self._turn))


def times_drawn(match: Match[S], after: int = 0) -> dict[Draw, str]:
    """When each draw was first made, by the steps that end after that seq."""
    times: dict[Draw, str] = {}
    for step in match.history.all_steps():
        if step.last_seq > after:
            times = dict.fromkeys(_draws_of(match, step), step.commands[-1].end.at) | times
    return times


def _draws_since(match: Match[S], turn: int) -> Iterator[Draw]:
    """Those of the log, in force or not."""
    history = match.history
    steps = {step.last_seq: step for step in history.all_steps() if step.turn >= turn}
    for step in steps.values():
        yield from _draws_of(match, step)
    for command in history.commands:
        if isinstance(command.input, CardsSeen):
            yield from command.input.draws


def _draws_of(match: Match[S], step: Step) -> list[Draw]:
    return table.draws if (table := match.try_rerun(step)) else []
