"""Commands as buttons: what a refusal's next step, or an entry of the menu, leads to."""

from gameai.app.playing import Outcome
from gameai.events.common import Undone
from gameai.events.history import History
from gameai.events.refusal import Caution, NextStep, Refusal
from gameai.web.live import icons
from gameai.web.live.controls import Key, Then
from gameai.web.live.taps import PLAY, PagePlace
from gameai.web.live.visit import Alert
from gameai.wording.live.buttons import COMMANDS, MENU, action_of
from gameai.wording.refusals import phrase

# The commands that open a screen of their own name, and those that open another.
_SCREENS = ("fix", "overrule", "check", "why", "score", "review", "replay", "new", "games", "stats")
_OTHER_SCREENS = {"status": "play", "move": "play", "amend": "turns", "config": "settings"}


def key(action: str, *arguments: str) -> Key:
    return Key(action, COMMANDS[action](), _leads_to(NextStep(action, arguments)))


def menu() -> Key:
    return Key("menu", MENU(), PagePlace("menu"), icons.MENU, bare=True)


def alert(here: PagePlace, said: Refusal | Caution) -> Alert:
    # A hint with no next step says what to type, which is no help here.
    cause, hint = phrase(said)
    return Alert(f"{cause} {hint}".strip() if said.step else cause, _offered(here, said.step))


def remarks(outcome: Outcome) -> list[Alert]:
    return [alert(PLAY, said) for said in (*outcome.warnings, *outcome.notices)]


def _offered(here: PagePlace, step: NextStep | None) -> list[Key]:
    """None for a step that only the terminal has, or that leads to where the player is."""
    if step is None or (action := action_of(step)) not in COMMANDS:
        return []
    offered = key(action, *step.arguments)._replace(id=f"offered:{action}")
    return [] if offered.then == PagePlace(here.screen) else [offered]


def _leads_to(step: NextStep) -> Then:
    match step:
        case NextStep("undo_to", [turn]):
            return PagePlace("go_back", turn=int(turn))
        case NextStep("amend", [turn]):
            return PagePlace("turn", turn=int(turn))
        case NextStep("amend", [_, _, *_]):
            return step
        case NextStep(action) if action in (*_SCREENS, *_OTHER_SCREENS):
            return PagePlace(_OTHER_SCREENS.get(action, action))
    return step


def undo_and_redo(history: History) -> list[Key]:
    """Undo takes the smallest step there is. The menu has the whole turn."""
    head = history.head
    undo = key("undo_answer" if head.question and head.answers else "undo_action")
    if not head.earlier and not head.answers:
        undo = undo._replace(then=None)
    keys = [undo._replace(id="undo", label=COMMANDS["undo"](), icon=icons.UNDO, bare=True)]
    if history.can_redo:
        keys.insert(0, redo(history)._replace(icon=icons.REDO, bare=True))
    return keys


def redo(history: History) -> Key:
    """All that the last undo took, however many steps that was."""
    last = history.commands[-1].input
    return key("redo", str(len(last.seqs))) if isinstance(last, Undone) else key("redo")
