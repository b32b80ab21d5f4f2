"""The opponent's turn."""

import click

from gameai.app.playing import Next, Request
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
def next_command() -> Request:
    return Next()
