"""The commands that take a typed line: a turn, an answer, a correction or a ruling."""

import click

from gameai.app import requests
from gameai.app.playing import Request, Typed
from gameai.cli.shell.playing import Playing, playing_command


def _taking_a_line(name: str, kind: type[Typed]) -> Playing:
    @playing_command(name)
    @click.argument("words", metavar="LINE...", nargs=-1, required=True)
    def request(words: tuple[str, ...]) -> Request:
        return kind(" ".join(words))

    return request


move_command = _taking_a_line("move", requests.Move)
fix_command = _taking_a_line("fix", requests.Fix)
overrule_command = _taking_a_line("overrule", requests.Overrule)
answer_command = _taking_a_line("answer", requests.Answer)
answer_command.context_settings["ignore_unknown_options"] = True  # a figure may be negative
