"""`gameai solve`."""

from pathlib import Path

import click

from gameai.cli.shell import command, options
from gameai.cli.terminal import layout, reasons, screen
from gameai.events.scythe import UnitMoved
from gameai.games.scythe.app.solving import solve
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.rules.moves import UNITS
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import labels, names, orders, places
from gameai.games.scythe.wording.narrator import NARRATOR
from gameai.wording import Line, Text, say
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
    state, tried, move, why = solve(file, to_english(action, UNITS), board, to_english)
    if as_json:
        made = move and {"unit": move.unit, "from": move.origin, "to": move.to}
        screen.say_json({"move": made, "why": reasons.as_data(NARRATOR, state, why)})
        return
    name = names.faction(state.position.to_move)
    title = say("{Name} tries this: {action}.", name=name, action=names.action(tried))
    order = _order(board_of(state.position), move) if move else say("That move is not possible.")
    text = layout.block(title, [Line(labels.UNIT(), order)])
    text += ["", *reasons.text(NARRATOR, state, why), ""]
    screen.say(*text, *drawing.draw(state, [move] if move else [], screen.size()))


def _order(board: Board, move: UnitMoved) -> Text:
    return orders.move(
        piece=say("its {thing}", thing=names.piece(move.unit)),
        origin=places.short(board, move.origin),
        target=places.located(board, move.to),
    )
