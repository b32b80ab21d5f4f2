"""What a human could enter now, as data.

A line is a die, perhaps `>` and the civilization that gets it, then any offers' lines and `first`.
We lack the base rules, so "plausible" only follows the rules by which the AI builds and attacks.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from gameai.events.common import Event, MoveEntered
from gameai.events.theocratia import (
    AI,
    BUILDINGS,
    FORTRESS,
    MONSTER,
    Civilization,
    Die,
    HexName,
    Seat,
)
from gameai.games.theocratia.rules import land, seats
from gameai.games.theocratia.rules.building import UPGRADES
from gameai.games.theocratia.rules.notation import CLEAR, TRANSFORM
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.projections.theocratia import State


class HumanTurn(NamedTuple):
    seat: Seat
    dice: tuple[Die, ...]  # as they lie in the table
    may_claim: bool  # the end-of-round card


class Offer(NamedTuple):
    what: str  # a building, "transform", "clear" or "monster"
    line: str
    plausible: bool


def turn(state: State) -> HumanTurn | None:
    seat, position = seats.to_move(state), state.position
    if state.over or not seat or seat == AI:
        return None
    return HumanTurn(seat, tuple(position.dice), not position.end_card)


def changes(
    state: State, seat: Seat | None, civilization: Civilization
) -> dict[HexName, list[Offer]]:
    """Every change that would be accepted. With no seat, they are those between rounds."""
    if not state.hexes:
        return {}
    search = land.Search(state, civilization, "right")
    names = [name for name, hex in state.hexes.items() if hex.piece != FORTRESS]
    return {name: list(_offers(search, seat, name)) for name in names}


def _offers(search: land.Search, seat: Seat | None, name: HexName) -> Iterator[Offer]:
    state, civilization = search.state, search.civilization
    hex, typed = state.hexes[name], name.lower()
    colour = dict(zip(state.humans, state.players, strict=False)).get(seat or "")
    in_reach = not hex.piece and not search.is_own(name) and search.touches_building(name)
    is_theirs = hex.ground == colour or not seat
    for building in BUILDINGS:
        others = set(land.built(state.hexes, civilization, building)) - {name}
        if len(others) < land.SUPPLY[building]:
            upgrades = hex.civilization == civilization and hex.piece in UPGRADES[building]
            plausible = is_theirs and (upgrades or (in_reach and building == "house"))
            yield Offer(building, f"{civilization[0]}{building[0]}{typed}", plausible)
    if seat and hex.ground != colour:
        yield Offer(TRANSFORM, f"+{typed}", in_reach)
    if hex.piece:
        attackable = hex.piece in land.WARRIORS and hex.civilization != civilization
        yield Offer(CLEAR, f"x{typed}", attackable)
    else:
        yield Offer(MONSTER, f"{MONSTER} {typed}", False)


def consequences(state: State, line: str) -> list[Event]:
    """Of a line, with every question that it raises answered by its example."""
    return RULES.table(state, MoveEntered(line), 0).rehearsal().play().events


def preview(state: State, line: str) -> State:
    """The table once this much of a line is entered. The AI doesn't play, and nothing is stored."""
    return RULES.run(deepcopy(state), MoveEntered(line), 0).state if line.strip() else state
