"""What a game does with an input for which it has no rule of its own."""

from functools import partial
from typing import Any

from gameai.events import (
    Asked,
    CorrectionEntered,
    GameScored,
    Item,
    MoveEntered,
    ScoreRequested,
    Sheet,
)
from gameai.events.refusal import Impossible
from gameai.rules import words
from gameai.rules.table import Table

HUMAN, OPPONENT = "human", "opponent"
MOST_POINTS = 999


def play(table: Table[Any]) -> None:
    match table.input:
        case MoveEntered():
            raise Impossible(
                "takes_no_entries",
                "In this game your own turns are not entered.",
                "{step} plays the opponent.",
                step="next",
            )
        case CorrectionEntered():
            raise Impossible(
                "takes_no_corrections",
                "This game has nothing that can be set directly.",
                "{step} changes an earlier turn.",
                step="amend",
            )
        case ScoreRequested():
            score(table, {seat: _ask_for_points(table, seat) for seat in (HUMAN, OPPONENT)})


def _ask_for_points(table: Table[Any], seat: str) -> int | None:
    read = partial(words.number, low=0, high=MOST_POINTS)
    return table.figure(Asked("points", "10", seat), read)


def score(table: Table[Any], points: dict[str, int | None]) -> None:
    """The most points win, and a tie is shared."""
    sheets = tuple(
        Sheet(seat, seat == HUMAN, (Item("points", None, n),)) for seat, n in points.items()
    )
    best = max(sheet.total for sheet in sheets) if None not in points.values() else None
    table.record(GameScored(sheets, tuple(sheet.seat for sheet in sheets if sheet.total == best)))
