"""What each game adds to the command line."""

from msgspec import Struct

from gameai.app.parts import part


class Console(Struct):
    commands: tuple[str, ...] = ()  # its own, each in `terminal/NAME_command.py`
    figures: tuple[str, ...] = ()  # its options of `score`


def console_of(game: str) -> Console:
    found: Console = part(game, "terminal.console", "CONSOLE", Console())
    return found
