"""Scythe's part of `gameai deck`."""

from gameai.cli.shell.deck_section import DeckSection
from gameai.cli.terminal import layout
from gameai.games.scythe.app.deck import decks
from gameai.games.scythe.wording import deck as words
from gameai.projections.scythe import State


class ScytheDeck(DeckSection[State]):
    def text(self, state: State | None) -> list[str]:
        if not state:
            return []
        shown = []
        for deck in decks(state):
            shown += layout.block(words.heading(deck), words.unseen(state.position, deck))
            shown += [line for pile in words.piles(deck) for line in layout.paragraph(pile, "  ")]
            shown.append("")
        return shown + layout.paragraph(words.key())

    def data(self, state: State | None) -> dict[str, object]:
        return {"automas": decks(state)} if state else {}


DECK = ScytheDeck()
