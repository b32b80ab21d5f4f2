"""Going on in a game that has just been started."""

from gameai.app.starting import Started
from gameai.cli.shell import current
from gameai.cli.shell.playing import conclude
from gameai.wording.text import say


def begin(started: Started, *, as_json: bool) -> None:
    """List what to lay out, and ask what the set-up asks. Inside `play`, the prompt does both."""
    path = started.saved.path
    if not as_json or current.play_context():
        current.go_on_in(
            path, say("Started {name}. It is saved after every command.", name=path.stem)
        )
    if as_json or not current.play_context():
        conclude(*started, as_json)
