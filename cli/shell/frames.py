"""A past step of a game on the screen."""

from gameai.app import looking_back
from gameai.app.looking_back import Frame
from gameai.app.saved_game import SavedGame
from gameai.cli.shell.telling import draw_board
from gameai.cli.terminal import layout, reasons, screen
from gameai.wording import say, story
from gameai.wording.narrator import narrator_of
from gameai.wording.story import Block


def report(saved: SavedGame, frame: Frame) -> Block:
    narrator, (step, state) = narrator_of(saved.name), frame
    lines = story.step_lines(narrator, state, step, voice="report")
    return Block(story.heading(narrator, state, step, "report"), lines)


def report_text(saved: SavedGame, frame: Frame) -> list[str]:
    told = report(saved, frame)
    return layout.block(told.heading, told.lines)


def text(
    saved: SavedGame, frame: Frame, *, with_reasons: bool = False, spare: int = 4
) -> list[str]:
    top = report_text(saved, frame)
    if with_reasons:
        if found := looking_back.reasons_for(saved.match, frame.step):
            below = reasons.text(narrator_of(saved.name), frame.state, found, "report")
        else:
            below = layout.paragraph(say("There are no reasons to show for this step."), "  ")
        return [*top, "", *below]
    room = screen.size(len(top) + spare)
    return [*top, "", *draw_board(saved.name, frame.state, frame.step.events, room)]
