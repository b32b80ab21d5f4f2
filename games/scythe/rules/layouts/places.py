"""A layout's places by their coordinates, and the ids that they get by default."""

from collections.abc import Iterable
from itertools import count
from string import ascii_uppercase

from gameai.events.refusal import Unreadable
from gameai.events.scythe import ALL_FACTIONS, Base, Hex, Layout, Territory
from gameai.rules import hexes
from gameai.rules.hexes import Axial
from gameai.rules.words import ToEnglish

ROWS = ascii_uppercase

LayoutCell = Territory | Base


def at(cell: LayoutCell) -> Axial:
    return cell.q, cell.r


def cells(layout: Layout) -> list[LayoutCell]:
    """Territories and bases together, in reading order."""
    both: list[LayoutCell] = [*layout.territories, *layout.bases]
    return sorted(both, key=lambda cell: (cell.r, cell.q))


def touch(one: LayoutCell, other: LayoutCell) -> bool:
    return hexes.distance(at(one), at(other)) == 1


def find(layout: Layout, word: str) -> LayoutCell | None:
    typed = word.strip().casefold()
    if typed == "factory":
        return next((hex for hex in layout.territories if hex.terrain == "factory"), None)
    return next((cell for cell in cells(layout) if cell.id.casefold() == typed), None)


def named(layout: Layout, word: str) -> LayoutCell:
    if cell := find(layout, word):
        return cell
    raise Unreadable(
        "scythe.no_such_place",
        "This board has no hex or base {typed}.",
        "A hex has its row's letter and its number from the left, without holes or bases.",
        typed=word,
    )


def hex_in_english(layout: Layout, word: str, english: ToEnglish) -> str:
    """Its letter may be of another alphabet."""
    ids = tuple(hex.id for hex in layout.territories)
    return word if word.isascii() or find(layout, word) else english(word.strip(), ids)


def base_name(word: str) -> str:
    """A base that is named after a faction seats it, however the name is capitalised."""
    name = word.strip()
    return name.casefold() if name.casefold() in ALL_FACTIONS else name


def free_base_name(taken: Iterable[str]) -> str:
    used = {name.casefold() for name in taken}
    return next(name for number in count(1) if (name := f"base{number}") not in used)


def usual_ids(territories: Iterable[Axial], top: int) -> dict[Axial, Hex]:
    """The row's letter, from A for the row `top`, and the territory's number from the left."""
    ids: dict[Axial, Hex] = {}
    row, number = top, 0
    for q, r in sorted(territories, key=lambda place: place[::-1]):
        row, number = r, number + 1 if r == row else 1
        ids[q, r] = f"{ROWS[(r - top) % len(ROWS)]}{number}"
    return ids


def top_row(layout: Layout) -> int:
    """The row that is called A. It lies above the board if the ids say so."""
    every = cells(layout)
    top = min((cell.r for cell in every), default=0)
    first = next((cell for cell in every if isinstance(cell, Territory)), None)
    if first and first.id[1:] == "1" and first.id[0] in ROWS:
        said = first.r - ROWS.index(first.id[0])
        if said <= top and every[-1].r - said < len(ROWS):
            return said
    return top


def has_usual_ids(layout: Layout) -> bool:
    ids = usual_ids(map(at, layout.territories), top_row(layout))
    return all(ids[at(hex)] == hex.id for hex in layout.territories)
