"""Scythe's board in the terminal: as large as there is room for, or the part around the move.

Below the map come its key and, as far as there is room, the Automa's star tracker and card.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache

from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.refusal import printable
from gameai.events.scythe import Faction, Layout, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.terminal import hexes
from gameai.games.scythe.terminal.hexes import ARRIVED, GOLD, LEFT, WHITE, Contents, Drawn
from gameai.games.scythe.wording import names, signs
from gameai.projections.scythe import State
from gameai.rules.hexes import Axial
from gameai.wording import language

_FEWEST_ROWS = 2
_CARD_LINES = 4
_SCHEMES = {1: 22, 2: 88}  # the colours of a card's halves
_PLACED = (ev.StructureBuilt, ev.FlagPlaced, ev.TrapPlaced, ev.TrapRearmed, ev.InfluencePlaced)


def draw(state: State, events: Events, size: Size) -> list[str]:
    return of_position(state.position, events, size)


def of_position(position: Position, events: Events, size: Size) -> list[str]:
    if position.mapped:
        shown = _map(position, _contents(position, events), size)
        return shown + _trackers(position, events, Size(size.columns, size.lines - len(shown)))
    from gameai.games.scythe.wording.no_map import pieces_out  # off the path of a turn on a map

    out = [line for each in position.automas for line in layout.dotted(pieces_out(position, each))]
    return _trackers(position, events, Size(size.columns, size.lines - len(out))) + out


def bare(board: Layout, size: Size) -> list[str]:
    """A board with no pieces, and always the whole of it. It may be a draft with faults."""
    scale, cells = Scale(_strips(board, size.columns)[0], 1, coloured=screen.in_colour()), {}
    for hex in board.territories:
        inks = [
            Ink(printable(hex.id), WHITE, bold=True),
            Ink("@" * hex.tunnel + "*" * hex.encounter or " ", GOLD, bold=True),
            Ink(signs.TERRAINS[hex.terrain](), WHITE),
        ]
        cells[hex.q, hex.r] = hexmap.cell([inks], scale, hexes.GROUNDS[hex.terrain][0], hex.id)
    for base in board.bases:
        drawn = hexes.base(base.id, None, False, Contents(), scale, language.spoken())
        cells[base.q, base.r] = drawn.cell
    key = [_river(scale), f"@ {signs.KEY['tunnel']()}", f"* {signs.KEY['encounter']()}"]
    return [*_whole(board, cells, scale, size), *map(screen.faint, layout.dotted(key))]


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
        for name in things | marks
    }


@lru_cache(maxsize=8)
def _places(board: Layout) -> dict[str, Axial]:
    places = {hex.id: (hex.q, hex.r) for hex in board.territories}
    return places | {base.id: (base.q, base.r) for base in board.bases}


@lru_cache(maxsize=8)
def _strips(board: Layout, columns: int) -> tuple[int, list[list[Axial]]]:
    return hexmap.strips(_places(board).values(), columns)


def _map(position: Position, contents: Mapping[str, Contents], size: Size) -> list[str]:
    board, coloured = board_of(position).layout, screen.in_colour()
    half, strips = _strips(board, size.columns)
    for lines in (3, 2) if size.lines == screen.ENDLESS or not strips[1:] else ():
        scale = Scale(half, lines, coloured=coloured)
        if hexmap.height(strips, scale) <= size.lines + 2:  # rows of bases take fewer lines
            drawn = _hexes(position, contents, scale)
            shown = _whole(board, {at: each.cell for at, each in drawn.items()}, scale, size)
            shown += _key(drawn.values(), _river(scale))
            if len(shown) <= size.lines:
                return shown
    bricks = Scale(hexmap.WIDE if strips[1:] else half, 2, outlines=False, coloured=coloured)
    return _bricks(position, contents, bricks, size)


def _hexes(
    position: Position, contents: Mapping[str, Contents], scale: Scale
) -> dict[Axial, Drawn]:
    board, spoken, empty = board_of(position).layout, language.spoken(), Contents()
    seated = {position.base_of(faction): faction for faction in position.players}
    drawn = {
        (hex.q, hex.r): hexes.territory(hex, contents.get(hex.id, empty), scale, spoken)
        for hex in board.territories
    }
    humans = position.humans
    for base in board.bases:
        there, faction = contents.get(base.id, empty), seated.get(base.id)
        yours = humans == [faction]
        drawn[base.q, base.r] = hexes.base(base.id, faction, yours, there, scale, spoken)
    return drawn


def _whole(board: Layout, cells: Mapping[Axial, Cell], scale: Scale, size: Size) -> list[str]:
    places = _places(board)
    rivers = [(places[a], places[b]) for a, b in board.rivers if a in places and b in places]
    return hexmap.draw_in_strips(cells, _strips(board, size.columns)[1], scale, rivers)


def _bricks(
    position: Position, contents: Mapping[str, Contents], scale: Scale, size: Size
) -> list[str]:
    """As many rows as fit above their key. A human's pieces that are cut off are listed."""
    board, drawn = board_of(position).layout, _hexes(position, contents, scale)
    places, humans = _places(board), position.humans
    taken = {places[name]: there for name, there in contents.items() if name in places}
    needed = {(hex.q, hex.r) for hex in board.territories} | taken.keys()
    rows = {r for _, r in needed}  # one that has only empty bases is not worth its lines
    weights = {at: 1 for at in drawn if at[1] in rows}
    weights |= {at: _weight(there, humans) for at, there in taken.items()}
    most = min(len(rows), (size.lines - 1) // scale.lines)  # the key takes a line at least
    for count in range(most, _FEWEST_ROWS - 1, -1):
        part = hexmap.around(weights, scale, Size(size.columns, count * scale.lines))
        below = _key([drawn[at] for at in part], partial=not needed.issubset(part))
        cut_off = {thing.faction for at in taken.keys() - part for thing in taken[at].things}
        below += _listed(position, [human for human in humans if human in cut_off])
        if count * scale.lines + len(below) <= size.lines:
            return hexmap.draw({at: drawn[at].cell for at in part}, scale) + below
    listed = _listed(position, humans)
    return listed if len(listed) <= size.lines else []


def _weight(there: Contents, humans: Collection[Faction]) -> int:
    """The move matters most, and then the pieces that the player will be typing about."""
    weight, of_a_move = 1, 200
    for thing in there.things:
        weight = max(weight, 20 if thing.faction in humans else 4 if thing.faction else 1)
        of_a_move = 1000 if thing.kind in hexes.UNITS else of_a_move
    return weight + {ARRIVED: of_a_move, LEFT: 300, "": 0}[there.brackets]


def _listed(position: Position, factions: Collection[Faction]) -> list[str]:
    return [line for each in factions for line in layout.dotted(signs.pieces(position, each))]


def _key(drawn: Collection[Drawn], *more: str, partial: bool = False) -> list[str]:
    """Only what these hexes need."""
    marks = {each.cell.brackets for each in drawn}
    short = frozenset([pair for each in drawn for pair in each.key])
    parts = [f"[{signs.KEY['to']()}]"] if ARRIVED in marks else []
    parts += [f"({signs.KEY['from']()})"] if LEFT in marks else []
    parts += [*_explained(short, language.spoken()), *more]
    key = layout.dotted(parts) if parts else []
    if partial and len(hinted := layout.dotted([*parts, signs.only_a_part()])) <= (len(key) or 1):
        key = hinted  # it is not worth a line that the map could have
    notes = [line for each in drawn if each.note for line in layout.paragraph(each.note, "  ", "")]
    return [*notes, *map(screen.faint, key)]


@lru_cache(maxsize=64)
def _explained(short: frozenset[tuple[str, str]], spoken: str) -> list[str]:
    return signs.key(short)


def _river(scale: Scale) -> str:
    return f"{hexmap.river_sign(scale)} {signs.KEY['river']()}"


def _trackers(position: Position, events: Events, size: Size) -> list[str]:
    """The card just drawn lies beside them. With less room it is one line, beside its own."""
    if size.lines < 1:
        return []
    revealed = (event for event in events if isinstance(event, ev.CardRevealed))
    drawn = next((event for event in revealed if event.purpose == "turn"), None)
    first, coloured = drawn.seat if drawn else position.to_move, screen.in_colour()
    automas = sorted(position.automas, key=lambda faction: faction != first)
    rows = [_tracker(position, faction, coloured) for faction in automas[: size.lines]]
    rows = [row for row in rows if _width(row) <= size.columns]
    if drawn and rows:
        left = max(map(_width, rows)) + 2
        card = _card(position, drawn, Size(size.columns - left, size.lines))
        rows += [[] for _ in card[len(rows) :]]
        for row, line in zip(rows, card, strict=False):
            ground = _SCHEMES[drawn.scheme]
            row += [Ink(" " * (left - _width(row))), Ink(line, WHITE, background=ground)]
    return ["".join([hexmap.paint(ink, coloured) for ink in row]) for row in rows]


def _width(inks: list[Ink]) -> int:
    return sum([len(ink.text) for ink in inks])


def _tracker(position: Position, faction: Faction, coloured: bool) -> list[Ink]:
    """Its spaces from the left: closed water, stars, and the token."""
    automa = position.players[faction]
    track = cards.tracker(automa)
    plain = "·" if coloured else "."  # in ASCII, a middle dot would become a bar
    spaces = "".join(
        "★" if space in track.stars else "≈" if space < track.water_opens else plain
        for space in range(track.stars[-1] + 1)
    )
    return [
        hexes.in_colour_of(faction, names.faction(faction)),
        Ink(f" {spaces[: automa.tracker]}", hexmap.GREY),
        Ink("●", bold=True),
        Ink(spaces[automa.tracker + 1 :]),
    ]


def _card(position: Position, drawn: ev.CardRevealed, size: Size) -> list[str]:
    card, brackets = cards.card(drawn.card), (drawn.seat, *position.players[drawn.seat].borrows)
    moves, gains = signs.card_rows(card.schemes[drawn.scheme - 1], brackets)
    star = " ★" if card.star else ""
    if size.lines >= _CARD_LINES and max(len(moves), len(gains)) + 4 <= size.columns:
        title = f" {names.card(drawn.card, drawn.scheme)}{star} "
        width = max(map(len, (title, moves, gains)))
        rows = (f"│ {row:{width}} │" for row in (moves, gains))
        return [f"┌─{title:─<{width}}─┐", *rows, f"└─{'─' * width}─┘"]
    forms = (f"[{' │ '.join((f'{card.number}{star}', moves, gains)[:n])}]" for n in (3, 2, 1))
    return [form for form in forms if len(form) <= size.columns][:1]
