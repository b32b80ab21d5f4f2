"""What a human could enter now, as data.

A line is a die, perhaps `>` and the civilization that gets it, then any changes and `first`.
"""

from copy import deepcopy
from typing import NamedTuple

from gameai.events import Event, MoveEntered
from gameai.events.theocratia import AI, BUILDINGS, Civilization, Die, Hex, HexName, Seat
from gameai.games.theocratia.rules import land, seats
from gameai.games.theocratia.rules.building import UPGRADES
from gameai.games.theocratia.rules.notation import CLEAR, TRANSFORM
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.projections.theocratia import State


class HumanTurn(NamedTuple):
    seat: Seat
    dice: tuple[Die, ...]  # as they lie in the table
    may_claim: bool  # the end-of-round card


def human_turn(state: State) -> HumanTurn | None:
    seat, position = seats.to_move(state), state.position
    if state.over or not seat or seat == AI:
        return None
    return HumanTurn(seat, tuple(position.dice), not position.end_card)


def likely_hexes(
    state: State, seat: Seat | None, civilization: Civilization, what: str
) -> list[HexName]:
    """Where a human may well build, transform or clear. With no seat, that is between rounds.

    We lack the base rules, so this only follows those by which the AI builds and attacks.
    """
    if not state.hexes:
        return []
    search = land.Search(state, civilization, "right")
    colour = dict(zip(state.humans, state.players, strict=False)).get(seat or "")

    def is_likely(name: HexName, hex: Hex) -> bool:
        in_reach = not hex.piece and not search.is_own(name) and search.touches_building(name)
        if what == TRANSFORM:
            return bool(seat) and hex.ground != colour and in_reach
        if what == CLEAR:
            return hex.piece in land.WARRIORS and hex.civilization != civilization
        if what not in BUILDINGS or (seat and hex.ground != colour):
            return False
        upgrades = hex.civilization == civilization and hex.piece in UPGRADES[what]
        in_supply = len(land.built(state.hexes, civilization, what)) < land.SUPPLY[what]
        return in_supply and (upgrades or (in_reach and what == "house"))

    return [name for name, hex in state.hexes.items() if is_likely(name, hex)]


def consequences(state: State, line: str) -> list[Event]:
    """Of a line, with every question that it raises answered by its example."""
    return RULES.table(state, MoveEntered(line), 0).rehearsal().play().events


def preview(state: State, line: str) -> State:
    """The table once this much of a line is entered. The AI doesn't play, and nothing is stored."""
    return RULES.run(deepcopy(state), MoveEntered(line), 0).state if line.strip() else state
