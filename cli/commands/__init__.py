"""Which commands there are. One is loaded only when it is run, so that a turn starts quickly."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module

import click

from gameai.app.game import game_names, part

# By section of the help: each command, and its module here.
SECTIONS = {
    "start": {"play": "play", "serve": "serve", "new": "new", "rematch": "new", "demo": "new"},
    "turns": {
        "next": "next",
        "move": "typed",
        "answer": "typed",
        "status": "status",
        "why": "why",
        "deck": "deck",
        "score": "score",
    },
    "mending": {
        "undo": "undo",
        "redo": "undo",
        "amend": "amend",
        "fix": "typed",
        "overrule": "typed",
        "check": "check",
    },
    "looking_back": {
        "review": "review",
        "log": "log",
        "replay": "replay",
        "audit": "audit",
        "stats": "stats",
    },
    "keeping": {"games": "games", "fork": "games", "restore": "restore"},
    "settings": {"config": "config", "readings": "config", "completion": "completion"},
}
SHARED = {name: module for section in SECTIONS.values() for name, module in section.items()}


def commands_of(game: str) -> tuple[str, ...]:
    """Its own, each in `terminal/NAME_command.py`."""
    found: tuple[str, ...] = part(game, "terminal.console", "COMMANDS", ())
    return found


def figures_of(game: str) -> Mapping[str, Callable[[], str]]:
    """Its options of `score`, each with its help."""
    found: Mapping[str, Callable[[], str]] = part(game, "terminal.console", "FIGURES", {})
    return found


def command_names() -> list[str]:
    return distinct([*SHARED, *(name for game in game_names() for name in commands_of(game))])


def distinct(claimed: Iterable[str]) -> list[str]:
    """The names of commands or options, which two games must not both claim."""
    counts = Counter(claimed)
    if twice := [name for name, count in counts.items() if count > 1]:
        raise ValueError(f"claimed twice: {', '.join(twice)}")
    return list(counts)


def find_command(name: str) -> click.Command | None:
    command: click.Command | None = None
    if name in SHARED:
        command = getattr(import_module(f"gameai.cli.commands.{SHARED[name]}"), f"{name}_command")
    elif name in command_names():
        [game] = (game for game in game_names() if name in commands_of(game))
        command = part(game, f"terminal.{name}_command", f"{name}_command")
    return command
