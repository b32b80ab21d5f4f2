"""Scythe's options of `new` and `demo`."""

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


def _word(flag: str, name: str, metavar: str, known: Iterable[str], **more: Any) -> click.Option:
    return click.Option([flag, name], metavar=metavar, shell_complete=completing(known), **more)


NEW_OPTIONS = ScytheNewOptions(
    _word(
        "--me",
        "humans",
        "FACTION",
        (*ev.FACTIONS, "random"),
        multiple=True,
        help="A human's faction, or random. Repeat it for several; the first starts.",
    ),
    _word(
        "--automa",
        "automas",
        "FACTION[:LEVEL]",
        (*ev.FACTIONS, "random"),
        multiple=True,
        help="An Automa's faction, or random. Repeat it for several.",
    ),
    _word(
        "--level",
        "level",
        "LEVEL",
        ev.LEVELS,
        help="autometta (easy), automa (the default), automaszyna (hard) or ultimaszyna.",
    ),
    _word(
        "--mat",
        "mats",
        "NAME",
        (*ev.PLAYER_MATS, "random"),
        multiple=True,
        help="A human's player mat, or random. Repeat it for several.",
    ),
    _word(
        "--tile",
        "tile",
        "TILE",
        (*ev.BONUS_TILES, *ev.MODULAR_TILES, "random", "random-all"),
        help="The structure bonus tile, or random. random-all adds the modular board's.",
    ),
    click.Option(
        ["--position"],
        type=click.Path(),
        metavar="FILE",
        help="Pick up a game that is on the table. `gameai position` makes the file.",
    ),
    click.Option(
        ["--board"],
        type=click.Path(),
        metavar="NAME_OR_PATH",
        help="Another board: one that `gameai boards` lists, or a file.",
    ),
    click.Option(
        ["--base", "bases"],
        multiple=True,
        metavar="FACTION=BASE",
        help="Seat a faction at this base. Repeat it for several.",
    ),
    click.Option(["--no-map"], is_flag=True, help="You find the hexes, and enter no moves."),
    click.Option(["--cooperative"], is_flag=True, help="The humans play against the Automas."),
    click.Option(
        ["--skips"], is_flag=True, help="Every level obeys the skip symbol, as Autometta does."
    ),
    click.Option(["--extras"], is_flag=True, help="Ultimaszyna's unconfirmed extra rules."),
    _word(
        "--triumph",
        "triumph",
        "war|peace|TILE,...",
        (*ev.TRIUMPH_TRACKS, *ev.TRIUMPH_TILES),
        help="Another triumph track, or its ten tiles, or random.",
    ),
    _word(
        "--mods", "mods", "KIND", ev.MODS, help="The Mods in play: infrastructure, mech or both."
    ),
    click.Option(
        ["--borrows"],
        metavar="FACTION,FACTION",
        help="For an Automa that uses two other factions' entries in brackets.",
    ),
    click.Option(["--own-deck"], is_flag=True, help="You draw the real cards."),
)
