"""A screen as the page gets it: a header, the board, the story, and the dock under the thumb."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup
from msgspec import Struct

from gameai.web import board
from gameai.web.live import icons, markup, steps
from gameai.web.live.controls import Control, Key
from gameai.web.live.taps import Place, Tap
from gameai.web.live.visit import Scene, Screen, Visit
from gameai.web.picture import MAP, picture_of
from gameai.web.svg import join, tag
from gameai.wording import drawings, language
from gameai.wording.live import buttons, screens
from gameai.wording.text import say_as


class Alert(NamedTuple):
    """A refusal or a warning, with its next step as a button."""

    text: str
    keys: Sequence[Key] = ()


class View(Struct):
    html: str
    board: dict[str, object]  # for `Board.set`
    title: str
    language: str
    news: str
    prompt: str
    offline: str
    screen: str
    place: Place
    seen: str
    since: int | None
    stamp: str


def lay_out(visit: Visit, screen: Screen, alerts: Sequence[Alert], stamp: str) -> View:
    control = screen.control
    stage, aside = Markup(), Markup()
    if scene := screen.scene:
        if control and control.preview:
            scene = Scene(*control.preview, scene.map_only)
        stage, aside = _board(visit, scene)
    story = tag(
        "div",
        *screen.story,
        aside,
        class_="story",
        tabindex=0,
        role="region",
        aria_label=screen.title,
    )
    dock = markup.dock(control, partial(screen.resolve, visit)) if control else ""
    panel = tag("div", story, *map(_alert, alerts), dock, class_="panel")
    symbols = board.symbols(picture_of(visit.game.name)) if visit.game else ""
    main = tag("main", stage, panel, class_="with-board" if stage else "plain")
    return View(
        html=str(join([symbols, _top(visit, screen), main])),
        board=_touches(control) if control else {},
        title=f"{screen.title} · gameai",
        language=language.spoken(),
        news=screen.news or screen.title,
        prompt=" ".join([*(alert.text for alert in alerts), control.prompt if control else ""]),
        offline=screens.OFFLINE(),
        screen=visit.place.screen,
        place=visit.place,
        seen=visit.game.seen if visit.game else "",
        since=visit.since,
        stamp=stamp,
    )


def _top(visit: Visit, screen: Screen) -> Markup:
    left, right = [], []
    if visit.place.screen == "play":
        left = [Key("menu", buttons.MENU(), Tap(Place("menu")), icons.MENU, bare=True)]
        right = steps.undo_and_redo(visit.saved.match.history)
    elif screen.way_out:
        left = [Key("close", drawings.CLOSE(), Tap(screen.way_out), icons.CLOSE, bare=True)]
    title = tag("h1", screen.title, tabindex=-1)
    return tag("header", *map(markup.button, left), title, *map(markup.button, right))


def _board(visit: Visit, scene: Scene) -> tuple[Markup, Markup]:
    """The map, or with none the other figures; then whatever is left, for under the story."""
    picture = picture_of(visit.saved.name)
    figures = picture.figures(scene.state, scene.events)
    maps = [figure for figure in figures if figure.id == MAP]
    others = [figure for figure in figures if figure.id != MAP and not scene.map_only]
    if not maps and not others:
        return Markup(), Markup()
    name = drawings.TURN()
    turn = tag(
        "button",
        icons.TURN,
        class_="button turn",
        data_id="turn",
        data_turn_board=True,
        aria_label=name,
        title=name,
    )
    stage = tag(
        "section",
        *map(board.frame, maps or others),
        turn if maps else "",
        class_="stage" if maps else "stage several",
        aria_label=say_as("part of the page", "Board"),
    )
    aside = tag(
        "aside",
        *map(board.frame, others if maps else ()),
        board.standings(picture, scene.state),
        *map(markup.note, picture.notes(scene.state)),
    )
    return stage, aside


def _alert(alert: Alert) -> Markup:
    keys = [markup.button(key) for key in alert.keys]
    return tag("div", tag("p", alert.text), *keys, class_="alert")


def _touches(control: Control) -> dict[str, object]:
    touches: dict[str, object] = {"chosen": list(control.chosen)}
    if moves := control.moves:
        reach = {piece: [*near, *moves.far.get(piece, ())] for piece, near in moves.near.items()}
        touches |= {"moves": reach, "far": moves.far, "free": True}
    if spots := control.spots:
        plausible = list(spots.plausible)
        touches |= {"taps": "hexes", "lit": plausible} if spots.any_hex else {"taps": plausible}
    return touches
