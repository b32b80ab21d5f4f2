"""What stands in each hex of the terminal's board."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from gameai.cli.terminal import hexmap
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.events.refusal import printable
from gameai.events.scythe import ALL_FACTIONS, Layout, Position, Territory
from gameai.games.scythe.terminal import colours
from gameai.games.scythe.wording import names, signs
from gameai.rules.hexes import Axial

SIGNS = {
    "tunnel": "@",
    "encounter": "*",
    "structure": "#",
    "flag": "^",
    "trap": "!",
    "disarmed": "-",
    "influence": "%",
}
ARRIVED, LEFT = "[]", "()"


class Contents(Struct, frozen=True):
    units: tuple[Ink, ...] = ()  # one for each faction there
    tokens: str = ""
    encounter: bool = False
    mark: str = ""


def contents(position: Position, marks: Mapping[str, str]) -> dict[str, Contents]:
    """By the name of the territory or base, where there is anything."""
    units: defaultdict[str, list[Ink]] = defaultdict(list)
    letters = {unit: letter() for unit, letter in signs.UNITS.items()}
    for faction, player in position.players.items():
        initial = signs.FACTIONS[faction]()
        for place in dict.fromkeys(player.units):
            kinds = Counter(player.units_on(place)).items()
            text = "".join(f"{letters[unit]}{n}" if n > 1 else letters[unit] for unit, n in kinds)
            sign = f"{initial}:{text if player.level else text.upper()}"
            units[position.spot(faction, place)].append(colours.of_faction(faction, sign))
    tokens: defaultdict[str, str] = defaultdict(str)
    for kind, hexes in tokens_of(position).items():
        for hex in hexes:
            tokens[hex] += SIGNS[kind]
    return {
        name: Contents(
            tuple(units[name]), tokens[name], name in position.encounters, marks.get(name, "")
        )
        for name in {*units, *tokens, *position.encounters, *marks}
    }


def tokens_of(position: Position) -> dict[str, Iterable[str]]:
    return {
        "structure": [hex for player in position.players.values() for hex in player.structures],
        "flag": position.flags,
        "trap": [hex for hex, trap in position.traps.items() if trap.armed],
        "disarmed": [hex for hex, trap in position.traps.items() if not trap.armed],
        "influence": position.influence,
    }


def cells(
    layout: Layout, found: Mapping[str, Contents], seated: Mapping[str, str], scale: Scale
) -> dict[Axial, Cell]:
    """`seated` has the faction at each base that is in use."""
    words = {terrain: str(word()) for terrain, word in signs.TERRAINS.items()}
    banks, empty = Counter[str]() if scale.outlines else _banks(layout), Contents()
    drawn = {
        (hex.q, hex.r): _territory(
            hex, words[hex.terrain], found.get(hex.id, empty), scale, scale.room - banks[hex.id]
        )
        for hex in layout.territories
    }
    for base in layout.bases:
        label = _base_label(base.id, seated.get(base.id))
        drawn[base.q, base.r] = _base(label, found.get(base.id, empty), scale)
    return drawn


@lru_cache(maxsize=4)
def _banks(layout: Layout) -> Counter[str]:
    """How many rivers run along each hex's foot. With no outlines, each takes a column."""
    rows = {hex.id: hex.r for hex in layout.territories} | {b.id: b.r for b in layout.bases}
    return Counter(
        min(ends, key=rows.__getitem__) for ends in layout.rivers if rows[ends[0]] != rows[ends[1]]
    )


def _base_label(id: str, faction: str | None) -> Ink:
    if faction:
        return colours.of_faction(faction, names.faction(faction))
    return Ink(names.faction(id).lower() if id in ALL_FACTIONS else printable(id), "bright_black")


def _base(label: Ink, there: Contents, scale: Scale) -> Cell:
    units = _marked(there.units, there.mark, scale.room, None)
    if scale.lines > 1:
        return Cell(((label,), units), outlined=False)
    return Cell((units if there.units else _marked((label,), there.mark, scale.room, None),), False)


@lru_cache(maxsize=512)
def _territory(hex: Territory, terrain: str, there: Contents, scale: Scale, room: int) -> Cell:
    lit = there.mark == ARRIVED
    ground = colours.TERRAINS[hex.terrain][lit]
    plain, bright = (colours.BLACK, colours.BLACK) if lit else (colours.WHITE, colours.GOLD)
    sign = (SIGNS["tunnel"] if hex.tunnel else "") + (SIGNS["encounter"] if there.encounter else "")
    name, signed = Ink(printable(hex.id), plain, bold=True), Ink(sign or " ", bright, bold=True)
    tokens = (Ink(there.tokens, bright, bold=True),) if there.tokens else ()
    if scale.lines > 1:
        units = _units(there.units, room - len(there.tokens) - len(there.mark))
        things = _marked((*units, *tokens), there.mark, room, bright)
        return Cell(((name, signed, Ink(terrain, plain)), things), background=ground)
    # One line holds it all, and the pieces matter most.
    free = room - len(hex.id) - len(signed.text) - len(there.mark)
    things = (*_units(there.units, free - len(there.tokens)), *tokens)
    if not things:
        things = (Ink(terrain[: max(0, free if scale.outlines else min(free, 4))], plain),)
    if hexmap.width(things) > free + (len(there.mark) if sign else 0):
        signed = Ink("")
    name = name.writing(name.text[: max(2, room - hexmap.width((signed, *things)))])
    return Cell((_marked((name, signed, *things), there.mark, room, bright),), background=ground)


def _units(units: tuple[Ink, ...], room: int) -> tuple[Ink, ...]:
    """The colon is the first thing to go. Two factions on a hex are in a combat."""
    if len(units) == 1 and len(units[0].text) <= room:
        return units
    tight = [ink.writing(ink.text.replace(":", "")) for ink in units]
    return (tight[0], Ink("/", colours.GOLD), tight[1]) if tight[1:] else tuple(tight)


def _marked(inks: tuple[Ink, ...], mark: str, room: int, colour: int | None) -> tuple[Ink, ...]:
    if not mark:
        return inks
    opening, closing = (Ink(bracket, colour, bold=True) for bracket in mark)
    spare = room - hexmap.width(inks)
    if spare >= 2:
        return (opening, *(inks or [Ink(" " * (room - 4))]), closing)
    return (opening, *inks) if spare > 0 else inks
