"""Changing the map: pick up a tool (a piece, a ground or a change), then tap its hex."""

from collections.abc import Callable

from markupsafe import Markup

from gameai.events import theocratia as ev
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS, MONSTER, Civilization, Seat
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.page.controls import widgets
from gameai.games.theocratia.rules import possibilities
from gameai.games.theocratia.rules.notation import CLEAR, TRANSFORM
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live.controls import Control, Key, KeyRow, Spots, Then
from gameai.web.live.drafts import Draft


def paint(found: Control, state: State, draft: Draft, then: Callable[[str], Then]) -> None:
    """Any change to any hex, by nobody's turn."""
    if draft.held:
        hold(found, state, None, draft, then)
    else:
        found.rows = [tools(state, draft)]


def tools(state: State, draft: Draft) -> KeyRow:
    keys = [key(what, CIVILIZATIONS[0], draft) for what in (*BUILDINGS, MONSTER, CLEAR)]
    for ground in (*state.map_colours, ev.PLAINS, ev.DESERT):
        swatch = widgets.ground_icon(ground, state.map_colours)
        keys.append(Key(ground, names.colour(ground), draft.holding(ground, ""), swatch))
    return KeyRow(keys, style="tools")


def hold(
    found: Control, state: State, seat: Seat | None, draft: Draft, then: Callable[[str], Then]
) -> None:
    """What is held is a piece or a change, and the civilization that acts."""
    what, civilization = draft.held
    lit = possibilities.likely_hexes(state, seat, civilization, what) if civilization else []
    named = f"{civilization} {what}" if what in BUILDINGS else what
    found.prompt = words.WHICH_HEX()
    found.spots = Spots(lit, lambda hex: then(f"{named} {hex}"), any_hex=True)
    if what in BUILDINGS:
        found.rows = [widgets.civilizations(lambda other: draft.holding(what, other), civilization)]


def key(what: str, acting: Civilization, draft: Draft) -> Key:
    return Key(what, name(what), draft.holding(what, acting), sign(what, acting))


def name(what: str) -> str:
    return words.TOOLS[what]() if what in words.TOOLS else names.action(what)


def sign(what: str, civilization: Civilization) -> Markup:
    if what in (*BUILDINGS, MONSTER):
        return icon(pieces.piece(pieces.sample(what, civilization)), 56)
    shapes = {
        TRANSFORM: svg.join([svg.hexagon(0.33, "blank"), svg.path("M-9 0H9M0-9V9", "line")]),
        CLEAR: svg.use("lost", style="line"),
    }
    return icon(shapes[what])
