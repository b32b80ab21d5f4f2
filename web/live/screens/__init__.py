"""The table's screens, by the name that a `PagePlace` gives."""

from gameai.app.game import game_names
from gameai.events.refusal import Unreadable
from gameai.web.live.screens import (
    amending,
    games,
    looking,
    mending,
    menu,
    past_turns,
    play,
    review,
    score,
    set_up,
)
from gameai.web.live.taps import UNKNOWN_TAP
from gameai.web.live.visit import Route, Screen, Visit, screens_of
from gameai.wording.live.buttons import COMMANDS, MENU

SCREENS = {
    "play": Route(play.show),
    "menu": Route(menu.show, MENU),
    "settings": Route(menu.show_settings, COMMANDS["config"]),
    "recent": Route(looking.recent, looking.LAST_TURNS),
    "why": Route(looking.why, COMMANDS["why"]),
    "check": Route(looking.check, COMMANDS["check"]),
    "score": Route(score.show, COMMANDS["score"]),
    "fix": Route(mending.fix, COMMANDS["fix"]),
    "overrule": Route(mending.overrule, COMMANDS["overrule"]),
    "turns": Route(past_turns.turns, COMMANDS["amend"]),
    "turn": Route(past_turns.turn),
    "go_back": Route(past_turns.go_back, COMMANDS["undo"]),
    "amend": Route(amending.show),
    "games": Route(games.shelf, COMMANDS["games"]),
    "game": Route(games.one),
    "stats": Route(review.results, COMMANDS["stats"]),
    "review": Route(review.show, COMMANDS["review"]),
    "replay": Route(review.step_through),
    "new": Route(set_up.show, COMMANDS["new"]),
}


def show(visit: Visit) -> Screen:
    game, _, name = visit.place.screen.partition(":")
    route = screens_of(game).get(name) if game in game_names() else SCREENS.get(visit.place.screen)
    if not route:
        raise Unreadable(*UNKNOWN_TAP)
    screen = route.show(visit)
    if route.title and not screen.title:
        screen.title = route.title()
    return screen
