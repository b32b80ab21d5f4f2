"""The past turns as a list, so that nobody needs a turn's number by heart."""

from gameai.app.past_turns import TypedLine, past_turns
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import layout, prompts
from gameai.rules.amending.plan import check_turn
from gameai.wording import Line, say
from gameai.wording import past_turns as words
from gameai.wording.past_turns import TurnRow


def pick(saved: SavedGame, only: int | None = None) -> Amend | None:
    """It begins at the last line that was typed, since that is the likeliest slip."""
    match = saved.match
    check_turn(match.history, match.history.head.turn if only is None else only)
    lines: list[Line] = []
    rows: dict[int, TurnRow] = {}  # that can be picked, by their place among the lines
    for turn, told in words.by_turn(match):
        if only in (None, turn.number):
            opponent = [row.lines[0].text for row in told if not row.amend]
            lines.append(Line(say("Turn {turn}", turn=turn.number), " ".join(opponent)))
            # In the order of play, so a forgotten entry comes before the opponent and the score.
            entered = max(
                (at for at, row in enumerate(told, 1) if row.amend and row.is_a_turn), default=0
            )
            told.insert(entered, words.forgotten(turn))
            for row in (row for row in told if row.amend):
                rows[len(lines)] = row
                lines.append(Line(row.label, row.text, side=row.name))
    typed = [at for at, row in rows.items() if row.is_a_turn]
    start, headings = (typed or list(rows))[-1], range(len(lines)) - rows.keys()
    picked = prompts.pick(say("What should be amended?"), lines, start, headings=headings)
    return None if picked is None else rows[picked].amend


def listed(saved: SavedGame) -> list[str]:
    """For where nobody can pick."""
    text = []
    for turn, rows in words.by_turn(saved.match):
        text += layout.title(say("Turn {turn}", turn=turn.number))
        for row in rows:
            if not (row.amend and row.amend.lines):  # an objection is only an offer
                told = f"{row.label}: {row.text}" if row.label else row.text
                text += layout.paragraph(told, "    ", "  ")
    return text


def as_data(saved: SavedGame) -> list[dict[str, object]]:
    return [
        {"turn": turn.number, "lines": list(map(_line_data, turn.lines))}
        for turn in past_turns(saved.match.history.head)
    ]


def _line_data(line: TypedLine) -> dict[str, object]:
    question = f"{line.question.id}:{line.occasion}" if line.question else None
    return {"kind": line.kind, "text": line.text, "question": question}
