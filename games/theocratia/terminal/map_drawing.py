"""The owner's map in the terminal."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from gameai.app.game import Events
from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.cli.terminal.screen import Size
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Colour, Hex, HexName, Map
from gameai.games.theocratia.rules import land
from gameai.games.theocratia.terminal import board
from gameai.games.theocratia.wording import board as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording import language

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
_CIVILIZATIONS = {
    "magenta": (163, _WHITE),
    "turquoise": (44, _BLACK),
    "violet": (93, _WHITE),
    "pink": (218, _BLACK),
}


def with_the_table(whole: Map, state: State, events: Events, size: Size) -> list[str]:
    """With little room the map shrinks, then the table, and then the key goes."""
    table = board.draw(state, events, size)
    room = Size(size.columns, size.lines - len(table))
    drawn = draw(whole, state.hexes, board.changed(events), room)
    if len(drawn) > room.lines:
        table = board.draw(state, events, Size(size.columns, size.lines - len(drawn)))
        if 0 < len(drawn) + len(table) - size.lines <= len(_key(whole)):
            drawn = drawn[: size.lines - len(table)]
    return [*drawn, *table]


def draw(
    whole: Map, hexes: Mapping[HexName, Hex], marked: Collection[HexName], size: Size
) -> list[str]:
    places = {name: land.place(name) for name in hexes}
    across = [2 * q + r for q, r in places.values()]  # in half hexes
    span, rows = max(across) - min(across) + 2, len({name[0] for name in hexes})
    half = 5 if 5 * span < size.columns else 4 if 4 * span < size.columns else 3
    key = _key(whole)
    strips = hexmap.strips(list(places.values()), Scale(half, 2), size.columns)
    for lines, outlines in ((2, True), (1, True), (1, False)):
        scale = Scale(half, lines if half > 3 else 2, outlines)
        if len(strips) * (rows * (scale.lines + outlines) + outlines) + len(key) <= size.lines:
            break
    spoken = language.spoken()
    cells = {
        places[name]: _cell(whole.colours, name, hex, name in marked, scale, spoken)
        for name, hex in hexes.items()
    }
    drawn = [
        line for strip in strips for line in hexmap.draw({at: cells[at] for at in strip}, scale)
    ]
    return [*drawn, *key]


def _key(whole: Map) -> list[str]:
    return [screen.paint(line, "bright_black") for line in layout.dotted(words.key(whole))]


def _paints(colours: tuple[Colour, ...], hex: Hex) -> tuple[int, int]:
    if hex.piece == FORTRESS and hex.civilization:
        return _CIVILIZATIONS[hex.civilization]
    place = colours.index(hex.ground) if hex.ground in colours else 0
    return _GROUNDS.get(hex.ground, (_OTHER_GROUNDS[place % len(_OTHER_GROUNDS)], _WHITE))


@lru_cache(maxsize=1024)
def _cell(
    colours: tuple[Colour, ...], name: HexName, hex: Hex, marked: bool, scale: Scale, spoken: str
) -> Cell:
    """Its words are in the language `spoken`, so the cache has to know that."""
    grounds = _grounds(colours, spoken)
    background, ink = _paints(colours, hex)
    label = [Ink(name, ink, invert=marked), Ink("*" if marked else " ", ink, bold=True)]
    chip, on_chip = _CIVILIZATIONS.get(hex.civilization or "", (_BLACK, _WHITE))
    piece = Ink(words.piece(hex), on_chip, bold=True, background=chip)
    room = scale.room - len(name) - 1 - len(piece.text)
    ground = grounds.get(hex.ground, hex.ground)
    if scale.lines > 1:
        text = _shortened(ground, grounds.values(), scale.room)
        text = words.fortress() if hex.piece == FORTRESS else text
        return Cell([[*label[: 1 + (room >= 0)], piece], [Ink(text, ink)]], background=background)
    text = _shortened(ground, grounds.values(), max(2, room - bool(piece.text)))
    text = words.fortress()[: max(room - 1, 0)] if hex.piece == FORTRESS else text
    return Cell([[*label, Ink(text.ljust(room), ink), piece]], background=background)


@lru_cache(maxsize=4)
def _grounds(colours: tuple[Colour, ...], spoken: str) -> Mapping[str, str]:
    return {name: str(names.colour(name)) for name in (PLAINS, DESERT, *colours)}


def _shortened(word: str, others: Collection[str], room: int) -> str:
    """Cut to fit. Where two would then read alike, it ends in the letter that tells them apart."""
    alike = [other for other in others if other != word and other[:room] == word[:room]]
    for at in range(room, len(word)):
        if alike and all(other[at : at + 1] != word[at] for other in alike):
            return word[: room - 1] + word[at]
    return word[:room]
