"""The commands of an ordinary turn."""

import click

from gameai.app import requests
from gameai.cli.shell import current, options, telling
from gameai.cli.shell.command import command
from gameai.cli.shell.playing import Playing, playing_command
from gameai.cli.terminal import layout, screen
from gameai.events import store
from gameai.wording import shell
from gameai.wording.narrator import narrator_of


class SettingUpFirst(Playing):
    """With no game yet, it walks whoever is there through the set-up."""

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except store.NoGame:
            if ctx.params["as_json"] or not screen.at_terminal():
                raise
            from gameai.cli.shell import starting, walk_through

            starting.begin(walk_through.start(), as_json=False)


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


@command("status")
@options.as_of_turn
@options.which_game
@options.as_json
def status_command(turn: int | None, which: str | None, as_json: bool) -> None:
    saved = current.open_game(which)
    match = saved.match
    step = match.history.as_of(turn)
    state = match.state if turn is None else match.state_after(step)
    if as_json:
        from gameai.cli.shell import json_output

        screen.say_json(json_output.of_step(saved, step, state))
        return
    heading = shell.status_heading(saved.path.stem, step.turn, match.history.started)
    top = layout.block(heading, narrator_of(saved.name).standing(state, ()))
    board = telling.draw_board(saved.name, state, step.events, screen.size(len(top) + 5))
    screen.say(*top, "", *board)
    if turn is not None or current.play_context():
        return
    if step.question:
        screen.say("", *telling.question(saved, state, step.question, at_prompt=False))
    else:
        screen.say("", *telling.due(saved))
