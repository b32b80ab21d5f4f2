"""The secret in the table's address. It is kept, so that a phone finds a restarted server."""

import os
import re
import secrets
from pathlib import Path

from gameai.events import store
from gameai.events.logfile import CANNOT_WRITE, refusing

_BYTES = 16
_WHOLE = re.compile(rb"[0-9a-f]{32}")


def path() -> Path:
    return store.home() / "table-secret"


def kept() -> str:
    """The stored secret, or a new one if there is none, or none that only its owner can read."""
    file = path()
    with refusing(CANNOT_WRITE, file):
        if file.is_file() and _private(file) and _WHOLE.fullmatch(found := file.read_bytes()):
            return found.decode()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        secret = secrets.token_hex(_BYTES)
        with open(file, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as new:
            new.write(secret)
        return secret


def _private(file: Path) -> bool:
    # Windows has no such modes, and keeps a user's application data to that user.
    return os.name == "nt" or not file.stat().st_mode & 0o077
