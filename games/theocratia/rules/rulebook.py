"""Which rule takes which input. Each is imported when needed, since most commands need one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gameai.events import (
    CANNOT,
    Asked,
    CorrectionEntered,
    Event,
    GameStarted,
    MoveEntered,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
)
from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.projections.theocratia import PROJECTION, State
from gameai.rules.table import Rules, Table

if TYPE_CHECKING:
    from gameai.rules.amending.hooks import AmendingHooks
    from gameai.rules.questions import Fits

CHOICES = ("card", "die", CANNOT, "hex", "demolition", "token", "crystals", "priest")


def play(table: Table[State]) -> None:
    match table.input:
        case TurnRequested() | TurnOverruled():
            _play_on(table)
        case MoveEntered(text):
            from gameai.games.theocratia.rules import entering

            entering.enter(table, text)
        case CorrectionEntered(text):
            from gameai.games.theocratia.rules import corrections

            corrections.correct(table, text)
        case ScoreRequested():
            from gameai.games.theocratia.rules import scoring

            scoring.score(table)
        case GameStarted():
            from gameai.games.theocratia.rules import rounds

            rounds.set_up(table)


def _play_on(table: Table[State]) -> None:
    """Whatever is due first, then one turn of the AI's. Its last turn runs on to the end."""
    state, played = table.state, False
    while not state.over and (not played or seats.ai_is_done(state)):
        seat = seats.to_move(state)
        if seat == ev.AI:
            from gameai.games.theocratia.rules import ai

            table.opponent_acts()
            ai.take_turn(table)
            played = True
        elif seat:
            from gameai.games.theocratia.rules import human

            human.ask_turn(table, seat)
        else:
            from gameai.games.theocratia.rules import rounds

            rounds.next_round(table)


def fits(state: State, asked: Asked) -> "Fits":
    from gameai.games.theocratia.rules import questions

    return questions.fits(state, asked)


def amending() -> "AmendingHooks[State]":
    from gameai.games.theocratia.rules.amending import TheocratiaAmending

    return TheocratiaAmending()


def objection(turn: Sequence[Event]) -> str | None:
    """Each action that was ruled out in this turn, and then the one that was taken as done."""
    said = ""
    for event in turn:
        match event:
            case ev.ActionRuledOut(civilization, action) if f"{action} {civilization}" not in said:
                said += f"{action} {civilization} "
            case ev.BuildingOrdered(civilization, building=building):
                return f"{said}{building} {civilization}"
            case ev.WarOrdered(civilization):
                return f"{said}war {civilization}"
    return None


RULES = Rules(
    version=2,
    projection=PROJECTION,
    play=play,
    choices=CHOICES,
    fits=fits,
    amending=amending,
    leads_up=True,
    objection=objection,
)
