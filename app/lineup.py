"""Who played a game. It is apart from the set-up, so that a list of games need not load that."""

from typing import NamedTuple

from gameai.app.game import part
from gameai.events import GameStarted


class Lineup(NamedTuple):
    """As `games` and `stats` give it to scripts. A + joins several of a kind."""

    level: str = ""  # one for all opponents, or each one's in their order
    opponent: str = ""
    played_as: str = ""


def lineup_of(started: GameStarted) -> Lineup:
    read = part(started.game, "set_up.lineup", "lineup", lambda options: Lineup())
    found: Lineup = read(started.options)
    return found
