"""The owner's map in the terminal: the whole if there is room, else the part around the action."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from gameai.app.game import Events
from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events import theocratia as ev
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Colour, Hex, HexName, Map
from gameai.games.theocratia.rules import land
from gameai.games.theocratia.terminal import board
from gameai.games.theocratia.wording import board as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.rules.hexes import Axial
from gameai.wording import language

_WIDE, _NARROW = 5, 4  # half a hex, in columns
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


def with_the_table(whole: Map, state: State, events: Events, size: Size) -> list[str]:
    """With little room the table shrinks, and then the map."""
    changes = [
        event
        for event in events
        if isinstance(event, ev.MapAction | ev.HexChanged | ev.FirstHousePlaced)
    ]
    marked = {event.hex for event in changes if event.hex}
    tables = board.forms(state, events, size)
    for table in tables[:3]:
        room = Size(size.columns, size.lines - len(table))
        if drawn := _all_of_it(whole, state.hexes, marked, room):
            return [*drawn, *table]
    acting = [event.civilization for event in changes if not isinstance(event, ev.HexChanged)]
    weights = {name: 3 if hex.piece else 1 for name, hex in state.hexes.items()}
    weights |= {land.fortress(state.hexes, civilization): 300 for civilization in acting}
    weights |= dict.fromkeys(marked, 1000)
    table = tables[-2:][0]
    key = _key(whole, marked, partial=True)
    room = Size(size.columns, size.lines - len(table) - len(key))
    if room.lines < _FEWEST_LINES:
        return board.draw(state, events, size)
    scale = Scale(_WIDE, 2, outlines=False)
    part = hexmap.around({land.place(name): n for name, n in weights.items()}, scale, room)
    cells = _cells(whole, state.hexes, marked, scale)
    return [*hexmap.draw({at: cells[at] for at in part}, scale), *key, *table]


def draw(whole: Map, size: Size) -> list[str]:
    """All of it, even if that scrolls, and in strips if it is too wide."""
    endless = Size(size.columns, screen.ENDLESS)
    return _all_of_it(whole, whole.hexes, (), size) or _all_of_it(whole, whole.hexes, (), endless)


def _all_of_it(
    whole: Map, hexes: Mapping[HexName, Hex], marked: Collection[HexName], size: Size
) -> list[str]:
    """Nothing, if it doesn't fit. Hexes are narrow only where that buys the whole."""
    places, key = [land.place(name) for name in hexes], _key(whole, marked)
    fitting = [n for n in (_WIDE, _NARROW) if hexmap.fits(places, Scale(n, 2), size.columns)]
    for outlines in (True, False):
        scale = Scale(next(iter(fitting), _WIDE), 2, outlines)
        strips = hexmap.strips(places, scale, size.columns)
        if sum(hexmap.height(strip, scale) for strip in strips) + len(key) <= size.lines:
            cells = _cells(whole, hexes, marked, scale)
            parts = (hexmap.draw({at: cells[at] for at in strip}, scale) for strip in strips)
            return [*(line for part in parts for line in part), *key]
    return []


def _key(whole: Map, marked: Collection[HexName], *, partial: bool = False) -> list[str]:
    parts = words.key(whole, marked=bool(marked), partial=partial)
    return [screen.faint(line) for line in layout.dotted(parts)]


def _cells(
    whole: Map, hexes: Mapping[HexName, Hex], marked: Collection[HexName], scale: Scale
) -> dict[Axial, Cell]:
    spoken = language.spoken()
    return {
        land.place(name): _cell(whole.colours, name, hex, name in marked, scale.room, spoken)
        for name, hex in hexes.items()
    }


def _paints(colours: tuple[Colour, ...], hex: Hex) -> tuple[int, int]:
    if hex.piece == FORTRESS and hex.civilization:
        return board.COLOURS[hex.civilization], _BLACK
    place = colours.index(hex.ground) if hex.ground in colours else 0
    return _GROUNDS.get(hex.ground, (_OTHER_GROUNDS[place % len(_OTHER_GROUNDS)], _WHITE))


@lru_cache(maxsize=1024)
def _cell(
    colours: tuple[Colour, ...], name: HexName, hex: Hex, marked: bool, room: int, spoken: str
) -> Cell:
    """Its words are in the language `spoken`, so the cache has to know that."""
    grounds = _grounds(colours, spoken)
    background, ink = _paints(colours, hex)
    ground = grounds.get(hex.ground, hex.ground)
    top = [Ink(name, ink, bold=True, invert=marked)]
    if hex.piece != FORTRESS:  # a map gives no ground under one
        top.append(Ink(f" {_shortened(ground, grounds.values(), room - len(name) - 1)}", ink))
    chip, on_chip = _BLACK, _WHITE
    if hex.civilization:
        chip, on_chip = board.COLOURS[hex.civilization], _BLACK
    piece = Ink(words.piece(hex)[:room], on_chip, bold=True, background=chip)
    lines = [top, [piece] if hex.piece else []]
    return Cell(lines, background=background, name=name, brackets="[]" if marked else "")


@lru_cache(maxsize=8)
def _grounds(colours: tuple[Colour, ...], spoken: str) -> dict[str, str]:
    return {ground: str(names.colour(ground)) for ground in (PLAINS, DESERT, *colours)}


def _shortened(word: str, others: Collection[str], room: int) -> str:
    """Cut to fit. Where two would then read alike, it ends in the letter that tells them apart."""
    alike = [other for other in others if other != word and other[:room] == word[:room]]
    for at in range(room, len(word)):
        if alike and all(other[at : at + 1] != word[at] for other in alike):
            return word[: room - 1] + word[at]
    return word[:room]
