"""What holds for all games: the settings, and how open rules are read."""

import click

from gameai.app import readings
from gameai.app.parts import game_names
from gameai.cli.shell import options, settings
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, screen
from gameai.wording import settings as words
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.typed.vocabulary import to_type


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    name = ctx.params.get("name") if param.name == "value" else None
    known = settings.named(name).choices if name else [each.name for each in settings.listed()]
    return options.completing(known)(ctx, param, typed)


@command("config")
@click.argument("name", metavar="[SETTING]", required=False, shell_complete=_complete)
@click.argument("value", required=False, shell_complete=_complete)
@options.as_json
def config_command(name: str | None, value: str | None, as_json: bool) -> None:
    if name and value is not None:
        settings.change(settings.named(name), value)
    shown = [settings.named(name)] if name else settings.listed()
    if as_json:
        screen.say_json({"settings": [setting._asdict() for setting in shown]})
        return
    rows = [
        (
            f"{to_type(each.name)} = {words.value(each.name, each.value)}",
            words.about(each.name, each.choices),
        )
        for each in shown
    ]
    screen.say(*layout.glossary(rows))
    for note in words.notes(changed=value is not None):
        screen.say("", *layout.paragraph(note))


@command("readings")
@options.as_json
def readings_command(as_json: bool) -> None:
    found = readings.listed()
    if as_json:
        screen.say_json({"readings": [reading._asdict() for reading in found]})
        return
    for game in game_names():
        narrator = narrator_of(game)
        screen.say(*layout.title(narrator.title()))
        for reading in (each for each in found if each.game == game):
            point = set_up_words_of(reading.game).reading(reading.id)
            choices = [
                (
                    f"{'*' if choice == reading.in_use else ' '} {to_type(choice)}",
                    set_up_words_of(reading.game).reading_choice(reading.id, choice),
                )
                for choice in reading.choices
            ]
            screen.say(*layout.paragraph(point, " " * 7, f"  {reading.id:<5}"))
            screen.say(*layout.glossary(choices, " " * 7))
    screen.say(
        "", *layout.paragraph(words.how_to_choose_a_reading(found[0].id, found[0].choices[-1]))
    )
