"""What is known of the opponent's cards. Each game adds its own part, and its own subcommands."""

import click

from gameai.app.parts import game_names
from gameai.cli.shell import current, options, registry
from gameai.cli.shell.command import group
from gameai.cli.shell.deck_section import deck_section_of
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import screen
from gameai.events.refusal import Refusal

_SUBCOMMANDS = [command for game in game_names() for command in deck_section_of(game).commands]
registry.distinct(str(command.name) for command in _SUBCOMMANDS)


@group("deck", invoke_without_command=True, commands=_SUBCOMMANDS)
@options.which_game
@options.as_json
@click.pass_context
def deck_command(ctx: click.Context, which: str | None, as_json: bool) -> None:
    tell_the_way_back()
    if ctx.invoked_subcommand:
        options.hand_down_json(ctx, as_json)
        return
    states = _states(which)
    if as_json:
        parts = [deck_section_of(game).data(states.get(game)) for game in game_names()]
        registry.distinct(field for part in parts for field in part)
        screen.say_json({field: value for part in parts for field, value in part.items()})
    else:
        for game in states or game_names():
            screen.say(*deck_section_of(game).text(states.get(game)))


def _states(which: str | None) -> dict[str, object]:
    """The game's state, by its kind. What outlasts games is shown without a current one, too."""
    try:
        saved = current.open_game(which)
    except Refusal:
        if which:
            raise
        return {}
    return {saved.name: saved.match.state}
