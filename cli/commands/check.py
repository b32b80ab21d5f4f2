"""What should be on the table, to find where it differs from the log."""

import click

from gameai.cli.shell import command, current, options, telling
from gameai.cli.terminal import layout, prompts, screen
from gameai.wording import commands, say


@command("check")
@click.option("--all", "everyone", is_flag=True, help="With --json, list the opponent's side too.")
@options.which_game
@options.as_json
def check_command(everyone: bool, which: str | None, as_json: bool) -> None:
    saved = current.open_game(which)
    state = saved.match.state
    if as_json:
        screen.say_json({"pieces": saved.game.holdings(state, everyone=everyone)})
    else:
        hint = say(
            "If the table differs, {fix} corrects it now, and {amend} mends the turn that went "
            "wrong.",
            fix=commands.command("fix"),
            amend=commands.command("amend"),
        )
        prompts.page([*telling.holdings(saved, state), "", *layout.paragraph(hint)])
