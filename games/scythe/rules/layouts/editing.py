"""Making a new layout from an old one. These change nothing in place, and check nothing.

A tile is a hex and the six around it (V2). Its terrains, tunnels and encounters move as one, with
the rivers between them. Bases stay. A river on a tile's rim stays too, as long as it has two banks.
"""

from collections.abc import Collection, Iterable, Mapping

from msgspec import structs

from gameai.events.refusal import Impossible, Unreadable
from gameai.events.scythe import BASE, Base, Layout, Territory
from gameai.games.scythe.rules.board import NO_BASE
from gameai.games.scythe.rules.layouts import places
from gameai.games.scythe.rules.layouts.places import LayoutCell, at
from gameai.rules import hexes
from gameai.rules.hexes import DIRECTIONS, Axial

River = tuple[Axial, Axial]


def place_of(layout: Layout, text: str) -> Axial:
    """A hex or base, and any steps from it, which can lead into a hole: `E4`, `E4.ne.ne`."""
    name, *ways = text.replace(".", " ").split() or [""]
    q, r = at(places.named(layout, name))
    for way in map(str.lower, ways):
        if way not in DIRECTIONS:
            raise Unreadable(
                "scythe.no_direction",
                "{typed} is no direction.",
                "Type {options}.",
                typed=way,
                options=list(DIRECTIONS),
            )
        q, r = q + DIRECTIONS[way][0], r + DIRECTIONS[way][1]
    return q, r


def paint(
    layout: Layout, place: Axial, kind: str | None, *, tunnel: bool = False, encounter: bool = False
) -> Layout:
    """Make a place a territory of some terrain, a "base", or with None a hole."""
    cells = _by_place(layout)
    old = cells.pop(place, None)
    if kind == BASE:
        name = places.free_base_name(cell.id for cell in cells.values())
        cells[place] = old if isinstance(old, Base) else Base(name, *place)
    elif kind:
        id = old.id if isinstance(old, Territory) else ""
        cells[place] = Territory(id, *place, kind, tunnel, encounter)
    return _rebuilt(layout, cells, _rivers(layout))


def toggle_mark(layout: Layout, mark: str, where: Collection[Axial]) -> Layout:
    """A "tunnel" or an "encounter"."""
    for base in (base for base in layout.bases if at(base) in where):
        raise Impossible(
            "scythe.base_is_no_territory",
            "{typed} is a base.",
            "Only a territory has a tunnel or an encounter.",
            typed=base.id,
        )
    territories = tuple(
        structs.replace(hex, **{mark: not getattr(hex, mark)}) if at(hex) in where else hex
        for hex in layout.territories
    )
    return structs.replace(layout, territories=territories)


def swap_bases(layout: Layout, one: str, other: str) -> Layout:
    """The two names change places."""
    names = {one: other, other: one}
    return structs.replace(
        layout,
        bases=tuple(structs.replace(b, id=names.get(b.id, b.id)) for b in layout.bases),
        rivers=tuple((names.get(a, a), names.get(b, b)) for a, b in layout.rivers),
    )


def toggle_river(layout: Layout, one: Axial, other: Axial) -> Layout:
    rivers = _rivers(layout)
    rest = [river for river in rivers if set(river) != {one, other}]
    return _rebuilt(layout, _by_place(layout), rest if rest != rivers else [*rest, (one, other)])


def set_start(layout: Layout, base: str, start: Iterable[str]) -> Layout:
    found = places.named(layout, base)
    if not isinstance(found, Base):
        raise Unreadable(*NO_BASE, typed=base, bases=[each.id for each in layout.bases])
    changed = structs.replace(found, start=tuple(places.named(layout, hex).id for hex in start))
    bases = tuple(changed if each is found else each for each in layout.bases)
    return structs.replace(layout, bases=bases)


def tile(centre: Axial) -> list[Axial]:
    """The centre, then its ring clockwise."""
    return [centre, *((centre[0] + dq, centre[1] + dr) for dq, dr in DIRECTIONS.values())]


def move_tile(layout: Layout, centre: Axial, to: Axial) -> Layout:
    """Into a hole."""
    return _shifted(layout, dict(zip(_lifted(layout, centre), tile(to), strict=True)))


def swap_tiles(layout: Layout, one: Axial, other: Axial) -> Layout:
    first, second = _lifted(layout, one), _lifted(layout, other)
    if shared := set(first) & set(second):
        raise Impossible(
            "scythe.tiles_overlap",
            "Those two tiles would share {hexes}.",
            "Name the middle hex of each.",
            hexes=_ids(layout, shared),
        )
    return _shifted(layout, dict(zip(first + second, second + first, strict=True)))


def turn_tile(layout: Layout, centre: Axial, sixths: int) -> Layout:
    """Clockwise."""
    ring = _lifted(layout, centre)[1:]
    turned = {place: ring[(index + sixths) % len(ring)] for index, place in enumerate(ring)}
    return _shifted(layout, {centre: centre} | turned)


def remove_tile(layout: Layout, centre: Axial) -> Layout:
    lifted = _lifted(layout, centre)
    cells = {place: cell for place, cell in _by_place(layout).items() if place not in lifted}
    return _rebuilt(layout, cells, _rivers(layout))


def _lifted(layout: Layout, centre: Axial) -> list[Axial]:
    if not set(tile(centre)) <= set(map(at, layout.territories)):
        raise Impossible(
            "scythe.no_tile_there",
            "That is not the middle of a tile.",
            "Name a hex that has six territories around it.",
        )
    return tile(centre)


def _ids(layout: Layout, wanted: Collection[Axial]) -> list[str]:
    return [cell.id for cell in places.cells(layout) if at(cell) in wanted]


def _shifted(layout: Layout, moves: Mapping[Axial, Axial]) -> Layout:
    before = _by_place(layout)
    cells = {place: cell for place, cell in before.items() if place not in moves}
    if taken := cells.keys() & moves.values():
        raise Impossible(
            "scythe.tile_in_the_way",
            "The tile would cover {hexes}.",
            "Move it into a hole, or swap it with another.",
            hexes=_ids(layout, taken),
        )
    for origin, (q, r) in moves.items():
        cells[q, r] = structs.replace(before[origin], q=q, r=r)
    rivers = []
    for one, other in _rivers(layout):
        inside = one in moves and other in moves and hexes.distance(moves[one], moves[other]) == 1
        rivers.append((moves[one], moves[other]) if inside else (one, other))
    return _rebuilt(layout, cells, rivers)


def _by_place(layout: Layout) -> dict[Axial, LayoutCell]:
    return {at(cell): cell for cell in places.cells(layout)}


def _rivers(layout: Layout) -> list[River]:
    where = {cell.id: at(cell) for cell in places.cells(layout)}
    return [(where[one], where[other]) for one, other in layout.rivers]


def _rebuilt(old: Layout, cells: Mapping[Axial, LayoutCell], rivers: Iterable[River]) -> Layout:
    """Usual ids follow the grid, so they are given afresh. Others stay with their hex."""
    ordered = sorted(cells.values(), key=lambda cell: (cell.r, cell.q))
    territories = [cell for cell in ordered if isinstance(cell, Territory)]
    top = min((cell.r for cell in ordered), default=0)
    ids = places.usual_ids(map(at, territories), top)
    if not places.has_usual_ids(old):
        ids = _own_ids(ordered, ids)
    ids |= {at(cell): cell.id for cell in ordered if isinstance(cell, Base)}
    before = {cell.id: cell for cell in places.cells(old)}

    def with_start(base: Base) -> Base:
        """Its starts are found again by the checks, unless they are both still land."""
        spots = [at(before[hex]) for hex in base.start if hex in before]
        land = [cells.get(spot) for spot in spots]
        holds = all(isinstance(hex, Territory) and hex.terrain != "lake" for hex in land)
        return structs.replace(base, start=tuple(ids[spot] for spot in spots) if holds else ())

    banks = {frozenset(river): river for river in rivers if ids.keys() >= set(river)}
    return Layout(
        tuple(structs.replace(hex, id=ids[at(hex)]) for hex in territories),
        tuple(with_start(cell) for cell in ordered if isinstance(cell, Base)),
        tuple((ids[one], ids[other]) for one, other in banks.values()),
        old.name,
    )


def _own_ids(cells: list[LayoutCell], usual: Mapping[Axial, str]) -> dict[Axial, str]:
    ids = {at(cell): cell.id for cell in cells}
    for place, id in usual.items():
        while not ids[place]:
            ids[place] = "" if id.casefold() in map(str.casefold, ids.values()) else id
            id += "x"
    return ids
