"""Open points of the rules, which the owner's own rulebooks may settle."""

from collections.abc import Mapping
from typing import NamedTuple

from gameai.app import settings
from gameai.app.game import game_names
from gameai.app.set_up import set_up_of
from gameai.events.refusal import Problem
from gameai.rules import words


class Reading(NamedTuple):
    game: str
    id: str
    choices: tuple[str, ...]  # the default first
    in_use: str  # for new games


def listed() -> list[Reading]:
    chosen = settings.load().readings
    return [
        Reading(game, id, choices, chosen[id] if chosen.get(id) in choices else choices[0])
        for game in game_names()
        for id, choices in set_up_of(game).readings.items()
    ]


def checked(game: str, typed: Mapping[str, str]) -> dict[str, str]:
    """Ids and choices as they are spelt here."""
    known = set_up_of(game).readings
    unknown = Problem("no_such_reading", "{typed} is not an open reading here.", "{suggestion}")
    found = {words.one_of(id, known, unknown): choice for id, choice in typed.items()}
    return {id: words.one_of(choice, known[id]) for id, choice in found.items()}


def departures(game: str, chosen: Mapping[str, str], *, remembered: bool) -> dict[str, str]:
    """The readings of a new game that are not the default."""
    in_use = (settings.load().readings if remembered else {}) | dict(chosen)
    known = set_up_of(game).readings
    return {id: choice for id, choice in in_use.items() if choice in known.get(id, ())[1:]}
