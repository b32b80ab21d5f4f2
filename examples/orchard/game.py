"""Orchard, as the use cases see it."""

from gameai.app.game import Game

from .fold import State
from .rules.rulebook import RULES


class Orchard(Game[State]):
    rules = RULES


GAME = Orchard()
