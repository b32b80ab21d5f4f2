"""What Theocratia adds to the command line."""

from gameai.cli.console import Console

CONSOLE = Console(commands=("cannot", "map"), figures=("points", "priests", "winner"))
