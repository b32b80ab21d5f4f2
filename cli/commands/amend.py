"""The table is the truth: taking back, correcting and overruling."""

import click

from gameai.cli import options, report
from gameai.cli.sitting import Sitting
from gameai.events.common import CorrectionEntered
from gameai.rules.words import tidy

how_many = click.argument("count", metavar="[N]", type=click.IntRange(1), default=1)


@click.command("undo")
@how_many
@click.option("--answer", is_flag=True, help="Take back only the last answer.")
@options.which_game
@options.as_json
def undo_command(count: int, answer: bool, which: str | None, as_json: bool) -> None:
    """Take back the last N turns or entries.

    It says what to put back on the table. Nothing is erased, and the same card comes again.

    \b
    Example:
      gameai undo 2
      gameai undo --answer
    """
    if answer and count > 1:
        raise click.UsageError("--answer takes back one answer. Leave out N, and repeat it.")
    sitting = Sitting.act(
        which, lambda match: match.history.undo_answer() if answer else match.history.undo(count)
    )
    report.conclude(sitting, as_json)


@click.command("redo")
@how_many
@options.which_game
@options.as_json
def redo_command(count: int, which: str | None, as_json: bool) -> None:
    """Bring back the last N things undone.

    \b
    Example:
      gameai redo
    """
    report.conclude(Sitting.act(which, lambda match: match.history.redo(count)), as_json)


@click.command("fix")
@options.typed_words
@options.which_game
@options.as_json
def fix_command(words: tuple[str, ...], which: str | None, as_json: bool) -> None:
    """Correct anything that is tracked, to match the table.

    Name the thing, then what it really is. `gameai fix what` lists this game's things. Nothing
    follows from a correction, and the audit lists it.

    \b
    Example:
      gameai fix workers D1 E2 E2
      gameai fix togawa power 7
      gameai fix priest violet 6
    """
    given = CorrectionEntered(tidy(" ".join(words)))
    report.conclude(Sitting.act(which, lambda match: given), as_json)


@click.command("overrule")
@options.typed_words
@options.which_game
@options.as_json
def overrule_command(words: tuple[str, ...], which: str | None, as_json: bool) -> None:
    """Replay the opponent's last turn with a choice of your own.

    The card stays the same, and the rest of the turn follows from your choice. In Scythe give
    [UNIT] [FROM] TO, or none. In Theocratia name the choice first. The audit lists it.

    \b
    Example:
      gameai overrule mech G4
      gameai overrule die v3
    """
    report.conclude(Sitting.act(which, lambda match: match.overruling(" ".join(words))), as_json)
