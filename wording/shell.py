"""What the terminal says around a game's own words."""

from gameai.wording.commands import command
from gameai.wording.text import Text, say


def output_lost(error: OSError) -> Text:
    return say(
        "The output was lost ({cause}). {log} tells what happened.",
        cause=error.strerror,
        log=command("log"),
    )
