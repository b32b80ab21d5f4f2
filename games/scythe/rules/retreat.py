"""Where a beaten human's units go. Seaworthy lets each combat unit pick a lake (S44, S46)."""

import re
from collections.abc import Sequence

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import BASE, Faction, Hex, Place, Position, Unit
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.complaints import NotOnATable
from gameai.rules import words

RetreatPlan = dict[Place, list[Unit]]  # who goes where

_NO_RETREAT = Problem(
    "scythe.no_retreat",
    "{typed} doesn't say where to retreat.",
    "Type {options}, or each unit and then its place.",
)
_WORKERS_NEED_A_MECH = Problem(
    "scythe.workers_need_a_mech",
    "Workers can retreat to a lake only on a mech.",
    "Add those who ride after the mech's lake, as in +2. The others go to the base.",
)


def lakes_in_reach(position: Position, human: Faction, hex: Place, version: int) -> list[Hex]:
    """Only a mech can have unlocked the ability."""
    seaworthy = human == "nordic" or cards.abilities_unknown(position, human, version)
    board = board_of(position)
    if not seaworthy or not position.players[human].mechs or hex not in board.terrain:
        return []
    return [
        near
        for near in board.in_order(board.touching(hex))
        if board.terrain[near] == "lake" and not seats.holder(position, near, human)
    ]


def read_retreat(
    text: str, units: Sequence[Unit], lakes: Sequence[Hex], *, riding: bool
) -> RetreatPlan:
    """`D4` or `D4 +1` for all, or `mech D4 +2, character base`. Whoever is left goes to the base.

    With `riding`, all the workers go along unless the answer counts them.
    """
    typed = [word for word in re.findall(r"\+ ?[0-9]*|[^\s,;+]+", text.lower()) if word != "to"]
    places, left = [BASE, *lakes], list(units)
    plan: RetreatPlan = {}
    if not typed:
        raise Unreadable(*_NO_RETREAT, typed=text, options=places)
    while typed:
        for_all = not plan and all(word.startswith("+") for word in typed[1:])
        going: list[Unit] = [unit for unit in units if unit != "worker"]
        if not for_all:
            going = [_take_unit(typed, left)]
        if not typed:
            raise Unreadable(*_NO_RETREAT, typed=text, options=places)
        to = words.one_of(typed.pop(0), places)
        waiting = left.count("worker")
        if typed and typed[0].startswith("+"):
            going += ["worker"] * _riders(typed.pop(0), waiting, going, to)
        elif for_all and riding and "mech" in going:
            going += ["worker"] * waiting
        for unit in going:
            left.remove(unit)
        plan.setdefault(to, []).extend(going)
    if left:
        plan.setdefault(BASE, []).extend(left)
    return {to: sorted(going) for to, going in plan.items()}


def _take_unit(typed: list[str], left: Sequence[Unit]) -> Unit:
    unit = words.one_of(typed.pop(0), cards.PIECES)
    if unit == "worker":
        raise Impossible(*_WORKERS_NEED_A_MECH)
    if unit not in left:
        raise NotOnATable(
            "scythe.not_in_combat",
            "That names one {unit} more than you have in this combat.",
            unit=unit,
        )
    return unit


def _riders(word: str, waiting: int, going: Sequence[Unit], to: Place) -> int:
    count = words.number(word[1:], 0, waiting) if word[1:].strip() else waiting
    if count and to != BASE and "mech" not in going:
        raise Impossible(*_WORKERS_NEED_A_MECH)
    return count
