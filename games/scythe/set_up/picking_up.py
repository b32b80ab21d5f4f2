"""Taking down a game that is on the table: its opening position, corrected until it matches."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from gameai.app import readings, starting
from gameai.app.saved_game import now
from gameai.events import CorrectionEntered, names
from gameai.events.refusal import Refusal
from gameai.events.scythe import Position
from gameai.games.scythe.rules import cards, stars
from gameai.games.scythe.rules.rulebook import RULES
from gameai.games.scythe.set_up import positions
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.set_up import SET_UP
from gameai.projections import copy_of
from gameai.projections.scythe import State
from gameai.rules.words import ToEnglish


def as_it_began(choices: Choices, english: ToEnglish) -> Position:
    in_use = readings.departures("scythe", {}, remembered=True)
    begun, seed = replace(choices, on_the_table=False), starting.fresh_seed()
    return SET_UP.options(begun, in_use, seed, demo=False, english=english).position


def state_of(position: Position) -> State:
    return State(position=copy_of(position), own_deck=False, picked_up=True)


def corrected(position: Position, line: str) -> Position:
    """As `fix` would have it in a game, except that a sixth star can be taken back."""
    state = state_of(position)
    for faction, player in state.position.players.items():
        if line.startswith(f"{faction} stars "):
            player.stars = 0
    return RULES.run(state, CorrectionEntered(line), seed=0).state.position


def as_corrected(began: Position, lines: Iterable[str]) -> tuple[Position, list[str]]:
    """The position, and the lines that made it. Others were for other seats or another board."""
    encoded, fitting = msgspec.json.encode(began), []
    for line in lines:
        if after := _after(encoded, line):
            encoded = after
            fitting.append(line)
    return with_earned_stars(msgspec.json.decode(encoded, type=Position)), fitting


@lru_cache(maxsize=1024)  # an editor asks for the same lines again after each tap
def _after(position: bytes, line: str) -> bytes | None:
    try:
        return msgspec.json.encode(corrected(msgspec.json.decode(position, type=Position), line))
    except Refusal:
        return None


def with_earned_stars(position: Position) -> Position:
    """Nobody has fewer stars than the rest of the position shows, so those need no entering."""
    found = copy_of(position)
    for faction, player in found.players.items():
        if player.power == cards.MAX_POWER and stars.limit(found, faction, "power"):
            player.power_star = True
        player.stars = max(player.stars, stars.earned(player))
    return found


def keep(position: Position, choices: Choices, name: str | None = None) -> Choices:
    """Return the choices that go on from it. With no name, it takes one that is free."""
    path = positions.save(position, name or names.unused(f"table-{now()[:10]}", positions.names()))
    return going_on_from(str(path), own_deck=choices.own_deck)


def going_on_from(position: str, *, own_deck: bool) -> Choices:
    """The position alone says what is in play, whatever the settings."""
    return Choices(seats=(), position=position, own_deck=own_deck, extras=False)
