"""All of Scythe's controls, as the table asks for them."""

from collections.abc import Sequence

from gameai.events import Events
from gameai.games.scythe.page.controls import answering, correcting, entering, pointing
from gameai.games.scythe.page.no_map import controls as no_map
from gameai.projections.scythe import State
from gameai.rules.choice import Reason
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow
from gameai.web.live.drafts import Draft
from gameai.web.live.game_controls import Controls
from gameai.wording import say_as


class ScytheControls(Controls[State]):
    """Three of them depend on whether the game has a map."""

    question = staticmethod(answering.control)
    entry_as_draft = staticmethod(entering.as_draft)
    correction_as_draft = staticmethod(correcting.as_draft)
    answer_as_draft = staticmethod(answering.as_draft)

    def entry(self, state: State, draft: Draft, *, amending: bool) -> Control:
        turn = entering.turn if state.position.mapped else no_map.turn
        return entering.control(state, draft, turn, amending=amending)

    def fix(self, state: State, draft: Draft) -> Control:
        fix = pointing.fix if state.position.mapped else no_map.fix
        found = fix(state.position, draft)
        if draft.about:
            pads.cancel(found)
        return found

    def overrule(
        self, before: State, events: Events, why: Sequence[Reason], draft: Draft
    ) -> Control:
        none = Key("none", say_as("button", "It doesn't move"), Finished("none"))
        found = pointing.overrule(before.position, why) if before.position.mapped else Control()
        found.rows = [KeyRow([none], style="answers")]
        return found


CONTROLS = ScytheControls()
