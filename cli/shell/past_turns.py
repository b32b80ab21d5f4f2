"""The past turns as a list, so that nobody needs a turn's number by heart."""

from gameai.app.past_turns import TypedLine, past_turns
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import layout, prompts
from gameai.rules.amending.plan import check_turn
from gameai.wording import past_turns as words
from gameai.wording.past_turns import Row
from gameai.wording.text import Line, say


def pick(saved: SavedGame, only: int | None = None) -> Amend | None:
    """The latest turn comes first, so the likeliest slip is the quickest to reach."""
    history = saved.match.history
    check_turn(history, history.head.turn if only is None else only)
    rows: list[Row] = []
    for turn, told in reversed(words.by_turn(saved.match)):
        if only in (None, turn.number):
            rows += [*(row for row in told if row.amend), words.forgotten(turn)]
    choices = [Line(f"{row.turn} {row.name}", row.text) for row in rows]
    return rows[prompts.choose_by_number(say("What should be amended?"), choices)].amend


def listed(saved: SavedGame) -> list[str]:
    """For where nobody can pick."""
    text = []
    for turn, rows in words.by_turn(saved.match):
        lines = [Line(row.name, row.text) for row in rows]
        text += layout.block(say("Turn {turn}", turn=turn.number), lines)
    return text


def as_data(saved: SavedGame) -> list[dict[str, object]]:
    return [
        {"turn": turn.number, "lines": list(map(_line_data, turn.lines))}
        for turn in past_turns(saved.match.history.head)
    ]


def _line_data(line: TypedLine) -> dict[str, object]:
    question = f"{line.question.id}:{line.occasion}" if line.question else None
    return {"kind": line.kind, "text": line.text, "question": question}
