"""Random legal turns, made step by step, draw no warning however they are split into lines."""

import random

import pytest

from gameai.events import MoveEntered
from gameai.events.scythe import FACTIONS, Trap
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.human.movement import WITHOUT_SPEED, Movement
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.position import new_player, seat
from gameai.games.scythe.rules.rulebook import RULES
from gameai.projections import copy_of
from tests.games.scythe.support import started

BOARD = standard()
LAND = BOARD.on_land(BOARD.hexes)


def scattered(faction, rng):
    """Close together, so that units share hexes and open ways for each other."""
    other = "nordic" if faction != "nordic" else "rusviet"
    human = new_player(faction, None, BOARD, "saxony" if faction == "fenris" else None)
    automa = new_player(other, "automa", BOARD)
    near = BOARD.on_land(BOARD.neighborhood(rng.choice(LAND)))
    human.character, human.factory_card, automa.workers = rng.choice(near), True, []
    human.mechs, human.workers = sorted(rng.choices(near, k=3)), sorted(rng.choices(near, k=6))
    human.structures = {rng.choice(near): "mine"}
    position = seat({faction: human, other: automa})
    position.encounters = []
    position.traps = {rng.choice(LAND): Trap(armed=True)} if faction == "togawa" else {}
    return position


def legal_turn(position, faction, rng):
    """The clauses of each unit's move. A mech picks workers up and drops them on its way."""
    position = copy_of(position)
    human, has_toka = position.players[faction], True
    units = [[unit, at] for unit in ("character", "mech", "worker") for at in human.places(unit)]
    by_factory_card = rng.random() < 0.3
    for mover in rng.sample(units, 1 if by_factory_card else 3):
        unit, origin = mover
        rides = {}  # where each worker was picked up
        has_speed = unit != "worker" and faction not in WITHOUT_SPEED
        for _ in range(rng.randint(1, 1 + has_speed + by_factory_card)):
            dry, wet = (
                set(Movement(TurnSoFar(position, faction), without=no).next_to(unit, mover[1]))
                for no in ("toka", "")
            )
            if not (ways := sorted((wet if has_toka else dry) & {*BOARD.hexes} - {mover[1]})):
                break
            to, is_afloat = rng.choice(ways), mover[1] not in LAND
            has_toka &= to in dry
            for number, worker in enumerate(units):
                can_ride = unit == "mech" and worker == ["worker", mover[1]]
                if can_ride and (is_afloat or rng.random() < 0.5):
                    rides.setdefault(number, worker[1])
                    human.shift("worker", worker[1], to)
                    worker[1] = to
            human.shift(unit, mover[1], to)
            mover[1] = to
        if mover[1] == origin:
            return  # out and back has tests of its own
        riders = [f"worker {at} {units[n][1]}" for n, at in rides.items() if at != units[n][1]]
        yield [f"{unit} {origin} {mover[1]}", *riders]


@pytest.mark.parametrize("faction", [*FACTIONS, "fenris"])
def test_no_legal_turn_is_warned_of(faction):
    rng = random.Random(faction)
    for _ in range(25):
        position = scattered(faction, rng)
        moves = [", ".join(clauses) for clauses in legal_turn(position, faction, rng)]
        for lines in (moves, [", ".join(moves)]):
            state = started(position, 1).state
            for line in filter(None, lines):
                assert RULES.run(state, MoveEntered(line), 1).cautions == [], (position, lines)
