"""Mending a card of the game in play, after a tap on its picture. The topic is its number."""

from gameai.app import requests
from gameai.events.refusal import Unreadable
from gameai.games.theocratia.page.controls import card_form
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.wording import controls as words
from gameai.web.live import commands
from gameai.web.live.taps import UNKNOWN_TAP
from gameai.web.live.visit import BoardScene, Screen, Visit


def show(visit: Visit) -> Screen:
    if visit.saved.name != "theocratia":
        raise Unreadable(*UNKNOWN_TAP)
    number = cards.read_number(visit.place.topic)
    now = visit.state.faces.get(number)
    return Screen(
        title=words.THINGS["card"](),
        scene=BoardScene(visit.state),
        control=card_form.control(number, visit.draft, f"card {number}", now=now),
        finish=lambda done: commands.play(visit, requests.Fix(done.line)),
    )
