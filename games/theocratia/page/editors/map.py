"""Painting the owner's map, which is then remembered."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from gameai.events.refusal import Refusal
from gameai.events.theocratia import (
    BUILDINGS,
    CIVILIZATIONS,
    DESERT,
    FORTRESS,
    MAX_SIDE,
    MONSTER,
    PLAINS,
    Colour,
    HexName,
    Map,
    North,
)
from gameai.games.theocratia.page import map_drawing, pieces
from gameai.games.theocratia.page.controls import widgets
from gameai.games.theocratia.rules import box_facts, land
from gameai.games.theocratia.set_up import map_edits, maps
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.live import editing, markup
from gameai.web.live.controls import Confirm, Control, Field, Key, KeyRow, Spots, Then
from gameai.web.live.editing import Edited
from gameai.web.live.screens import set_up
from gameai.web.live.taps import PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.web.picture import Figure
from gameai.wording import say, say_as
from gameai.wording.refusals import phrase
from gameai.wording.typed import vocabulary

_EMPTY = Map((), {}, "up")
_NO_HEX, _REMOVE = "-", "/remove"  # no colour can have these names


class MapDraft(Edited[Map], frozen=True):
    """Its map's colours are the player colours that count even where no hex has them."""

    tab: str = "ground"
    rows: int = 7  # that show, if its hexes need no more
    columns: int = 8
    civilization: str = CIVILIZATIONS[0]
    added: tuple[Colour, ...] = ()  # offered besides the usual ones
    typed: str = ""  # towards another

    @property
    def palette(self) -> tuple[Colour, ...]:
        used = (hex.ground for hex in self.now.hexes.values() if hex.ground not in (PLAINS, DESERT))
        return tuple(
            dict.fromkeys((*box_facts.USUAL_COLOURS, *self.now.colours, *used, *self.added))
        )

    @property
    def needed(self) -> tuple[int, int]:
        """The rows and columns that its hexes take up."""
        return land.extent(self.now.hexes or ["A1"])

    @property
    def size(self) -> tuple[int, int]:
        return max(self.rows, self.needed[0]), max(self.columns, self.needed[1])

    @property
    def places(self) -> list[HexName]:
        rows, columns = self.size
        return [land.name(row, column) for row in range(rows) for column in range(columns)]

    def whole(self) -> Map:
        used = {hex.ground for hex in self.now.hexes.values()}.union(self.now.colours)
        return replace(self.now, colours=tuple(c for c in self.palette if c in used))


def show(visit: Visit) -> Screen:
    draft = (visit.begun(MapDraft) or MapDraft()).begun_from(partial(_remembered, visit))
    tabs = {
        "ground": say_as("tab of an editor", "Ground"),
        "pieces": say_as("tab of an editor", "Pieces"),
        "map": say_as("tab of an editor", "Map"),
    }
    how, control = {"ground": _ground, "pieces": _pieces, "map": _map}[draft.tab](visit, draft)
    control.rows = [draft.tabs(tabs), *control.rows]
    save = partial(draft.trying, visit, partial(_save, visit, draft))
    control.main = Key("main", say_as("button", "Save"), save)
    return draft.screen(say("Your map"), how, _figure(draft), control)


def _remembered(visit: Visit) -> Map:
    try:
        whole = maps.remembered(vocabulary.to_english) or _EMPTY
    except Refusal as refusal:
        visit.tell(phrase(refusal).cause)
        return _EMPTY
    grounds = {hex.ground for hex in whole.hexes.values()}
    return replace(whole, colours=tuple(c for c in whole.colours if c not in grounds))


def _save(visit: Visit, draft: MapDraft) -> Then:
    whole = maps.checked(draft.whole())

    def remember() -> PagePlace:
        maps.remember(whole)
        visit.drop(MapDraft)
        visit.tell(say("The map is remembered, and chosen here."))
        return set_up.form_with(visit, "theocratia", {"map": maps.REMEMBERED})

    if not maps.path().exists():
        return remember
    asked = say("A map is remembered already. Replace it?")
    return Confirm(asked, say_as("button", "Replace"), remember)


def _ground(visit: Visit, draft: MapDraft) -> tuple[Markup, Control]:
    def swatch(ground: str) -> tuple[Markup, str]:
        paint = svg.paint(pieces.tint(ground, draft.palette), "piece")
        return svg.hexagon(0.38, paint), names.colour(ground)

    shown = {ground: swatch(ground) for ground in (PLAINS, DESERT, *draft.palette)}
    shown[_NO_HEX] = editing.eraser(), say_as("tool", "no hex")
    tool, tools = draft.tools(shown)

    def paint(touched: Sequence[str]) -> Then:
        whole = draft.now
        for name in filter(draft.places.__contains__, touched):
            whole = map_edits.painted(whole, name, None if tool == _NO_HEX else tool)
        return draft.then(whole)

    hint = say("Pick a ground, and draw across its hexes. “Map” adds rows and colours.")
    return editing.hint(hint), Control(rows=[tools], strokes=paint)


def _pieces(visit: Visit, draft: MapDraft) -> tuple[Markup, Control]:
    def sample(piece: str) -> tuple[Markup, str]:
        shape = pieces.piece(pieces.sample(piece, draft.civilization))
        return svg.group((0, 0), shape, scale=0.8), names.action(piece)

    shown = {piece: sample(piece) for piece in (FORTRESS, MONSTER, *BUILDINGS)}
    shown[_REMOVE] = editing.eraser(), say_as("tool", "remove")
    tool, tools = draft.tools(shown)

    def place(name: str) -> Then:
        if name not in draft.places:
            return draft
        owner = None if tool == MONSTER else draft.civilization
        whole = map_edits.placed(draft.now, name, None if tool == _REMOVE else tool, owner)
        # On to the next that is missing, so that four taps place all four.
        missing = [c for c in CIVILIZATIONS if not land.built(whole.hexes, c, FORTRESS)]
        goes_on = tool == FORTRESS and missing and draft.civilization not in missing
        return replace(draft.then(whole), civilization=missing[0]) if goes_on else draft.then(whole)

    owners = widgets.civilizations(lambda c: replace(draft, civilization=c), draft.civilization)
    hint = say(
        "Place the four fortresses, the monsters and the starting buildings. "
        "A second tap takes a piece away."
    )
    spots = Spots([], lambda name: draft.trying(visit, partial(place, name)), any_hex=True)
    return editing.hint(hint), Control(rows=[owners, tools], spots=spots)


def _map(visit: Visit, draft: MapDraft) -> tuple[Markup, Control]:
    def stepper(field: str, label: str, now: int, lowest: int) -> KeyRow:
        def key(sign: str, to: int) -> Key:
            then = replace(draft, **{field: to}) if lowest <= to <= MAX_SIDE else None
            return Key(f"{field}{sign}", sign, then)

        return KeyRow([key("\u2212", now - 1), key("+", now + 1)], f"{label}: {now}", "inline")

    def add() -> Then:
        colour = box_facts.read_colour(vocabulary.to_english(draft.typed, box_facts.USUAL_COLOURS))
        return replace(draft, added=(*draft.added, colour), typed="", tab="ground", tool=colour)

    sides: dict[North, str] = {
        "up": say_as("where north is", "at the top"),
        "right": say_as("where north is", "on the right"),
        "down": say_as("where north is", "at the bottom"),
        "left": say_as("where north is", "on the left"),
    }
    whole = draft.now
    norths = [
        Key(side, label, draft.then(replace(whole, north=side)), pressed=side == whole.north)
        for side, label in sides.items()
    ]
    sources = [Key("from:empty", say("An empty map"), draft.then(_EMPTY))]
    if maps.path().exists():
        label = say("The remembered map")
        sources.append(Key("from:remembered", label, lambda: draft.then(_remembered(visit))))
    box = Field(
        "colour", say("Another player colour"), draft.typed, lambda t: replace(draft, typed=t)
    )
    rows = [
        stepper("rows", say_as("of a map", "Rows"), draft.size[0], draft.needed[0]),
        stepper("columns", say_as("of a map", "Columns"), draft.size[1], draft.needed[1]),
        KeyRow(norths, say("North is")),
        KeyRow([box, Key("add", say_as("button", "Add"), add if draft.typed.strip() else None)]),
        KeyRow(sources, say("Start from")),
    ]
    hint = say("Lay your map so that its hexes form rows, and say where its north is.")
    return svg.tag("div", markup.note(hint), *map(visit.row, rows), class_="settings"), Control()


def _figure(draft: MapDraft) -> Figure:
    whole, blanks = draft.now, []
    for name in (name for name in draft.places if name not in whole.hexes):
        at = map_drawing.centre(name)
        blanks.append(svg.upright(at, svg.text(name, (0, 0), 22, "soft")))
        blanks += editing.blank(name, name[0], name[1:], at)
    drawn = map_drawing.figure(whole.hexes, draft.palette, whole.north, room=draft.places)
    return drawn._replace(layers=[blanks, *drawn.layers])
