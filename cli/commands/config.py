"""What holds for all games: the settings, and how open rules are read."""

from typing import NamedTuple

import click

from gameai.app import readings, settings
from gameai.app.game import game_names
from gameai.cli.shell import command, options
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events.refusal import Problem
from gameai.rules.words import one_of
from gameai.wording import commands, language, say
from gameai.wording import settings as words
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.settings import own_name
from gameai.wording.typed import vocabulary
from gameai.wording.typed.vocabulary import to_type

DEFAULT = "default"


class Setting(NamedTuple):
    name: str
    value: str
    choices: tuple[str, ...]


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    name = ctx.params.get("name") if param.name == "value" else None
    known = _named(name).choices if name else [each.name for each in _listed()]
    return options.completing(known)(ctx, param, typed)


@command("config")
@click.argument("name", metavar="[SETTING]", required=False, shell_complete=_complete)
@click.argument("value", required=False, shell_complete=_complete)
@options.as_json
def config_command(name: str | None, value: str | None, as_json: bool) -> None:
    if name and value is not None:
        _change(_named(name), value)
    shown = [_named(name)] if name else _listed()
    if as_json:
        screen.say_json({"settings": [setting._asdict() for setting in shown]})
        return
    screen.say(*tables.glossary(words.row(*setting) for setting in shown))
    for note in words.notes(changed=value is not None):
        prompts.tell("", note)


def _listed() -> list[Setting]:
    kept = settings.load()
    return [
        Setting("language", language.chosen(kept.language), tuple(language.available())),
        Setting("reminders", "on" if kept.reminders else "off", ("on", "off")),
        *(Setting(reading.id, reading.in_use, reading.choices) for reading in readings.listed()),
    ]


def _named(typed: str) -> Setting:
    known = {setting.name: setting for setting in _listed()}
    unknown = Problem("no_such_setting", "There is no setting {typed}.", "{suggestion}")
    return known[one_of(vocabulary.to_english(typed, tuple(known)), known, unknown)]


def _change(setting: Setting, typed: str) -> None:
    known = (*setting.choices, DEFAULT)
    if setting.name == "language":
        codes = {own_name(code).casefold(): code for code in setting.choices}
        typed = codes.get(typed.casefold(), typed)
    elif setting.name == "reminders" and (answer := vocabulary.spelt(typed, ("yes", "no"))):
        typed = "on" if answer == "yes" else "off"
    value = one_of(vocabulary.to_english(typed, known), known)
    settings.change(setting.name, None if value == DEFAULT else value)
    language.speak(language.chosen(settings.load().language))


@command("readings")
@options.as_json
def readings_command(as_json: bool) -> None:
    found = readings.listed()
    if as_json:
        screen.say_json({"readings": [reading._asdict() for reading in found]})
        return
    for game in game_names():
        its_words = set_up_words_of(game)
        screen.say(*layout.title(narrator_of(game).title()))
        for reading in (each for each in found if each.game == game):
            point = its_words.reading(reading.id)
            choices = [
                (
                    f"{'*' if choice == reading.in_use else ' '} {to_type(choice)}",
                    its_words.reading_choice(reading.id, choice),
                )
                for choice in reading.choices
            ]
            screen.say(*layout.paragraph(point, " " * 7, f"  {reading.id:<5}"))
            screen.say(*tables.glossary(choices, " " * 7))
    hint = say(
        "A star marks the reading that new games use. To follow your rulebook instead: {config}.",
        config=commands.command("config", found[0].id, to_type(found[0].choices[-1])),
    )
    prompts.tell("", hint)
