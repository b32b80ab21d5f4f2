"""Opening the prompt of `cli/play`."""

import sys

import click

from gameai.cli.play.plain_view import PlainView
from gameai.cli.play.prompt import Prompt
from gameai.cli.shell import Status, command, current, options, walk_through
from gameai.cli.terminal import prompts, screen
from gameai.events import store
from gameai.events.refusal import Misuse
from gameai.wording import commands, say
from gameai.wording import prompt as words


@command("play")
@options.which_game
@click.pass_context
def play_command(ctx: click.Context, which: str | None) -> None:
    if not sys.stdin or not sys.stdout:
        raise Misuse(
            "play_needs_streams",
            "`play` needs its input and output.",
            "In a script, use {step}.",
            step="next",
        )
    walk_through.offer_the_language()
    try:
        saved = current.open_game(which)
    except store.NoGame:
        if not screen.at_terminal():
            raise
        saved = walk_through.start().saved
    root = ctx.find_root().command
    assert isinstance(root, click.Group)
    with commands.spelled(words.spelling):
        if screen.has_cursor():
            from gameai.cli.play.view import WindowView
            from gameai.cli.window import window

            with window.opened() as opened:
                status = Prompt(saved, root, WindowView(saved, opened, root)).run()
        else:
            status = Prompt(saved, root, PlainView(saved)).run()
    if status == Status.DONE:
        again = commands.command("play")
        prompts.tell(say("The game is saved. {play} takes it up again.", play=again))
    ctx.exit(status)
