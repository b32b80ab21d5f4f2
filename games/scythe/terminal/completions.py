"""What Tab offers in a game of Scythe."""

from gameai.games.scythe.rules.corrections.things import things
from gameai.games.scythe.rules.human import tokens
from gameai.games.scythe.rules.rulebook import mode_of
from gameai.projections.scythe import State
from gameai.rules.hexes import DIRECTIONS


def entries(state: State) -> list[str]:
    position = state.position
    if plain := mode_of(position).plain_words:
        return list(plain)
    secret = ["influence"] if "fenris" in position.humans else []
    return [*tokens.WORDS, *secret, *DIRECTIONS, *position.hexes]


def corrections(state: State) -> list[str]:
    position = state.position
    hexes = [place for place in position.land if place in position.hexes]
    return [*things(position), *position.players, *hexes]
