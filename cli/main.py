"""The `gameai` command: it chooses the language, finds the subcommand, and shows any refusal."""

import os
import sys
from typing import Any

import click

from gameai import __version__
from gameai.app import settings
from gameai.cli.commands import command_names, find_command
from gameai.cli.shell import Group, Status
from gameai.cli.terminal import screen
from gameai.events.refusal import Misuse, Refusal
from gameai.wording import language, say
from gameai.wording.commands import command


def _language_set() -> str | None:
    try:
        return settings.load().language
    except Refusal:  # a game can be played without its settings, and `config` names the damage
        return None


def _translate(message: str) -> str:
    return language.catalogue().gettext(message)


def _translate_counted(one: str, several: str, count: int) -> str:
    return language.catalogue().ngettext(one, several, count)


# Click asks gettext's global domain, which follows the environment and not our setting.
for _module in (click.core, click.decorators, click.exceptions, click.parser, click.types):
    vars(_module).update(_=_translate, ngettext=_translate_counted)


class Gameai(Group):
    def main(self, *arguments: Any, **settings: Any) -> Any:
        language.speak(language.forced() or language.chosen(_language_set()))
        return super().main(*arguments, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return command_names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (command := find_command(cmd_name.lower())) or ctx.resilient_parsing:
            return command
        from gameai.wording.typed.vocabulary import spelt

        name = spelt(cmd_name, (*command_names(), "help"))
        if name == "help":
            raise Misuse("help_is_an_option", "For help, type `gameai --help`.")
        if name is None:
            raise Misuse(
                "no_such_command",
                "There is no command {typed}.",
                "{suggestion}",
                typed=cmd_name,
                options=command_names(),
            )
        return find_command(name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            from gameai.cli.terminal.complaints import complain

            complain(refusal)
            raise click.exceptions.Exit(Status.of(refusal)) from refusal


@click.group("gameai", Gameai, context_settings={"help_option_names": ["--help", "-h"]})
@click.version_option(__version__, message="gameai, version %(version)s")
def gameai() -> None:
    pass


def run() -> None:
    screen.prepare()
    try:
        gameai(prog_name="gameai")
    except OSError as error:
        screen.warn(say("The system refused: {cause}.", cause=error.strerror or error))
        sys.exit(Status.REFUSED)
    except Exception as error:
        if os.environ.get("GAMEAI_DEBUG"):
            raise
        screen.warn(say("gameai has a bug: {error}", error=repr(error)))
        advice = say(
            "Your game is safe, and {status} shows where it stands. For a report, run the command "
            "again with GAMEAI_DEBUG=1.",
            status=command("status"),
        )
        screen.warn(advice)
        sys.exit(Status.REFUSED)
