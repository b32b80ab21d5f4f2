"""Which rule takes which input. Each is imported when needed, since most commands need one."""

from typing import TYPE_CHECKING

from gameai.events import common
from gameai.events.scythe import Position
from gameai.games.scythe.rules import VERSION
from gameai.games.scythe.rules.mode import WithMap
from gameai.projections.scythe import PROJECTION, State
from gameai.rules.table import Rules, Table

if TYPE_CHECKING:
    from gameai.rules.amending.hooks import AmendingHooks
    from gameai.rules.questions import Fits


def mode_of(position: Position) -> WithMap:
    """The one place where the rules ask whether there is a map."""
    if position.mapped:
        return WithMap(position)
    from gameai.games.scythe.rules.variants.no_map import WithoutMap

    return WithoutMap(position)


def play(table: Table[State]) -> None:
    mode = mode_of(table.state.position)
    match table.input:
        case common.GameStarted():
            _set_up(table)
        case common.TurnRequested() | common.TurnOverruled():
            mode.automas_turn(table)
        case common.MoveEntered(text):
            mode.humans_turn(table, text)
        case common.CorrectionEntered(text):
            mode.correct(table, text)
        case common.ScoreRequested():
            mode.score(table)


def _set_up(table: Table[State]) -> None:
    from gameai.games.scythe.rules import effects
    from gameai.games.scythe.rules.variants import mods

    if table.state.position.mods and not table.state.picked_up:
        mods.take(table, table.state.position.mods)
    effects.end_if_due(table)


def _fits(state: State, asked: common.Asked) -> "Fits":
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
