"""Copying a game up to some turn, to try it differently."""

from pathlib import Path
from typing import NamedTuple

from gameai.app.saved_game import SavedGame, now
from gameai.app.starting import fresh_seed
from gameai.events import GameForked, ScoreRequested, chain, log, storing
from gameai.events.refusal import printable
from gameai.rules.match import Match


class Fork(NamedTuple):
    path: Path
    turn: int  # the last one that it keeps


def fork(
    saved: SavedGame,
    *,
    turn: int | None = None,
    same_cards: bool = False,
    seed: int | None = None,
    name: str | None = None,
) -> Fork:
    """Store it as the current game. An unfinished turn and the final score are left out."""
    history = saved.read().match.history
    step = history.as_of(turn)
    if step.base and (step.question or isinstance(step.input, ScoreRequested)):
        step = step.base
    if same_cards:
        seed = history.seed_after(step)
    # When a step was played it was the head, so the log up to there is the game at that turn.
    commands = [command for command in history.commands if command.seq <= step.last_seq]
    match, at = Match(saved.game.rules, commands), None
    if match.history.head.last_seq != step.last_seq:  # unless an amendment or an undo made it
        match, at = saved.match.copy(), step.first_seq
    records = saved.records[: match.history.next_seq - 1]
    note = GameForked(printable(saved.path.stem), fresh_seed() if seed is None else seed, at)
    records += log.to_records([match.play(note, now())], records[-1]["hash"])
    return Fork(storing.create(chain.encode(records), name, f"{saved.path.stem}-fork"), step.turn)
