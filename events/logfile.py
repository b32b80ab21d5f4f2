"""A log on disk: read under a lock, appended to all at once or not at all."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from io import FileIO
from itertools import count
from pathlib import Path

from gameai.events.chain import MAX_BYTES, UTF16_MARKS, Chain, Record, check_size, encode, read
from gameai.events.refusal import NextStep, Problem, Refusal

CANNOT_WRITE = Problem(
    "cannot_write",
    "Can't write to {path}: {error}.",
    "Nothing was changed. Check the free space and the permissions, then try again.",
)
CANNOT_READ = Problem(
    "cannot_read",
    "Can't read {path}: {error}.",
    "Check the path and the permissions, then try again.",
)


# What each system needs to lock a file, move it and get it onto the disk. It releases these locks
# when a process dies.
if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    _FAR = 2**30  # Windows' locks bar reading, so the locked byte lies past any log's end
    _EXCLUSIVE = 2
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    class _Overlapped(ctypes.Structure):
        _fields_ = (
            ("internal", ctypes.c_void_p * 2),
            ("offset", ctypes.c_uint64),
            ("event", ctypes.c_void_p),
        )

    @contextmanager
    def locked(descriptor: int, *, shared: bool = False) -> Iterator[None]:
        # `msvcrt.locking` has no shared lock, tries once a second, and gives up after ten.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        where = ctypes.byref(_Overlapped(offset=_FAR))
        if not _kernel.LockFileEx(handle, 0 if shared else _EXCLUSIVE, 0, 1, 0, where):
            raise ctypes.WinError(ctypes.get_last_error())
        try:
            yield
        finally:
            _kernel.UnlockFileEx(handle, 0, 1, 0, where)

    def move(source: Path, target: Path) -> None:
        """Windows refuses while another command, or a virus scanner, has either file open."""
        for _ in range(100):
            try:
                return os.replace(source, target)
            except PermissionError:
                time.sleep(0.02)
        return os.replace(source, target)

    def sync(descriptor: int) -> None:
        os.fsync(descriptor)

    def sync_folder(folder: Path) -> None:
        """Windows can't open a folder, and journals its entries itself."""

else:
    import fcntl

    @contextmanager
    def locked(descriptor: int, *, shared: bool = False) -> Iterator[None]:
        """Until the file is closed."""
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        except OSError as error:
            # On a drive with no locks nobody writes, so a game can still be read and rescued.
            if not (shared and error.errno == errno.ENOLCK):
                raise
        yield

    def move(source: Path, target: Path) -> None:
        os.replace(source, target)

    def sync(descriptor: int) -> None:
        os.fsync(descriptor)
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # macOS stops at the drive's cache
            with _where_supported():
                fcntl.fcntl(descriptor, full_sync)

    def sync_folder(folder: Path) -> None:
        """Make a new name in the folder survive a power cut."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with _where_supported():
                sync(descriptor)
        finally:
            os.close(descriptor)

    @contextmanager
    def _where_supported() -> Iterator[None]:
        """Some shared folders can't do this, and still serve."""
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOTTY):
                raise


@contextmanager
def refusing(problem: Problem, path: Path) -> Iterator[None]:
    """Turn the system's errors into a refusal."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.ENOLCK:
            raise Refusal(
                "no_locks",
                "{path} is on a drive that can't lock files, so a game could be damaged there.",
                "Nothing was changed. Set GAMEAI_HOME to a folder on this computer's own disk.",
                path=path,
            ) from error
        raise Refusal(*problem, path=path, error=error) from error


@contextmanager
def holding(lock: Path) -> Iterator[None]:
    """Shut out other commands by a lock file, where the file to change is replaced whole."""
    with refusing(CANNOT_WRITE, lock.parent):
        lock.parent.mkdir(parents=True, exist_ok=True)
        with lock.open("ab") as file, locked(file.fileno()):
            yield


def read_bytes(path: Path) -> bytes:
    with refusing(CANNOT_READ, path), path.open("rb") as file, locked(file.fileno(), shared=True):
        return file.read(MAX_BYTES + 1)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's content, so that a crash leaves the old or the new. A link stays one."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".gameai-{os.urandom(6).hex()}.tmp")
    with refusing(CANNOT_WRITE, path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                sync(file.fileno())
            move(draft, target)
            sync_folder(target.parent)
        finally:
            with suppress(OSError):
                draft.unlink()


class LogFile:
    """An open log that nobody else can read or write meanwhile."""

    def __init__(self, path: Path, file: FileIO) -> None:
        self.path = path
        self._file = file
        self.data = file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES + 1))
        self.set_aside: Path | None = None

    @cached_property
    def chain(self) -> Chain:
        """A caller that has read these very bytes before may assign what it got then."""
        return read(self.data)

    def append(self, records: list[Record]) -> None:
        """Add whole commands. When this returns, they are on the disk."""
        if self.data.startswith(UTF16_MARKS):
            step = NextStep("games_import", (str(self.path),))
            raise Refusal(
                "log_in_utf16",
                "{path} was saved as UTF-16, which can be read but not added to.",
                "{step} makes a copy to play on.",
                step=step,
                path=self.path,
            )
        chain = self.chain
        kept = self.data[: chain.size] if chain.unfinished else self.data
        gap = b"" if kept.endswith((b"\n", b"\r")) else b"\n"
        data = kept + gap + encode(records)
        check_size(data)
        if chain.unfinished:
            names = (Path(f"{self.path}.unfinished-{number}") for number in count(1))
            self.set_aside = next(name for name in names if not os.path.lexists(name))
            write_whole(self.set_aside, chain.unfinished)
        self._write(len(kept), data[len(kept) :])
        blank_lines = len(kept[chain.size :].splitlines())
        first = (chain.lines[-1] if chain.lines else 0) + blank_lines + 1
        chain.records += records
        chain.lines += range(first, first + len(records))
        chain.size, chain.unfinished, self.data = len(data), b"", data

    def _write(self, offset: int, data: bytes) -> None:
        try:
            if offset < len(self.data):
                # Gone for good first, or a power cut could leave old and new bytes mixed.
                self._file.truncate(offset)
                sync(self._file.fileno())
            self._file.seek(offset)
            while data:
                data = data[self._file.write(data) :]
            sync(self._file.fileno())
        except OSError:
            # Should this fail too, a part that was written reads as an unfinished command.
            with suppress(OSError):
                self._file.truncate(offset)
            raise


@contextmanager
def appending(path: Path) -> Iterator[LogFile]:
    """Hold the lock from reading, through deciding, to appending."""
    with refusing(CANNOT_WRITE, path), FileIO(path, "r+") as file, locked(file.fileno()):
        yield LogFile(path, file)
