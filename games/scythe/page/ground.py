"""What is printed on Scythe's board: territories, rivers and bases."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from gameai.events.scythe import Base, Faction, Layout, Territory
from gameai.games.scythe.wording import names
from gameai.web import svg
from gameai.web.svg import Point, group, text, upright, use
from gameai.wording import Text, joined, say

_KEPT = 512  # drawings of single hexes, since the live table draws the same ones for every tap


class Printed(NamedTuple):
    """Its layers, from the bottom up."""

    tiles: list[Markup]
    rivers: Markup
    lettering: list[Markup]
    spots: list[Markup]


def printed(layout: Layout, seats: Mapping[str, Faction], occupied: Container[str]) -> Printed:
    """`seats` has the faction at each base that is in use."""
    hexes = layout.territories
    tiles = [_tile(hex, hex.id in occupied) for hex in hexes]
    lettering = [_lettering(hex, hex.id in occupied) for hex in hexes]
    spots = [svg.spot(hex.id, _title(hex), centre(hex), place=(hex.q, hex.r)) for hex in hexes]
    for base in layout.bases:
        seated = seats.get(base.id)
        name = names.faction(seated or base.id)
        title = say("{faction}'s base", faction=name) if seated else say("Base {name}", name=name)
        tile, label = _base(centre(base), name, seated is not None)
        tiles.append(tile)
        lettering.append(label)
        spots.append(svg.spot(base.id, title, centre(base), base=seated, place=(base.q, base.r)))
    return Printed(tiles, _rivers(layout), lettering, spots)


def centre(place: Territory | Base) -> Point:
    return svg.centre((place.q, place.r))


@lru_cache(_KEPT)
def _tile(hex: Territory, occupied: bool) -> Markup:
    """The terrain's emblem makes way for units, by moving up beside the name."""
    at, scale = ((19, -29), 0.95) if occupied else ((0, 7), 1.7)
    shapes = [use("hex", style="tile"), upright((0, 0), use(hex.terrain, at, "emblem", scale))]
    if hex.tunnel:
        shapes.append(use("rim", style="dashed", scale=0.92))
    return group(centre(hex), *shapes, colour=hex.terrain)


@lru_cache(_KEPT)
def _lettering(hex: Territory, occupied: bool) -> Markup:
    at, size, room = ((-11, -30), 22, 42) if occupied else ((0, -27), 24, 64)
    name = text(hex.id, at, size, svg.paint(hex.terrain, "haloed"), room)
    return upright(centre(hex), name)


@lru_cache(maxsize=8)
def _rivers(layout: Layout) -> Markup:
    places: list[Territory | Base] = [*layout.territories, *layout.bases]
    centres = {place.id: centre(place) for place in places}
    edges = "".join(svg.border(centres[a], centres[b]) for a, b in layout.rivers)
    return svg.join([svg.path(edges, "bank"), svg.path(edges, svg.paint("river", "band"))])


@lru_cache(_KEPT)
def _base(at: Point, name: str, seated: bool) -> tuple[Markup, Markup]:
    if not seated:
        return svg.circle(43, "tray", at), upright(at, text(name, (0, 0), 24, "soft", 90))
    return use("rim", at, "blank", 1.04), upright(
        at, text(name, (0, -27), 22, "c-card bold haloed", 102)
    )


def _title(hex: Territory) -> Text:
    terrain = names.terrain(hex.terrain)
    return joined([hex.id, say("{terrain} tunnel", terrain=terrain) if hex.tunnel else terrain])
