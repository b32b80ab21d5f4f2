"""Options that many commands share."""

import click

from gameai.events import store


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [path.stem for path in store.stored() if path.stem.lower().startswith(typed.lower())]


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
    "--turn", type=click.IntRange(0), metavar="N", help="As of this turn. Turn 0 is the set-up."
)
typed_words = click.argument("words", nargs=-1, required=True)
