"""What could be entered, as data: for the hexes that a page lights, and for Tab.

These are the plausible entries, which draw no warning. A line may name any other hex as well.
"""

from msgspec import Struct

from gameai.events.refusal import Caution
from gameai.events.scythe import STRUCTURES, Faction, Hex, Place, Position, Unit
from gameai.games.scythe.rules import cards, effects, seats
from gameai.games.scythe.rules.human import placings, reading
from gameai.games.scythe.rules.human.draft import Draft
from gameai.games.scythe.rules.human.orders import Order, Placing, Walk
from gameai.games.scythe.rules.human.reach import MoveCheck
from gameai.games.scythe.rules.human.slips import TurnLimits, slips_in
from gameai.games.scythe.rules.variants import influence
from gameai.projections.scythe import State


class Stack(Struct, frozen=True):
    """The player's units of one kind on one place."""

    unit: Unit
    place: Place
    count: int
    riders: int  # workers that a mech could take along
    near: tuple[Place, ...]  # one step away
    far: tuple[Place, ...]  # with Speed or a Factory card


class Possibilities(Struct, frozen=True):
    faction: Faction
    orders: tuple[Order, ...]  # of the line so far
    slips: tuple[Caution, ...]  # the warnings that it would draw
    position: Position  # after it, with no combat fought and nobody driven off
    stacks: tuple[Stack, ...]
    deploy: tuple[Hex, ...]
    produce: dict[Hex, int]  # with the number of workers that `produce HEX` gives
    build: tuple[Hex, ...]
    structures: tuple[str, ...]  # the kinds not known to be built
    encounter: Hex | None  # where an encounter may give a mech, a structure or workers as well
    token: Hex | None  # where `trap` or `flag` would place one
    rearm: tuple[Hex, ...]
    influence: tuple[Hex, ...]
    recruits: tuple[str, ...]  # what may follow `enlist`


def possibilities(state: State, text: str = "", faction: Faction | None = None) -> Possibilities:
    """After the line so far, on a map. It is refused as the whole line would be."""
    named, rest = reading.whose(state, text)
    faction = faction or named
    draft = reading.read_so_far(state.position, faction, rest)
    earlier = state.this_turn if state.last == faction else []
    check = MoveCheck(draft, earlier)
    limits = TurnLimits(check)
    human, board = draft.human, draft.board
    has_mechs = len(human.mechs) < cards.PIECES["mech"]
    has_structures = len(human.structures) < cards.MAX_STRUCTURES
    unbuilt = [kind for kind in STRUCTURES if kind not in human.structures.values()]
    has_moved = bool(draft.arrived["character", human.character])
    is_on_a_token = human.character in draft.before.encounters
    return Possibilities(
        faction=faction,
        orders=tuple(draft.orders),
        slips=tuple(slips_in(check)),
        position=draft.position,
        stacks=tuple(
            _stack(draft, limits, unit, place)
            for unit in cards.PIECES
            for place in board.in_order(dict.fromkeys(human.places(unit)))
        ),
        deploy=tuple(placings.workplaces(draft)) if has_mechs else (),
        produce={hex: count for hex, count in placings.villages(draft).items() if count},
        build=tuple(placings.building_sites(draft)) if has_structures else (),
        structures=tuple(unbuilt) if has_structures else (),
        encounter=human.character if has_moved and is_on_a_token else None,
        token=_token_site(draft),
        rearm=tuple(draft.disarmed_traps()),
        influence=_influence_sites(draft),
        recruits=tuple(placings.recruits_left(human)),
    )


def _stack(draft: Draft, limits: TurnLimits, unit: Unit, place: Place) -> Stack:
    enemies = seats.enemies(draft.position, draft.faction)
    ways = limits.check.likely_ways(unit, place)
    steps = {
        draft.place_at(name): len(ways[name])
        for name in draft.board.in_order(sorted(ways))
        if draft.holder(name) in (None, *enemies)
        and limits.allow(Walk(unit, place, draft.place_at(name)), len(ways[name]))
    }
    if unit == "character" and Placing("token", place) in draft.orders:
        steps = {}
    return Stack(
        unit,
        place,
        count=draft.human.places(unit).count(place),
        riders=draft.human.workers.count(place) if unit == "mech" else 0,
        near=tuple(to for to, count in steps.items() if count == 1),
        far=tuple(to for to, count in steps.items() if count > 1),
    )


def _token_site(draft: Draft) -> Hex | None:
    hex = draft.human.character
    is_barred = effects.token_obstacle(draft.position, draft.faction, hex) or draft.trap_to_rearm()
    return hex if hex in draft.board.terrain and not is_barred else None


def _influence_sites(draft: Draft) -> tuple[Hex, ...]:
    """Fenris places one under its character, and may then place one on empty land."""
    if draft.faction != "fenris":
        return ()
    position, character = draft.position, draft.human.character
    if not influence.obstacle(position, "fenris", character):
        sites = {character}
    else:
        sites = set() if placings.has_second_token(draft) else placings.empty_land(draft)
    return tuple(
        hex
        for hex in draft.board.hexes
        if hex in sites and not influence.obstacle(position, "fenris", hex)
    )
