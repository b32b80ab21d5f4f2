"""What all commands share: their classes, exit statuses and notices.

Their help is in `wording/help`, and is loaded when asked for.
"""

from collections.abc import Callable, Sequence
from typing import Any

import click

from gameai.events.refusal import Caution, Misuse, Refusal


class Status:
    """The exit statuses of docs/scripting.md."""

    DONE, REFUSED, MISUSED, WAITING = range(4)

    @classmethod
    def of(cls, refusal: Refusal) -> int:
        return cls.MISUSED if isinstance(refusal, Misuse) else cls.REFUSED


class ShellCommand(click.Command):
    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from gameai.cli.shell import help_pages

        help_pages.write(ctx, formatter)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from gameai.cli.shell import help_pages

        help_pages.write_usage(ctx, formatter)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.callback = _show_help
        return option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            from gameai.cli.shell import help_pages

            if isinstance(error, click.MissingParameter) and error.param and error.param.nargs < 0:
                raise click.UsageError(help_pages.line_missing(ctx), ctx) from None
            if error.param:
                error.param_hint = help_pages.translated(error.param.get_error_hint(ctx))
            raise


class Group(ShellCommand, click.Group):
    command_class = ShellCommand

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if command := super().get_command(ctx, cmd_name):
            return command
        from gameai.wording.typed.vocabulary import spelt  # English needs no dictionary

        return super().get_command(ctx, spelt(cmd_name, self.list_commands(ctx)) or cmd_name)


def _show_help(ctx: click.Context, option: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from gameai.cli.shell import help_pages

        help_pages.show(ctx)
        ctx.exit()


def command(name: str, **settings: Any) -> Callable[[Callable[..., None]], ShellCommand]:
    return click.command(name, ShellCommand, **settings)


def group(name: str, **settings: Any) -> Callable[[Callable[..., None]], Group]:
    return click.group(name, Group, **settings)


def give_notices(notices: Sequence[Caution]) -> None:
    """About a game's files, on standard error."""
    for notice in notices:
        from gameai.cli.terminal.complaints import complain  # few commands have any

        complain(notice)
