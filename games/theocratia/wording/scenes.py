"""One `next` can hold a round's end, a roll, the humans' turns and the AI's. Each is a scene."""

from gameai.events import Answered, Asked, Event, Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI
from gameai.games.theocratia.wording import names
from gameai.wording import say
from gameai.wording.scenes import Scene, whole

_OWN = Scene(0, 0)  # the AI's turn keeps the step's own heading


def scenes(events: Events) -> list[Scene]:
    found: list[Scene] = []
    told = 0  # what is asked goes with whatever comes of the answer
    dealing = False  # the row that a round begins with
    for index, event in enumerate(events):
        if isinstance(event, Asked | Answered):
            continue
        scene = _opened_by(event, dealing=dealing)
        if scene and not (found and scene is _OWN and not found[-1].title):
            found.append(scene._replace(start=told if found else 0))
            dealing = isinstance(event, ev.RoundBegan)
        if found and isinstance(event, ev.FirstHousePlaced):
            found[-1] = found[-1]._replace(subjects=("first house",))
        told = index + 1
    ends = [*(scene.start for scene in found[1:]), len(events)]
    return [s._replace(end=end) for s, end in zip(found, ends, strict=False)] or whole(events)


def _opened_by(event: Event, *, dealing: bool) -> Scene | None:
    match event:
        case ev.DevelopmentHeld(round=round):
            return Scene(0, 0, say("Round {round} ends", round=round))
        case ev.RoundBegan(round=round):
            return Scene(0, 0, say("Round {round} begins", round=round))
        case ev.DieTaken(by=seat) | ev.TurnPassed(seat=seat) if seat != AI:
            return Scene(0, 0, say("{Player} takes a turn", player=names.who(seat)), seat)
        case ev.CardRevealed(slot="free") | ev.CardChosen() | ev.TurnPassed() | ev.DeckRanOut():
            return _OWN
        case ev.CardRevealed() | ev.DeckShuffled("empty") if not dealing:
            return _OWN
    return None
