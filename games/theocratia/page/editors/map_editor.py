"""Painting the owner's map, which is then remembered."""

import msgspec
from markupsafe import Markup

from gameai.events.theocratia import (
    BUILDINGS,
    CIVILIZATIONS,
    DESERT,
    FORTRESS,
    MAX_SIDE,
    MONSTER,
    PLAINS,
    Hex,
    North,
)
from gameai.games.theocratia.page import hexes, pieces
from gameai.games.theocratia.page.editors.draft import NO_HEX, REMOVE, Draft
from gameai.games.theocratia.page.picture import TheocratiaPicture
from gameai.games.theocratia.rules import facts
from gameai.games.theocratia.set_up import maps
from gameai.games.theocratia.wording import editors as words
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.editors import widgets
from gameai.web.editors.editor import STROKE, Editor, Gestures, Notice, Tap, View
from gameai.web.picture import Figure
from gameai.wording import editors as common
from gameai.wording.text import say, say_as
from gameai.wording.typed import vocabulary


class MapEditor(Editor[Draft]):
    draft = Draft
    makes = "map"
    title = words.TITLE
    picture = TheocratiaPicture()
    in_hand = ("tab", "ground", "piece", "civilization")
    opening = Tap("source", maps.REMEMBERED)

    def first(self) -> Draft:
        return Draft()

    def apply(self, draft: Draft, tap: Tap) -> Notice | None:
        draft.rows = widgets.number_in(tap.fields, "rows", draft.rows, 1, MAX_SIDE)
        draft.columns = widgets.number_in(tap.fields, "columns", draft.columns, 1, MAX_SIDE)
        if tap.act == "north":
            draft.north = msgspec.convert(tap.value, North)
        elif tap.act == STROKE:
            for name in filter(draft.places.__contains__, tap.keys):
                (draft.paint if draft.tab == "ground" else draft.place)(name)
        elif tap.act == "add":
            typed = tap.fields.get("colour", "")
            draft.ground = facts.read_colour(vocabulary.to_english(typed, facts.USUAL_COLOURS))
            draft.added.append(draft.ground)
        elif tap.act == "source":
            draft.load(maps.remembered() if tap.value == maps.REMEMBERED else None)
        elif tap.act == "save":
            maps.remember(draft.whole())
            draft.source = "remembered"
            return Notice(say("The map is remembered. New games offer it from now on."))
        return None

    def view(self, draft: Draft) -> View:
        panel = {"ground": _grounds, "pieces": _pieces, "map": _settings}[draft.tab]
        return View(
            _figure(draft),
            Gestures(paint=draft.tab != "map"),
            words.HINTS[draft.tab](),
            widgets.tabs({tab: label() for tab, label in words.TABS.items()}, draft.tab),
            svg.join(panel(draft)),
            widgets.button(common.SAVE(), "save", style="primary"),
        )


def _figure(draft: Draft) -> Figure:
    blanks = []
    for name in draft.places:
        if name not in draft.hexes:
            at = hexes.centre(name)
            title = common.BLANK(row=name[0], column=name[1:])
            label = svg.upright(at, svg.text(name, (0, 0), 22, "soft"))
            blanks += [widgets.blank(at), label, svg.spot(name, title, at)]
    drawn = hexes.figure(draft.shown, draft.palette, draft.north, room=draft.places)
    return drawn._replace(layers=[blanks, *drawn.layers])


def _grounds(draft: Draft) -> list[Markup]:
    def swatch(ground: str) -> Markup:
        shape = svg.hexagon(0.38, svg.paint(pieces.tint(ground, draft.palette), "piece"))
        return widgets.tool(shape, names.colour(ground), ground, draft.ground, "ground")

    none = widgets.tool(widgets.eraser(), common.NO_HEX(), NO_HEX, draft.ground, "ground")
    other = widgets.text_field(say("Another player colour"), "colour", act="add")
    return [
        widgets.tools(*map(swatch, (PLAINS, DESERT, *draft.palette)), none),
        widgets.group(other, widgets.button(say_as("button", "Add"), "add")),
    ]


def _pieces(draft: Draft) -> list[Markup]:
    def owner(name: str) -> Markup:
        shape = svg.group((0, 0), pieces.priest(name), scale=2)
        label = names.civilization(name)
        return widgets.tool(shape, label, name, draft.civilization, "civilization")

    def kind(piece: str) -> Markup:
        hex = Hex(PLAINS, piece, None if piece == MONSTER else draft.civilization)
        shape = svg.group((0, 0), pieces.piece(hex), scale=0.8)
        return widgets.tool(
            shape,
            names.action(piece),
            piece,
            draft.piece,
            "piece",
        )

    remove = widgets.tool(widgets.eraser(), common.REMOVE(), REMOVE, draft.piece, "piece")
    return [
        widgets.tools(*map(owner, CIVILIZATIONS)),
        widgets.tools(*map(kind, (FORTRESS, MONSTER, *BUILDINGS)), remove),
    ]


def _settings(draft: Draft) -> list[Markup]:
    sources = {name: label() for name, label in words.SOURCES.items()}
    if not maps.path().exists():
        del sources["remembered"]
    sides = {side: label() for side, label in words.SIDES.items()}
    return [
        widgets.group(
            widgets.number(say_as("of a map", "Rows"), "rows", draft.rows, 1, MAX_SIDE),
            widgets.number(say_as("of a map", "Columns"), "columns", draft.columns, 1, MAX_SIDE),
            widgets.choice(say("North is"), "north", sides, draft.north),
            widgets.choice(common.START_FROM(), "source", sources, draft.source),
            widgets.afresh(),
        )
    ]
