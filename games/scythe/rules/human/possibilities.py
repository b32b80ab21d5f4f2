"""What could be entered, as data: for the hexes that a page lights, and for Tab.

These are the plausible entries, which draw no warning. A line may name any other hex as well.
"""

from msgspec import Struct

from gameai.events.scythe import STRUCTURES, Faction, Hex, Place, Unit
from gameai.games.scythe.rules import cards, effects, seats
from gameai.games.scythe.rules.human import parsing, placings
from gameai.games.scythe.rules.human.orders import Placing, Walk
from gameai.games.scythe.rules.human.reach import MoveCheck
from gameai.games.scythe.rules.human.slips import TurnLimits, slips_in
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.variants import influence
from gameai.projections.scythe import State

_USUALLY_PRODUCED = 4  # at most, so more are offered only where the rules would give more


class Stack(Struct, frozen=True):
    """The player's units of one kind on one place."""

    unit: Unit
    place: Place
    count: int
    riders: int  # workers that a mech could take along
    near: tuple[Place, ...]  # one step away
    far: tuple[Place, ...]  # with Speed or a Factory card


class Possibilities:
    """After the line so far, on a map. It is refused as the whole line would be."""

    def __init__(self, state: State, text: str = "", faction: Faction | None = None) -> None:
        named, rest = parsing.whose(state, text)
        self.faction = faction or named
        so_far = parsing.read_so_far(state.position, self.faction, rest)
        check = MoveCheck(so_far, state.this_turn if state.last == self.faction else [])
        human, limits = so_far.human, TurnLimits(check)
        self.orders = tuple(so_far.orders)
        self.slips = tuple(slips_in(check))  # the warnings that the line would draw
        self.position = so_far.position  # after it, with no combat fought and nobody driven off
        self.stacks = tuple(
            _stack(so_far, limits, unit, place)
            for unit in cards.PIECES
            for place in so_far.board.in_order(dict.fromkeys(human.places(unit)))
        )
        has_mechs = len(human.mechs) < cards.PIECES["mech"]
        self.deploy = tuple(placings.workplaces(so_far)) if has_mechs else ()
        # With the number of workers that `produce HEX` gives.
        self.produce = {hex: count for hex, count in placings.villages(so_far).items() if count}
        has_structures = len(human.structures) < cards.MAX_STRUCTURES
        self.build = tuple(placings.building_sites(so_far)) if has_structures else ()
        unbuilt = (kind for kind in STRUCTURES if kind not in human.structures.values())
        self.structures = tuple(unbuilt) if has_structures else ()
        # Where an encounter may give a mech, a structure or workers as well.
        has_moved = bool(so_far.arrived["character", human.character])
        is_on_a_token = human.character in so_far.before.encounters
        self.encounter = human.character if has_moved and is_on_a_token else None
        self.token = _token_site(so_far)  # where `trap` or `flag` would place one
        self.rearm = tuple(so_far.disarmed_traps())
        self.influence = _influence_sites(so_far)
        self.recruits = tuple(placings.recruits_left(human))  # what may follow `enlist`

    def more_workers(self) -> int:
        """How many more could ride, walk or be produced in the last of the orders."""
        last, workers = self.orders[-1], self.position.players[self.faction].workers
        if isinstance(last, Walk):
            return workers.count(last.origin)
        assert isinstance(last, Placing)
        on_the_mat = cards.PIECES["worker"] - len(workers)
        return min(on_the_mat, max(0, _USUALLY_PRODUCED - last.count))


def _stack(so_far: TurnSoFar, limits: TurnLimits, unit: Unit, place: Place) -> Stack:
    enemies = seats.enemies(so_far.position, so_far.faction)
    ways = limits.check.likely_ways(unit, place)
    steps = {
        so_far.place_at(name): len(ways[name])
        for name in so_far.board.in_order(sorted(ways))
        if so_far.holder(name) in (None, *enemies)
        and limits.allow(Walk(unit, place, so_far.place_at(name)), len(ways[name]))
    }
    if unit == "character" and Placing("token", place) in so_far.orders:
        steps = {}
    return Stack(
        unit,
        place,
        count=so_far.human.places(unit).count(place),
        riders=so_far.human.workers.count(place) if unit == "mech" else 0,
        near=tuple(to for to, count in steps.items() if count == 1),
        far=tuple(to for to, count in steps.items() if count > 1),
    )


def _token_site(so_far: TurnSoFar) -> Hex | None:
    hex = so_far.human.character
    if effects.token_obstacle(so_far.position, so_far.faction, hex) or so_far.trap_to_rearm():
        return None
    return hex if hex in so_far.board.terrain else None


def _influence_sites(so_far: TurnSoFar) -> tuple[Hex, ...]:
    """Fenris places one under its character, and may then place one on empty land."""
    position, faction, character = so_far.position, so_far.faction, so_far.human.character
    free = [hex for hex in so_far.board.hexes if not influence.obstacle(position, faction, hex)]
    sites = {character} if character in free else placings.second_token_sites(so_far)
    return tuple(hex for hex in free if hex in sites)
