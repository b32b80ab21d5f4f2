"""All of Theocratia's controls, as the table asks for them."""

from collections.abc import Sequence
from contextlib import suppress

from gameai.app.game import Events
from gameai.events.common import Asked
from gameai.events.refusal import Refusal
from gameai.games.theocratia.page.controls import answering, correcting, entering, overruling
from gameai.projections.theocratia import State
from gameai.rules.choice import Reason
from gameai.rules.questions import Fits
from gameai.web.live.controls import Control
from gameai.web.live.drafts import Draft
from gameai.web.live.game_controls import Controls


class TheocratiaControls(Controls[State]):
    def entry(self, state: State, draft: Draft, *, amending: bool) -> Control:
        return entering.control(state, draft, may_go_on=not amending)

    def entry_as_draft(self, state: State, line: str) -> Draft:
        with suppress(Refusal):
            return entering.as_draft(state, line)
        return Draft()

    def correction_as_draft(self, corrected: State, events: Events) -> Draft:
        return correcting.as_draft(corrected, events)

    def answer_as_draft(self, state: State, asked: Asked, fits: Fits, line: str) -> Draft | None:
        with suppress(Refusal):  # a line that no longer fits opens an empty control
            return answering.as_draft(state, asked, fits, line)
        return None

    def question(self, state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
        return answering.control(state, asked, fits, draft)

    def fix(self, state: State, draft: Draft) -> Control:
        return correcting.control(state, draft)

    def overrule(
        self, before: State, events: Events, why: Sequence[Reason], draft: Draft
    ) -> Control:
        return overruling.control(before, events, why, draft)


CONTROLS = TheocratiaControls()
