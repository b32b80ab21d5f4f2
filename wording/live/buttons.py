"""The names of the table's buttons, and how a sentence refers to one."""

from gameai.events.refusal import NextStep
from gameai.wording import Term, say
from gameai.wording.commands import in_the_shell

# Translators: every "button" is on a phone's screen, so shorter is better.
MENU = Term("button", "Menu")
MORE = Term("button", "More")
NONE = Term("button", "None")
CANCEL = Term("button", "Cancel")
CONTINUE = Term("button", "Continue")
ENTER = Term("button", "Enter the move")
PREPARE = Term("part of the menu", "Prepare")

# By the command that each stands for.
COMMANDS = {
    "next": Term("button", "Play"),
    "move": ENTER,
    "status": Term("button", "Back to the game"),
    "undo": Term("button", "Undo"),
    "undo_answer": Term("button", "Undo the answer"),
    "undo_action": Term("button", "Undo its action"),
    "undo_to": Term("button", "Go back to this turn"),
    "redo": Term("button", "Redo"),
    "amend": Term("button", "Amend a turn"),
    "amend_add": Term("button", "Amend that turn"),
    "amend_answer": Term("button", "Amend that answer"),
    "fix": Term("button", "Fix"),
    "overrule": Term("button", "Overrule"),
    "cannot": Term("button", "Can't be done"),
    "check": Term("button", "Check the table"),
    "why": Term("button", "Why?"),
    "score": Term("button", "Score"),
    "review": Term("button", "Review"),
    "replay": Term("button", "Replay the game"),
    "new": Term("button", "New game"),
    "rematch": Term("button", "Rematch"),
    "games": Term("button", "Games"),
    "stats": Term("button", "Results"),
    "config": Term("button", "Settings"),
}
_AMONG_THE_CONTROLS = {
    "move_power": Term("button", "A power card for the AI"),
    "deck_check": Term("button", "Check the cards"),
}
# The page has these under one heading, at the end of the set-up and of the menu.
_PREPARING = (
    "position",
    "boards_edit",
    "deck",
    "deck_enter",
    "deck_forget",
    "deck_set",
    "deck_size",
)
# One button leads to these as well.
_INCLUDED = {"fix_discards": "fix", "fix_stars": "fix", "map": "check", "answer": "status"}


def action_of(step: NextStep) -> str:
    return _INCLUDED.get(step.action, step.action)


def on_the_page(step: NextStep) -> str:
    """A step that has no button is one for the terminal."""
    buttons = COMMANDS | _AMONG_THE_CONTROLS | dict.fromkeys(_PREPARING, PREPARE)
    if button := buttons.get(action_of(step)):
        # Translators: a button's name, inside a sentence.
        return say("“{button}”", button=button())
    return in_the_shell(step)
