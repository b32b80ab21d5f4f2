"""The score at any time, without touching the log. `requests.Score` records it after the end."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gameai.app.saved_game import SavedGame
from gameai.events import Asked, GameScored, ScoreRequested
from gameai.events.refusal import Impossible


class Estimate(NamedTuple):
    result: GameScored | None  # None while a question is open
    question: Asked | None
    state: Any


def estimate(
    saved: SavedGame,
    figures: Mapping[str, str] = {},
    *,
    turn: int | None = None,
    answers: Sequence[str] | None = None,
) -> Estimate:
    """With `answers`, even none yet, it asks for each missing figure. Without, they stay blank."""
    match = saved.match
    step = match.history.as_of(turn)
    state = match.state_after(step)
    if state.result and figures:
        raise Impossible(
            "result_is_recorded",
            "The result is already recorded.",
            "{step} takes the result back.",
            step="undo",
        )
    if state.result:
        return Estimate(state.result, None, state)
    if state.over and step.question and figures:
        raise Impossible(
            "score_is_waiting",
            "The score is already waiting for an answer.",
            "Answer it. Or take it back with {step}, and then give the figures.",
            step="undo",
        )
    request = ScoreRequested(dict(figures), partial=answers is None)
    last = match.rules.run(state, request, step.seed, answers or ()).events[-1]
    return Estimate(state.result, last if isinstance(last, Asked) else None, state)
