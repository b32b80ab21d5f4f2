"""Scythe's board in the terminal: as large as there is room for, or the part around the move."""

from collections.abc import Collection, Mapping

from gameai.app.game import Events
from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events import scythe as ev
from gameai.events.refusal import printable
from gameai.events.scythe import Layout, Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.terminal import card_picture, colours, hexes
from gameai.games.scythe.terminal.hexes import ARRIVED, LEFT, Contents, Drawn
from gameai.games.scythe.wording import names, signs
from gameai.rules.hexes import Axial
from gameai.wording import language

_WIDE, _NARROW = 5, 4  # half a hex, in columns
_FEWEST_ROWS = 2
_PLACED = (ev.StructureBuilt, ev.FlagPlaced, ev.TrapPlaced, ev.TrapRearmed, ev.InfluencePlaced)


def draw(position: Position, events: Events, size: Size) -> list[str]:
    """Below the map come its key and, as far as there is room, the Automa's card and tracker."""
    board, contents = board_of(position).layout, _contents(position, events)
    places = _places(board)
    half = _half_width(places.values(), size.columns)
    for scale in (Scale(half, 3), Scale(half, 2)):
        if _fits(places.values(), scale, size):
            drawn = _hexes(position, contents, scale)
            shown = [*_whole(board, _cells(drawn), scale, size), *_key(drawn, rivers=True)]
            if len(shown) <= size.lines:
                break
    else:
        shown = _bricks(position, contents, Scale(half, 2, outlines=False), size)
    return [
        *shown,
        *card_picture.draw(position, events, Size(size.columns, size.lines - len(shown))),
    ]


def bare(board: Layout, size: Size) -> list[str]:
    """A board with no pieces, and always the whole of it. It may be a draft with faults."""
    scale = Scale(_half_width(_places(board).values(), size.columns), 1)
    cells = {}
    for hex in board.territories:
        sign = "@" * hex.tunnel + "*" * hex.encounter or " "
        inks = [
            Ink(printable(hex.id), colours.WHITE, bold=True),
            Ink(sign, colours.GOLD, bold=True),
            Ink(signs.TERRAINS[hex.terrain](), colours.WHITE),
        ]
        cells[hex.q, hex.r] = Cell([inks], background=colours.TERRAINS[hex.terrain][0], name=hex.id)
    for base in board.bases:
        cells[base.q, base.r] = hexes.base(
            base.id, None, False, Contents(), scale, language.spoken()
        ).cell
    key = [_river(), f"@ {signs.KEY['tunnel']()}", f"* {signs.KEY['encounter']()}"]
    return [*_whole(board, cells, scale, size), *_faint(key)]


def _contents(position: Position, events: Events) -> dict[str, Contents]:
    """What stands where, with what these events changed marked."""
    went, arrived, placed = {}, set(), set()
    for event in events:
        match event:
            case ev.UnitsRetreated(to=ev.BASE | ev.MAT):
                pass  # it would draw the eye, and a map that is cut, away from the combat
            case ev.UnitMoved(origin=origin, to=to) | ev.UnitsRetreated(origin=origin, to=to):
                went[position.spot(event.seat, origin)] = str(names.home(to))
                arrived.add(position.spot(event.seat, to))
            case ev.UnitsPlaced(to=to) if event.count and to != ev.BASE:
                placed.add(to)
            case _ if isinstance(event, _PLACED):
                placed.add(event.hex)
    things = hexes.things(position)
    marks = dict.fromkeys(placed, ARRIVED) | dict.fromkeys(went, LEFT)
    marks |= dict.fromkeys(arrived, ARRIVED)
    return {
        name: Contents(things.get(name, ()), marks.get(name, ""), went.get(name, ""))
        for name in {*things, *marks}
    }


def _places(board: Layout) -> dict[str, Axial]:
    places = {hex.id: (hex.q, hex.r) for hex in board.territories}
    return places | {base.id: (base.q, base.r) for base in board.bases}


def _half_width(places: Collection[Axial], columns: int) -> int:
    """Narrow hexes are harder to read, so they must buy the whole board."""
    fits = [half for half in (_WIDE, _NARROW) if hexmap.fits(places, Scale(half, 1), columns)]
    return fits[0] if fits else _WIDE


def _fits(places: Collection[Axial], scale: Scale, size: Size) -> bool:
    if size.lines == screen.ENDLESS:
        return True
    return (
        hexmap.fits(places, scale, size.columns) and hexmap.height(places, scale) <= size.lines + 2
    )


def _hexes(
    position: Position, contents: Mapping[str, Contents], scale: Scale
) -> dict[Axial, Drawn]:
    board, spoken, empty = board_of(position).layout, language.spoken(), Contents()
    seated = {position.base_of(faction): faction for faction in position.players}
    drawn = {
        (hex.q, hex.r): hexes.territory(hex, contents.get(hex.id, empty), scale, spoken)
        for hex in board.territories
    }
    for base in board.bases:
        there = contents.get(base.id, empty)
        faction = seated.get(base.id)
        yours = position.humans == [faction]
        drawn[base.q, base.r] = hexes.base(base.id, faction, yours, there, scale, spoken)
    return drawn


def _cells(drawn: Mapping[Axial, Drawn]) -> dict[Axial, Cell]:
    return {at: each.cell for at, each in drawn.items()}


def _whole(board: Layout, cells: Mapping[Axial, Cell], scale: Scale, size: Size) -> list[str]:
    places = _places(board)
    rivers = [(places[a], places[b]) for a, b in board.rivers if a in places and b in places]
    return [
        line
        for strip in hexmap.strips(cells, scale, size.columns)
        for line in hexmap.draw({at: cells[at] for at in strip}, scale, rivers)
    ]


def _bricks(
    position: Position, contents: Mapping[str, Contents], scale: Scale, size: Size
) -> list[str]:
    """As many rows as fit above their key. A human's pieces that are cut off are listed."""
    board, drawn = board_of(position).layout, _hexes(position, contents, scale)
    places = _places(board)
    weights = {at: _weight(position, contents.get(name)) for name, at in places.items()}
    needed = {(hex.q, hex.r) for hex in board.territories}
    needed |= {places[name] for name, there in contents.items() if name in places}
    # A row that has only empty bases is not worth its lines.
    rows = {r for _, r in needed}
    weights = {at: weight for at, weight in weights.items() if at[1] in rows}
    for count in range(min(len(rows), size.lines // scale.lines), _FEWEST_ROWS - 1, -1):
        part = hexmap.around(weights, scale, Size(size.columns, count * scale.lines))
        visible = {at: drawn[at] for at in part}
        hidden = [name for name in contents if name in places and places[name] not in visible]
        cut_off = {thing.faction for name in hidden for thing in contents[name].things}
        below = _key(visible, partial=not needed <= visible.keys())
        below += _listed(position, [human for human in position.humans if human in cut_off])
        if count * scale.lines + len(below) <= size.lines:
            return [*hexmap.draw(_cells(visible), scale), *below]
    listed = _listed(position, position.humans)
    return listed if len(listed) <= size.lines else []


def _weight(position: Position, there: Contents | None) -> float:
    """The move matters most, and then the pieces that the player will be typing about."""
    if there is None:
        return 1
    owners = {thing.faction for thing in there.things}
    weight = 20 if owners & {*position.humans} else 4 if owners - {None} else 1
    moved = any(thing.kind in ("character", "mech", "worker") for thing in there.things)
    return weight + {ARRIVED: 1000 if moved else 200, LEFT: 300}.get(there.brackets, 0)


def _listed(position: Position, factions: Collection[ev.Faction]) -> list[str]:
    return [line for each in factions for line in layout.dotted(signs.pieces(position, each))]


def _key(drawn: Mapping[Axial, Drawn], *, rivers: bool = False, partial: bool = False) -> list[str]:
    """Only what these hexes need."""
    marks = {each.cell.brackets for each in drawn.values()}
    parts = [f"[{signs.KEY['to']()}]"] * (ARRIVED in marks)
    parts += [f"({signs.KEY['from']()})"] * (LEFT in marks)
    parts += signs.key({pair for each in drawn.values() for pair in each.key})
    parts += [_river()] * rivers
    hinted = [*parts, signs.only_a_part()]
    if partial and (not parts or len(layout.dotted(hinted)) == len(layout.dotted(parts))):
        parts = hinted  # it is not worth a line that the map could have
    notes = [each.note for each in drawn.values() if each.note]
    return [*(line for note in notes for line in layout.paragraph(note, "  ", "")), *_faint(parts)]


def _river() -> str:
    return f"{hexmap.river_sign().text} {signs.KEY['river']()}"


def _faint(parts: list[str]) -> list[str]:
    return [screen.faint(line) for line in layout.dotted(parts)] if parts else []
