"""A board as JSON: lists of territories, bases and rivers, with axial coordinates."""

from typing import Any

from msgspec import Struct

from gameai.events.refusal import within
from gameai.events.scythe import TERRAINS, Base, Coordinate, Layout, Territory
from gameai.games.scythe.rules import datafile
from gameai.games.scythe.rules.layouts import checks
from gameai.games.scythe.rules.layouts.places import base_name
from gameai.rules import words


class _Territory(Struct):
    id: str | int
    q: Coordinate
    r: Coordinate
    terrain: str
    tunnel: bool = False
    encounter: bool = False


class _Base(Struct):
    q: Coordinate
    r: Coordinate
    faction: str | int | None = None  # its name: the faction printed there, or any other
    id: str | int | None = None
    start: list[str | int] = []


class _File(Struct):
    territories: list[Any]
    bases: list[Any]
    rivers: list[tuple[str | int, str | int]] = []
    map: str = ""  # its name
    name: str = ""
    coordinates: Any = None  # notes, which are not read
    directions: Any = None


def from_data(data: object) -> Layout:
    """Checked."""
    file = datafile.to_struct(data, _File)
    checks.check_size(len(file.territories), len(file.bases))
    territories = [_territory(n, fields) for n, fields in enumerate(file.territories, 1)]
    bases = [_base(n, fields) for n, fields in enumerate(file.bases, 1)]
    ids = {id.casefold(): id for id in [*(hex.id for hex in territories), *(b.id for b in bases)]}

    def spelled(id: str | int) -> str:
        return ids.get(str(id).strip().casefold(), str(id))

    bases = [Base(base.id, base.q, base.r, tuple(map(spelled, base.start))) for base in bases]
    rivers = tuple((spelled(one), spelled(other)) for one, other in file.rivers)
    return checks.checked(Layout(tuple(territories), tuple(bases), rivers, file.name or file.map))


def _territory(number: int, fields: object) -> Territory:
    id = fields.get("id") if isinstance(fields, dict) else None
    where = ("hex", str(id)[: checks.MAX_ID]) if id else ("field", f"territories/{number}")
    with within(*where):
        hex = datafile.to_struct(fields, _Territory)
        terrain = words.one_of(hex.terrain, TERRAINS)
    return Territory(str(hex.id).strip(), hex.q, hex.r, terrain, hex.tunnel, hex.encounter)


def _base(number: int, fields: object) -> Base:
    with within("field", f"bases/{number}"):
        base = datafile.to_struct(fields, _Base)
    name = base_name(str(base.id or base.faction or f"base{number}"))
    return Base(name, base.q, base.r, tuple(map(str, base.start)))
