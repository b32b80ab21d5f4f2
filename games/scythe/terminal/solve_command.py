"""`gameai solve`."""

from pathlib import Path

import click

from gameai.cli.shell import options
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, reasons, screen
from gameai.games.scythe.app.solving import Solution, solve
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.moves import UNITS
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import labels, names, orders, places
from gameai.games.scythe.wording.narrator import ScytheNarrator
from gameai.wording.text import Line, say
from gameai.wording.typed.vocabulary import to_english


@command("solve")
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.argument("action", metavar="ACTION", shell_complete=options.completing(UNITS))
@click.option(
    "--board",
    type=click.Path(),
    metavar="NAME_OR_PATH",
    help="Another board: one that `gameai boards` lists, or a file.",
)
@options.as_json
def solve_command(file: Path, action: str, board: str | None, as_json: bool) -> None:
    found = solve(file, to_english(action, UNITS), board, to_english)
    narrator, state = ScytheNarrator(), found.state
    if as_json:
        made = found.move
        move = made and {"unit": made.unit, "from": made.origin, "to": made.to}
        screen.say_json({"move": move, "why": reasons.as_data(narrator, state, found.reasons)})
        return
    name, tried = names.faction(found.faction), names.action(found.action)
    text = layout.block(
        say("{Name} tries this: {action}.", name=name, action=tried), [_order(found)]
    )
    text += ["", *reasons.text(narrator, state, found.reasons), ""]
    screen.say(*text, *drawing.of_position(found.position, found.events, screen.size()))


def _order(solution: Solution) -> Line:
    if not (move := solution.move):
        return Line(labels.UNIT(), say("That move is not possible."))
    board = board_of(solution.position)
    text = orders.move(
        piece=say("its {thing}", thing=names.piece(move.unit)),
        origin=places.short(board, move.origin),
        target=places.located(board, move.to),
    )
    return Line(labels.UNIT(), text)
