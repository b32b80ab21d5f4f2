"""The moves in a human's line: which unit is meant, and where it goes."""

from collections.abc import Sequence

from msgspec import structs

from gameai.events.refusal import Ambiguous, Impossible
from gameai.events.scythe import BASE, Hex, Place, Unit
from gameai.games.scythe.rules import cards, effects, seats
from gameai.games.scythe.rules.complaints import PiecesDiffer
from gameai.games.scythe.rules.human.grammar import MoveClause
from gameai.games.scythe.rules.human.movement import may_be_fanatical
from gameai.games.scythe.rules.human.orders import Walk, written
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import Token

_MOST_OFFERED = 6


def play(so_far: TurnSoFar, clause: MoveClause) -> None:
    for walk in meant(so_far, clause):
        _check_way(so_far, walk)
        for leg in _legs(walk):
            _make(so_far, leg)


def _make(so_far: TurnSoFar, walk: Walk) -> None:
    so_far.human.shift(walk.unit, walk.origin, walk.to)
    for _ in range(walk.riders):
        so_far.human.shift("worker", walk.origin, walk.to)
    if walk.unit == "character" and walk.to in so_far.position.encounters:
        so_far.position.encounters.remove(walk.to)
    if may_be_fanatical(so_far.position, so_far.faction, walk) and so_far.version >= 3:
        so_far.position.influence.remove(walk.to)
        so_far.human.influence += 1
    so_far.arrived[walk.unit, walk.to] += 1
    so_far.orders.append(walk)


def _legs(walk: Walk) -> list[Walk]:
    """A unit that goes out and back (S75) makes two moves, which part where it turns."""
    if walk.origin != walk.to:
        return [walk]
    turn = len(walk.passes) // 2
    return [
        structs.replace(walk, to=walk.passes[turn], passes=walk.passes[:turn]),
        structs.replace(walk, origin=walk.passes[turn], passes=walk.passes[turn + 1 :]),
    ]


def meant(so_far: TurnSoFar, clause: MoveClause) -> list[Walk]:
    """One walk for each unit that moves by itself."""
    if clause.riders and clause.unit not in (None, "mech"):
        raise Impossible(
            "scythe.only_mechs_carry",
            "Only a mech carries workers.",
            "Type it like {example}.",
            example="mech ne +2",
        )
    first, *others = _likeliest(so_far, "mech" if clause.riders else clause.unit, clause)
    return [_with_riders(so_far, first, clause.riders), *others]


def _with_riders(so_far: TurnSoFar, walk: Walk, riders: str | None) -> Walk:
    waiting = so_far.human.workers.count(walk.origin)
    carried = max(waiting, 1) if riders == "all" else int(riders or 0)
    if carried > waiting:
        facts = {"faction": so_far.faction, "place": walk.origin, "count": waiting}
        raise PiecesDiffer(
            "scythe.too_few_riders",
            ("You have {count} worker on {place}.", "You have {count} workers on {place}."),
            **facts,
        )
    return structs.replace(walk, riders=carried)


def _likeliest(so_far: TurnSoFar, unit: Unit | None, clause: MoveClause) -> list[Walk]:
    walks, count = _fitting(so_far, unit, clause), clause.count
    for likely in (_has_not_moved, _can_enter, _is_one_step, _is_walkable):
        walks = [walk for walk in walks if likely(so_far, walk)] or walks
    each = [
        walk for walk in walks for _ in range(so_far.human.places(walk.unit).count(walk.origin))
    ]
    if len(each) < count:
        raise PiecesDiffer(
            "scythe.too_few_units",
            ("Only {count} of your units can go there.", "Only {count} of them can go there."),
            count=len(each),
        )
    # `2w village` takes one from each of two hexes, if that is all who can go.
    if len(each) == count and len({(walk.unit, walk.origin) for walk in walks}) == len(walks):
        return each
    walks = [walk for walk in walks if each.count(walk) >= count] or walks
    if len(walks) > 1 or each.count(walks[0]) < count:
        lines = frozenset(
            ", ".join(written(so_far.board, leg) for leg in _legs(walk))
            for walk in walks[:_MOST_OFFERED]
        )
        raise Ambiguous(
            "scythe.several_moves", "More than one move fits.", "Type {lines}.", lines=lines
        )
    return walks * count


def _fitting(so_far: TurnSoFar, unit: Unit | None, clause: MoveClause) -> list[Walk]:
    pieces = [
        (kind, place)
        for kind in ([unit] if unit else cards.PIECES)
        for place in dict.fromkeys(so_far.human.places(kind))
        if not clause.origin or so_far.fits(place, clause.origin)
    ]
    if not pieces:
        raise _no_such_unit(so_far, unit, clause.origin)
    walks = [walk for piece in pieces for walk in _walks_of(so_far, *piece, clause.path)]
    if not walks:
        origins = list(dict.fromkeys(place for _, place in pieces))
        raise PiecesDiffer(
            "scythe.leads_nowhere", "From {place}, that leads to no other territory.", place=origins
        )
    return walks


def _no_such_unit(so_far: TurnSoFar, unit: Unit | None, origin: Token | None) -> Impossible:
    facts = {"faction": so_far.faction, "unit": unit or "unit"}
    if not origin:
        return PiecesDiffer("scythe.no_unit_out", "You have no {unit} on the board.", **facts)
    if origin.kind == "terrain":
        terrain = origin.value.split()[0]
        return PiecesDiffer(
            "scythe.no_unit_on_terrain",
            "You have no {unit} on any {terrain}.",
            terrain=terrain,
            **facts,
        )
    return PiecesDiffer(
        "scythe.no_such_unit", "You have no {unit} on {place}.", place=so_far.place(origin), **facts
    )


def _walks_of(so_far: TurnSoFar, unit: Unit, origin: Place, path: Sequence[Token]) -> list[Walk]:
    passes: list[Place | None] = []
    targets: Sequence[Place | None]
    if path[0].kind == "place":
        targets = [so_far.place(path[0])]
    elif path[0].kind == "terrain":
        near = so_far.board.in_order(_adjacent(so_far, origin))
        targets = [hex for hex in near if so_far.fits(hex, path[0])]
    else:
        *passes, last = _trail(so_far, origin, path)
        targets = [last]
    hexes = tuple(place for place in passes if place and place != BASE)
    goes_out = bool(hexes) and len(hexes) == len(passes) and origin not in hexes
    return [
        Walk(unit, origin, to, passes=hexes) for to in targets if to and (to != origin or goes_out)
    ]


def _trail(so_far: TurnSoFar, origin: Place, path: Sequence[Token]) -> list[Place | None]:
    """The place after each of these directions, or None for one that is not on the map."""
    here: str | None = so_far.spot(origin)
    trail = []
    for way in path:
        here = here and so_far.board.grid.step(here, way.value)
        place = here and so_far.place_at(here)
        trail.append(place if place == BASE or place in so_far.board.terrain else None)
    return trail


def _adjacent(so_far: TurnSoFar, origin: Place) -> set[Hex]:
    mines = [hex for hex, kind in so_far.human.structures.items() if kind == "mine"]
    tunnels = {*so_far.board.tunnels, *mines}
    linked = tunnels - {origin} if origin in tunnels else set()
    return linked | so_far.board.touching(so_far.spot(origin))


def _has_not_moved(so_far: TurnSoFar, walk: Walk) -> bool:
    there = so_far.human.places(walk.unit).count(walk.origin)
    return there > so_far.arrived[walk.unit, walk.origin]


def _can_enter(so_far: TurnSoFar, walk: Walk) -> bool:
    return (
        walk.unit != "worker" or not so_far.holder(walk.to) or walk.to in so_far.human.combat_units
    )


def _is_one_step(so_far: TurnSoFar, walk: Walk) -> bool:
    return walk.to in _adjacent(so_far, walk.origin)


def _is_walkable(so_far: TurnSoFar, walk: Walk) -> bool:
    """Combat units may have any ability. Of workers, only Nordic's swim, and none sail."""
    if walk.unit != "worker" or walk.to not in so_far.board.terrain:
        return True
    if so_far.faction == "nordic":
        return so_far.board.terrain[walk.to] != "lake"
    return so_far.board.is_dry(so_far.spot(walk.origin), walk.to)


def _check_way(so_far: TurnSoFar, walk: Walk) -> None:
    if walk.to in so_far.board.bases and (owner := so_far.position.seated_at(walk.to)):
        raise Impossible(
            "scythe.base_is_taken",
            "That base belongs to {faction}.",
            "Name another hex.",
            faction=owner,
        )
    if so_far.faction == "fenris" or cards.abilities_unknown(so_far.position, so_far.faction):
        return  # Leap passes over anything, and so may what we don't know (V14)
    for hex in walk.passes:
        if hex in so_far.human.units:  # whoever is there has cleared the way
            continue
        if effects.stops(so_far.position, so_far.faction, hex) == "trap":
            raise Impossible(
                "scythe.trap_in_the_way",
                "The trap on {hex} stops a unit on its way.",
                "End its move there.",
                hex=hex,
            )
        if so_far.holder(hex):
            raise Impossible(
                "scythe.enemy_in_the_way",
                "The enemy on {hex} stops a unit on its way.",
                "End its move there.",
                hex=hex,
            )


def check_departure(so_far: TurnSoFar, walk: Walk) -> None:
    """S74: the last mech to leave a lake takes the workers along."""
    left = so_far.human.workers.count(walk.origin)
    is_a_lake = so_far.board.terrain.get(walk.origin) == "lake"
    if walk.unit == "mech" and is_a_lake and left and walk.origin not in so_far.human.mechs:
        raise Impossible(
            "scythe.left_on_a_lake",
            "Workers can't be left behind on the lake {hex}.",
            "To take them along, type it like {example}.",
            hex=walk.origin,
            example=written(so_far.board, structs.replace(walk, riders=walk.riders + left)),
        )


def check_arrival(so_far: TurnSoFar, walk: Walk) -> None:
    """Once the whole line is read, since a worker may be typed before the mech that carries it."""
    other = so_far.holder(walk.to)
    if not other:
        return
    if other not in seats.enemies(so_far.position, so_far.faction):
        raise Impossible(
            "scythe.ally_holds",
            "Your ally {faction} holds {hex}.",
            "Name another hex.",
            faction=other,
            hex=walk.to,
        )
    if not _can_enter(so_far, walk):
        raise Impossible(
            "scythe.worker_alone",
            "{Faction} holds {hex}, and workers can't enter it by themselves.",
            "To ride a mech there, type it like {example}.",
            faction=other,
            hex=walk.to,
            example="mech ne +1",
        )
    is_defended = walk.to in so_far.position.players[other].combat_units
    if is_defended and walk.to not in so_far.human.combat_units:
        raise Impossible(
            "scythe.stops_to_fight",
            "A unit that enters {hex} stops to fight.",
            "End its move there.",
            hex=walk.to,
        )
