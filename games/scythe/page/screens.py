"""Scythe's own screens."""

from gameai.games.scythe.page import reports
from gameai.games.scythe.page.editors import board, numbers, position
from gameai.games.scythe.wording import controls as words
from gameai.web.live.visit import Route
from gameai.wording import Message, Term

_PAINT = Message("Paint a board for Scythe")

SCREENS = {
    "odds": Route(reports.show_odds, words.ODDS, "playing"),
    "deck": Route(reports.show_deck, words.DECK, "playing"),
    "pick-up": Route(position.show, Message("Pick up a game of Scythe"), "preparing"),
    "numbers": Route(numbers.show, Term("tab of an editor", "Numbers")),
    "board": Route(board.show, _PAINT, "preparing"),
    "board-name": Route(board.show_name, _PAINT),
}
