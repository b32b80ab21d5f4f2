"""Scythe's options of `new` and `demo`. Their help is in `help.py`."""

from collections.abc import Iterable, Mapping
from typing import Any

import click
from msgspec.structs import asdict

from gameai.cli.shell.new_options import NewOptions
from gameai.cli.shell.options import completing
from gameai.events import scythe as ev
from gameai.games.scythe.set_up import typed_choices
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.terminal import taking_down
from gameai.wording.typed.vocabulary import to_english


class ScytheNewOptions(NewOptions[Choices]):
    def fields(self, given: Mapping[str, Any], *, demo: bool) -> Mapping[str, Any]:
        return asdict(typed_choices.read(given, to_english, demo=demo))

    def completed(self, choices: Choices) -> Choices:
        return taking_down.picked_up(choices) if choices.on_the_table else choices


def _word(
    flag: str, name: str, metavar: str, known: Iterable[str], *, several: bool = False
) -> click.Option:
    return click.Option(
        [flag, name], metavar=metavar, multiple=several, shell_complete=completing(known)
    )


NEW_OPTIONS = ScytheNewOptions(
    _word("--me", "humans", "FACTION", (*ev.FACTIONS, "random"), several=True),
    _word("--automa", "automas", "FACTION[:LEVEL]", (*ev.FACTIONS, "random"), several=True),
    _word("--level", "level", "LEVEL", ev.LEVELS),
    _word("--mat", "mats", "NAME", (*ev.PLAYER_MATS, "random"), several=True),
    _word("--tile", "tile", "TILE", (*ev.BONUS_TILES, *ev.MODULAR_TILES, "random", "random-all")),
    click.Option(["--position"], type=click.Path(), metavar="FILE"),
    click.Option(["--board"], type=click.Path(), metavar="NAME_OR_PATH"),
    click.Option(["--base", "bases"], multiple=True, metavar="FACTION=BASE"),
    click.Option(["--no-map"], is_flag=True),
    click.Option(["--cooperative"], is_flag=True),
    click.Option(["--skips"], is_flag=True),
    click.Option(["--extras"], is_flag=True),
    _word("--triumph", "triumph", "war|peace|TILE,...", (*ev.TRIUMPH_TRACKS, *ev.TRIUMPH_TILES)),
    _word("--mods", "mods", "KIND", ev.MODS),
    click.Option(["--borrows"], metavar="FACTION,FACTION"),
    click.Option(["--own-deck"], is_flag=True),
)
