"""What a game provides for entering lines by taps. With none of its own, it gets these."""

from collections.abc import Sequence
from typing import Any, Generic

from gameai.app.game import part
from gameai.events import Asked, Events
from gameai.projections import S
from gameai.rules.choice import Reason
from gameai.rules.questions import Fits
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key
from gameai.web.live.drafts import Draft
from gameai.wording import say
from gameai.wording.live import buttons


class Controls(Generic[S]):
    def entry(self, state: S, draft: Draft, *, amending: bool) -> Control:
        """The player's turn. Where the opponent could play, an empty line is `Finished("")`."""
        found = pads.typing(say("Your move, if you have one to enter"), draft, buttons.ENTER())
        if not amending and not "".join(draft.held).strip():
            found.main = Key("main", buttons.COMMANDS["next"](), Finished(""))
        return found

    def question(self, state: S, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
        """None leaves it to the pads, which go by what fits."""
        return None

    def fix(self, state: S, draft: Draft) -> Control:
        return pads.typing(say("How it really is"), draft)

    def overrule(self, before: S, events: Events, why: Sequence[Reason], draft: Draft) -> Control:
        """For the opponent's turn that began in that state."""
        return pads.typing(say("What it should have chosen"), draft)

    def entry_as_draft(self, state: S, line: str) -> Draft:
        """What `entry` opens with, to mend a line of the log that was entered in that state."""
        return Draft(held=(line,))

    def correction_as_draft(self, corrected: S, events: Events) -> Draft:
        """What `fix` opens with to mend a correction that gave this state, if it has a form."""
        return Draft()

    def answer_as_draft(self, state: S, asked: Asked, fits: Fits, line: str) -> Draft | None:
        """The same for `question`. None leaves it to the pads."""
        return None


def controls_of(game: str) -> Controls[Any]:
    found: Controls[Any] = part(game, "page.controls.all_controls", "CONTROLS", Controls())
    return found
