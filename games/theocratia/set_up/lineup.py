"""Who played a game of Theocratia, as a list of games has it."""

from typing import Any

import msgspec

from gameai.app.lineup import Lineup
from gameai.events.theocratia import Options

# As scripts get them in a lineup.
UNOFFICIAL = " (unofficial deck)"
HUMANS = ("1 human", "2 humans", "3 humans")


def lineup(options: dict[str, Any]) -> Lineup:
    stored = msgspec.convert(options, Options)
    opponent = stored.style + UNOFFICIAL if stored.source == "practice" else stored.style
    return Lineup(stored.level, opponent, HUMANS[stored.humans - 1])
