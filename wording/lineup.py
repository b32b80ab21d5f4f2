"""Who played a game, in the player's words."""

from gameai.app.game import part
from gameai.app.lineup import Lineup


def lineup_in_words(game: str, lineup: Lineup) -> Lineup:
    found: Lineup = part(game, "wording.lineup", "in_words", lambda same: same)(lineup)
    return found
