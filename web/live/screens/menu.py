"""The menu, and the settings."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from gameai.app import readings, settings
from gameai.app.game import game_names
from gameai.web import board
from gameai.web.live import commands, markup, pads
from gameai.web.live.controls import Key, KeyRow, Then
from gameai.web.live.screens import games
from gameai.web.live.taps import PagePlace
from gameai.web.live.visit import Screen, Visit, screens_of
from gameai.wording import drawings, language, say, say_as
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.settings import own_name


def show(visit: Visit) -> Screen:
    looking = [
        *map(commands.key, ("why", "check", "score", "review", "replay")),
        *([] if visit.state.over else own_screens(visit.saved.name, "playing")),
    ]
    others = [
        commands.key("rematch"),
        games.new_game(visit),
        *map(commands.key, ("games", "stats", "config")),
    ]
    mending = visit.row(KeyRow(_mending(visit), style="list"))
    key = board.key(visit.picture, visit.state)
    story = [
        markup.section(say_as("part of the menu", "Put right"), mending),
        markup.section(say_as("part of the menu", "Have a look"), visit.answers(*looking)),
        markup.section(say_as("part of the menu", "Other games"), visit.answers(*others)),
        preparing(visit),
        markup.section(drawings.KEY(), key) if "<li" in key else Markup(),
    ]
    return Screen(story=story)


def _mending(visit: Visit) -> list[Key]:
    """Each way says which kind of slip it is for."""
    history = visit.saved.match.history
    head = history.head

    def way(key: Key, fits: object, when: str) -> Key:
        return key._replace(note=when, then=key.then if fits else None)

    undo, amend, fix, overrule = map(commands.key, ("undo", "amend", "fix", "overrule"))
    is_open = not visit.state.result
    ways = [
        way(undo, head.earlier, say("Take back the last turn or entry.")),
        way(amend, head.turn, say("I entered something wrongly, or forgot it, some turns ago.")),
        way(fix, is_open, say("The table is right, and gameai should match it from now on.")),
        way(overrule, head.is_turn, say("The opponent should have chosen otherwise just now.")),
    ]
    if history.redoable:
        ways.insert(1, way(commands.redo(history), True, say("Bring back what was undone.")))
    return ways


def preparing(visit: Visit) -> Markup:
    """What can be done before a game."""
    keys = [key for game in game_names() for key in own_screens(game, "preparing")]
    return markup.section(buttons.PREPARE(), visit.answers(*keys))


def own_screens(game: str, listed: str) -> list[Key]:
    return [
        Key(f"{game}:{name}", route.title(), PagePlace(f"{game}:{name}"))
        for name, route in screens_of(game).items()
        if route.title and route.listed == listed
    ]


def show_settings(visit: Visit) -> Screen:
    switch = {"on": say_as("button", "On"), "off": say_as("button", "Off")}
    reminders = _keys("reminders", switch, "on" if settings.load().reminders else "off")
    points = []
    for reading in readings.listed():
        words = set_up_words_of(reading.game)
        choices = {choice: words.reading_choice(reading.id, choice) for choice in reading.choices}
        title = f"{narrator_of(reading.game).title()} · {words.reading(reading.id)}"
        keys = _keys(reading.id, choices, reading.in_use)
        points.append(markup.fieldset(title, visit.row(KeyRow(keys, style="list"))))
    story = [
        languages(visit),
        markup.fieldset(
            say_as("setting", "Reminders of recruit bonuses"), visit.answers(*reminders)
        ),
        markup.section(say("Open points of the rules, for new games"), *points),
    ]
    return Screen(story=story)


def languages(visit: Visit) -> Markup:
    title = say_as("setting", "Language")
    if language.forced():
        note = markup.note(say("GAMEAI_LANG decides the language for as long as it is set."))
        return markup.section(title, note)
    names = {code: own_name(code) for code in language.available()}
    return markup.fieldset(title, visit.answers(*_keys("language", names, language.spoken())))


def _keys(setting: str, choices: Mapping[str, str], now: str) -> list[Key]:
    def change(value: str) -> Then:
        return partial(settings.change, setting, value)

    return pads.keys(choices, choices.__getitem__, change, now, id=f"{setting}=")
