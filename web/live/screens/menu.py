"""The menu, and the settings."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from gameai.app import readings, settings
from gameai.app.parts import game_names
from gameai.web import board
from gameai.web.live import markup, steps
from gameai.web.live.controls import Key, KeyRow
from gameai.web.live.screens import games
from gameai.web.live.taps import PagePlace
from gameai.web.live.visit import Screen, Visit, screens_of
from gameai.web.picture import picture_of
from gameai.web.svg import tag
from gameai.wording import drawings, language
from gameai.wording.live import buttons, screens
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.settings import own_name
from gameai.wording.text import say, say_as


def show(visit: Visit) -> Screen:
    name = visit.saved.name
    looking = [
        *map(steps.key, ("why", "check", "score", "review", "replay")),
        *([] if visit.state.over else _own(name, "playing")),
    ]
    others = [
        steps.key("rematch"),
        games.new_game(visit),
        *map(steps.key, ("games", "stats", "config")),
    ]
    key = board.key(picture_of(name), visit.state)
    story = [
        markup.section(
            say_as("part of the menu", "Put right"),
            visit.row(KeyRow(_mending(visit), style="list")),
        ),
        _group(visit, say_as("part of the menu", "Have a look"), looking),
        _group(visit, say_as("part of the menu", "Other games"), others),
        preparing(visit),
        markup.section(drawings.KEY(), key) if "<li" in key else Markup(),
    ]
    return Screen(title=buttons.MENU(), story=story)


def _mending(visit: Visit) -> list[Key]:
    """Each way says which kind of slip it is for."""
    history = visit.saved.match.history
    head = history.head
    ways = [
        (steps.key("undo"), head.earlier, say("Take back the last turn or entry.")),
        (
            steps.key("amend"),
            head.turn,
            say("I entered something wrongly, or forgot it, some turns ago."),
        ),
        (
            steps.key("fix"),
            not visit.state.result,
            say("The table is right, and gameai should match it from now on."),
        ),
        (
            steps.key("overrule"),
            head.is_turn,
            say("The opponent should have chosen otherwise just now."),
        ),
    ]
    if history.can_redo:
        ways.insert(1, (steps.redo(history), True, say("Bring back what was undone.")))
    return [key._replace(note=when, then=key.then if fits else None) for key, fits, when in ways]


def preparing(visit: Visit) -> Markup:
    """What can be done before a game."""
    keys = [key for game in game_names() for key in _own(game, "preparing")]
    return markup.section(screens.PREPARE(), visit.row(KeyRow(keys, style="answers")))


def _own(game: str, listed: str) -> list[Key]:
    return [
        Key(f"{game}:{name}", screen.title(), PagePlace(f"{game}:{name}"))
        for name, screen in screens_of(game).items()
        if screen.listed == listed
    ]


def _group(visit: Visit, title: str, keys: list[Key]) -> Markup:
    return markup.section(title, visit.row(KeyRow(keys, style="answers")))


def show_settings(visit: Visit) -> Screen:
    reminders = "on" if settings.load().reminders else "off"
    switch = {"on": say_as("button", "On"), "off": say_as("button", "Off")}
    points = []
    for reading in readings.listed():
        words = set_up_words_of(reading.game)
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
        Key(f"{name}={value}", label, partial(_set, name, value), pressed=value == now)
        for value, label in choices.items()
    ]
    row = visit.row(KeyRow(keys, style="list" if explained else "answers"))
    return tag("fieldset", tag("legend", title), row)


def _set(name: str, value: str) -> None:
    if name not in ("language", "reminders"):
        readings.choose({name: value})
        return
    with settings.editing() as kept:
        if name == "reminders":
            kept.reminders = value == "on"
        else:
            kept.language = value
