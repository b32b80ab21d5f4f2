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

    def deck_text(self, state: State | None) -> list[str]:
        from gameai.games.scythe.terminal import deck

        return deck.text(state) if state else []

    def deck_data(self, state: State | None) -> dict[str, object]:
        from gameai.games.scythe.app.deck import decks

        return {"automas": decks(state)} if state else {}


CONSOLE = ScytheConsole()
