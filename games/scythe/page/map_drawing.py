"""Scythe's map with the pieces on it, and the last moves marked."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.scythe import BASE, MAT, Faction, Position
from gameai.games.scythe.page import ground, pieces
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import names
from gameai.web import svg
from gameai.web.picture import MAP, Figure
from gameai.web.svg import Point, thing, upright, use
from gameai.wording import drawings


class _Piece(NamedTuple):
    """A token, or a side's units of one kind."""

    kind: str
    name: str
    shape: Markup
    owner: Faction | None = None
    number: int | None = None  # of units


Pieces = dict[str, list[_Piece]]  # by hex


def figure(position: Position, events: Events = ()) -> Figure:
    board = board_of(position)
    centres = {name: svg.centre(at) for name, at in board.grid.places.items()}
    stacks, tokens = _stacks(position), _tokens(position)
    seats = {position.base_of(faction): faction for faction in position.players}
    printed = ground.printed(board.layout, seats, stacks)
    marks, arrows, combats = _changes(position, events, centres, stacks, tokens)
    layers = [
        [*printed.tiles, svg.compass(tuple(centres.values()), drawings.NORTH())],
        [printed.rivers],
        [use("rim", centres[name], "mark") for name in marks],
        arrows,
        printed.lettering,
        printed.spots,
        [upright(centres[name], *_units(name, here, seats)) for name, here in stacks.items()],
        [upright(centres[name], *_below(name, here, stacks)) for name, here in tokens.items()],
        [upright(centres[name], svg.group((41, -29), pieces.combat())) for name in combats],
    ]
    return Figure(MAP, drawings.MAP(), svg.around(centres.values()), layers)


def _stacks(position: Position) -> Pieces:
    found: Pieces = defaultdict(list)
    for faction, player in position.players.items():
        for place in dict.fromkeys(player.units):
            for unit, count in Counter(player.units_on(place)).items():
                name = pieces.stack_name(faction, unit, count)
                stack = _Piece(unit, name, pieces.unit(faction, unit, count), faction, count)
                found[position.spot(faction, place)].append(stack)
    return found


def tokens_lying(position: Position) -> dict[str, list[str]]:
    """The hexes of each kind that is simply there or not, unlike a trap."""
    return {
        "encounter": position.encounters,
        "flag": position.flags,
        "influence": position.influence,
    }


def _tokens(position: Position) -> Pieces:
    found: Pieces = defaultdict(list)
    for faction, player in position.players.items():
        for name, kind in player.structures.items():
            title = pieces.owned(faction, names.piece(kind))
            found[name].append(_Piece("structure", title, pieces.structure(faction), faction))
    for kind, hexes in tokens_lying(position).items():
        for name in hexes:
            found[name].append(_Piece(kind, names.piece(kind), pieces.token(kind)))
    for name, trap in position.traps.items():
        title = names.piece("armed trap" if trap.armed else "disarmed trap")
        found[name].append(_Piece("trap", title, pieces.token("trap", armed=trap.armed)))
    return found


def _units(hex: str, stacks: list[_Piece], seats: Mapping[str, Faction]) -> Iterator[Markup]:
    scale = {1: 1.1, 2: 1.0, 3: 0.8}.get(len(stacks), 0.7)
    where = names.place(BASE if hex in seats else hex)
    return _things(hex, where, stacks, svg.row(len(stacks), (0, 6), 42, room=64), scale)


def _below(hex: str, tokens: list[_Piece], stacks: Pieces) -> Iterator[Markup]:
    # Straight below a lone unit, a token would look like a part of it.
    middle = (-27, 30) if len(stacks.get(hex, ())) == len(tokens) == 1 else (0, 38)
    return _things(hex, hex, tokens, svg.row(len(tokens), middle, 28, room=48))


def _things(
    hex: str, where: str, here: list[_Piece], places: list[Point], scale: float = 1
) -> Iterator[Markup]:
    for at, (kind, name, shape, owner, count) in zip(places, here, strict=True):
        key = f"{owner}:{kind}:{hex}" if owner else f"{kind}:{hex}"
        title = drawings.ON(piece=name, hex=where)
        yield thing(key, title, at, shape, scale=scale, owner=owner, kind=kind, on=hex, count=count)


def _changes(
    position: Position, events: Events, centres: Mapping[str, Point], stacks: Pieces, tokens: Pieces
) -> tuple[list[str], list[Markup], list[str]]:
    """The hexes that something came to, the ways there, and the hexes of combats."""
    marks, arrows, combats = [], [], []
    for event in events:
        match event:
            case ev.UnitMoved() | ev.UnitsRetreated() if event.origin != event.to:
                origin, target = (position.spot(event.seat, p) for p in (event.origin, event.to))
                marks.append(origin if target == MAT else target)
                if origin in centres and target in centres:
                    retreat = isinstance(event, ev.UnitsRetreated)
                    ends = centres[origin], centres[target]
                    gaps = 14, _clearance(*ends, len(stacks.get(target, ())), target in tokens)
                    arrows.append(svg.arrow(*ends, gaps=gaps, size=1.3, dashed=retreat))
            case ev.UnitsPlaced(count=count, to=place) if count:
                marks.append(position.spot(event.seat, place))
            case ev.StructureBuilt() | ev.TrapRearmed() | ev.InfluencePlaced():
                marks.append(event.hex)
            case ev.CombatBegan(hex=name) if name in centres:
                combats.append(name)
    return [name for name in marks if name in centres], arrows, combats


def _clearance(origin: Point, target: Point, stacks: int, has_tokens: bool) -> float:
    """How far from a hex's middle an arrow must stop for its head to be seen."""
    from_below = origin[1] - target[1] > abs(origin[0] - target[0])
    if has_tokens and from_below:
        return 46
    return 38 if stacks > 1 else 25
