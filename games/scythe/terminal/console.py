"""Scythe in the terminal. Imports inside methods stay off an ordinary turn's path."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

import click

from gameai.app.game import Events
from gameai.cli.console import Console
from gameai.cli.terminal.screen import Size
from gameai.games.scythe.terminal import drawing
from gameai.projections.scythe import State

if TYPE_CHECKING:
    from gameai.wording.help.page import GameHelp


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

    def completions(self, state: State, *, correcting: bool) -> Iterable[str]:
        from gameai.games.scythe.terminal import completions

        return completions.corrections(state) if correcting else completions.entries(state)

    def command(self, name: str) -> click.Command:
        found: click.Command = getattr(
            import_module(f"gameai.games.scythe.terminal.{name}"), f"{name}_command"
        )
        return found

    def help(self) -> "GameHelp":
        from gameai.games.scythe.terminal.help import HELP

        return HELP

    def deck_text(self, state: State | None) -> list[str]:
        from gameai.games.scythe.terminal import deck

        return deck.text(state) if state else []

    def deck_data(self, state: State | None) -> dict[str, object]:
        from gameai.games.scythe.app.deck import decks

        return {"automas": decks(state)} if state else {}


CONSOLE = ScytheConsole()
