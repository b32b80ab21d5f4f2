"""Theocratia's own screens."""

from gameai.games.theocratia.page.controls import deck
from gameai.games.theocratia.wording import controls as words
from gameai.web.live.visit import GameScreen

SCREENS = {"deck": GameScreen(words.DECK, deck.show, "preparing")}
