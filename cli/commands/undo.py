"""Taking back, and bringing back."""

import click

from gameai.app.playing import Request
from gameai.app.undoing import Redo, Undo, UndoAction, UndoAnswer, UndoTo
from gameai.cli.shell import options
from gameai.cli.shell.playing import playing_command

how_many = click.argument("count", metavar="[N]", type=options.Whole(1), default=1)


@playing_command("undo")
@how_many
@click.option("--answer", is_flag=True, help="Take back only the last answer.")
@click.option(
    "--action", is_flag=True, help="Take back only the opponent's action, not what led up to it."
)
@click.option(
    "--to",
    "turn",
    type=options.Whole(0),
    metavar="TURN",
    help="Go back to the end of this turn. Turn 0 is the set-up.",
)
def undo_command(count: int, answer: bool, action: bool, turn: int | None) -> Request:
    given = {"N": count > 1, "--answer": answer, "--action": action, "--to": turn is not None}
    options.at_most_one(given)
    if turn is not None:
        return UndoTo(turn)
    if answer:
        return UndoAnswer()
    return UndoAction() if action else Undo(count)


@playing_command("redo")
@how_many
def redo_command(count: int) -> Request:
    return Redo(count)
