"""The JSON of docs/scripting.md."""

from typing import Any

from gameai.app.playing import Outcome
from gameai.app.saved_game import SavedGame
from gameai.events import (
    Amended,
    Answered,
    Asked,
    CorrectionEntered,
    GameScored,
    MoveEntered,
    TurnOverruled,
)
from gameai.events.step import Step
from gameai.wording.narrator import narrator_of

_TYPED = (
    MoveEntered,
    Answered,
    CorrectionEntered,
    TurnOverruled,
    Amended,
)


def of_step(saved: SavedGame, step: Step, state: Any) -> dict[str, object]:
    question = _question(saved, state, step.question) if step.question else None
    view = {"game": saved.name, "over": state.over, **saved.game.view(state)}
    output: dict[str, object] = {"events": [], "question": question, "state": view}
    return output | {"score": of_score(state.result)} if state.result else output


def of_outcome(saved: SavedGame, outcome: Outcome) -> dict[str, object]:
    output = of_step(saved, outcome.head, outcome.state) | {"events": outcome.records}
    return output | remarks(outcome) if isinstance(outcome.given, _TYPED) else output


def remarks(outcome: Outcome) -> dict[str, object]:
    fields: dict[str, object] = {"warnings": _warnings(outcome) if outcome.warnings else []}
    return fields | {"amendment": outcome.amendment.as_data()} if outcome.amendment else fields


def of_score(result: GameScored | None) -> dict[str, object] | None:
    if result is None:
        return None
    sheets = [
        {"seat": sheet.seat, "human": sheet.human, "items": sheet.items}
        | {"total": sheet.total, "complete": sheet.complete}
        for sheet in result.sheets
    ]
    return {"sheets": sheets, "winners": result.winners, "decided_by": result.decided_by}


def _question(saved: SavedGame, state: Any, asked: Asked) -> dict[str, object]:
    text = str(narrator_of(saved.name).question(state, asked))
    question: dict[str, object] = {"id": asked.id, "text": text}
    question |= {"example": asked.example, "seat": asked.seat}
    return question | {"choices": asked.choices} if asked.choices else question


def _warnings(outcome: Outcome) -> list[dict[str, str]]:
    from gameai.wording.refusals import phrase  # its tables are slow to load

    return [{"id": warning.code, "text": str(phrase(warning))} for warning in outcome.warnings]
