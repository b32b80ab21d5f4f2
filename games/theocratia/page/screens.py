"""Theocratia's own screens."""

from gameai.games.theocratia.page import deck_editor, map_editor
from gameai.games.theocratia.wording import controls as words
from gameai.web.live.visit import Route
from gameai.wording import Message

SCREENS = {
    "deck": Route(deck_editor.show, words.DECK, "preparing"),
    "face": Route(deck_editor.show_face, words.THINGS["card"]),
    "map": Route(map_editor.show, Message("Paint Theocratia's map"), "preparing"),
}
