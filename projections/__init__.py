"""What every game's projection has in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

import msgspec

from gameai.events import COMMON_EVENTS, Event, GameEnded, GameScored, GameStarted, Stage
from gameai.events.log import Command
from gameai.events.refusal import Damage


class GameState(msgspec.Struct, kw_only=True):
    over: bool = False
    result: GameScored | None = None

    @property
    def stage(self) -> Stage:
        return "scored" if self.result else "over" if self.over else "playing"


S = TypeVar("S", bound=GameState)
E = TypeVar("E", bound=Event)
T = TypeVar("T")

# What an event does to a state that it doesn't fit, such as moving a piece that isn't there.
MISFITS = (LookupError, ValueError, msgspec.ValidationError)


class Projection(Generic[S]):
    """How one game's events change its state. For speed the state is changed in place."""

    def __init__(self, start: Callable[[GameStarted], S], events: Iterable[type[Event]]) -> None:
        self._start = start
        self.events = tuple(events)
        self._appliers: dict[type[Event], Callable[[S, Any], None]] = dict.fromkeys(
            (*COMMON_EVENTS, *self.events), _changes_nothing
        )
        self._appliers |= {GameEnded: _end, GameScored: _keep_result}

    def on(self, *kinds: type[E]) -> Callable[[Callable[[S, E], None]], Callable[[S, E], None]]:
        """Register what events of these kinds do. The others leave the state as it is."""

        def register(applier: Callable[[S, E], None]) -> Callable[[S, E], None]:
            self._appliers |= dict.fromkeys(kinds, applier)
            return applier

        return register

    def start(self, started: GameStarted) -> S:
        try:
            return self._start(started)
        except MISFITS as error:
            raise Damage(
                1,
                "options_make_no_game",
                "Line {line} has options that don't make a game ({error}).",
                error=str(error),
            ) from error

    def apply(self, state: S, event: Event) -> None:
        self._appliers[type(event)](state, event)

    def fold(self, state: S, commands: Iterable[Command]) -> S:
        appliers = self._appliers
        for command in commands:
            for event in command.consequences:
                try:
                    appliers[type(event)](state, event)
                except MISFITS as error:
                    at = [other is event for other in command.events].index(True)
                    raise Damage(
                        command.lines[at],
                        "event_does_not_fit",
                        "Line {line} does not fit the game before it.",
                    ) from error
        return state


def copy_of(value: T) -> T:
    """For a state to take over from an event, which must not change. Quicker than `deepcopy`."""
    return msgspec.convert(msgspec.to_builtins(value), type(value))


def _changes_nothing(state: GameState, event: Event) -> None:
    pass


def _end(state: GameState, event: GameEnded) -> None:
    state.over = True


def _keep_result(state: GameState, event: GameScored) -> None:
    state.result = event
