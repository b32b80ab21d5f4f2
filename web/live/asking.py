"""The control for a question of the rules: the game's own, or else one that all games share."""

from functools import partial
from typing import Any

from gameai.events.common import Asked
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, Row
from gameai.web.live.visit import Visit
from gameai.wording.text import say_as


def control(visit: Visit, state: Any, asked: Asked) -> Control:
    narrator, draft = visit.narrator, visit.draft
    fits, name = visit.saved.game.rules.fits(state, asked), partial(narrator.choice, state, asked)
    found = visit.controls.question(state, asked, fits, draft) or pads.for_question(
        fits, draft, name
    )
    # A question in numbered steps is too long for the dock, so the story gets those.
    question = narrator.question(state, asked)
    found.prompt = found.prompt or (question.asks if question.steps else str(question))
    if fits.usual and fits.usual not in (*asked.choices, "none"):
        again = Key(
            "usual",
            say_as("button", "As last time: {answer}", answer=name(fits.usual)),
            Finished(fits.usual),
        )
        found.rows = [*found.rows, Row([again])]
    elif fits.usual:
        found.rows = [_marked(row, fits.usual) for row in found.rows]
    return found


def lead_in(visit: Visit, state: Any, asked: Asked) -> str:
    """The steps that lead up to a question, if it has any."""
    question = visit.narrator.question(state, asked)
    return str(question._replace(asks="")) if question.steps else ""


def _marked(row: Row, usual: str) -> Row:
    note = say_as("under a button", "as last time")
    return row._replace(
        keys=[
            k._replace(note=note) if isinstance(k, Key) and k.id == usual else k for k in row.keys
        ]
    )
