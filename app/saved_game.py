"""A game's log on disk, and the match in it as it was last read."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gameai.app.game import Game, game_named
from gameai.events import Note, chain, log, logfile, store
from gameai.events.chain import Chain, Record
from gameai.events.refusal import Caution, Damage, Impossible, NextStep, Refusal
from gameai.rules.match import Match


class MovedOn(Impossible):
    def __init__(self) -> None:
        super().__init__(
            "moved_on",
            "The game has moved on elsewhere, so that was not entered.",
            "{step} shows where it stands.",
            step="status",
        )


class SavedGame:
    """Nothing is read until `read` or a request needs it, and an unchanged log is parsed once."""

    game: Game[Any]
    match: Match[Any]
    chain: Chain

    def __init__(self, path: Path) -> None:
        self.path = path
        self._data: bytes | None = None

    @classmethod
    def find(cls, name_or_path: str | None = None) -> "SavedGame":
        """That game, or else the current one."""
        return cls(store.find(name_or_path))

    @property
    def name(self) -> str:
        """Which game it is, as its folder is named."""
        return self.match.history.started.game

    @property
    def records(self) -> list[Record]:
        return self.chain.records

    @property
    def seen(self) -> str:
        """The hash of the last line, to hand back with the next request."""
        return self.chain.last_hash

    @property
    def notices(self) -> list[Caution]:
        return (
            [
                Caution(
                    "unfinished_left_out",
                    "The log's last command is unfinished and does not count.",
                )
            ]
            if self.chain.unfinished
            else []
        )

    def read(self) -> "SavedGame":
        """Catch up with the file. This never writes."""
        with naming_damage(self.path):
            self.take(logfile.read_bytes(self.path))
            _ = self.match.state
        return self

    def take(self, data: bytes) -> None:
        """Let these bytes be the log's."""
        if data != self._data:
            read = chain.read(data)
            self.game, self.match = open_match(read)
            self.chain, self._data = read, data

    def moved_since(self, seen: str) -> bool:
        """Whether the game is no longer as it was when that line was the last."""
        for command in reversed(self.match.history.commands):
            if self.records[command.last_seq - 1]["hash"] == seen:
                return False
            if not isinstance(command.input, Note):
                break
        return True

    @contextmanager
    def held(self, seen: str | None) -> Iterator[logfile.LogFile]:
        """Catch up, and keep others out until whatever follows from that is appended."""
        with naming_damage(self.path), logfile.appending(self.path) as file:
            self.take(file.data)
            file.chain = self.chain
            if seen is not None and self.moved_since(seen):
                raise MovedOn
            yield file

    def append(self, file: logfile.LogFile, match: Match[Any]) -> list[Record]:
        """Store the commands that a copy of the match has gained, and go on with that copy."""
        commands = match.history.commands[len(self.match.history.commands) :]
        records = log.to_records(commands, self.seen)
        file.append(records)
        self.match, self._data = match, file.data
        return records


def open_match(read: Chain) -> tuple[Game[Any], Match[Any]]:
    game = game_named(log.header(read).game)
    match = Match(game.rules, log.decode(read, game.rules.projection.events))
    if read.damage:
        raise read.damage
    return game, match


def rescuing(path: Path) -> NextStep:
    return NextStep("games_rescue", (store.handle(path),))


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        raise Refusal(
            "damaged",
            "{name} is damaged. {cause}",
            "The file is untouched. {step} saves its good part as a new game.",
            step=rescuing(path),
            name=path.name,
            cause=damage,
        ) from damage


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
