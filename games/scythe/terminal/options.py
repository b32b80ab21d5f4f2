"""Scythe's options of `new` and `demo`. Their help is in `games/scythe/terminal/help.py`."""

from collections.abc import Iterable, Mapping
from typing import Any

import click

from gameai.cli.shell.options import completing
from gameai.events import scythe as ev
from gameai.games.scythe.set_up.choices import Choices


def _word(
    flag: str, name: str, metavar: str, known: Iterable[str], *, several: bool = False
) -> click.Option:
    return click.Option(
        [flag, name], metavar=metavar, multiple=several, shell_complete=completing(known)
    )


OPTIONS = [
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
]


def choices(given: Mapping[str, Any]) -> Choices:
    return Choices(**{name: given[name] for name in Choices.__struct_fields__ if name in given})
