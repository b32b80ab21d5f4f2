"""The game that a command acts on: the one named, else the one in `play`, else the current one."""

from pathlib import Path

import click

from gameai.app.saved_game import SavedGame
from gameai.cli.shell import give_notices
from gameai.cli.terminal import layout, screen
from gameai.events import store


class PlayContext:
    """What `play` shares with a command typed at its prompt, as click's context object."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved: SavedGame | None = None  # as read for this line, if it could be
        self.notice = ""  # set with `path` by a command that leads to another game


def play_context() -> PlayContext | None:
    ctx = click.get_current_context(silent=True)
    return ctx.find_object(PlayContext) if ctx else None


def locate(which: str | None) -> Path:
    return in_play.path if which is None and (in_play := play_context()) else store.find(which)


def open_game(which: str | None) -> SavedGame:
    """A game to look at. This never writes."""
    if which is None and (in_play := play_context()) and in_play.saved:
        return in_play.saved
    saved = SavedGame(locate(which)).read()
    give_notices(saved.notices)
    return saved


def go_on_in(path: Path, notice: str, *, as_json: bool = False) -> None:
    """Say that play goes on in this game. Inside `play`, the prompt follows it there."""
    if in_play := play_context():
        in_play.path, in_play.notice = path, notice
    elif not as_json:
        screen.say(*layout.paragraph(notice))
