"""The control for a question of the rules: the game's own, or else one that all games share."""

from contextlib import suppress
from functools import partial
from typing import Any

from gameai.events import Asked
from gameai.events.refusal import Refusal
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow
from gameai.web.live.visit import Visit
from gameai.wording import say_as


def control(
    visit: Visit, state: Any, asked: Asked, *, was: str = "", lead_is_shown: bool = False
) -> Control:
    """To mend the answer that `was` given, it opens with that."""
    narrator = visit.narrator
    fits, name = visit.saved.game.rules.fits(state, asked), partial(narrator.choice, state, asked)
    if was:
        with suppress(Refusal):  # a line that today's rules refuse opens an empty control
            own = visit.controls.answer_as_draft(state, asked, fits, was)
            visit.draft_from(own or pads.as_draft(fits, was))
    found = visit.controls.question(state, asked, fits, visit.draft)
    found = found or pads.for_question(fits, visit.draft, name)
    question = narrator.question(state, asked)
    short = lead_is_shown or question.steps
    found.prompt = found.prompt or (question.asks if short else str(question))
    if fits.usual and fits.usual not in (*asked.choices, "none"):
        label = say_as("button", "Likely: {answer}", answer=name(fits.usual))
        found.rows = [*found.rows, KeyRow([Key("usual", label, Finished(fits.usual))])]
    elif fits.usual:
        found.rows = [_marked(row, fits.usual) for row in found.rows]
    return found


def _marked(row: KeyRow, usual: str) -> KeyRow:
    note = say_as("under a button", "likely")
    keys = [k._replace(note=note) if isinstance(k, Key) and k.id == usual else k for k in row.keys]
    return row._replace(keys=keys)
