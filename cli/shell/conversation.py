"""Putting the open questions to the player, in the shell."""

import click

from gameai.app import looking_back, requests
from gameai.app.playing import Outcome, Request
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.app.undoing import Redo, Undo, UndoAnswer
from gameai.cli.shell import amending, entering, first_word, telling
from gameai.cli.terminal import prompts, reasons, screen
from gameai.events import CANNOT
from gameai.events.refusal import NextStep, Refusal
from gameai.wording import commands, say
from gameai.wording.narrator import narrator_of

_COMMANDS = ("undo", "fix", "amend", "map", "why", "quit")


def converse(saved: SavedGame, outcome: Outcome) -> bool:
    """Go on until no question is open. False if the player left before that."""
    try:
        while True:
            offer = entering.offer_among(outcome.warnings)
            if offer and (amended := amending.propose(saved, offer)):
                telling.show(saved, amended)
            if not (asked := saved.match.question):
                return True
            screen.say("", *telling.question(saved, saved.match.state, asked, at_prompt=True))
            outcome = _reply(saved)
            telling.show(saved, outcome)
    except click.Abort:
        return not saved.match.question


def _reply(saved: SavedGame) -> Outcome:
    """Read lines until one of them moves the game."""
    seen, offer = saved.seen, None
    while True:
        line = prompts.read_line()
        name, rest = first_word.split(line, _COMMANDS, saved.match, offering=bool(offer))
        request = _request(saved, name, rest)
        try:
            if request:
                return entering.play(saved, request, seen, asking=True)
            if name not in ("a", "amend"):
                _look(saved, name)
            elif amended := amending.take_up(saved, offer) if offer else amending.pick(saved):
                return amended
        except MovedOn:
            raise
        except Refusal as refusal:
            with commands.spelled(_spelling):
                offer = entering.refuse(saved, request or Request(), refusal)
            if not offer:
                _look(saved, "h")


def _request(saved: SavedGame, name: str | None, rest: str) -> Request | None:
    match = saved.match
    if name in ("u", "ua", "undo"):
        return UndoAnswer() if match.history.head.replies else Undo()
    if name == "r":
        return Redo()
    if name == "x":
        return requests.Overrule(CANNOT)
    if name == "fix":
        return requests.Fix(rest)
    if name is None and match.question:
        text = rest or telling.usual_answer(saved, match.state, match.question)
        return requests.Answer(text) if text else None
    return None


def _look(saved: SavedGame, name: str | None) -> None:
    if name in ("q", "quit"):
        raise click.Abort
    if name in ("map", "."):
        screen.say(*telling.board(saved, 2))
    elif name in ("why", "?"):
        _, state, found = looking_back.why(saved)
        screen.say(*reasons.text(narrator_of(saved.name), state, found))
    elif name:
        prompts.tell(
            say("Here you can also type `map`, `why`, `fix` or `undo`, or leave with Ctrl-C.")
        )


def _spelling(step: NextStep) -> str:
    if step.action.startswith("amend"):
        return "`a`"
    if step.action in ("undo", "undo_answer", "fix") and not step.arguments:
        return "`fix`" if step.action == "fix" else "`undo`"
    return commands.in_the_shell(step)
