"""The table's screens, by the name that a `Place` gives."""

from collections.abc import Callable

from gameai.web.live.screens import amending, games, looking, mending, menu, play, score, set_up
from gameai.web.live.taps import ScreenName
from gameai.web.live.visit import Screen, Visit

SCREENS: dict[ScreenName, Callable[[Visit], Screen]] = {
    "play": play.show,
    "menu": menu.show,
    "settings": menu.show_settings,
    "why": looking.why,
    "check": looking.check,
    "report": looking.report,
    "score": score.show,
    "fix": mending.fix,
    "overrule": mending.overrule,
    "turns": amending.turns,
    "turn": amending.turn,
    "rewrite": amending.rewrite,
    "go_back": amending.go_back,
    "preview": amending.preview,
    "games": games.shelf,
    "stats": games.results,
    "new": set_up.show,
}
