"""The table's screens, by the name that a `PagePlace` gives."""

from collections.abc import Callable

from gameai.app.parts import game_names
from gameai.events.refusal import Unreadable
from gameai.web.live.screens import (
    amending,
    games,
    looking,
    mending,
    menu,
    past_turns,
    play,
    recent,
    review,
    score,
    set_up,
)
from gameai.web.live.taps import UNKNOWN_TAP
from gameai.web.live.visit import Screen, Visit, screens_of

SCREENS: dict[str, Callable[[Visit], Screen]] = {
    "play": play.show,
    "menu": menu.show,
    "settings": menu.show_settings,
    "recent": recent.show,
    "why": looking.why,
    "check": looking.check,
    "score": score.show,
    "fix": mending.fix,
    "overrule": mending.overrule,
    "turns": past_turns.turns,
    "turn": past_turns.turn,
    "go_back": past_turns.go_back,
    "amend": amending.show,
    "games": games.shelf,
    "game": games.one,
    "stats": review.results,
    "review": review.show,
    "replay": review.step_through,
    "new": set_up.show,
}


def show(visit: Visit) -> Screen:
    game, _, name = visit.place.screen.rpartition(":")
    if not game and name in SCREENS:
        return SCREENS[name](visit)
    if game in game_names() and name in screens_of(game):
        return screens_of(game)[name].show(visit)
    raise Unreadable(*UNKNOWN_TAP)
