"""Theocratia in the terminal. Each part is imported when a command asks for it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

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

    def deck_text(self, state: "State | None") -> list[str]:
        from gameai.games.theocratia.terminal import deck_commands

        return deck_commands.remembered_text()

    def deck_data(self, state: "State | None") -> dict[str, object]:
        from gameai.games.theocratia.set_up import deck, memory

        return deck.as_data(memory.load())

    def deck_commands(self) -> Sequence[click.Command]:
        from gameai.games.theocratia.terminal import deck_commands, deck_entry

        return *deck_commands.COMMANDS, *deck_entry.COMMANDS


CONSOLE = TheocratiaConsole()
