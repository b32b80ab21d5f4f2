"""All that is known without the map: whether an Automa's pieces are on its mat, its base or out."""

from collections.abc import Iterator

from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Place, Player, Unit
from gameai.games.scythe.page import pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names
from gameai.web import svg
from gameai.web.picture import Figure
from gameai.web.svg import group, text, thing
from gameai.wording import Term, drawings, say

_ZONES = {
    MAT: Term("where the Automa's pieces are", "On its mat"),
    BASE: Term("where the Automa's pieces are", "On its base"),
    BOARD: Term("where the Automa's pieces are", "On the map"),
}
_SHELVES = {"character": 56, "mech": 100, "worker": 142}  # how far down a zone each kind stands
_COLUMNS = dict(zip(_ZONES, (59.0, 180.0, 301.0), strict=True))


def figure(faction: Faction, automa: Player, events: Events) -> Figure:
    trays, units, arrows = [], [], []
    for zone, x in _COLUMNS.items():
        title = text(_ZONES[zone](), (0, 17), 13, "soft", 108)
        trays.append(group((x, 0), svg.rect((-57, 1, 114, 170), "tray"), title))
        for unit, total in cards.PIECES.items():
            out = automa.places(unit)
            if count := total - len(out) if zone == MAT else out.count(zone):
                name = drawings.ON(
                    piece=pieces.stack_name(faction, unit, count), hex=names.place(zone)
                )
                shape = pieces.unit(faction, unit, count)
                at = x, _SHELVES[unit]
                units.append(thing(f"{faction}:{unit}:{zone}", name, at, shape, scale=0.8))
    for unit, origin, target, retreat in _ways(events, faction):
        if origin in _COLUMNS and target in _COLUMNS:
            start, end = ((_COLUMNS[zone], _SHELVES[unit]) for zone in (origin, target))
            arrow = svg.arrow(start, end, gaps=(24, 24), size=0.7, dashed=retreat)
            arrows.append(svg.circle(24, "mark thin", end) if origin == target else arrow)
    label = say("{faction}'s pieces", faction=names.faction(faction))
    return Figure(f"pieces-{faction}", label, (0, 0, 360, 172), [trays, arrows, units])


def _ways(events: Events, faction: Faction) -> Iterator[tuple[Unit, Place, Place, bool]]:
    """Each unit that went somewhere: from where, to where, and whether it retreated."""
    for event in events:
        match event:
            case ev.UnitMoved() if event.seat == faction:
                yield event.unit, event.origin, event.to, False
            case ev.UnitsPlaced() if event.seat == faction and event.count:
                yield event.unit, MAT, event.to, False
            case ev.UnitsRetreated() if event.seat == faction:
                yield from ((unit, event.origin, event.to, True) for unit in event.units)
