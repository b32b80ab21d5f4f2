"""Who played a game of Scythe, as a list of games has it."""

from typing import Any

import msgspec

from gameai.app.lineup import Lineup
from gameai.events.scythe import Options


def lineup(options: dict[str, Any]) -> Lineup:
    found = msgspec.convert(options, Options).position
    levels = [player.level for player in found.players.values() if player.level]
    level = levels[0] if len(set(levels)) == 1 else "+".join(levels)
    return Lineup(level, "+".join(found.automas), "+".join(found.humans))
