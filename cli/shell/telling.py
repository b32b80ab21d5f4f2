"""An outcome as lines for the terminal. The shell and `play` say the same, in different places."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from gameai.app.game import part
from gameai.app.playing import Outcome
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import give_notices
from gameai.cli.terminal import layout, screen
from gameai.events import (
    Amended,
    Answered,
    Asked,
    Events,
    GameScored,
    ScoreRequested,
    TurnOverruled,
    Undone,
)
from gameai.events.refusal import Caution
from gameai.events.step import Step
from gameai.wording import Line, Text, say, story
from gameai.wording.commands import command
from gameai.wording.narrator import narrator_of
from gameai.wording.story import Block

# The imports inside these functions keep their modules off the path of an ordinary turn.


class TerminalNews(Struct):
    """What there is to tell, before it is laid out for a screen."""

    game: str
    blocks: Sequence[Block] = ()
    warnings: Sequence[Line] = ()
    result: GameScored | None = None
    remarks: list[str] = []
    takes_back: bool = False  # it undoes some of what was told before
    told_back: Sequence[str] = ()  # how the line that led to it was understood

    @property
    def needs_attention(self) -> bool:
        to_do = (not line.fact for block in self.blocks for line in block.lines)
        return bool(self.warnings) or any(to_do)

    def text(self, room: int = screen.ENDLESS) -> list[str]:
        """Facts are left out to keep within the room, but never a thing to do."""
        text = [line for said in self.told_back for line in layout.paragraph(said)]
        for block in self.blocks:
            warnings = self.warnings if block is self.blocks[-1] else ()
            text += layout.orders(block.heading, block.lines, warnings, room)
        if self.result:
            from gameai.cli.terminal import sheets

            text += sheets.text(narrator_of(self.game), self.result, final=True)
        return [*text, *(line for remark in self.remarks for line in layout.paragraph(remark))]


def news(saved: SavedGame, outcome: Outcome) -> TerminalNews:
    blocks, result = story.of_outcome(narrator_of(saved.name), outcome), outcome.state.result
    remarks: list[str] = [_smaller_step()] if _took_back_more_than_an_action(outcome) else []
    if result and outcome.head.answers and isinstance(outcome.head.input, ScoreRequested):
        remarks.append(
            say("A wrong figure? {undo} takes the last one back.", undo=command("undo_answer"))
        )
    takes_back = isinstance(outcome.given, Undone | Amended | TurnOverruled)
    warnings = _warned(outcome.warnings)
    return TerminalNews(
        saved.name, blocks, warnings, result, remarks, takes_back, outcome.told_back
    )


def old_news(saved: SavedGame, step: Step) -> TerminalNews:
    """The whole of a step, for whoever comes back to it."""
    match = saved.match
    state = match.state if step is match.history.head else match.state_after(step)
    if state.result:
        return TerminalNews(saved.name, result=state.result)
    return TerminalNews(saved.name, [story.last_step(narrator_of(saved.name), state, step)])


def _took_back_more_than_an_action(outcome: Outcome) -> bool:
    given, before = outcome.given, outcome.before
    if not isinstance(given, Undone) or given.upto or given.to or given.seqs != (before.seq,):
        return False
    return outcome.match.before_action(before) is not None


def _smaller_step() -> Text:
    return say(
        "To take back only the opponent's action instead: {redo}, then {undo_action}.",
        redo=command("redo"),
        undo_action=command("undo_action"),
    )


def _warned(warnings: Sequence[Caution]) -> list[Line]:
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


def draw_board(game: str, state: Any, events: Events, size: screen.Size) -> list[str]:
    """With what these events changed marked. A game need not have one."""
    drawn: list[str] = part(game, "terminal.drawing", "draw", lambda *_: [])(state, events, size)
    return drawn


def board(saved: SavedGame, spare_lines: int, *, marked: bool = True) -> list[str]:
    events = saved.match.history.head.events if marked else ()
    return draw_board(saved.name, saved.match.state, events, screen.size(spare_lines))


def whole_board(saved: SavedGame) -> list[str]:
    size = screen.Size(screen.size().columns, screen.ENDLESS)
    return draw_board(saved.name, saved.match.state, saved.match.history.head.events, size)


def holdings(saved: SavedGame, state: Any) -> list[str]:
    sides = narrator_of(saved.name).holdings(state, saved.game.holdings(state, everyone=True))
    return [line for side, lines in sides for line in layout.block(side, lines)]


def due(saved: SavedGame) -> list[str]:
    return layout.paragraph(story.due(narrator_of(saved.name), saved.match.state))


def show(saved: SavedGame, outcome: Outcome) -> None:
    """In the shell: the instructions, and below them the board, unless something else is due."""
    give_notices(outcome.notices)
    told = news(saved, outcome)
    if isinstance(outcome.given, Answered) and not told.warnings:  # it may only lead to a question
        told.blocks = [block for block in told.blocks if block.lines]
    if told.result:
        told.remarks.append(
            say("{review} tells how the game went, and why.", review=command("review"))
        )
    text = told.text()
    screen.say(*text)
    if not outcome.state.result and not outcome.question:
        marked = not isinstance(outcome.given, Undone)
        screen.say("", *board(saved, len(text) + 4, marked=marked))
        if outcome.state.over or not outcome.head.earlier:
            screen.say("", *due(saved))
