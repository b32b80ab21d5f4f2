"""What Theocratia adds to the command line."""

from gameai.cli.shell.registry import Console

CONSOLE = Console(commands=("cannot", "map"), figures=("points", "priests", "winner"))
