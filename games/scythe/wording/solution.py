"""One move, worked out from a position file."""

from gameai.games.scythe.app.solving import Solution
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import labels, names, orders, places
from gameai.wording.text import Line, Text, say


def title(solution: Solution) -> Text:
    name, action = names.faction(solution.faction), names.action(solution.action)
    return say("{Name} tries this: {action}.", name=name, action=action)


def order(solution: Solution) -> Line:
    if not (move := solution.move):
        return Line(labels.UNIT(), say("That move is not possible."))
    board = board_of(solution.position)
    text = orders.move(
        piece=say("its {thing}", thing=names.piece(move.unit)),
        origin=places.short(board, move.origin),
        target=places.located(board, move.to),
    )
    return Line(labels.UNIT(), text)
