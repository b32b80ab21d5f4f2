"""What Scythe adds to the command line."""

from gameai.cli.shell.registry import Console

CONSOLE = Console(
    commands=("odds", "boards", "position", "solve"),
    figures=(
        "popularity",
        "coins",
        "resources",
        "stars",
        "bonus",
        "territories",
        "influence",
        "encounters",
        "power",
        "pieces",
    ),
)
