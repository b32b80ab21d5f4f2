"""Theocratia in the terminal. Each part is imported when a command asks for it."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

import click

from gameai.app.game import Events
from gameai.cli.console import Console
from gameai.cli.terminal.screen import Size

if TYPE_CHECKING:
    from gameai.projections.theocratia import State
    from gameai.wording.help.page import GameHelp


class TheocratiaConsole(Console["State"]):
    commands = ("cannot", "map")
    figures = ("points", "priests", "winner")

    def board(self, state: "State", events: Events, size: Size) -> list[str]:
        from gameai.games.theocratia.terminal import board

        if not state.options.map:
            return board.draw(state, events, size)
        from gameai.games.theocratia.terminal import map_drawing

        return map_drawing.with_the_table(state.options.map, state, events, size)

    def completions(self, state: "State", *, correcting: bool) -> Iterable[str]:
        from gameai.events.theocratia import CIVILIZATIONS
        from gameai.games.theocratia.rules import corrections, notation, rulebook

        yield from (*corrections.EXAMPLES, *rulebook.CHOICES) if correcting else notation.ENTRIES
        yield from state.position.dice
        yield from (*state.hexes, *notation.WORDS) if state.hexes else CIVILIZATIONS

    def command(self, name: str) -> click.Command:
        module = import_module(f"gameai.games.theocratia.terminal.{name}_command")
        found: click.Command = getattr(module, f"{name}_command")
        return found

    def help(self) -> "GameHelp":
        from gameai.games.theocratia.terminal.help import HELP

        return HELP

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
