"""A game as a row of frames, one for each step in force."""

from typing import NamedTuple

from gameai.cli import explaining, telling
from gameai.cli.sitting import Sitting
from gameai.cli.wording import Line
from gameai.events.history import Step
from gameai.projections.fold import GameState
from gameai.rules.choice import Reason


class Frame(NamedTuple):
    step: Step
    state: GameState  # after the step
    heading: str
    lines: list[Line]
    reasons: list[Reason] | None  # None if today's rules would have played otherwise


def frames(sitting: Sitting) -> list[Frame]:
    game, match = sitting.game, sitting.match
    match.keep_states()
    row = []
    for step in match.history.head.path():
        state = match.state_after(step)
        lines = telling.step_lines(game, state, step, step.events)
        reasons = explaining.reasons_for(match, step)
        row.append(Frame(step, state, telling.heading(game, state, step), lines, reasons))
    return row
