"""Stepping through a game."""

from contextlib import suppress
from pathlib import Path

import click

from gameai.app import looking_back
from gameai.app.looking_back import Frame
from gameai.app.saved_game import SavedGame
from gameai.cli.console import console_of
from gameai.cli.shell import current, json_output, options
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, reasons, screen
from gameai.events import logfile
from gameai.events.refusal import Impossible, printable
from gameai.wording import story
from gameai.wording.narrator import narrator_of
from gameai.wording.outcomes import Block
from gameai.wording.text import say
from gameai.wording.typed import vocabulary

_FAR = 10**9
_STEPS = {
    **dict.fromkeys(("right", "n", "l", " ", "enter"), 1),
    **dict.fromkeys(("left", "p", "h", "b", "backspace"), -1),
    **dict.fromkeys(("end", "G"), _FAR),
    **dict.fromkeys(("home", "g"), -_FAR),
}


@command("replay")
@options.as_of_turn
@click.option("--html", "page", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE")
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
        _browse(saved, frames, start)
    else:
        for frame in frames[start:]:
            screen.say(*_text(saved, frame, with_reasons=False), "")


def report(saved: SavedGame, frame: Frame) -> Block:
    narrator, (step, state) = narrator_of(saved.name), frame
    lines = story.step_lines(narrator, state, step, voice="report")
    return Block(story.heading(narrator, state, step, "report"), lines)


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
    logfile.write_whole(page, render(saved).encode())


def _as_data(saved: SavedGame, frame: Frame) -> dict[str, object]:
    heading, lines = report(saved, frame)
    return json_output.of_step(saved, frame.step, frame.state) | {
        "turn": frame.step.turn,
        "heading": str(heading),
        "sentences": [line.text for line in lines],
        "events": [saved.records[seq - 1] for seq, _ in frame.step.numbered],
    }


def _text(saved: SavedGame, frame: Frame, *, with_reasons: bool) -> list[str]:
    top = layout.block(*report(saved, frame))
    if with_reasons:
        found = looking_back.reasons_for(saved.match, frame.step) or ()
        below = reasons.text(narrator_of(saved.name), frame.state, found, "report")
        return [
            *top,
            "",
            *(below or layout.paragraph(say("There are no reasons to show for this step."), "  ")),
        ]
    room = screen.size(len(top) + 4)
    return [*top, "", *console_of(saved.name).board(frame.state, frame.step.events, room)]


def _browse(saved: SavedGame, frames: list[Frame], index: int) -> None:
    from gameai.cli.window import window  # it is slow to load
    from gameai.cli.window.canvas import Frame as Shown

    with_reasons = False

    def draw(typed: str, room: int) -> Shown:
        hint = say(
            "{step}/{steps} · right/left step · g/G ends · ? why · q quit",
            step=index + 1,
            steps=len(frames),
        )
        return Shown(
            _text(saved, frames[index], with_reasons=with_reasons)[:room], keys=[(hint, "")]
        )

    with window.opened() as opened, suppress(KeyboardInterrupt, EOFError):
        while (key := _as_latin(opened.read_key(draw))) not in ("q", "Q", "escape"):
            with_reasons ^= key in ("?", "w")
            index = max(0, min(len(frames) - 1, index + _STEPS.get(key, 0)))


def _as_latin(key: str) -> str:
    """For a keyboard left on another layout."""
    latin = None if key.isascii() else vocabulary.spelt(key, tuple("nlphbgqw"))
    return key if latin is None else latin.upper() if key.isupper() else latin
