"""Commands as buttons: what a refusal's next step, or an entry of the menu, leads to."""

from gameai.app.requests import Amend
from gameai.events.common import Undone
from gameai.events.history import History
from gameai.events.refusal import NextStep
from gameai.web.live import icons
from gameai.web.live.controls import Key
from gameai.web.live.taps import Place, ScreenName, Tap
from gameai.wording.live.buttons import COMMANDS

_SCREENS: dict[str, ScreenName] = {
    "status": "play",
    "move": "play",
    "amend": "turns",
    "fix": "fix",
    "overrule": "overrule",
    "check": "check",
    "why": "why",
    "score": "score",
    "new": "new",
    "games": "games",
    "stats": "stats",
    "config": "settings",
}


def key(action: str, *arguments: str) -> Key:
    return Key(action, COMMANDS[action](), _tap(NextStep(action, arguments)))


def offered(here: Place, step: NextStep | None) -> list[Key]:
    """None for a step that only the terminal has, or that leads to where the player is."""
    if step is None or step.action not in COMMANDS or _tap(step) == Tap(Place(here.screen)):
        return []
    return [key(step.action, *step.arguments)._replace(id=f"offered:{step.action}")]


def _tap(step: NextStep) -> Tap:
    match step:
        case ("undo_to", [turn]):
            return Tap(Place("go_back", turn=int(turn)))
        case ("amend", [turn]):
            return Tap(Place("turn", turn=int(turn)))
        case ("amend", [turn, *lines]):
            return preview(Amend(int(turn), "entries", tuple(lines)))
        case ("amend_add", [turn, *lines]):
            return preview(Amend(int(turn), "add", tuple(lines)))
        case ("amend_answer", [turn, asked, *words]):
            id, _, nth = asked.partition(":")
            amend = Amend(int(turn), "answer", tuple(words), id, int(nth or 1))
            return preview(amend) if words else Tap(Place("rewrite", amend=amend))
    return Tap(Place(_SCREENS[step.action])) if step.action in _SCREENS else Tap(send=step)


def preview(amend: Amend) -> Tap:
    return Tap(Place("preview", amend=amend))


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
