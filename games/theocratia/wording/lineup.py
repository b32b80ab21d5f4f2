"""Who played a game of Theocratia, in the player's words."""

from gameai.app.lineup import Lineup
from gameai.games.theocratia.set_up.lineup import HUMANS, UNOFFICIAL
from gameai.games.theocratia.wording import names
from gameai.wording import say, say_counted


def in_words(lineup: Lineup) -> Lineup:
    opponent = names.style(lineup.opponent.removesuffix(UNOFFICIAL))
    if lineup.opponent.endswith(UNOFFICIAL):
        opponent = say("{style} (unofficial deck)", style=opponent)
    count = HUMANS.index(lineup.played_as) + 1
    humans = say_counted("{count} human", "{count} humans", count=count)
    return Lineup(names.level(lineup.level), opponent, humans)
