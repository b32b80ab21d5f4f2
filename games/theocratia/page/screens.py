"""Theocratia's own screens."""

from gameai.games.theocratia.page.editors import deck, map
from gameai.games.theocratia.wording import controls as words
from gameai.web.live.visit import Route
from gameai.wording import Message

SCREENS = {
    "deck": Route(deck.show, words.DECK, "preparing"),
    "face": Route(deck.show_face, words.THINGS["card"]),
    "map": Route(map.show, Message("Paint Theocratia's map"), "preparing"),
}
