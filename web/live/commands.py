"""The commands on the page: their buttons, and what each of them opens or asks of `app/`."""

from gameai.app import amending, playing, requests, starting
from gameai.app.playing import Next, Outcome, Request
from gameai.app.undoing import Redo, Undo, UndoAction, UndoAnswer
from gameai.events import CANNOT, Undone
from gameai.events.history import History
from gameai.events.refusal import Caution, NextStep, Refusal
from gameai.web.live import icons, news
from gameai.web.live.controls import Confirm, Key, Then
from gameai.web.live.drafts import AmendmentDraft, Dropped
from gameai.web.live.taps import PLAY, PagePlace
from gameai.web.live.visit import Alert, Visit
from gameai.wording import say, say_as
from gameai.wording.live.buttons import COMMANDS, MENU, action_of
from gameai.wording.refusals import phrase

_REQUESTS = {
    "next": Next(),
    "cannot": requests.Overrule(CANNOT),
    "undo": Undo(),
    "undo_answer": UndoAnswer(),
    "undo_action": UndoAction(),
    "redo": Redo(),
}
# The other commands open a screen, most of them one of their own name.
_SCREENS = {"status": "play", "move": "play", "amend": "turns", "config": "settings"}


def key(action: str, *arguments: str) -> Key:
    return Key(action, COMMANDS[action](), NextStep(action, arguments))


def menu() -> Key:
    return Key("menu", MENU(), PagePlace("menu"), icons.MENU, bare=True)


def undo_and_redo(history: History) -> list[Key]:
    """Undo takes the smallest step there is. The menu has the whole turn."""
    head = history.head
    undo = key("undo_answer" if head.question and head.answers else "undo_action")
    if not head.earlier and not head.answers:
        undo = undo._replace(then=None)
    keys = [undo._replace(id="undo", label=COMMANDS["undo"](), icon=icons.UNDO, bare=True)]
    if history.redoable:
        keys.insert(0, redo(history)._replace(icon=icons.REDO, bare=True))
    return keys


def redo(history: History) -> Key:
    """All that the last undo took, however many steps that was."""
    last = history.commands[-1].input
    return key("redo", str(len(last.seqs))) if isinstance(last, Undone) else key("redo")


def alert(here: PagePlace, said: Refusal | Caution) -> Alert:
    """Its next step is a button, unless only the terminal has that, or the player is there."""
    cause, hint = phrase(said)
    if not said.step:  # then a hint says what to type, which is no help here
        return Alert(cause)
    step = NextStep(action_of(said.step), said.step.arguments)
    keys = []
    if step.action in COMMANDS and _opens(step) != PagePlace(here.screen):
        keys = [Key(f"offered:{step.action}", COMMANDS[step.action](), step)]
    return Alert(f"{cause} {hint}".strip(), keys)


def remarks(outcome: Outcome) -> list[Alert]:
    return [alert(PLAY, said) for said in (*outcome.warnings, *outcome.notices)]


def carry_out(visit: Visit, step: NextStep) -> Then:
    """A command as the menu or a refusal names it."""
    match step:
        case NextStep(action, []) if action in _REQUESTS:
            return play(visit, _REQUESTS[action])
        case NextStep("undo" | "redo" as action, [count]):
            return play(visit, (Undo if action == "undo" else Redo)(int(count)))
        case NextStep("amend", [_, _, *_]) | NextStep("amend_add" | "amend_answer", [_, *_]):
            return amend(visit, amending.request_of(step))
        case NextStep("rematch"):
            return leaving(visit, lambda: _rematch(visit))
    return _opens(step)


def _opens(step: NextStep) -> PagePlace:
    match step:
        case NextStep("undo_to", [turn]):
            return PagePlace("go_back", turn=int(turn))
        case NextStep("amend", [turn, *_]):
            return PagePlace("turn", turn=int(turn))
    return PagePlace(_SCREENS.get(step.action, step.action))


def play(visit: Visit, request: Request, *, go_on: bool = False) -> PagePlace:
    """With `go_on` the opponent plays straight after, unless there is something to read first."""
    saved = visit.saved
    visit.drop(Dropped)
    outcome = _played(visit, request)
    if (go_on or playing.hands_over(saved, outcome)) and news.leaves_nothing_to_do(visit, outcome):
        _played(visit, Next())
    return PLAY


def amend(visit: Visit, request: requests.Amend, *, fix: bool = False) -> PagePlace:
    """Begin the dialogue."""
    begun = AmendmentDraft((amending.Progress(request),), fix)
    visit.keep(begun)
    return begun.place


def ending(visit: Visit, request: Request, then: Then) -> Then:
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


def _played(visit: Visit, request: Request) -> Outcome:
    outcome = playing.play(visit.saved, request, visit.saved.seen)
    visit.alerts += remarks(outcome)
    return outcome


def _rematch(visit: Visit) -> PagePlace:
    starting.rematch(visit.saved)
    return visit.to_the_current_game()
