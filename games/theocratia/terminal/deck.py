"""Theocratia's part of `gameai deck`: the cards that are remembered, whatever game is open."""

from gameai.cli.shell.deck_section import DeckSection
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.terminal import deck_commands, deck_entry
from gameai.projections.theocratia import State


class TheocratiaDeck(DeckSection[State]):
    commands = (*deck_commands.COMMANDS, *deck_entry.COMMANDS)

    def text(self, state: State | None) -> list[str]:
        return deck_commands.remembered_text()

    def data(self, state: State | None) -> dict[str, object]:
        return deck.as_data(memory.load())


DECK = TheocratiaDeck()
