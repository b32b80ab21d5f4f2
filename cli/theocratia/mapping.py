"""The owner's map in the terminal."""

from collections.abc import Collection, Mapping

from gameai.cli import hexmap, screen, wording
from gameai.cli.hexmap import Cell, Ink, Scale
from gameai.cli.screen import Size
from gameai.cli.theocratia.drawing import COLOURS
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Hex, HexName, Map
from gameai.rules.theocratia import land

_GROUNDS = {PLAINS: "green", DESERT: "yellow", "blue": "blue", "red": "red", "purple": "magenta"}
_GROUNDS |= {"orange": "bright_yellow", "grey": "bright_black", "gray": "bright_black"}
_SIGNS = {PLAINS: ".", DESERT: ":"}
_PIECES = "tH turquoise house (Factory Barracks Pyramid) · t# fortress · ! monster"


def draw(
    whole: Map, hexes: Mapping[HexName, Hex], marked: Collection[HexName], size: Size
) -> list[str]:
    across = {name: 2 * land.place(name)[0] + land.place(name)[1] for name in hexes}  # half hexes
    left, rows = min(across.values()), len({name[0] for name in hexes})
    span = max(across.values()) - left + 2
    half = 5 if 5 * span < size.columns else 4 if 4 * span < size.columns else 3
    # A map that is too wide even so is cut into strips, one below the other.
    strip = span if half * span < size.columns else ((size.columns - 1) // half - 1) // 2 * 2
    strips = -(-(span - 1) // strip)
    signs = _signs(whole)
    for lines, outlines in ((2, True), (1, True), (1, False)):
        scale = Scale(half, lines if half > 3 else 2, outlines)
        key = _key(whole, signs if scale.lines == 1 else {})
        if strips * (rows * (scale.lines + outlines) + outlines) + len(key) <= size.lines:
            break
    drawn = []
    for part in range(strips):
        cells = {
            land.place(name): _cell(name, hex, name in marked, scale, signs)
            for name, hex in hexes.items()
            if (across[name] - left) // strip == part
        }
        drawn += hexmap.draw(cells, scale) if cells else []
    return [*drawn, *key]


def _signs(whole: Map) -> dict[str, str]:
    """One character for each ground, and a letter of its own name where one is free."""
    signs = dict(_SIGNS)
    for colour in whole.colours:
        signs[colour] = next((c for c in f"{colour}123456789" if c not in signs.values()), "?")
    return signs


def _key(whole: Map, signs: Mapping[str, str]) -> list[str]:
    notes = ["unofficial practice map"] * whole.practice
    notes += [f"north is {whole.north}"] * (whole.north != "up")
    notes += [" ".join(f"{sign} {ground}" for ground, sign in signs.items())] * bool(signs)
    lines = [*wording.paragraph(" · ".join(notes)) * bool(notes), *wording.paragraph(_PIECES)]
    return [screen.paint(line, "bright_black") for line in lines]


def _cell(name: HexName, hex: Hex, marked: bool, scale: Scale, signs: Mapping[str, str]) -> Cell:
    label, tint = Ink(name, invert=marked), _GROUNDS.get(hex.ground)
    piece = Ink("!" if hex.piece else "", bold=True)
    if hex.civilization and hex.piece:
        letter = "#" if hex.piece == FORTRESS else hex.piece[0].upper()
        piece = Ink(hex.civilization[0] + letter, COLOURS[hex.civilization], bold=True)
    if scale.lines == 1:
        sign = " " if hex.piece == FORTRESS else signs.get(hex.ground, "?")
        gap = "*" if marked else " "
        padded = piece._replace(text=f"{piece.text:<2}")
        spaced = [Ink(" ")] * (scale.room > len(name) + 4)
        return Cell([[label, Ink(gap, bold=True), Ink(sign, tint), *spaced, padded]])
    ground = Ink(("fort" if hex.piece == FORTRESS else hex.ground)[: scale.room], tint)
    if hex.piece == FORTRESS:
        ground = ground._replace(colour=piece.colour)
    gap = "*" if marked else " " * bool(piece.text)
    return Cell([[label, Ink(gap[: scale.room - len(name) - len(piece.text)]), piece], [ground]])
