"""Theocratia's own screens."""

from gameai.games.theocratia.page import map_editor
from gameai.games.theocratia.page.controls import deck
from gameai.games.theocratia.wording import controls as words
from gameai.web.live.visit import GameScreen

SCREENS = {
    "deck": GameScreen(words.DECK, deck.show, "preparing"),
    "face": GameScreen(words.THINGS["card"], deck.show_face),
    "map": GameScreen(map_editor.TITLE, map_editor.show, "preparing"),
}
