"""What each system needs to lock a file, move it and get it onto the disk.

The system releases these locks when a process dies.
"""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
