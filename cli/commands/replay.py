"""Stepping through a game."""

from pathlib import Path

import click

from gameai.app import looking_back
from gameai.app.looking_back import Frame
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import command, current, json_output, options
from gameai.cli.shell.frames import report, text
from gameai.cli.terminal import screen
from gameai.events import logfile
from gameai.events.refusal import Impossible, printable
from gameai.wording import say


@command("replay")
@click.option("--turn", type=options.Whole(0), metavar="N", help="Start at this turn.")
@click.option(
    "--html",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write one file to share instead. It works offline.",
)
@options.which_game
@options.as_json
def replay_command(turn: int | None, page: Path | None, which: str | None, as_json: bool) -> None:
    options.at_most_one({"--html": bool(page), "--turn": turn is not None})
    saved = current.open_game(which)
    if page:
        _write_page(saved, page)
        name = printable(str(page))
        screen.say(screen.to_json({"html": name}) if as_json else say("Wrote {file}.", file=name))
        return
    saved.match.history.as_of(turn)
    frames = looking_back.frames(saved)
    start = next(index for index, frame in enumerate(frames) if frame.step.turn >= (turn or 0))
    if as_json:
        screen.say_json({"frames": [_as_data(saved, frame) for frame in frames[start:]]})
    elif screen.has_cursor():
        # These are slow to load.
        from gameai.cli.shell.review_window import ReplayBrowser, browse
        from gameai.wording.review import review_of

        browse(saved, ReplayBrowser(saved, review_of(saved).moments, start))
    else:
        for frame in frames[start:]:
            screen.say(*text(saved, frame), "")


def _write_page(saved: SavedGame, page: Path) -> None:
    from gameai.web.replay.page import render  # the drawings are slow to load

    if page.suffix.lower() not in (".html", ".htm"):  # so a slip can't overwrite a log
        raise Impossible(
            "no_name_for_a_page",
            "{name} is no name for a web page.",
            "End the name with .html.",
            name=str(page),
        )
    if not page.parent.is_dir():
        raise Impossible(
            "no_folder_for_a_page",
            "There is no folder {name}.",
            "Check the path.",
            name=str(page.parent),
        )
    if page.exists() and not _is_a_replay(page):
        raise Impossible(
            "page_is_no_replay",
            "{name} is there already, and is no replay of gameai's.",
            "Choose another name.",
            name=str(page),
        )
    logfile.write_whole(page, render(saved).encode())


def _is_a_replay(page: Path) -> bool:
    """Or empty. Only those can be written over with nothing lost."""
    with logfile.refusing(logfile.CANNOT_READ, page), page.open("rb") as file:
        beginning = file.read(1_000_000)
    return not beginning or b'<p id="no-scripts">' in beginning


def _as_data(saved: SavedGame, frame: Frame) -> dict[str, object]:
    told = report(saved, frame)
    return json_output.of_step(saved, frame.step, frame.state) | {
        "turn": frame.step.turn,
        "heading": str(told.heading),
        "sentences": [line.text for line in told.lines],
        "events": [saved.records[seq - 1] for seq, _ in frame.step.numbered],
    }
