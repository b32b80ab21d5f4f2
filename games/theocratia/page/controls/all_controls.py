"""All of Theocratia's controls, as the table asks for them."""

from gameai.games.theocratia.page.controls import answering, correcting, entering, overruling
from gameai.projections.theocratia import State
from gameai.web.live.game_controls import Controls


class TheocratiaControls(Controls[State]):
    entry = staticmethod(entering.control)
    question = staticmethod(answering.control)
    fix = staticmethod(correcting.control)
    overrule = staticmethod(overruling.control)
    entry_as_draft = staticmethod(entering.as_draft)
    answer_as_draft = staticmethod(answering.as_draft)
    correction_as_draft = staticmethod(correcting.as_draft)


CONTROLS = TheocratiaControls()
