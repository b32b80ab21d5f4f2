"""Opening a secret address in the player's browser, where no other user can see it."""

import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_SECONDS_TO_START = 60


@contextmanager
def opening(address: str) -> Iterator[None]:
    with ExitStack() as tidying:
        with suppress(OSError):  # the address is on the screen too
            target = address if sys.platform in ("win32", "darwin") else _detour(address, tidying)
            # A browser that runs in the terminal holds its caller until it is closed.
            threading.Thread(target=webbrowser.open, args=[target], daemon=True).start()
        yield


def _detour(address: str, tidying: ExitStack) -> str:
    """Here every user can list the browser's command line, so it gets a private file instead.

    That lies in the home folder for a minute, since a sandboxed browser reads nothing hidden.
    """
    with tempfile.NamedTemporaryFile(
        "w", prefix="gameai-table-", suffix=".html", dir=Path.home(), delete=False
    ) as file:
        file.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={address}">')
    page = Path(file.name)
    timer = threading.Timer(_SECONDS_TO_START, page.unlink, kwargs={"missing_ok": True})
    tidying.callback(page.unlink, missing_ok=True)
    tidying.callback(timer.cancel)
    timer.start()
    return page.as_uri()
