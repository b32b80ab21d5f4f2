"""File locks that the system releases when a process dies."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    _FAR = 2**30  # Windows' locks bar reading, so the locked byte lies past any log's end

    @contextmanager
    def locked(descriptor: int, *, shared: bool = False) -> Iterator[None]:
        os.lseek(descriptor, _FAR, os.SEEK_SET)
        while True:
            try:
                msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # it gives up after ten seconds
                    raise
        os.lseek(descriptor, 0, os.SEEK_SET)
        try:
            yield
        finally:
            os.lseek(descriptor, _FAR, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

    def sync_folder(folder: os.PathLike[str]) -> None:
        """Windows can't open a folder, and journals its entries itself."""

else:
    import fcntl

    @contextmanager
    def locked(descriptor: int, *, shared: bool = False) -> Iterator[None]:
        fcntl.flock(descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(descriptor, fcntl.LOCK_UN)

    def sync_folder(folder: os.PathLike[str]) -> None:
        """Make a new name in the folder survive a power cut."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some shared folders can't
                raise
        finally:
            os.close(descriptor)
