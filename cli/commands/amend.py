"""Changing an earlier turn."""

from contextlib import suppress

import click
from msgspec.structs import replace

from gameai.app import playing
from gameai.app.amending import preview, request_for
from gameai.app.playing import Outcome
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import (
    ShellCommand,
    amending,
    current,
    entering,
    json_output,
    options,
    past_turns,
)
from gameai.cli.shell.playing import conclude
from gameai.cli.terminal import layout, screen
from gameai.events.refusal import Ambiguous, Impossible, Misuse, Unreadable
from gameai.wording import amendments, say, say_as
from gameai.wording.typed import reader


class Amending(ShellCommand):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`amend turn 8` is `amend 8`."""
        word = say_as("said before a turn's number", "turn")
        has_word = args[1:] and args[0].casefold() in ("turn", word.casefold())
        return super().parse_args(ctx, args[1:] if has_word else args)


@click.command("amend", Amending, context_settings={"ignore_unknown_options": True})
@click.argument("turn", type=options.Whole(0), required=False)
@click.argument("words", metavar="LINE...", nargs=-1)
@click.option("--add", is_flag=True, help="LINE goes in after that turn's entries.")
@click.option(
    "--answer",
    metavar="ID[:K]",
    help="LINE is the answer to this question, the Kth time it was asked.",
)
@click.option("--keep", is_flag=True, help="The opponent's later turns stand as they were played.")
@click.option(
    "--dry-run",
    is_flag=True,
    help="Show what would change, up to the first unseen card. Change nothing.",
)
@options.which_game
@options.as_json
@click.pass_context
def amend_command(ctx: click.Context, /, which: str | None, as_json: bool, **_: object) -> None:
    saved = current.open_game(which)
    if outcome := carry_out(saved, ctx):
        conclude(saved, outcome, as_json)


def carry_out(saved: SavedGame, ctx: click.Context) -> Outcome | None:
    """None if nothing was stored: after a dry run, or if the player cancelled."""
    given = ctx.params
    asking = screen.at_terminal() and not given["as_json"] and not given["dry_run"]
    line = " ".join(given["words"])
    options.at_most_one({"--add": given["add"], "--answer": given["answer"] is not None})
    if unknown := [word for word in given["words"] if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0], ctx=ctx)
    is_bare = not any(given[option] for option in ("add", "answer", "keep", "dry_run"))
    if given["turn"] is None and is_bare and not asking:
        _list_turns(saved, given["as_json"])
        return None
    if given["turn"] is None and asking:
        return amending.pick(saved)
    if not asking and not given["words"]:
        raise Misuse(
            "amendment_lacks_line",
            "Say which turn changes, and what it becomes.",
            "`gameai amend --help` has examples.",
        )
    draft = request_for(given["turn"], line, add=given["add"], answer=given["answer"])
    draft = replace(draft, keep=given["keep"])
    if asking and not line and _leaves_open_whose(saved, draft):
        return amending.pick(saved, draft.turn)
    if asking:
        request = entering.amendment(saved, draft, asking=True) if line else draft
        return amending.see_through(saved, request)
    if given["dry_run"]:
        _dry_run(saved, draft, given["as_json"])
        return None
    outcome = _amend_unasked(saved, draft)
    if outcome.amendment and not given["as_json"]:
        screen.say(*layout.instructions(amendments.consequences(outcome.amendment, stored=True)))
    return outcome


def _list_turns(saved: SavedGame, as_json: bool) -> None:
    if as_json:
        screen.say_json({"turns": past_turns.as_data(saved)})
    else:
        how = say("`gameai amend TURN LINE` changes one. `gameai amend --help` has examples.")
        screen.say(*past_turns.listed(saved), *layout.paragraph(how))


def _leaves_open_whose(saved: SavedGame, draft: Amend) -> bool:
    return (
        draft.what == "entries" and len(saved.game.rules.amending().humans(saved.match.state)) > 1
    )


def _amend_unasked(saved: SavedGame, draft: Amend) -> Outcome:
    """Plain notation is played at once, since each meaning that is tried replays the game."""
    seen = saved.seen if current.play_context() else None
    if reader.is_notation(saved, draft):
        with suppress(Unreadable, Impossible, Ambiguous):
            return playing.play(saved, draft, seen)
    return playing.play(saved, entering.amendment(saved, draft, asking=False), seen)


def _dry_run(saved: SavedGame, draft: Amend, as_json: bool) -> None:
    trial = preview(saved, entering.amendment(saved, draft, asking=False))
    if as_json:
        # The game is printed as it stands, since that is how it stays.
        now = json_output.of_step(saved, saved.match.history.head, saved.match.state)
        screen.say_json(now | json_output.remarks(trial.outcome))
    else:
        screen.say(*amending.preview(saved, trial))
