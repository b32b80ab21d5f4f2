"""The secret in the table's address. It is kept, so that a phone finds a restarted server."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from gameai.events import store
from gameai.events.logfile import CANNOT_WRITE, refusing

_BYTES = 16
_OTHERS = 0o077
_WHOLE = re.compile(rb"[0-9a-f]{32}")


def path() -> Path:
    return store.home() / "table-secret"


def kept() -> str:
    """The stored secret, or a new one if there is none, or none that only its owner can read."""
    file = path()
    with refusing(CANNOT_WRITE, file):
        if file.is_file() and not _exposed(file) and _WHOLE.fullmatch(found := file.read_bytes()):
            return found.decode()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        secret = secrets.token_hex(_BYTES)
        with open(file, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as new:
            new.write(secret)
        return secret


def _exposed(file: Path) -> bool:
    """Whether others could read it, where a new file would keep them out.

    Windows and exFAT have no such modes, and a new secret there would only lock the phone out.
    """
    if not file.stat().st_mode & _OTHERS:
        return False
    with suppress(OSError):
        file.chmod(0o600)
    return not file.stat().st_mode & _OTHERS
