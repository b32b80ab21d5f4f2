"""An outcome as lines for the terminal. The shell and `play` say the same, in different places."""

from collections.abc import Sequence
from typing import Any

from gameai.app.playing import Outcome
from gameai.app.saved_game import SavedGame
from gameai.cli.console import console_of
from gameai.cli.shell.notices import give_notices
from gameai.cli.terminal import layout, screen
from gameai.events.common import Answered, Asked, ScoreRequested, Undone
from gameai.events.refusal import Caution
from gameai.wording import outcomes, shell, story
from gameai.wording.narrator import narrator_of
from gameai.wording.text import Line

# The imports inside these functions keep their modules off the path of an ordinary turn.


def told(saved: SavedGame, outcome: Outcome, *, even_if_idle: bool = True) -> list[str]:
    """What to do on the table. An answer that only leads to the next question is idle."""
    narrator, text = narrator_of(saved.name), []
    blocks = outcomes.tell(narrator, outcome)
    for block in blocks:
        warnings = warned(outcome.warnings) if block is blocks[-1] else []
        if block.lines or warnings or even_if_idle or not isinstance(outcome.given, Answered):
            text += layout.block(*block, warnings)
    if _took_back_more_than_an_action(outcome):
        text += layout.paragraph(shell.smaller_step())
    if outcome.state.result:
        from gameai.cli.terminal import sheets

        text += sheets.text(narrator, outcome.state.result, final=True)
        if outcome.head.answers and isinstance(outcome.head.input, ScoreRequested):
            text += layout.paragraph(shell.wrong_figure())
    return text


def _took_back_more_than_an_action(outcome: Outcome) -> bool:
    given, before = outcome.given, outcome.before
    if not isinstance(given, Undone) or given.upto or given.to or given.seqs != (before.seq,):
        return False
    return outcome.match.before_action(before) is not None


def warned(warnings: Sequence[Caution]) -> list[Line]:
    if not warnings:
        return []
    from gameai.cli.terminal.complaints import warning_lines

    return warning_lines(warnings)


def question(saved: SavedGame, state: Any, asked: Asked, *, at_prompt: bool) -> list[str]:
    from gameai.wording import answering

    narrator = narrator_of(saved.name)
    usual = usual_answer(saved, state, asked) if at_prompt else None
    hint = answering.hint(saved.name, state, asked, at_prompt=at_prompt, usual=usual)
    return [*layout.question(narrator.question(state, asked)), *layout.paragraph(hint, "  ")]


def usual_answer(saved: SavedGame, state: Any, asked: Asked) -> str | None:
    """What Enter gives. Piped lines keep their meaning, so only at a terminal."""
    return saved.game.rules.fits(state, asked).usual if screen.at_terminal() else None


def board(saved: SavedGame, spare_lines: int, *, marked: bool = True) -> list[str]:
    events = saved.match.history.head.events if marked else ()
    return console_of(saved.name).board(saved.match.state, events, screen.size(spare_lines))


def holdings(saved: SavedGame, state: Any) -> list[str]:
    sides = narrator_of(saved.name).holdings(state, saved.game.holdings(state, everyone=True))
    return [line for side, lines in sides for line in layout.block(side, lines)]


def due(saved: SavedGame) -> list[str]:
    return layout.paragraph(story.due(narrator_of(saved.name), saved.match.state))


def show(saved: SavedGame, outcome: Outcome) -> None:
    """In the shell: the instructions, and below them the board, unless something else is due."""
    give_notices(outcome.notices)
    text = told(saved, outcome, even_if_idle=False)
    screen.say(*text)
    if not outcome.state.result and not outcome.question:
        marked = not isinstance(outcome.given, Undone)
        screen.say("", *board(saved, len(text) + 4, marked=marked))
        if outcome.state.over or not outcome.head.earlier:
            screen.say("", *due(saved))
