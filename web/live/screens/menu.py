"""The menu, and the settings."""

from collections.abc import Mapping

from markupsafe import Markup

from gameai.app import readings, settings
from gameai.app.parts import game_names
from gameai.web import board
from gameai.web.editors import serving as editors
from gameai.web.live import markup, steps
from gameai.web.live.controls import Key, Row, controls_of
from gameai.web.live.taps import Place, Tap
from gameai.web.live.visit import Screen, Visit
from gameai.web.picture import picture_of
from gameai.web.svg import tag
from gameai.wording import drawings, language
from gameai.wording.live import buttons, screens
from gameai.wording.narrator import narrator_of
from gameai.wording.settings import own_name
from gameai.wording.text import say, say_as


def show(visit: Visit) -> Screen:
    history, name = visit.saved.match.history, visit.saved.name
    possible = {
        "undo": bool(history.head.earlier),
        "undo_answer": bool(history.head.answers),
        "redo": history.can_redo,
        "amend": bool(history.head.turn),
        "fix": not visit.state.result,
        "overrule": history.head.is_turn,
    }
    keys = {action: steps.key(action) for action in possible} | {"redo": steps.redo(history)}
    mending = [key if possible[key.id] else key._replace(then=None) for key in keys.values()]
    looking = [*map(steps.key, ("why", "check", "score")), *_reports(name, visit.state)]
    others = [*map(steps.key, ("rematch", "new", "games", "stats", "config"))]
    key = board.key(picture_of(name), visit.state)
    story = [
        _group(say_as("part of the menu", "Put right"), mending),
        _group(say_as("part of the menu", "Have a look"), looking),
        _group(say_as("part of the menu", "Other games"), others),
        preparing(),
        markup.section(drawings.KEY(), key),
    ]
    return Screen(title=buttons.MENU(), story=story)


def preparing() -> Markup:
    """What can be done before a game."""
    links = [
        tag("a", title, href=f"edit/{name}", class_="button") for name, title in editors.menu()
    ]
    keys = [markup.button(key) for game in game_names() for key in _reports(game, None)]
    row = tag("div", tag("div", *links, *keys, class_="keys"), class_="row answers")
    return markup.section(screens.PREPARE(), row)


def _reports(game: str, state: object) -> list[Key]:
    return [
        Key(f"{game}:{name}", title, Tap(Place("report", topic=f"{game}:{name}")))
        for name, title in controls_of(game).reports(state).items()
    ]


def _group(title: str, keys: list[Key]) -> Markup:
    return markup.section(title, markup.row(Row(keys, style="answers")))


def show_settings(visit: Visit) -> Screen:
    reminders = "on" if settings.load().reminders else "off"
    switch = {"on": say_as("button", "On"), "off": say_as("button", "Off")}
    points = []
    for reading in readings.listed():
        words = narrator_of(reading.game).set_up()
        choices = {choice: words.reading_choice(reading.id, choice) for choice in reading.choices}
        title = f"{narrator_of(reading.game).title()} · {words.reading(reading.id)}"
        points.append(_setting(visit, title, reading.id, choices, reading.in_use, explained=True))
    story = [
        languages(visit),
        _setting(
            visit, say_as("setting", "Reminders of recruit bonuses"), "reminders", switch, reminders
        ),
        markup.section(say("Open points of the rules, for new games"), *points),
    ]
    return Screen(title=buttons.COMMANDS["config"](), story=story)


def languages(visit: Visit) -> Markup:
    names = {code: own_name(code) for code in language.available()}
    if language.forced():
        return markup.section(
            screens.LANGUAGE(),
            markup.note(say("GAMEAI_LANG decides the language for as long as it is set.")),
        )
    return _setting(visit, screens.LANGUAGE(), "language", names, language.spoken())


def _setting(
    visit: Visit,
    title: str,
    name: str,
    choices: Mapping[str, str],
    now: str,
    explained: bool = False,
) -> Markup:
    keys = [
        Key(f"{name}={value}", label, visit.send("set", name, value), pressed=value == now)
        for value, label in choices.items()
    ]
    row = markup.row(Row(keys, style="list" if explained else "answers"))
    return tag("fieldset", tag("legend", title), row)
