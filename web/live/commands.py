"""Moving the game on from the page. Each command is one request to `app/`, or two in a row."""

from gameai.app import playing, requests, starting
from gameai.app.playing import Outcome
from gameai.events.refusal import NextStep, Unreadable
from gameai.web.live import steps
from gameai.web.live.taps import PLAY, UNKNOWN_TAP, Place
from gameai.web.live.visit import Visit


def play(visit: Visit, request: requests.Request, *, go_on: bool = False) -> Place:
    """With `go_on` the opponent plays straight after, unless there is something to read first."""
    saved = visit.saved
    outcome = _played(visit, request)
    undisturbed = not (outcome.question or outcome.warnings or outcome.state.over)
    if (go_on and undisturbed) or playing.hands_over(saved, outcome):
        _played(visit, requests.Next())
    return PLAY


def _played(visit: Visit, request: requests.Request) -> Outcome:
    outcome = playing.play(visit.saved, request, visit.saved.seen)
    visit.alerts += [steps.alert(PLAY, said) for said in (*outcome.warnings, *outcome.notices)]
    return outcome


def carry_out(visit: Visit, step: NextStep) -> Place:
    """A command as the menu or a refusal names it."""
    match step:
        case ("rematch", []):
            starting.rematch(visit.saved)
            return visit.to_the_current_game()
        case ("next", []):
            return play(visit, requests.Next())
        case ("undo", []):
            return play(visit, requests.Undo())
        case ("redo", []):
            return play(visit, requests.Redo())
        case ("undo" | "redo" as action, [count]):
            return play(visit, (requests.Undo if action == "undo" else requests.Redo)(int(count)))
        case ("undo_answer", []):
            return play(visit, requests.UndoAnswer())
        case ("undo_action", []):
            return play(visit, requests.UndoAction())
    raise Unreadable(*UNKNOWN_TAP)
