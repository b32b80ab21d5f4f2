"""A log on disk: read under a lock, appended to all at once or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from itertools import count
from pathlib import Path

from gameai.events import chain
from gameai.events.locking import locked, sync_folder
from gameai.events.refusal import Refusal
from gameai.events.textfile import UTF16_MARKS


@contextmanager
def refusing(action: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into a refusal."""
    try:
        yield
    except OSError as error:
        raise Refusal(
            f"Can't {action} {path}: {error.strerror or error}.",
            "Nothing was changed. Check the free space and the permissions, then try again.",
        ) from error


@contextmanager
def holding(lock: Path) -> Iterator[None]:
    """Shut out other commands by a lock file, where the file to change is replaced whole."""
    with refusing("write to", lock.parent):
        lock.parent.mkdir(parents=True, exist_ok=True)
        with lock.open("ab") as file, locked(file.fileno()):
            yield


def read_bytes(path: Path) -> bytes:
    with refusing("read", path), path.open("rb") as file, locked(file.fileno(), shared=True):
        return file.read(chain.MAX_BYTES + 1)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's content, so that a crash leaves the old or the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with refusing("write", path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            with suppress(OSError):
                draft.unlink()


class LogFile:
    """An open log that nobody else can read or write meanwhile."""

    def __init__(self, path: Path, file: FileIO) -> None:
        self.path = path
        self._file = file
        self._data = file.read(min(os.fstat(file.fileno()).st_size, chain.MAX_BYTES + 1))
        self.chain = chain.read(self._data)
        self.set_aside: Path | None = None

    def append(self, records: list[chain.Record]) -> None:
        """Add whole commands, once. When this returns, they are on the disk."""
        if self._data.startswith(UTF16_MARKS):
            raise Refusal(
                f"{self.path} was saved as UTF-16, which can be read but not added to.",
                f"`gameai games import {self.path} --name NAME` makes a copy to play on.",
            )
        kept = self._data[: self.chain.size] if self.chain.unfinished else self._data
        data = (b"" if kept.endswith((b"\n", b"\r")) else b"\n") + chain.encode(records)
        chain.check_size(kept + data)
        if self.chain.unfinished:
            names = (Path(f"{self.path}.unfinished-{number}") for number in count(1))
            self.set_aside = next(name for name in names if not name.exists())
            write_whole(self.set_aside, self.chain.unfinished)
        try:
            if self.chain.unfinished:
                # Gone for good first, or a power cut could leave old and new bytes mixed.
                self._file.truncate(len(kept))
                os.fsync(self._file.fileno())
            self._file.seek(len(kept))
            while data:
                data = data[self._file.write(data) :]
            os.fsync(self._file.fileno())
        except OSError:
            # Should this fail too, a part that was written reads as an unfinished command.
            with suppress(OSError):
                self._file.truncate(len(kept))
            raise


@contextmanager
def appending(path: Path) -> Iterator[LogFile]:
    """Hold the lock from reading, through deciding, to appending."""
    with refusing("write to", path), FileIO(path, "r+") as file, locked(file.fileno()):
        yield LogFile(path, file)
