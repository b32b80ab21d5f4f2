"""The questions of Theocratia that have a control of their own."""

from gameai.events.common import Asked
from gameai.events.theocratia import MAX_COUNT
from gameai.games.theocratia.page.controls import entering, parts
from gameai.games.theocratia.rules.questions import Crystals, Face, PlayerColours, Roll, Take
from gameai.projections.theocratia import State
from gameai.rules.questions import Entry, Fits
from gameai.web.live import pads
from gameai.web.live.controls import Control
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import Form
from gameai.wording.text import say_as


def control(state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
    match fits:
        case Roll():
            return parts.roll(fits.least, draft)
        case Take():
            return entering.turn(state, draft, may_go_on=False)
        case Entry():
            return entering.expansion(state, draft)
        case Face():
            return parts.face(draft)
        case Crystals():
            return parts.crystals(state, draft)
        case PlayerColours():
            return parts.colours(fits.colours, fits.count, draft)
    return _festival(draft) if asked.id == "festival" else None


def _festival(draft: Draft) -> Control:
    form = Form(draft, ["", ""])
    rows = [
        form.count(0, say_as("row of buttons", "Size"), MAX_COUNT, 8),
        form.count(1, say_as("row of buttons", "Crystals due"), MAX_COUNT, 8),
    ]
    line = " ".join(form.values) if all(form.values) else None
    return Control(rows=[row._replace(style="dial") for row in rows], main=pads.done(line))
