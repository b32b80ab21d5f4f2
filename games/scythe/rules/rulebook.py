"""Which rule takes which input. Each is imported when needed, since most commands need one."""

from typing import TYPE_CHECKING

from gameai.events import (
    Asked,
    CorrectionEntered,
    GameStarted,
    MoveEntered,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
)
from gameai.games.scythe.rules import VERSION
from gameai.projections.scythe import PROJECTION, State
from gameai.rules.table import Rules, Table

if TYPE_CHECKING:
    from gameai.rules.amending.hooks import AmendingHooks
    from gameai.rules.questions import Fits


def play(table: Table[State]) -> None:
    match table.input:
        case GameStarted():
            _set_up(table)
        case CorrectionEntered(text):
            from gameai.games.scythe.rules.corrections.correcting import correct

            correct(table, text)
        case ScoreRequested():
            from gameai.games.scythe.rules.scoring import Scorer

            Scorer(table).score()
        case _ if not table.state.position.mapped:
            from gameai.games.scythe.rules.variants import no_map

            no_map.play(table)
        case TurnRequested() | TurnOverruled():
            from gameai.games.scythe.rules.automa import AutomaTurn

            AutomaTurn(table).play()
        case MoveEntered(text):
            from gameai.games.scythe.rules.human.turn import take_turn

            take_turn(table, text)


def _set_up(table: Table[State]) -> None:
    from gameai.games.scythe.rules import effects
    from gameai.games.scythe.rules.variants import mods

    if table.state.position.mods and not table.state.picked_up:
        mods.take(table, table.state.position.mods)
    effects.end_if_due(table)


def _fits(state: State, asked: Asked) -> "Fits":
    from gameai.games.scythe.rules.questions import fits

    return fits(state, asked)


def _amending() -> "AmendingHooks[State]":
    from gameai.games.scythe.rules.amending import ScytheAmending

    return ScytheAmending()


RULES = Rules(
    version=VERSION,
    projection=PROJECTION,
    play=play,
    choices=("move",),
    fits=_fits,
    amending=_amending,
)
