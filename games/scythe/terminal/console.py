"""Scythe in the terminal. Imports inside methods stay off an ordinary turn's path."""

from gameai.app.game import Events
from gameai.cli.console import Console
from gameai.cli.terminal.screen import Size
from gameai.games.scythe.terminal import drawing
from gameai.projections.scythe import State


class ScytheConsole(Console[State]):
    commands = ("odds", "boards", "position", "solve")
    figures = (
        "popularity",
        "coins",
        "resources",
        "stars",
        "bonus",
        "territories",
        "influence",
        "encounters",
        "power",
        "pieces",
    )

    def board(self, state: State, events: Events, size: Size) -> list[str]:
        position = state.position
        if position.mapped:
            return drawing.draw(position, events, size)
        from gameai.games.scythe.terminal import no_map

        return no_map.draw(position, events, size)


CONSOLE = ScytheConsole()
