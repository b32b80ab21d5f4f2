"""Who played a game of Scythe, in the player's words."""

from gameai.app.lineup import Lineup
from gameai.games.scythe.wording import names
from gameai.wording import all_of


def in_words(lineup: Lineup) -> Lineup:
    level, opponent, played_as = (part.split("+") for part in lineup)
    return Lineup(
        all_of(map(names.level, level)),
        all_of(map(names.faction, opponent)),
        all_of(map(names.faction, played_as)),
    )
