"""A screen as the page gets it: a header, the board, the story, and the dock under the thumb."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from gameai.web import board
from gameai.web.live import commands, icons, markup
from gameai.web.live.controls import Confirm, Control, Key, KeyRow
from gameai.web.live.taps import PLAY, Trail
from gameai.web.live.visit import Alert, BoardScene, Screen, Visit
from gameai.web.picture import MAP, Figure, picture_of
from gameai.web.svg import join, tag
from gameai.wording import Message, drawings, language, say_as
from gameai.wording.live import buttons

OFFLINE = Message("Not connected. Is gameai still running, and this device on its network?")


class PageView(Struct):
    """One drawing of a screen."""

    id: str
    html: str
    board: dict[str, object]  # for `Board.set`
    title: str
    language: str
    news: str
    prompt: str
    offline: str
    screen: str
    trail: Trail
    seen: str
    to_read: str
    has_begun: bool  # to enter a line
    stamp: str


def lay_out(visit: Visit, screen: Screen, confirm: Confirm | None, id: str, stamp: str) -> PageView:
    control, scene = screen.control, screen.scene
    if isinstance(scene, BoardScene) and control and control.preview:
        scene = BoardScene(*control.preview, scene.map_only)
    stage, aside = _board(visit, scene) if scene else (Markup(), Markup())
    region = {"tabindex": 0, "role": "region", "aria_label": screen.title}
    story = tag("div", *screen.story, aside, class_="story", **region)
    if confirm:
        control = _confirming(visit, confirm)
    dock = _dock(visit, control) if control else ""
    alerts = [_alert(visit, alert) for alert in visit.alerts]
    panel = tag("div", story, *alerts, dock, _gate() if screen.to_read else "", class_="panel")
    owner, _, _ = visit.place.screen.rpartition(":")  # an editor needs no game in play
    game = owner or (visit.game and visit.game.name)
    symbols = board.symbols(picture_of(game)) if game else ""
    has_map = 'class="pane"' in stage
    played_on = has_map and bool(control and (control.moves or control.spots or control.strokes))
    style = "with-board" if stage else "plain"
    main = tag("main", stage, panel, class_=style, data_played_on=played_on)
    return PageView(
        id=id,
        html=str(join([symbols, _top(visit, screen, has_map), main])),
        board=_touches(control) if control else {},
        title=f"{screen.title} · gameai",
        language=language.spoken(),
        news=screen.news or screen.title,
        prompt=" ".join([*(a.text for a in visit.alerts), control.prompt if control else ""]),
        offline=OFFLINE(),
        screen=visit.place.screen,
        trail=visit.trail,
        seen=visit.game.seen if visit.game else "",
        to_read=screen.to_read,
        has_begun=bool(visit.draft.parts or visit.draft.held),
        stamp=stamp,
    )


def _confirming(visit: Visit, confirm: Confirm) -> Control:
    """Cancel takes the big button's place, so that a second tap there does no harm."""
    return Control(
        prompt=confirm.question,
        rows=[KeyRow([Key("confirm", confirm.yes, confirm.then)], style="answers")],
        beside=[Key("back", buttons.CANCEL(), visit.place)],
    )


def _top(visit: Visit, screen: Screen, has_map: bool) -> Markup:
    left = []
    if visit.place == PLAY:
        left = [commands.menu()]
    elif screen.way_out:
        left = [Key("close", drawings.CLOSE(), screen.way_out, icons.CLOSE, bare=True)]
    title = tag("h1", screen.title, tabindex=-1)
    zoom = _own("zoom", say_as("button", "Enlarge the map"), icons.ZOOM) if has_map else ""
    return tag("header", *map(visit.button, left), title, zoom, *map(visit.button, screen.tools))


def _own(id: str, name: str, icon: Markup) -> Markup:
    """A button that the page works by itself."""
    return tag("button", icon, class_="button", data_id=id, aria_label=name, title=name)


def _in_hand() -> Markup:
    """In the place of the big button, while a piece is picked up."""
    # Translators: it follows a piece's name, as in "Mech → here".
    here = tag("i"), say_as("button", "→ here")
    waiting = say_as("button", "Tap where it goes")
    return tag(
        "div",
        tag("button", buttons.CANCEL(), class_="button", data_id="put_down"),
        tag("button", waiting, class_="button primary", disabled=True),
        tag("button", *here, class_="button primary", data_id="put_here", hidden=True),
        class_="bar in-hand",
    )


def _gate() -> Markup:
    """In the dock's place, until every thing to do has been in view."""
    left = say_as("button", "More to do"), " ", tag("output")
    more = tag("span", *left, icons.DOWN, class_="more")
    done = tag("span", say_as("button", "All done"), class_="done")
    button = tag("button", more, done, class_="button primary", data_id="read_on")
    return tag("div", button, class_="gate")


def _dock(visit: Visit, control: Control) -> Markup:
    """What stays under the thumb while the story scrolls."""
    prompt = tag("p", control.prompt, class_="prompt") if control.prompt else ""
    hint = tag("p", control.hint, class_="hint") if control.hint else ""
    parts = [tag("li", part) for part in control.so_far]
    so_far = tag("ol", *parts, class_="so-far") if parts else ""
    picks = [
        tag("button", icon, name, class_="button", data_pick=key, data_at=hex, hidden=True)
        for key, hex, name, icon in (control.moves.pieces if control.moves else ())
    ]
    rows = [visit.row(keys) for keys in control.rows]
    bar = [visit.button(key) for key in control.beside]
    if control.main:
        bar.append(visit.button(control.main, "primary"))
    inputs = prompt, hint, so_far, tag("div", *picks, class_="picks"), *rows
    return tag(
        "section",
        tag("div", *inputs, class_="inputs"),
        tag("div", *bar, class_="bar") if bar else "",
        _in_hand() if control.moves else "",
        class_="dock",
        aria_label=say_as("part of the page", "Your input"),
    )


def _board(visit: Visit, scene: BoardScene | Figure) -> tuple[Markup, Markup]:
    """The map, or with none the other figures; then whatever is left, for under the story."""
    if isinstance(scene, Figure):
        return _stage([scene]), Markup()
    picture = visit.picture
    figures = picture.figures(scene.state, scene.events)
    maps = [figure for figure in figures if figure.id == MAP]
    others = [figure for figure in figures if figure.id != MAP and not scene.map_only]
    aside = tag(
        "aside",
        *map(board.frame, others if maps else ()),
        board.standings(picture, scene.state),
        *map(markup.note, picture.notes(scene.state)),
    )
    return (_stage(maps or others), aside) if maps or others else (Markup(), Markup())


def _stage(figures: Sequence[Figure]) -> Markup:
    name, drawn = say_as("part of the page", "Board"), join(map(board.frame, figures))
    if figures[0].id != MAP:
        return tag("section", drawn, class_="stage several", aria_label=name)
    zooms = tag(
        "div",
        _own("zoom_out", say_as("button", "Smaller"), icons.MINUS),
        _own("zoom_in", say_as("button", "Larger"), icons.PLUS),
        _own("turn_board", drawings.TURN(), icons.TURN),
        class_="zooms",
    )
    return tag("section", tag("div", drawn, class_="pane"), zooms, class_="stage", aria_label=name)


def _alert(visit: Visit, alert: Alert) -> Markup:
    return tag("div", tag("p", alert.text), *map(visit.button, alert.keys), class_="alert")


def _touches(control: Control) -> dict[str, object]:
    touches: dict[str, object] = {
        "chosen": list(control.chosen),
        "wrong": list(control.wrong),
        "paint": bool(control.strokes),
        "by": control.touches,
    }
    if moves := control.moves:
        reach = {piece: [*near, *moves.far.get(piece, ())] for piece, near in moves.near.items()}
        touches |= {"moves": reach, "far": moves.far, "free": moves.any_hex, "lights": moves.lights}
    if spots := control.spots:
        plausible = list(spots.plausible)
        touches |= {"taps": "hexes", "lit": plausible} if spots.any_hex else {"taps": plausible}
    return touches
