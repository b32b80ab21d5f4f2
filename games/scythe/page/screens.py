"""Scythe's own screens."""

from gameai.games.scythe.page.controls import reports
from gameai.games.scythe.page.editors import board, numbers, position
from gameai.games.scythe.wording import controls as words
from gameai.web.live.visit import GameScreen

SCREENS = {
    "odds": GameScreen(words.ODDS, reports.show_odds, "playing"),
    "deck": GameScreen(words.DECK, reports.show_deck, "playing"),
    "pick-up": GameScreen(position.TITLE, position.show, "preparing"),
    "numbers": GameScreen(position.TITLE, numbers.show),
    "board": GameScreen(board.TITLE, board.show, "preparing"),
    "board-name": GameScreen(board.TITLE, board.show_name),
}
