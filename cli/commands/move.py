"""Entering a turn, or an answer."""

from gameai.app import requests
from gameai.cli.shell import options
from gameai.cli.shell.playing import playing_command


@playing_command("move")
@options.typed_words
def move_command(words: tuple[str, ...]) -> requests.Request:
    return requests.Move(" ".join(words))


@playing_command("answer")
@options.typed_words
def answer_command(words: tuple[str, ...]) -> requests.Request:
    return requests.Answer(" ".join(words))


answer_command.context_settings["ignore_unknown_options"] = True  # a figure may be negative
