"""Painting a board, which is then kept by name."""

from functools import partial

from msgspec.structs import replace

from gameai.events import names as file_names
from gameai.events.refusal import printable
from gameai.events.scythe import BASE, TERRAINS, Base, Layout, Territory
from gameai.games.scythe.page import ground, pieces
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.layouts import checks, places
from gameai.games.scythe.rules.layouts import editing as layouts
from gameai.games.scythe.set_up import board_edits, boards
from gameai.games.scythe.wording import names, signs
from gameai.games.scythe.wording.interview import FROM_THE_TABLE
from gameai.rules import hexes
from gameai.rules.hexes import Axial, Grid
from gameai.web import svg
from gameai.web.live import editing, markup
from gameai.web.live.controls import Confirm, Control, Field, Key, KeyRow, Moves, Spots, Then
from gameai.web.live.editing import Edited, Tools
from gameai.web.live.screens import set_up
from gameai.web.live.taps import BACK, PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.web.picture import MAP, Figure
from gameai.wording import Message, drawings, say, say_as
from gameai.wording.typed import vocabulary

_HOLE = "hole"
_TOGGLE = Message("Tap a territory to add it there. A second tap takes it away.")
_PAINT = Message("Pick a terrain, then tap its hexes or draw across them.")
_HINTS = {
    "": Message("Start from another board, or make room for more hexes at the edge."),
    "tunnel": _TOGGLE,
    "encounter": _TOGGLE,
    "river": Message(
        "Tap the hexes on both sides of a river, or drag across it. The same again takes it away."
    ),
    "start": Message("Tap a base, then a territory where one of its two workers begins."),
    "move": Message(
        "Tap the middle of a tile of seven hexes, then the place for that middle. "
        "Two tiles swap places."
    ),
    "turn": Message("Tap the middle of a tile of seven hexes to turn it clockwise."),
    "remove": Message("Tap the middle of a tile of seven hexes to take it out."),
    "swap": Message("Tap two bases to have them change places."),
}


class BoardDraft(Edited[Layout], frozen=True):
    tab: str = "terrain"
    roomy: bool = False  # with a ring of empty places around it
    name: str | None = None  # as typed, once it has been


def _draft(visit: Visit) -> BoardDraft:
    return (visit.begun(BoardDraft) or BoardDraft()).begun_from(lambda: standard().layout)


def show(visit: Visit) -> Screen:
    draft = _draft(visit)
    tabs = {
        "terrain": say_as("tab of an editor", "Terrain"),
        "features": say_as("tab of an editor", "Features"),
        "tiles": say_as("tab of an editor", "Tiles"),
        "board": say_as("tab of an editor", "Board"),
    }
    tool, tools = draft.tools(_tools(draft.tab))
    control = _touches(visit, draft, tool) if tool else Control()
    control.rows = [draft.tabs(tabs), *([tools] if tool else _sources(draft))]

    def on_to_the_name() -> Then:
        checks.checked(draft.now)
        return PagePlace("scythe:board-name")

    done = partial(draft.trying, visit, on_to_the_name)
    control.main = Key("main", say_as("button", "Done"), done)
    hint = editing.hint(_HINTS.get(tool, _PAINT)())
    return draft.screen(say("Your board"), hint, _figure(draft, tool), control)


def show_name(visit: Visit) -> Screen:
    draft = _draft(visit)
    free = file_names.unused(say_as("a board's name", "my-board"), boards.names())
    typed = free if draft.name is None else draft.name
    name = typed.strip()

    def keep() -> PagePlace:
        kept = printable(boards.keep(name, draft.now).stem)
        visit.drop(BoardDraft)
        visit.tell(say("The board is kept as {name}, and chosen here.", name=kept))
        answers = {"board": kept, "map": "yes", "position": FROM_THE_TABLE}
        return set_up.form_with(visit, "scythe", answers)

    save: Then = keep
    if taken := boards.spelling(name):
        asked = say("A board named {name} is kept already. Replace it?", name=printable(taken))
        save = Confirm(asked, say_as("button", "Replace"), keep)
    fits = markup.note(say("A name has letters, digits, spaces and dashes."))
    box = Field("name", say_as("of a board", "Name"), typed, lambda text: replace(draft, name=text))
    return Screen(
        story=[markup.section(say("What is this board called?"), visit.row(KeyRow([box])), fits)],
        control=Control(
            beside=[Key("paint", say("Go on painting"), BACK)],
            main=Key("main", say_as("button", "Save"), save if name else None),
        ),
    )


def _tools(tab: str) -> Tools:
    if tab == "terrain":
        return {
            **{terrain: (pieces.terrain(terrain), names.terrain(terrain)) for terrain in TERRAINS},
            BASE: (svg.circle(18, "blank"), say_as("key", "base")),
            _HOLE: (editing.eraser(), say_as("tool", "no hex")),
        }
    if tab == "features":
        arrow = svg.arrow((-20, 0), (20, 0), size=0.7, bend=0)
        return {
            "river": (pieces.river(), signs.KEY["river"]()),
            "tunnel": (pieces.tunnel(), signs.KEY["tunnel"]()),
            "encounter": (pieces.token("encounter"), say_as("tool", "encounter")),
            "start": (arrow, say_as("tool", "workers' start")),
        }
    if tab == "tiles":
        turning = svg.path("M15 0A15 15 0 1 1 9-12M11-20v10H1", "line")
        return {
            "move": (editing.mover(), say_as("tool", "move")),
            "turn": (turning, say_as("tool", "turn")),
            "remove": (editing.eraser(), say_as("tool", "remove")),
            "swap": (svg.circle(18, "blank"), say_as("tool", "swap bases")),
        }
    return {}


def _sources(draft: BoardDraft) -> list[KeyRow]:
    def start_from(name: str) -> Then:
        layout = boards.kept(name, vocabulary.to_english)
        return replace(draft.then(layout), name=None if name == boards.STANDARD else name)

    kept = {name: printable(name) for name in boards.names()}
    labels = {boards.STANDARD: say("The standard board"), **kept}
    keys = [Key(f"from:{n}", label, partial(start_from, n)) for n, label in labels.items()]
    room = replace(draft, roomy=not draft.roomy)
    return [
        KeyRow([Key("room", say("Room at the edge"), room, pressed=draft.roomy)]),
        KeyRow(keys, say("Start from")),
    ]


def _touches(visit: Visit, draft: BoardDraft, tool: str) -> Control:
    layout, filled = draft.now, _filled(draft.now)
    at, grid = filled | _blanks(draft), Grid(filled)
    # A stroke can rename the hexes while the next is being drawn, so strokes send their places.
    at |= {f"{q} {r}": (q, r) for q, r in at.values()}

    def edit(*keys: str) -> Then:
        changed = partial(_changed, layout, tool, [at[key] for key in keys if key in at])
        return draft.trying(visit, lambda: draft.then(board_edits.drawable(changed())))

    land, bases = [hex.id for hex in layout.territories], [base.id for base in layout.bases]
    match tool:
        case "river":
            near = {name: grid.neighbours(name) for name in filled}
        case "start":
            near = {base: [n for n in grid.neighbours(base) if n in land] for base in bases}
        case "swap":
            near = {base: [other for other in bases if other != base] for base in bases}
        case "move":
            tiles = {name: [name, *grid.neighbours(name)] for name in land}
            return Control(moves=Moves(dict.fromkeys(land, ()), edit, lights=tiles))
        case "turn" | "remove":
            return Control(spots=Spots([], edit, any_hex=True))
        case _:
            return Control(strokes=lambda keys: edit(*keys), touches="place")
    return Control(moves=Moves(near, edit, any_hex=False))


def _changed(layout: Layout, tool: str, touched: list[Axial]) -> Layout:
    cells = {places.at(cell): cell for cell in places.cells(layout)}
    land = {places.at(hex): hex for hex in layout.territories}
    match tool, [cells.get(place) for place in touched]:
        case "tunnel" | "encounter", _:
            return layouts.toggle_mark(layout, tool, land.keys() & touched)
        case "river", [_, Territory() | Base()] if hexes.distance(*touched) == 1:
            return layouts.toggle_river(layout, *touched)
        case "start", [Base(id, start=start), Territory(hex)]:
            return layouts.set_start(layout, id, (*[h for h in start if h != hex][-1:], hex))
        case "swap", [Base(one), Base(other)]:
            return layouts.swap_bases(layout, one, other)
        case "move", [_, Territory()] if hexes.distance(*touched) > 2:
            return layouts.swap_tiles(layout, *touched)
        case "move", [_, _]:
            return layouts.move_tile(layout, *touched)
        case "turn", [_]:
            return layouts.turn_tile(layout, touched[0], 1)
        case "remove", [_]:
            return layouts.remove_tile(layout, touched[0])
        case _ if tool in (*TERRAINS, BASE, _HOLE):
            kind = None if tool == _HOLE else tool
            for at in touched:
                was = land.get(at, Territory("", *at, tool))
                layout = layouts.paint(layout, at, kind, tunnel=was.tunnel, encounter=was.encounter)
    return layout


def _filled(layout: Layout) -> dict[str, Axial]:
    return {cell.id: places.at(cell) for cell in places.cells(layout)}


def _blanks(draft: BoardDraft) -> dict[str, Axial]:
    """The empty places within its outline, by a key that no hex can have."""
    filled = set(_filled(draft.now).values())
    across, rows = [2 * q + r for q, r in filled], [r for _, r in filled]
    margin = int(draft.roomy and max(rows) - min(rows) < checks.MAX_SPAN)
    within = (
        ((x - r) // 2, r)
        for r in range(min(rows) - margin, max(rows) + margin + 1)
        for x in range(min(across) - 2 * margin, max(across) + 2 * margin + 1)
        if (x - r) % 2 == 0
    )
    return {f"@{q},{r}": (q, r) for q, r in within if (q, r) not in filled}


def _figure(draft: BoardDraft, tool: str) -> Figure:
    layout, empty = draft.now, _blanks(draft)
    centres = {key: svg.centre(at) for key, at in (_filled(layout) | empty).items()}
    top, left = (min(at[axis] for at in centres.values()) for axis in (1, 0))
    blanks = []
    for key, place in empty.items():
        x, y = centres[key]
        row, column = 1 + round((y - top) / 86.6), 1 + int((x - left) // 100)
        blanks += editing.blank(key, row, column, (x, y), place)
    printed = ground.printed(layout, {}, ())
    marks = [
        svg.upright(centres[hex.id], svg.group((0, 38), pieces.token("encounter")))
        for hex in layout.territories
        if hex.encounter
    ]
    if tool == "start":
        ways = [(base.id, hex) for base in layout.bases for hex in base.start if hex in centres]
        marks += [svg.arrow(centres[a], centres[b], gaps=(38, 20), bend=0) for a, b in ways]
    north = svg.compass(tuple(centres.values()), drawings.NORTH())
    ground_layers = [printed.tiles, [printed.rivers], printed.lettering, printed.spots]
    layers = [blanks, [north], *ground_layers, marks]
    return Figure(MAP, drawings.MAP(), svg.around(centres.values()), layers)
