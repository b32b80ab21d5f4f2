"""All of Theocratia's controls, as the table asks for them."""

from collections.abc import Mapping, Sequence

from gameai.app.game import Events
from gameai.app.saved_game import SavedGame
from gameai.events.common import Asked
from gameai.games.theocratia.page.controls import answering, correcting, deck, entering, overruling
from gameai.games.theocratia.wording import controls as words
from gameai.projections.theocratia import State
from gameai.rules.choice import Reason
from gameai.rules.questions import Fits
from gameai.web.live.controls import Control, Controls, Report
from gameai.web.live.taps import Draft


class TheocratiaControls(Controls[State]):
    def entry(self, state: State, draft: Draft, *, amending: bool) -> Control:
        return entering.turn(state, draft, may_go_on=not amending)

    def question(self, state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
        return answering.control(state, asked, fits, draft)

    def fix(self, state: State, draft: Draft) -> Control:
        return correcting.control(state, draft)

    def overrule(
        self, before: State, events: Events, why: Sequence[Reason], draft: Draft
    ) -> Control:
        return overruling.control(before, events, why, draft)

    def reports(self, state: State | None) -> Mapping[str, str]:
        return {} if state else {"deck": words.DECK()}

    def report(self, name: str, saved: SavedGame | None, draft: Draft) -> Report:
        return deck.show(draft)

    def submit(self, name: str, saved: SavedGame | None, line: str) -> Draft:
        return deck.store(line)


CONTROLS = TheocratiaControls()
