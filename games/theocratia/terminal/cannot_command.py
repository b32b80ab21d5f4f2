"""`gameai cannot`."""

from gameai.app import requests
from gameai.cli.shell.playing import playing_command
from gameai.events.common import CANNOT


@playing_command("cannot")
def cannot_command() -> requests.Request:
    return requests.Overrule(CANNOT)
