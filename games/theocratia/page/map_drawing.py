"""Theocratia's map with the pieces on it, and the last actions marked."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

from markupsafe import Markup

from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Colour, Hex, HexName
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.rules import land
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.picture import MAP, Figure
from gameai.web.svg import Point, group, text, thing, upright, use
from gameai.wording import drawings, say


def centre(name: HexName) -> Point:
    return svg.centre(land.place(name))


def figure(
    hexes: Mapping[HexName, Hex],
    colours: tuple[Colour, ...],
    north: ev.North,
    own: Colour | None = None,
    events: Events = (),
    room: Iterable[HexName] = (),
) -> Figure:
    """`own` is the AI's colour, and `room` has any more places that the figure should hold."""
    tints = {ground: pieces.tint(ground, colours) for ground in (PLAINS, DESERT, *colours)}
    tiles, lettering, spots, built = [], [], [], []
    for name, hex in hexes.items():
        ground, tint = names.colour(hex.ground), tints.get(hex.ground, "bare")
        if hex.piece == FORTRESS:  # a map gives no ground under one
            ground, tint = names.piece(hex), "bare"
        tile, label, spot = _ground(name, ground, tint, hex.piece, hex.ground == own)
        tiles.append(tile)
        lettering.append(label)
        spots.append(spot)
        if hex.piece:
            built.append(_piece(name, hex))
    marks, arrows, losses = _changes(hexes, events)
    centres = tuple(map(centre, (*hexes, *room)))
    compass = svg.compass(centres, drawings.NORTH(), land.BEARINGS[north])
    layers = [[*tiles, compass], marks, arrows, lettering, spots, built, losses]
    return Figure(MAP, drawings.MAP(), svg.around(centres), layers)


@lru_cache(maxsize=512)  # the live table draws the same hexes for every tap
def _ground(
    name: HexName, ground: str, tint: str, piece: str | None, own: bool
) -> tuple[Markup, Markup, Markup]:
    """A hex's tile, its lettering, which makes way for a piece, and its spot."""
    at, pen = centre(name), svg.paint(tint, "haloed")
    ring = [use("rim", style="dashed", scale=0.98)] if own else []
    lines = [text(name, (0, -33), 22, pen) if piece else text(name, (0, -15), 26, pen)]
    if piece != FORTRESS:
        lines.append(
            text(ground, (0, 31), 19, pen, 70) if piece else text(ground, (0, 14), 21, pen, 90)
        )
    title = f"{name}, {ground}"
    spot = svg.spot(name, say("{hex}, the AI's", hex=title) if own else title, at)
    return group(at, use("hex", style="tile"), *ring, colour=tint), upright(at, *lines), spot


def _piece(name: HexName, hex: Hex) -> Markup:
    title = drawings.ON(piece=names.piece(hex), hex=name)
    at = (0, 6) if hex.piece == FORTRESS else (0, 0)
    shape = pieces.piece(hex)
    piece = thing(
        f"piece:{name}", title, at, shape, owner=hex.civilization, kind=hex.piece, on=name
    )
    return upright(centre(name), piece)


def _changes(
    hexes: Mapping[HexName, Hex], events: Events
) -> tuple[list[Markup], list[Markup], list[Markup]]:
    """The hexes that changed, the ways there from the acting fortress, and the pieces lost."""
    marks, arrows, losses = [], [], []
    for event in events:
        if isinstance(event, ev.MapAction | ev.HexChanged | ev.FirstHousePlaced) and event.hex:
            at = centre(event.hex)
            marks.append(use("rim", at, "mark"))
            if not isinstance(event, ev.HexChanged):
                fortress = centre(land.fortress(hexes, event.civilization))
                if math.dist(fortress, at) > 1.5 * svg.HEX_WIDTH:  # or there is no room for one
                    builds = not isinstance(event, ev.WarWaged)  # and nothing goes that way
                    arrows.append(svg.arrow(fortress, at, gaps=(20, 44), size=1.2, dashed=builds))
            if isinstance(event, ev.WarWaged | ev.BuildingDemolished):
                losses.append(use("lost", at, "mark"))
    return marks, arrows, losses
