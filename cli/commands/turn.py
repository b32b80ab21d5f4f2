"""The commands of an ordinary turn."""

import click

from gameai.app import requests
from gameai.cli.shell import options
from gameai.cli.shell.playing import Playing, playing_command
from gameai.cli.terminal import screen
from gameai.events import store


class SettingUpFirst(Playing):
    """With no game yet, it walks whoever is there through the set-up."""

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except store.NoGame:
            if ctx.params["as_json"] or not screen.at_terminal():
                raise
            from gameai.cli.shell import walk_through

            walk_through.begin(walk_through.start(), as_json=False)


@playing_command("next", SettingUpFirst)
def next_command() -> requests.Request:
    return requests.Next()


@playing_command("move")
@options.typed_words
def move_command(words: tuple[str, ...]) -> requests.Request:
    return requests.Move(" ".join(words))


@playing_command("answer")
@options.typed_words
def answer_command(words: tuple[str, ...]) -> requests.Request:
    return requests.Answer(" ".join(words))


answer_command.context_settings["ignore_unknown_options"] = True  # a figure may be negative
