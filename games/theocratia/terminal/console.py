"""Theocratia in the terminal. Each part is imported when a command asks for it."""

from typing import TYPE_CHECKING

from gameai.app.game import Events
from gameai.cli.console import Console
from gameai.cli.terminal.screen import Size

if TYPE_CHECKING:
    from gameai.projections.theocratia import State


class TheocratiaConsole(Console["State"]):
    commands = ("cannot", "map")
    figures = ("points", "priests", "winner")

    def board(self, state: "State", events: Events, size: Size) -> list[str]:
        from gameai.games.theocratia.terminal import board

        if not state.options.map:
            return board.draw(state, events, size)
        from gameai.games.theocratia.terminal import map_drawing

        return map_drawing.with_the_table(state.options.map, state, events, size)


CONSOLE = TheocratiaConsole()
