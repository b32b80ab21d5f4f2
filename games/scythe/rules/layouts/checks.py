"""What makes a layout a board that can be played on. Each fault names its place."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec import structs

from gameai.events.refusal import Impossible, Problem, Refusal, printable
from gameai.events.scythe import ALL_FACTIONS, BASE, BOARD, MAT, Base, Hex, Layout, Territory
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.rules.layouts.places import ROWS, at, cells, touch
from gameai.rules import hexes

MAX_TERRITORIES = 200
MAX_BASES = 12
MAX_SPAN = len(ROWS)
MAX_ID = 12
MAX_NAME = 60

_RESERVED = (BASE, MAT, BOARD, "none", "equal", "random")

ID_TWICE = Problem("scythe.id_twice", "Two places are called {hex}.", "Use another name.")
RIVER_APART = Problem(
    "scythe.river_apart",
    "No river can run between {hexes}, since they don't touch.",
    "Check it against the board.",
)


def checked(layout: Layout) -> Layout:
    """The layout as a game stores it: around the Factory, in order, and with its starts."""
    check_size(len(layout.territories), len(layout.bases))
    if fault := first_fault(layout):
        raise fault
    board = Board(layout)
    q, r = board.grid.places[board.factory]
    every = cells(layout)
    rank = {cell.id: (isinstance(cell, Base), number) for number, cell in enumerate(every)}
    moved = [structs.replace(cell, q=cell.q - q, r=cell.r - r) for cell in every]
    bases = [
        structs.replace(base, start=tuple(sorted(_starts(board, base), key=rank.__getitem__)))
        for base in moved
        if isinstance(base, Base)
    ]
    first = hexes.bearing((0, 0), at(bases[0]))
    bases.sort(key=lambda base: (hexes.bearing((0, 0), at(base)) - first) % 360)
    rivers = {(a, b) if rank[a] < rank[b] else (b, a) for a, b in layout.rivers}
    return Layout(
        tuple(hex for hex in moved if isinstance(hex, Territory)),
        tuple(bases),
        tuple(sorted(rivers, key=lambda river: (rank[river[0]], rank[river[1]]))),
        printable(layout.name)[:MAX_NAME],
    )


def first_fault(layout: Layout) -> Refusal | None:
    """Each check takes for granted that those before it found nothing."""
    return next(chain(_names(layout), _factory(layout), _rivers(layout), _bases(layout)), None)


def check_size(territories: int, bases: int) -> None:
    if territories > MAX_TERRITORIES or bases > MAX_BASES:
        raise Impossible(
            "scythe.board_too_large",
            "A board has at most {territories} territories and {bases} bases.",
            "Is it the right file?",
            territories=MAX_TERRITORIES,
            bases=MAX_BASES,
        )


def _names(layout: Layout) -> Iterator[Refusal]:
    every = cells(layout)
    for cell in every:
        taken: tuple[str, ...] = _RESERVED
        if isinstance(cell, Territory):
            taken += ALL_FACTIONS
        if not isinstance(cell, Territory) or cell.terrain != "factory":
            taken += ("factory",)
        shapely = len(cell.id) <= MAX_ID and re.fullmatch(r"\w[\w-]*", cell.id)
        if not shapely or cell.id.casefold() in taken:
            yield Impossible(
                "scythe.bad_id",
                "{typed} can't name a hex or a base.",
                "Use up to {limit} letters and digits, and no word that means something else.",
                typed=cell.id,
                limit=MAX_ID,
            )
    ids = Counter(cell.id.casefold() for cell in every)
    for cell in every:
        if ids[cell.id.casefold()] > 1:
            yield Impossible(*ID_TWICE, hex=cell.id)
    for one, other in pairwise(every):
        if at(one) == at(other):
            yield Impossible(
                "scythe.same_place",
                "{hexes} lie on the same spot.",
                "Check it against the board.",
                hexes=[one.id, other.id],
            )


def _factory(layout: Layout) -> Iterator[Refusal]:
    factories = [hex for hex in layout.territories if hex.terrain == "factory"]
    if not factories:
        yield Impossible(
            "scythe.no_factory", "This board has no Factory.", "Make one of its hexes the Factory."
        )
    elif factories[1:]:
        yield Impossible(
            "scythe.several_factories",
            "A board has one Factory, and this has one on each of {hexes}.",
            "Check it against the board.",
            hexes=[hex.id for hex in factories],
        )
    else:
        every, centre = cells(layout), at(factories[0])
        across = [hexes.centre(at(cell))[0] for cell in every]
        if max(every[-1].r - every[0].r, max(across) - min(across)) >= MAX_SPAN:
            farthest = max(every, key=lambda cell: hexes.distance(at(cell), centre))
            yield Impossible(
                "scythe.too_far_out",
                "{hex} lies too far out to be reached.",
                "A board is at most {limit} hexes wide and high.",
                hex=farthest.id,
                limit=MAX_SPAN,
            )


def _rivers(layout: Layout) -> Iterator[Refusal]:
    named = {cell.id: cell for cell in cells(layout)}
    for one, other in layout.rivers:
        if unknown := [end for end in (one, other) if end not in named]:
            yield Impossible(
                "scythe.river_to_nowhere",
                "The river between {hexes} has no bank at {typed}, which is not on this board.",
                "Check it against the board.",
                hexes=[one, other],
                typed=unknown[0],
            )
        elif not touch(named[one], named[other]):
            yield Impossible(*RIVER_APART, hexes=[one, other])


def _bases(layout: Layout) -> Iterator[Refusal]:
    if len(layout.bases) < 2:
        yield Impossible(
            "scythe.too_few_bases", "A board needs at least two bases.", "Add them at its edge."
        )
    board = Board(layout)
    if len(board.seats) < 2:  # any others are left unused (V2)
        yield from filter(None, map(board.why_unused, board.bases))
    for base in map(board.bases.__getitem__, board.seats):
        starts, beside = _starts(board, base), board.touching(base.id)
        if stray := [hex for hex in starts if hex not in beside]:
            yield Impossible(
                "scythe.start_apart",
                "The workers of the base {base} can't start on {hex}, which doesn't touch it.",
                "Check it against the board.",
                base=base.id,
                hex=stray[0],
            )
        elif len(starts) > 2:
            yield Impossible(
                "scythe.which_starts",
                "The two workers of the base {base} could start on any of {hexes}.",
                "Name two as its start, or add the river that cuts the others off.",
                base=base.id,
                hexes=starts,
            )


def _starts(board: Board, base: Base) -> list[Hex]:
    """As stated, or else wherever a worker could walk to. None if nobody can sit there."""
    if base.id not in board.seats:
        return []
    dry = [hex for hex in board.touching(base.id) if board.is_dry(base.id, hex)]
    return list(dict.fromkeys(base.start)) or board.in_order(dry)
