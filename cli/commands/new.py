"""Starting a game: a new one, a rematch, or one to watch."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import click
from click.core import ParameterSource

from gameai.app import looking_back, settings, starting
from gameai.app import readings as remembered_readings
from gameai.app.game import game_names
from gameai.app.saved_game import SavedGame
from gameai.app.set_up import set_up_of
from gameai.cli.shell import Group, command, current, options, telling, walk_through
from gameai.cli.shell.frames import report_text
from gameai.cli.shell.new_options import new_options_of
from gameai.cli.shell.playing import conclude
from gameai.cli.terminal import prompts, screen
from gameai.events import store
from gameai.events.refusal import Misuse
from gameai.wording import commands, say
from gameai.wording.typed import vocabulary


class OneForEachGame(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(game_names())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if game := vocabulary.spelt(cmd_name, game_names()):
            return _starting(game, demo=self.name == "demo")
        if ctx.resilient_parsing:
            return None
        raise Misuse(
            "no_such_game_to_start",
            "There is no game {typed}.",
            "{suggestion}",
            typed=cmd_name,
            options=game_names(),
        )


def _starting(game: str, *, demo: bool) -> click.Command:
    new_options = new_options_of(game)

    @command(game, params=[*new_options.options])
    @click.option(
        "--reading",
        "readings",
        multiple=True,
        metavar="ID=CHOICE",
        help="How to read an open rule. `gameai readings` lists them.",
    )
    @options.new_name
    @options.seed
    @options.as_json
    def start(
        readings: tuple[str, ...], name: str | None, seed: int | None, as_json: bool, **given: Any
    ) -> None:
        chosen = remembered_readings.checked(game, _readings_in(readings))
        create = partial(
            starting.start,
            name=name,
            seed=seed,
            chosen_readings=chosen,
            demo=demo,
            english=vocabulary.to_english,
        )
        asking = not as_json and screen.at_terminal()
        if asking:
            walk_through.offer_the_language()
        previous = store.current_name()
        sources = map(click.get_current_context().get_parameter_source, given)
        if asking and not demo and set(sources) == {ParameterSource.DEFAULT}:
            for reading in chosen.items():  # it is kept anyway, and this way the questions show it
                settings.change(*reading)
            started = walk_through.start(game, create)
        else:
            started = create(game, set_up_of(game).choices(**new_options.fields(given, demo=demo)))
        if not demo:
            walk_through.begin(started, as_json=as_json)
        elif as_json:
            conclude(*started, as_json)
        else:
            _tell_demo(started.saved, previous)

    return start


def _tell_demo(saved: SavedGame, previous: str | None) -> None:
    *course, score = (report_text(saved, frame) for frame in looking_back.frames(saved))
    for part in (*course, telling.board(saved, 0, marked=False), score):
        screen.say(*part, "")
    told = [
        say(
            "An unofficial stand-in made up the human's moves and answers. The game is saved as "
            "{name}, and {replay} steps through it.",
            name=saved.path.stem,
            replay=commands.command("replay"),
        )
    ]
    if previous is not None:
        switch = commands.command("games_switch", previous)
        told.append(say("{switch} goes back to your game.", switch=switch))
    prompts.tell(" ".join(told))


@click.group(
    "new", OneForEachGame, invoke_without_command=True, subcommand_metavar="GAME [OPTIONS]"
)
@click.pass_context
def new_command(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        if not screen.at_terminal():
            raise Misuse("name_the_game", "Name the game: {options}.", options=game_names())
        walk_through.begin(walk_through.start(), as_json=False)


@click.group("demo", OneForEachGame, subcommand_metavar="GAME [OPTIONS]")
def demo_command() -> None:
    pass


@command("rematch")
@options.new_name
@options.seed
@options.which_game
@options.as_json
def rematch_command(name: str | None, seed: int | None, which: str | None, as_json: bool) -> None:
    started = starting.rematch(current.open_game(which), name=name, seed=seed)
    walk_through.begin(started, as_json=as_json)


def _readings_in(values: Iterable[str]) -> dict[str, str]:
    """The values of --reading, each ID=CHOICE."""
    typed = {}
    for value in values:
        id, _, choice = value.partition("=")
        if not id or not choice:
            raise Misuse(
                "reading_lacks_choice",
                "{typed} does not say which rule to read which way.",
                "Type one like O2=next. {step} lists them.",
                step="readings",
                typed=value,
            )
        known = tuple(each for reading in remembered_readings.listed() for each in reading.choices)
        typed[id] = vocabulary.spelt(choice, known) or choice
    return typed
