"""What is known of the opponent's cards.

A game may add to it, in a `terminal/deck.py` with all of these:

    COMMANDS      its subcommands
    text(state)   its lines. There is a state only if the current game is of its kind.
    data(state)   the same for scripts, who get the fields of all games together
"""

import click

from gameai.app.game import game_names, part
from gameai.cli.commands import distinct
from gameai.cli.shell import current, group, options
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import screen
from gameai.events.refusal import Refusal

_SUBCOMMANDS = [
    command for game in game_names() for command in part(game, "terminal.deck", "COMMANDS", ())
]
distinct(str(command.name) for command in _SUBCOMMANDS)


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
        fields = [
            field
            for game in game_names()
            for field in part(game, "terminal.deck", "data", lambda _: {})(states.get(game)).items()
        ]
        distinct(name for name, _ in fields)
        screen.say_json(dict(fields))
    else:
        for game in states or game_names():
            screen.say(*part(game, "terminal.deck", "text", lambda _: [])(states.get(game)))


def _states(which: str | None) -> dict[str, object]:
    """The game's state, by its kind. What outlasts games is shown without a current one, too."""
    try:
        saved = current.open_game(which)
    except Refusal:
        if which:
            raise
        return {}
    return {saved.name: saved.match.state}
