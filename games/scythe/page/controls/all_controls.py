"""All of Scythe's controls, as the table asks for them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gameai.app.game import Events
from gameai.events.common import Asked
from gameai.events.scythe import Position
from gameai.games.scythe.page.controls import answering, correcting, entering, pointing
from gameai.games.scythe.page.no_map import controls as no_map
from gameai.projections.scythe import State
from gameai.rules.choice import Reason
from gameai.rules.questions import Fits
from gameai.web.live import pads
from gameai.web.live.controls import Control
from gameai.web.live.drafts import Draft
from gameai.web.live.game_controls import Controls


class _Way(NamedTuple):
    """What depends on whether the game has a map."""

    turn: entering.TurnControl
    fix: Callable[[Position, Draft], Control]
    overrule: Callable[[Position, Sequence[Reason]], Control]


def _way(state: State) -> _Way:
    if state.position.mapped:
        return _Way(entering.turn, pointing.fix, pointing.overrule)
    return _Way(no_map.turn, no_map.fix, no_map.overrule)


class ScytheControls(Controls[State]):
    def entry(self, state: State, draft: Draft, *, amending: bool) -> Control:
        return entering.control(state, draft, _way(state).turn, amending=amending)

    def question(self, state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
        return answering.control(state, asked, fits, draft)

    def entry_as_draft(self, state: State, line: str) -> Draft:
        return entering.as_draft(state, line) if state.position.mapped else Draft()

    def correction_as_draft(self, corrected: State, events: Events) -> Draft:
        return correcting.as_draft(corrected.position, events)

    def answer_as_draft(self, state: State, asked: Asked, fits: Fits, line: str) -> Draft | None:
        return answering.as_draft(fits, line)

    def fix(self, state: State, draft: Draft) -> Control:
        found = _way(state).fix(state.position, draft)
        found.beside = [pads.cancel()] if draft.about else []
        return found

    def overrule(
        self, before: State, events: Events, why: Sequence[Reason], draft: Draft
    ) -> Control:
        return _way(before).overrule(before.position, why)


CONTROLS = ScytheControls()
