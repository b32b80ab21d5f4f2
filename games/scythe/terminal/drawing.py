"""Scythe's board in the terminal, as large as there is room for."""

from collections.abc import Mapping

from gameai.app.game import Events
from gameai.cli.terminal import hexmap, layout
from gameai.cli.terminal.hexmap import Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events.scythe import Layout, Position, UnitMoved
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.terminal import card_picture, hexes
from gameai.games.scythe.wording import signs

_NARROWEST = 48
_FAINT = "bright_black"


def draw(position: Position, events: Events, size: Size) -> list[str]:
    """Below the map come its key, the Automa's card and tracker, and the humans' pieces."""
    if size.columns < _NARROWEST:
        listed = [line for faction in position.players for line in _pieces(position, faction)]
        return [*listed, *layout.paragraph(signs.too_narrow(_NARROWEST))]
    board = board_of(position).layout
    # These are always in view, since one forgotten entry spoils every later move.
    pieces = [line for faction in position.humans for line in _pieces(position, faction)]
    marks = _marks(position, events)
    scale = _fitting(board, Size(size.columns, size.lines - len(pieces) - 2))
    seated = {position.base_of(faction): faction for faction in position.players}
    drawn = _map(board, hexes.contents(position, marks), seated, scale, size.columns)
    spare = size.lines - len(drawn) - len(pieces)
    automa = card_picture.draw(position, events, Size(size.columns, min(spare, max(1, spare - 3))))
    key = _key(position, scale, bool(marks), Size(size.columns, spare - len(automa)))
    return [*drawn, *key, *automa, *(pieces if spare >= 0 else ())]


def bare(board: Layout, size: Size) -> list[str]:
    """A board with no pieces. It may be a draft with faults."""
    scale = _fitting(board, Size(size.columns, size.lines - 1))
    scale = Scale(scale.half_width, 1, scale.outlines)
    contents = {
        hex.id: hexes.Contents(encounter=True) for hex in board.territories if hex.encounter
    }
    key = _packed(_key_parts(scale, ["tunnel", "encounter"]), size.columns)
    return [*_map(board, contents, {}, scale, size.columns), *key]


def _map(
    board: Layout,
    contents: Mapping[str, hexes.Contents],
    seated: Mapping[str, str],
    scale: Scale,
    columns: int,
) -> list[str]:
    cells = hexes.cells(board, contents, seated, scale)
    places = {hex.id: (hex.q, hex.r) for hex in board.territories}
    places |= {base.id: (base.q, base.r) for base in board.bases}
    rivers = [(places[a], places[b]) for a, b in board.rivers if a in places and b in places]
    if _width(board, scale.half_width) <= columns:
        return hexmap.draw(cells, scale, rivers)
    return [
        line
        for strip in hexmap.strips(cells, scale, columns)
        for line in hexmap.draw({at: cells[at] for at in strip}, scale, rivers)
    ]


def _fitting(board: Layout, size: Size) -> Scale:
    half = next((half for half in (5, 4) if _width(board, half) <= size.columns), 3)
    rows = [hex.r for hex in board.territories] + [base.r for base in board.bases]
    height = max(rows) - min(rows) + 1
    lines = next((lines for lines in (2, 1) if height * (lines + 1) + 1 <= size.lines), 0)
    return Scale(half, lines) if lines else Scale(half, 1, outlines=False)


def _width(board: Layout, half: int) -> int:
    """A base has no outline, so it is a column narrower."""
    spans = [((2 * hex.q + hex.r) * half, 2 * half + 1) for hex in board.territories]
    spans += [((2 * base.q + base.r) * half, 2 * half) for base in board.bases]
    return max(x + width for x, width in spans) - min(x for x, _ in spans)


def _marks(position: Position, events: Events) -> dict[str, str]:
    moves = [event for event in events if isinstance(event, UnitMoved)]
    left = {position.spot(move.faction, move.origin): hexes.LEFT for move in moves}
    return left | {position.spot(move.faction, move.to): hexes.ARRIVED for move in moves}


def _pieces(position: Position, faction: str) -> list[str]:
    return layout.dotted(signs.pieces(position, faction))


def _key(position: Position, scale: Scale, moved: bool, size: Size) -> list[str]:
    """Only the signs that are on the board. With little room, as many as fit."""
    if size.lines < 1:
        return []
    tokens = [kind for kind, places in hexes.tokens_of(position).items() if places]
    parts = _key_parts(scale, ["tunnel", "encounter", *tokens])
    if moved:
        parts.insert(0, [Ink(f"[{signs.KEY['to']()}] ({signs.KEY['from']()})", _FAINT)])
    lines = _packed(parts, size.columns)
    if size.lines <= len(lines):
        return _packed([*parts, [Ink(signs.letters_key(), _FAINT)]], size.columns)[: size.lines]
    units = layout.paragraph(signs.units_key(position.to_move))
    return [*(hexmap.paint([Ink(line, _FAINT)]) for line in units), *lines][-size.lines :]


def _key_parts(scale: Scale, kinds: list[str]) -> list[list[Ink]]:
    river = [*hexmap.river_signs(scale), Ink(f" {signs.KEY['river']()}", _FAINT)]
    return [river, *([Ink(f"{hexes.SIGNS[kind]} {signs.KEY[kind]()}", _FAINT)] for kind in kinds)]


def _packed(parts: list[list[Ink]], columns: int) -> list[str]:
    lines = [parts[0]]
    for part in parts[1:]:
        longer = [*lines[-1], Ink("  "), *part]
        if hexmap.width(longer) <= columns:
            lines[-1] = longer
        else:
            lines.append(part)
    return [hexmap.paint(line) for line in lines]
