"""A recorded game as its player saw it, request by request."""

from itertools import accumulate
from types import SimpleNamespace

import click

from gameai.app import playing
from gameai.app.saved_game import SavedGame
from gameai.cli.main import gameai
from gameai.cli.play.plain_view import PlainView
from gameai.cli.play.view import WindowView
from gameai.cli.shell import telling
from gameai.events import RECALLED, Note
from gameai.wording import commands, prompt


def moments(log):
    """The game as it stood after each request, with what that request did."""
    lines = log.read_bytes().splitlines(keepends=True)
    sizes = list(accumulate(map(len, lines)))
    played = SavedGame(log).read().match.history.commands
    for command, following in zip(played, [*played[1:], None], strict=True):
        recalled = following and getattr(following.input, "text", "").startswith(RECALLED)
        if not recalled and not isinstance(command.input, Note):
            saved = SavedGame(log)
            saved.take(b"".join(lines)[: sizes[command.last_seq - 1]])
            yield saved, playing.last_outcome(saved)


def texts(log):
    """What `play` said below the board, each time."""
    with commands.spelled(prompt.spelling):
        return [
            click.unstyle(
                "\n".join([*telling.news(saved, outcome).text(), *PlainView(saved).what_is_due()])
            )
            for saved, outcome in moments(log)
        ]


def frames(log, room):
    """The first screen that `play` drew, each time."""
    with commands.spelled(prompt.spelling):
        for saved, outcome in moments(log):
            view = WindowView(saved, SimpleNamespace(), gameai)
            view.show(saved, [telling.news(saved, outcome)])
            yield view.frame("", room)
