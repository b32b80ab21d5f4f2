"""Commands that play. Each only makes a request of its arguments, so `play` can share it."""

from collections.abc import Callable
from typing import Any, NoReturn

import click

from gameai.app import playing
from gameai.app.playing import Outcome, Request, Typed
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import ShellCommand, Status, give_notices, options, telling
from gameai.cli.terminal import screen
from gameai.events.refusal import Refusal
from gameai.wording import say
from gameai.wording.commands import command

# The imports inside these functions keep their modules off the path of an ordinary turn.


class Playing(ShellCommand):
    def request(self, ctx: click.Context) -> Request:
        assert self.callback
        own = {
            name: value for name, value in ctx.params.items() if name not in ("which", "as_json")
        }
        request: Request = self.callback(**own)
        return request

    def invoke(self, ctx: click.Context) -> None:
        request = self.request(ctx)
        carry_out(SavedGame.find(ctx.params["which"]), request, ctx.params["as_json"])


def playing_command(name: str, cls: type[Playing] = Playing) -> Callable[[Any], Playing]:
    """For a function that returns the request. It adds --game and --json."""
    return lambda make: options.as_json(options.which_game(click.command(name, cls)(make)))


def carry_out(saved: SavedGame, request: Request, as_json: bool) -> NoReturn:
    if isinstance(request, Typed):
        outcome = _enter(saved.read(), request, asking=not as_json and screen.at_terminal())
    else:
        outcome = playing.play(saved, request)
    conclude(saved, outcome, as_json)


def _enter(saved: SavedGame, typed: Typed, *, asking: bool) -> Outcome:
    from gameai.cli.shell import entering

    try:
        return entering.play(saved, typed, saved.seen if asking else None, asking=asking)
    except Refusal as refusal:
        offer = entering.refuse(saved, typed, refusal)
        if offer and asking:
            from gameai.cli.shell import amending

            if amended := amending.propose(saved, offer):
                return amended
        raise click.exceptions.Exit(Status.of(refusal)) from refusal


def conclude(saved: SavedGame, outcome: Outcome, as_json: bool) -> NoReturn:
    """Report, see any questions through if someone is there, and exit."""
    if as_json:
        give_notices(outcome.notices)
        from gameai.cli.shell import json_output

        screen.say_json(json_output.of_outcome(saved, outcome))
    else:
        telling.show(saved, outcome)
        if screen.at_terminal() and (outcome.question or outcome.warnings):
            from gameai.cli.shell.conversation import converse

            if not converse(saved, outcome):
                screen.say(
                    say(
                        "The game is saved. {next} comes back to this question.",
                        next=command("next"),
                    )
                )
        elif outcome.question:
            screen.say(
                "", *telling.question(saved, outcome.state, outcome.question, at_prompt=False)
            )
    raise click.exceptions.Exit(Status.WAITING if saved.match.question else Status.DONE)
