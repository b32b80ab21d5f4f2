"""Starting a game: from the player's choices, as a rematch, or as a demo."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from gameai.app import readings, settings
from gameai.app.game import Game, game_named
from gameai.app.playing import Outcome, recall_answers
from gameai.app.saved_game import SavedGame, now
from gameai.app.set_up import set_up_of
from gameai.events import FORMAT, Answered, GameStarted, chain, log, storing
from gameai.events.refusal import Refusal
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from gameai.rules.words import ToEnglish, as_typed


class Started(NamedTuple):
    saved: SavedGame
    outcome: Outcome


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def last_choices(game: str, english: ToEnglish = as_typed) -> msgspec.Struct | None:
    """None if there are none, or if they no longer make sense to this gameai."""
    if (stored := settings.load().set_ups.get(game)) is not None:
        with suppress(msgspec.ValidationError, Refusal):
            choices: msgspec.Struct = set_up_of(game).from_settings(stored, english)
            return choices
    return None


def start(
    game: str,
    choices: msgspec.Struct,
    *,
    name: str | None = None,
    seed: int | None = None,
    chosen_readings: Mapping[str, str] = {},  # as `readings.checked` gives them
    demo: bool = False,
    english: ToEnglish = as_typed,
) -> Started:
    """Store a new game as the current one. A demo is played to its end, and teaches nothing."""
    seed = fresh_seed() if seed is None else seed
    in_use = readings.departures(game, chosen_readings, remembered=not demo)
    set_up = set_up_of(game)
    options = msgspec.to_builtins(set_up.options(choices, in_use, seed, demo=demo, english=english))
    started = _create(GameStarted(FORMAT, game, seed, options, demo), name)
    if not demo:
        # The game is there, whatever becomes of the defaults for the next.
        with suppress(Refusal), settings.editing() as kept:
            kept.last_game, kept.rematch = game, None
            kept.set_ups[game] = msgspec.to_builtins(set_up.for_next_time(choices, options))
            kept.readings |= chosen_readings
    return started


def rematch(saved: SavedGame, *, name: str | None = None, seed: int | None = None) -> Started:
    """The same seats and variants from the start, with new cards."""
    seed = fresh_seed() if seed is None else seed
    options = set_up_of(saved.read().name).rematch(saved.match.history.started.options, seed)
    started = _create(GameStarted(FORMAT, saved.name, seed, msgspec.to_builtins(options)), name)
    with suppress(Refusal), settings.editing() as kept:
        kept.rematch = seed
    return started


def is_rematch(started: GameStarted) -> bool:
    """The log doesn't say, since a rematch is the same game as any other with its choices."""
    with suppress(Refusal):
        return settings.load().rematch == started.seed
    return False


def _create(started: GameStarted, name: str | None) -> Started:
    game = game_named(started.game)
    match = Match.start(game.rules, started, now())
    set_up = match.history.head
    if started.demo:
        play_out(game, match)
    else:
        recall_answers(game, match)
    records = log.to_records(match.history.commands)
    data = chain.encode(records)
    stem = f"demo-{started.game}" if started.demo else started.game
    saved = SavedGame(storing.create(data, name, f"{stem}-{now()[:10]}"))
    saved.take(data)
    return Started(saved, Outcome(match, set_up, started, records))


def play_out(game: Game[Any], match: Match[Any]) -> None:
    """Let the game's stand-in take the human's part, up to the recorded result."""
    choices = SeededChoices(match.history.seed)
    while not match.state.result:
        given = game.stand_in(match.state, match.history.head.events, choices)
        match.play(match.answer(given.text) if isinstance(given, Answered) else given, now())
