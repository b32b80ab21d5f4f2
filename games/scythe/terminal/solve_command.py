"""`gameai solve`."""

from pathlib import Path

import click

from gameai.cli.shell import options
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, reasons, screen
from gameai.games.scythe.app.solving import solve
from gameai.games.scythe.rules.moves import UNITS
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import solution
from gameai.games.scythe.wording.narrator import ScytheNarrator
from gameai.wording.typed.vocabulary import to_english


@command("solve")
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.argument("action", metavar="ACTION", shell_complete=options.completing(UNITS))
@click.option("--board", type=click.Path(), metavar="NAME_OR_PATH")
@options.as_json
def solve_command(file: Path, action: str, board: str | None, as_json: bool) -> None:
    found = solve(file, to_english(action, UNITS), board, to_english)
    narrator, state = ScytheNarrator(), found.state
    if as_json:
        move = found.move and {
            "unit": found.move.unit,
            "from": found.move.origin,
            "to": found.move.to,
        }
        screen.say_json({"move": move, "why": reasons.as_data(narrator, state, found.reasons)})
        return
    text = layout.block(solution.title(found), [solution.order(found)])
    text += ["", *reasons.text(narrator, state, found.reasons), ""]
    screen.say(*text, *drawing.of_position(found.position, found.events, screen.size()))
