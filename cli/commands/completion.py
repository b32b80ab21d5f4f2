"""Tab completion in the shell."""

import click
from click.shell_completion import get_completion_class

from gameai.cli.shell import command
from gameai.cli.terminal import screen


@command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    completion = get_completion_class(shell)
    assert completion
    screen.say(completion(ctx.find_root().command, {}, "gameai", "_GAMEAI_COMPLETE").source())
