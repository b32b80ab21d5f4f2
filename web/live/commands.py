"""Moving the game on from the page. Each command is one request to `app/`, or two in a row."""

from gameai.app import amending, playing, requests, starting
from gameai.app.playing import Outcome
from gameai.events.common import CANNOT
from gameai.events.refusal import NextStep, Unreadable
from gameai.web.live import news, steps
from gameai.web.live.controls import Confirm, Then
from gameai.web.live.drafts import AmendmentDraft, Dropped
from gameai.web.live.taps import PLAY, UNKNOWN_TAP, PagePlace
from gameai.web.live.visit import Visit
from gameai.wording.text import say, say_as

_REQUESTS = {
    "next": requests.Next(),
    "cannot": requests.Overrule(CANNOT),
    "undo": requests.Undo(),
    "undo_answer": requests.UndoAnswer(),
    "undo_action": requests.UndoAction(),
    "redo": requests.Redo(),
}


def play(visit: Visit, request: requests.Request, *, go_on: bool = False) -> PagePlace:
    """With `go_on` the opponent plays straight after, unless there is something to read first."""
    saved = visit.saved
    visit.drop(Dropped)
    outcome = _played(visit, request)
    if (go_on or playing.hands_over(saved, outcome)) and news.leaves_nothing_to_do(visit, outcome):
        _played(visit, requests.Next())
    return PLAY


def amend(visit: Visit, request: requests.Amend, *, fix: bool = False) -> PagePlace:
    """Begin the dialogue."""
    begun = AmendmentDraft((amending.Progress(request),), fix)
    visit.keep(begun)
    return begun.place


def ending(visit: Visit, request: requests.Request, then: Then) -> Then:
    """Ask first, if that request would end the game."""
    if visit.state.over or not playing.try_out(visit.saved, request).state.over:
        return then
    return Confirm(say("That ends the game."), say_as("button", "End the game"), then)


def leaving(visit: Visit, then: Then) -> Then:
    """Ask first, if a game is under way."""
    if not visit.game or visit.state.result or not visit.game.match.history.head.base:
        return then
    question = say(
        "This game is not finished. It stays under “Games”, where you can go on with it."
    )
    return Confirm(question, say_as("button", "Leave this game"), then)


def _played(visit: Visit, request: requests.Request) -> Outcome:
    outcome = playing.play(visit.saved, request, visit.saved.seen)
    visit.alerts += steps.remarks(outcome)
    return outcome


def _rematch(visit: Visit) -> PagePlace:
    starting.rematch(visit.saved)
    return visit.to_the_current_game()


def carry_out(visit: Visit, step: NextStep) -> Then:
    """A command as the menu or a refusal names it."""
    match step:
        case NextStep(action, []) if action in _REQUESTS:
            return play(visit, _REQUESTS[action])
        case NextStep("undo" | "redo" as action, [count]):
            return play(visit, (requests.Undo if action == "undo" else requests.Redo)(int(count)))
        case NextStep("amend" | "amend_add" | "amend_answer", [_, *_]):
            return amend(visit, amending.request_of(step))
        case NextStep("rematch", []):
            return leaving(visit, lambda: _rematch(visit))
    raise Unreadable(*UNKNOWN_TAP)
