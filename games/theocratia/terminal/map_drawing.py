"""The owner's map in the terminal: the whole if there is room, else the part around the action."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import (
    DESERT,
    FORTRESS,
    PLAINS,
    Civilization,
    Colour,
    Hex,
    HexName,
    Map,
)
from gameai.games.theocratia.rules import land
from gameai.games.theocratia.wording import names
from gameai.rules.hexes import Axial
from gameai.wording import language, say, say_as
from gameai.wording.commands import command

_FEWEST_LINES = 4
# Of the terminal's 256 colours: a background, and the ink that shows on it.
_BLACK, _WHITE = 16, 231
_GROUNDS = {
    PLAINS: (107, _BLACK),
    DESERT: (186, _BLACK),
    "blue": (25, _WHITE),
    "red": (124, _WHITE),
    "orange": (208, _BLACK),
    "white": (254, _BLACK),
    "purple": (54, _WHITE),
    "grey": (244, _BLACK),
    "gray": (244, _BLACK),
    "brown": (94, _WHITE),
}
# For colours that we have no word for, by their place in the map's list.
_OTHER_GROUNDS = (23, 58, 60, 88, 95, 24, 22, 239)

Hexes = Mapping[HexName, Hex]


def draw(whole: Map, size: Size) -> list[str]:
    """All of it, even if that scrolls, and in strips if it is too wide."""
    endless = Size(size.columns, screen.ENDLESS)
    return all_of_it(whole, whole.hexes, (), size) or all_of_it(whole, whole.hexes, (), endless)


def all_of_it(whole: Map, hexes: Hexes, events: Events, size: Size) -> list[str]:
    """Nothing, if it doesn't fit. Where lines are endless, the key explains short words too."""
    for scale, strips, height in _ways(tuple(hexes), size.columns, screen.in_colour()):
        if height >= size.lines:
            continue
        marked = _marked(events)
        key = _key(whole, marked=bool(marked), partial=False)
        if height + len(key) <= size.lines:
            if size.lines == screen.ENDLESS:
                key += _faint(_short_words(whole.colours, hexes, scale.room))
            return hexmap.draw_in_strips(_cells(whole, hexes, marked, scale), strips, scale) + key
    return []


def around_the_action(whole: Map, hexes: Hexes, events: Events, size: Size) -> list[str]:
    """Nothing, if too little of it would fit."""
    marked = _marked(events)
    key = _key(whole, marked=bool(marked), partial=True)
    room = Size(size.columns, size.lines - len(key))
    if room.lines < _FEWEST_LINES:
        return []
    weights = {name: 3 if hex.piece else 1 for name, hex in hexes.items()}
    for event in events:
        if isinstance(event, ev.MapAction | ev.FirstHousePlaced):
            weights[land.fortress(hexes, event.civilization)] = 300
    weights |= dict.fromkeys(marked, 1000)
    scale = Scale(hexmap.WIDE, 2, False, screen.in_colour())
    part = hexmap.around({land.place(name): n for name, n in weights.items()}, scale, room)
    cells = _cells(whole, hexes, marked, scale)
    return hexmap.draw({at: cells[at] for at in part}, scale) + key


def _marked(events: Events) -> set[HexName]:
    changes = (ev.MapAction, ev.HexChanged, ev.FirstHousePlaced)
    return {event.hex for event in events if isinstance(event, changes) and event.hex}


@lru_cache(maxsize=8)
def _ways(
    hexes: tuple[HexName, ...], columns: int, coloured: bool
) -> list[tuple[Scale, list[list[Axial]], int]]:
    """To draw all of a map, with outlines or not: each with its strips, and the lines it takes."""
    half, strips = hexmap.strips([*map(land.place, hexes)], columns)
    scales = (Scale(half, 2, outlines, coloured) for outlines in (True, False))
    return [(scale, strips, hexmap.height(strips, scale)) for scale in scales]


def _key(whole: Map, *, marked: bool, partial: bool) -> list[str]:
    parts = [f"{_short_piece('house', 'turquoise', 9)} = {names.bare_piece('house', 'turquoise')}"]
    if marked:
        parts.append(say("[just changed]"))
    if partial:
        parts.append(say("{map} shows all of it", map=command("map")))
    if whole.north != "up":
        parts.append(say("north is {side}", side=names.side(whole.north)))
    if whole.practice:
        parts.append(say("unofficial map"))
    return _faint(parts)


def _faint(parts: Sequence[str]) -> list[str]:
    return [*map(screen.faint, layout.dotted(parts))] if parts else []


def _cells(
    whole: Map, hexes: Hexes, marked: Collection[HexName], scale: Scale
) -> dict[Axial, Cell]:
    spoken = language.spoken()
    return {
        land.place(name): _cell(whole.colours, name, hex, name in marked, scale, spoken)
        for name, hex in hexes.items()
    }


@lru_cache(maxsize=1024)
def _cell(
    colours: tuple[Colour, ...], name: HexName, hex: Hex, marked: bool, scale: Scale, spoken: str
) -> Cell:
    """Its words are in the language `spoken`, so the cache has to know that."""
    room = scale.room - len(name)
    if hex.piece == FORTRESS and hex.civilization:  # a map gives no ground under one
        background, ink, ground = names.PAINTS[hex.civilization], _BLACK, ""
    else:
        background, ink = _GROUNDS.get(hex.ground) or (_other_ground(colours, hex.ground), _WHITE)
        ground = f" {_ground(colours, hex.ground, room - 1, spoken)}"
    top = [Ink(name, ink, bold=True, invert=marked), Ink(ground.ljust(room), ink)]
    below = [_piece(hex.piece, hex.civilization, scale.room, spoken)] if hex.piece else []
    return hexmap.cell([top, below], scale, background, name, "[]" if marked else "")


@lru_cache(maxsize=64)
def _piece(kind: str, owner: Civilization | None, room: int, spoken: str) -> Ink:
    chip, ink = (names.PAINTS[owner], _BLACK) if owner else (_BLACK, _WHITE)
    return Ink(_short_piece(kind, owner, room), ink, bold=True, background=chip)


def _short_piece(kind: str, owner: str | None, room: int) -> str:
    if not owner:
        return names.shortened(names.action(kind), room)
    # Translators: at most 5 letters, inside a hex.
    word = say_as("short for fortress", "fort") if kind == ev.FORTRESS else names.action(kind)
    return f"{names.capital(owner)} {names.shortened(word, room - 2)}"


def _other_ground(colours: tuple[Colour, ...], ground: Colour) -> int:
    return _OTHER_GROUNDS[colours.index(ground) % len(_OTHER_GROUNDS) if ground in colours else 0]


@lru_cache(maxsize=64)
def _ground(colours: tuple[Colour, ...], ground: Colour, room: int, spoken: str) -> str:
    """Where two would read alike, each ends in the letter that tells them apart."""
    word = names.colour(ground)
    if len(word) <= room:
        return word
    others = (names.colour(other) for other in (PLAINS, DESERT, *colours) if other != ground)
    alike = [other for other in others if other.startswith(names.shortened(word, room)[:-1])]
    for at in range(len(word) if alike else 0):
        if all(other[at : at + 1] != word[at] for other in alike):
            return word[: min(at, room - 1)] + word[at]
    return names.shortened(word, room)


def _short_words(colours: tuple[Colour, ...], hexes: Hexes, room: int) -> list[str]:
    spoken = language.spoken()
    grounds = {(hex.ground, len(name)) for name, hex in hexes.items() if hex.piece != FORTRESS}
    short = {_ground(colours, g, room - n - 1, spoken): names.colour(g) for g, n in grounds}
    return [f"{word} = {whole}" for word, whole in sorted(short.items()) if word != whole]
