"""One `next` can hold a round's end, a roll, the humans' turns and the AI's. Each is a scene."""

from gameai.app.game import Events
from gameai.events import theocratia as ev
from gameai.events.common import Event
from gameai.events.theocratia import AI
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording import picture as words
from gameai.web.picture import Scene
from gameai.wording.text import say

_OWN = ""  # the AI's turn keeps the step's own heading


def scenes(events: Events) -> list[Scene]:
    found: list[Scene] = []
    for end, event in enumerate(events, 1):
        title = _opens(event)
        if found and (title is None or title == found[-1].title == _OWN):
            found[-1] = found[-1]._replace(end=end)
        elif title is not None:
            found.append(Scene(end, title))
        if found and isinstance(event, ev.FirstHousePlaced):
            found[-1] = found[-1]._replace(subjects=("first house",))
    return found or [Scene(len(events))]


def _opens(event: Event) -> str | None:
    """The title of the scene that this event begins, if it begins one."""
    match event:
        case ev.DevelopmentHeld(round=round):
            return say("Round {round} ends", round=round)
        case ev.RoundBegan(round=round):
            return words.ROUND_BEGINS(round=round)
        case ev.DieTaken(by=seat) | ev.TurnPassed(seat=seat) if seat != AI:
            return say("{Player} takes a turn", player=names.who(seat))
        case ev.CardRevealed(slot="free") | ev.CardChosen() | ev.TurnPassed():
            return _OWN
    return None
