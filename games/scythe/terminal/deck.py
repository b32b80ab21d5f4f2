"""Scythe's part of `gameai deck`."""

from gameai.cli.terminal import layout
from gameai.games.scythe.app.deck import decks
from gameai.games.scythe.wording import deck as words
from gameai.projections.scythe import State
from gameai.wording import say

COMMANDS = ()


def text(state: State | None) -> list[str]:
    if not state:
        return []
    shown = []
    for deck in decks(state):
        shown += layout.block(words.heading(deck), words.unseen(state.position, deck))
        shown += [line for pile in words.piles(deck) for line in layout.paragraph(pile, "  ")]
        shown.append("")
    key = say(
        "★ advances the tracker. The first possible move is made, and a number is the power "
        "that an attack needs. A raid attacks workers. The gains follow the bar."
    )
    return shown + layout.paragraph(key)


def data(state: State | None) -> dict[str, object]:
    return {"automas": decks(state)} if state else {}
