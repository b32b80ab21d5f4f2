"""Options that many commands share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from gameai.events import MAX_SEED, store
from gameai.events.refusal import Misuse, Problem, Refusal, printable

Completer = Callable[[click.Context, click.Parameter, str], list[str]]


class Whole(click.IntRange):
    """A whole number in a range. Click would name its own type in English."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            return int(super().convert(value, param, ctx))
        except click.BadParameter as error:
            problem = (
                Problem(
                    "below_the_lowest",
                    "{flag} can't be {typed}.",
                    "Type a whole number, {low} or more.",
                )
                if self.max is None
                else Problem(
                    "outside_the_range",
                    "{flag} can't be {typed}.",
                    "Type a number from {low} to {high}.",
                )
            )
            flag = param.opts[0] if isinstance(param, click.Option) else _metavar(param)
            raise Misuse(*problem, flag=flag, typed=value, low=self.min, high=self.max) from error


def _metavar(argument: click.Parameter | None) -> str:
    return argument.human_readable_name.strip("[]") if argument else "N"


def at_most_one(given: Mapping[str, bool]) -> None:
    """Refuse options that don't go together."""
    if len(flags := [flag for flag, present in given.items() if present]) > 1:
        raise Misuse(
            "only_one_of", "{flags} don't go together.", "Give only one of them.", flags=flags
        )


def completing(known: Iterable[str]) -> Completer:
    """For `shell_complete`: these English words, as the player would type them."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        from gameai.wording.typed.vocabulary import to_type

        words = (to_type(word) for word in known)
        return [word for word in words if word.lower().startswith(typed.lower())]

    return complete


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from gameai.events.names import folded

    try:
        names = [printable(path.stem) for path in store.stored()]
    except Refusal:  # the command itself will say why
        return []
    return [name for name in names if folded(name).startswith(folded(typed))]


def hand_down_json(ctx: click.Context, as_json: bool) -> None:
    """Let a group's `--json` count for its subcommand."""
    ctx.default_map = {str(ctx.invoked_subcommand): {"as_json": as_json}}


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and never prompt.")
which_game = click.option(
    "--game",
    "which",
    metavar="NAME_OR_PATH",
    shell_complete=complete_game,
    help="Use this game instead of the current one.",
)
as_of_turn = click.option(
    "--turn", type=Whole(0), metavar="N", help="As of this turn. Turn 0 is the set-up."
)
new_name = click.option("--name", metavar="NAME", help="What to call the new game.")
SEEDS = Whole(-MAX_SEED, MAX_SEED)
seed = click.option("--seed", type=SEEDS, metavar="N", help="The same seed gives the same cards.")
