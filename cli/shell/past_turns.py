"""The recent turns with what was typed in them, so that nobody needs a turn's number by heart."""

from typing import Any, NamedTuple

from gameai.app import amending
from gameai.app.amending import PastTurn, TypedLine
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.common import ScoreRequested
from gameai.events.refusal import Impossible, Refusal
from gameai.rules.amending.plan import NOTHING_TO_AMEND
from gameai.rules.words import number
from gameai.wording import mending as words
from gameai.wording import story
from gameai.wording.narrator import narrator_of
from gameai.wording.text import Heading, say
from gameai.wording.typed import lines, vocabulary

_FEWEST_LINES, _MOST_LINES = 8, 30


class Row(NamedTuple):
    text: str
    draft: Amend


def pick(saved: SavedGame) -> Amend | None:
    """The latest line has the number 1, so the likeliest slip is the quickest to reach."""
    earlier = amending.past_turns(saved.match)
    if not earlier:
        raise Impossible(*NOTHING_TO_AMEND, step="move")
    drafts: list[Amend] = []
    screen.say("", *_page(saved, earlier, drafts))
    while typed := prompts.read_line().strip():
        if vocabulary.spelt(typed, ("q", "quit")):
            break
        if typed == "-" and earlier:
            screen.say("", *_page(saved, earlier, drafts))
            continue
        try:
            return drafts[number(typed, 1, len(drafts)) - 1]
        except Refusal as refusal:
            complain(refusal)
    return None


def _page(saved: SavedGame, earlier: list[PastTurn], drafts: list[Amend]) -> list[str]:
    """Move as many turns as fit from `earlier` to the screen, and their lines to `drafts`."""
    room = min(max(screen.size(4).lines, _FEWEST_LINES), _MOST_LINES)
    page: list[str] = []
    while earlier:
        rows = _rows(saved, earlier[-1])
        text = layout.title(_heading(saved, earlier[-1]))
        for index, row in enumerate(rows):
            text.append(layout.one_line(f"{len(drafts) + len(rows) - index:>4}  {row.text}"))
        if page and len(page) + len(text) > room:
            break
        page = text + page
        drafts += [row.draft for row in reversed(rows)]
        earlier.pop()
    return page + layout.paragraph(words.how_to_pick(more=bool(earlier)))


def _heading(saved: SavedGame, turn: PastTurn) -> Heading:
    if not turn.opponent:
        return Heading(say("Turn {turn}", turn=turn.number))
    return story.heading(
        narrator_of(saved.name), saved.match.state_after(turn.opponent), turn.opponent
    )


def _rows(saved: SavedGame, turn: PastTurn) -> list[Row]:
    """In the order of play: an entry that is added comes before the opponent and the score."""
    rows = [Row(_describe(saved, line), line.changed_to(line.text)) for line in turn.lines]
    steps = [line.step for line in turn.lines if line.step is not turn.opponent]
    entered = sum(not isinstance(step.input, ScoreRequested) for step in steps)
    rows.insert(entered, Row(f"+ {words.ADD()}", Amend(turn.number, "add", ())))
    return rows


def _describe(saved: SavedGame, line: TypedLine) -> str:
    typed = lines.to_type(saved.name, line.text)
    return f"{typed} · {_question(saved, line)}" if line.question else typed


def _question(saved: SavedGame, line: TypedLine) -> str:
    assert line.question
    state = saved.match.state_at(line.step, line.seq)
    return narrator_of(saved.name).question(state, line.question).asks


def about(saved: SavedGame, draft: Amend) -> tuple[list[str], str]:
    """A title for editing this draft, and what it replaces."""
    title, replaced = (
        layout.title(say("Amending turn {turn}", turn=draft.turn)),
        _replaced(saved, draft),
    )
    if replaced and replaced[0].question:
        title += layout.paragraph(_question(saved, replaced[0]), "  ")
    return title, ", ".join(line.text for line in replaced)


def state_before(saved: SavedGame, draft: Amend) -> Any:
    """The table on which the draft's line would be played."""
    match = saved.match
    if replaced := _replaced(saved, draft):
        return match.state_at(replaced[0].step, replaced[0].seq)
    last = match.history.as_of(draft.turn)
    turn = [step for step in last.path() if step.is_turn and step.turn == draft.turn]
    return match.state_after(turn[0].base if turn else last)


def _replaced(saved: SavedGame, draft: Amend) -> list[TypedLine]:
    saved.match.history.as_of(draft.turn)  # refuses a turn that is not there
    turns = [turn for turn in amending.past_turns(saved.match) if turn.number == draft.turn]
    typed = [line for turn in turns for line in turn.lines]
    if draft.what == "entries":
        return [line for line in typed if line.kind == "entry"]
    return [line for line in typed if _is_meant(line, draft)]


def _is_meant(line: TypedLine, draft: Amend) -> bool:
    if line.question:
        return (line.question.id, line.occasion) == (draft.question, draft.occasion)
    return draft.what == "line" and line.seq == draft.replaces
