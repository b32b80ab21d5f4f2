"""`gameai cannot`."""

from gameai.app import requests
from gameai.app.playing import Request
from gameai.cli.shell.playing import playing_command
from gameai.events import CANNOT


@playing_command("cannot")
def cannot_command() -> Request:
    return requests.Overrule(CANNOT)
