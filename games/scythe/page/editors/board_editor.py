"""Painting a board, which is then kept by name."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec.structs import replace

from gameai.events.names import folded
from gameai.events.scythe import BASE, TERRAINS
from gameai.games.scythe.page import ground, pieces
from gameai.games.scythe.page.editors.board_draft import HOLE, Draft
from gameai.games.scythe.page.picture import ScythePicture
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.boards import STANDARD
from gameai.games.scythe.wording import editors as words
from gameai.games.scythe.wording import names
from gameai.games.scythe.wording.picture import KEY
from gameai.rules.hexes import Axial, Grid
from gameai.web import svg
from gameai.web.editors import widgets
from gameai.web.editors.editor import MOVE, STROKE, Editor, Gestures, Notice, Tap, View
from gameai.web.picture import MAP, Figure
from gameai.wording import drawings
from gameai.wording import editors as common
from gameai.wording.text import say, say_as


class BoardEditor(Editor[Draft]):
    draft = Draft
    makes = "board"
    title = words.BOARD_TITLE
    picture = ScythePicture()
    in_hand = ("tab", "terrain", "feature", "tile")

    def first(self) -> Draft:
        return Draft(boards.kept(STANDARD))

    def apply(self, draft: Draft, tap: Tap) -> Notice | None:
        draft.name = tap.fields.get("name", draft.name).strip()
        if tap.act == STROKE:
            for key in tap.keys:
                draft.touch(_place(key))
        elif tap.act == MOVE:
            draft.join(_place(tap.keys[0]), _place(tap.keys[1]))
        elif tap.act == "room":
            draft.roomy = not draft.roomy
        elif tap.act == "source":
            draft.layout, draft.source = boards.kept(tap.value), tap.value
        elif tap.act == "save":
            return _save(draft)
        return None

    def view(self, draft: Draft) -> View:
        panel = {"terrain": _terrains, "features": _features, "tiles": _tiles, "board": _settings}
        replacing = draft.name and draft.name == draft.replacing
        finish = [
            widgets.text_field(say_as("of a board", "Name"), "name", draft.name, "save"),
            widgets.button(
                say_as("button", "Replace") if replacing else common.SAVE(), "save", style="primary"
            ),
        ]
        return View(
            _figure(draft),
            replace(_gestures(draft), sends="place"),
            words.BOARD_HINTS.get(draft.tool, words.BOARD_HINTS["mark"])(),
            widgets.tabs({tab: label() for tab, label in words.BOARD_TABS.items()}, draft.tab),
            panel[draft.tab](draft),
            svg.join(finish),
        )


def _place(key: str) -> Axial:
    q, r = map(int, key.split())
    return q, r


def _save(draft: Draft) -> Notice:
    if not draft.name:
        return Notice(say("Type a name for the board first."), "warning")
    taken = folded(draft.name) in map(folded, boards.names())
    if taken and draft.name != draft.replacing:
        draft.replacing = draft.name
        return Notice(
            say(
                "A board named {name} is kept already. Replace it, or type another name.",
                name=draft.name,
            ),
            "warning",
        )
    boards.keep(draft.name, draft.layout)
    draft.layout, draft.source, draft.replacing = boards.kept(draft.name), draft.name, ""
    return Notice(
        say("The board is kept as {name}. New games offer it from now on.", name=draft.name)
    )


def _figure(draft: Draft) -> Figure:
    layout = draft.layout
    centres = {key: svg.centre(at) for key, at in (draft.filled | draft.blanks).items()}
    top, left = (min(at[axis] for at in centres.values()) for axis in (1, 0))
    blanks = []
    for key, place in draft.blanks.items():
        x, y = centres[key]
        title = common.BLANK(row=1 + round((y - top) / 86.6), column=1 + int((x - left) // 100))
        blanks += [widgets.blank((x, y)), svg.spot(key, title, (x, y), place=place)]
    printed = ground.printed(layout, {}, ())
    marks = [
        svg.upright(centres[hex.id], svg.group((0, 38), pieces.encounter()))
        for hex in layout.territories
        if hex.encounter
    ]
    if draft.tool == "start":
        ways = [(base.id, hex) for base in layout.bases for hex in base.start if hex in centres]
        marks += [svg.arrow(centres[a], centres[b], gaps=(38, 20), bend=0) for a, b in ways]
    north = svg.compass(tuple(centres.values()), drawings.NORTH())
    layers = [
        blanks,
        [north],
        printed.tiles,
        [printed.rivers],
        printed.lettering,
        printed.spots,
        marks,
    ]
    return Figure(MAP, drawings.MAP(), svg.around(centres.values()), layers)


def _gestures(draft: Draft) -> Gestures:
    filled, territories = Grid(draft.filled), [hex.id for hex in draft.layout.territories]
    match draft.tool:
        case "river":
            return Gestures(moves={name: filled.neighbours(name) for name in filled.places})
        case "start":
            bases = [base.id for base in draft.layout.bases]
            near = {
                base: [n for n in filled.neighbours(base) if n in territories] for base in bases
            }
            return Gestures(moves=near)
        case "move":
            tiles = {name: [name, *filled.neighbours(name)] for name in territories}
            return Gestures(moves=dict.fromkeys(territories, ()), free=True, lights=tiles)
    return Gestures(paint=draft.tab != "board")


def _terrains(draft: Draft) -> Markup:
    shown = {terrain: (pieces.terrain(terrain), names.terrain(terrain)) for terrain in TERRAINS}
    shown[BASE] = svg.circle(18, "blank"), KEY["base"]()
    shown[HOLE] = widgets.eraser(), common.NO_HEX()
    return _tools(shown, draft.terrain, "terrain")


def _features(draft: Draft) -> Markup:
    shown = {
        "river": (pieces.river(), KEY["river"]()),
        "tunnel": (pieces.tunnel(), KEY["tunnel"]()),
        "encounter": (svg.group((0, 0), pieces.encounter(), scale=1.3), names.piece("encounter")),
        "start": (svg.arrow((-20, 0), (20, 0), size=0.7, bend=0), say_as("tool", "workers' start")),
    }
    return _tools(shown, draft.feature, "feature")


def _tiles(draft: Draft) -> Markup:
    turning = svg.path("M15 0A15 15 0 1 1 9-12M11-20v10H1", "line")
    shapes = {"move": widgets.mover(), "turn": turning, "lift": widgets.eraser()}
    shown = {tool: (shapes[tool], label()) for tool, label in words.TILE_TOOLS.items()}
    return _tools(shown, draft.tile, "tile")


def _tools(shown: Mapping[str, tuple[Markup, str]], in_use: str, act: str) -> Markup:
    return widgets.tools(*(widgets.tool(*face, tool, in_use, act) for tool, face in shown.items()))


def _settings(draft: Draft) -> Markup:
    return widgets.group(
        widgets.choice(common.START_FROM(), "source", kept_boards(), draft.source),
        widgets.toggle(say("Room at the edge"), "room", draft.roomy),
        widgets.afresh(),
    )


def kept_boards() -> dict[str, str]:
    return {STANDARD: say("The standard board"), **{name: name for name in boards.names()}}
