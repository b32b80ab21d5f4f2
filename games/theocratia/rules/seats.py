"""How long a game is, and whose turn it is (T8, T9)."""

from collections.abc import Sequence

from gameai.events.refusal import Problem
from gameai.events.theocratia import AI, SOLO, Seat
from gameai.projections.theocratia import State
from gameai.rules import words


def rounds(state: State) -> int:
    return 4 if state.solo else 5


def turns_each(state: State) -> int:
    return 3 if state.solo else 2


def turns_in_round(state: State) -> int:
    return turns_each(state) * len(state.seats)


def to_come(state: State) -> list[Seat]:
    """Who has still to move in this round, in order. Play goes round from the first player."""
    position, seats = state.position, state.seats
    first = seats.index(position.first_player)
    turns = range(position.turns, turns_in_round(state) if position.round else 0)
    return [seats[(first + turn) % len(seats)] for turn in turns]


def to_move(state: State) -> Seat | None:
    """None between rounds."""
    return next(iter(to_come(state)), None)


def ai_is_done(state: State) -> bool:
    return state.position.round >= rounds(state) and AI not in to_come(state)


def development_is_due(state: State) -> bool:
    return bool(state.position.round) and not to_come(state) and not state.over


def read(text: str, choices: Sequence[str]) -> str:
    """A seat, or another of the choices. A human of several may be given by number."""
    word = text.strip().lower()
    if word in ("me", "i", "you", "yes", "y") and SOLO in choices:
        return SOLO
    if word in ("none", "no") and "nobody" in choices:
        return "nobody"
    if word[-1:].isdigit() and SOLO.startswith(word[:-1].rstrip(" _-")):
        numbered = f"{SOLO}_{word[-1]}"
        word = numbered if numbered in choices else word  # a refusal quotes what was typed
    return words.one_of(
        word, choices, Problem("theocratia.not_a_seat", "{typed} is not one of the choices.")
    )
