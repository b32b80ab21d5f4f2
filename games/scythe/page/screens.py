"""Scythe's own screens."""

from gameai.games.scythe.page.controls import reports
from gameai.games.scythe.wording import controls as words
from gameai.web.live.visit import GameScreen

SCREENS = {
    "odds": GameScreen(words.ODDS, reports.show_odds, "playing"),
    "deck": GameScreen(words.DECK, reports.show_deck, "playing"),
}
