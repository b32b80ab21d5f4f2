"""The standard map. The names of the hexes are ours; the board prints none."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from gameai.events.refusal import Unreadable, quote
from gameai.events.scythe import BASE, Faction, Hex, Place
from gameai.rules.hexes import Grid

FACTORY = "E4"
RESOURCES = {"forest": "wood", "farm": "food", "mountain": "metal", "tundra": "oil"}

_DATA = msgspec.json.decode(Path(__file__).with_name("board.json").read_bytes())
_TERRITORIES = _DATA["territories"]

TERRAIN: dict[Hex, str] = {t["id"]: t["terrain"] for t in _TERRITORIES}  # in reading order
TUNNELS: tuple[Hex, ...] = tuple(t["id"] for t in _TERRITORIES if "tunnel" in t)
ENCOUNTERS: tuple[Hex, ...] = tuple(t["id"] for t in _TERRITORIES if "encounter" in t)
STARTS: dict[Faction, list[Hex]] = {base["faction"]: base["start"] for base in _DATA["bases"]}
RIVERS: set[tuple[str, str]] = {(a, b) for a, b in _DATA["rivers"]}
# A base is in the grid under its faction's name.
GRID = Grid(
    {t["id"]: (t["q"], t["r"]) for t in _TERRITORIES}
    | {base["faction"]: (base["q"], base["r"]) for base in _DATA["bases"]}
)


def spot(faction: Faction, place: Place) -> str:
    """A faction's place by its name in the grid."""
    return faction if place == BASE else place


@cache
def touching(name: str) -> frozenset[Hex]:
    return frozenset(near for near in GRID.neighbours(name) if near in TERRAIN)


def neighborhood(place: Place) -> frozenset[Hex]:
    """Of a unit on that place (S20). On a base it has none (S21)."""
    return touching(place) | {place} if place in TERRAIN else frozenset()


def on_land(places: Iterable[Place]) -> list[Hex]:
    """The territories among these places, but no lake."""
    return sorted({hex for hex in places if TERRAIN.get(hex, "lake") != "lake"})


def is_dry(a: str, b: Hex) -> bool:
    """Whether one can walk from a to the territory next to it."""
    return TERRAIN[b] != "lake" and (a, b) not in RIVERS and (b, a) not in RIVERS


@cache
def home_region(faction: Faction) -> frozenset[Hex]:
    """What can be reached from the base with no river, lake or tunnel (S24)."""
    region: set[Hex] = set()
    frontier = [faction]
    while frontier:
        here = frontier.pop()
        found = {h for h in touching(here) if is_dry(here, h) and h not in TUNNELS} - region
        region |= found
        frontier += found
    return frozenset(region)


def read_hex(word: str) -> Hex:
    name = word.strip().upper()
    if name == "FACTORY":
        return FACTORY
    if name in TERRAIN:
        return name
    hint = "Hexes run from B1 to I1, as `gameai status` shows."
    if shape := re.fullmatch(r"([A-Z])(\d{1,3})|(\d)([A-Z])", name, re.ASCII):
        letter, number = shape[1] or shape[4], int(shape[2] or shape[3])
        near = min(TERRAIN, key=lambda h: (abs(ord(h[0]) - ord(letter)), abs(int(h[1]) - number)))
        hint = f"Did you mean {near}? {hint}"
    raise Unreadable(f"There is no hex {quote(word)}.", hint)
