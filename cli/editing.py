"""History and Tab completion for `play`. Windows has no readline, but its console has history."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec

from gameai.events import store

_HISTORY_LINES = 500


@contextmanager
def line_editing(words: Callable[[str], list[str]]) -> Iterator[None]:
    """`words` gives what Tab may offer, given the line before the word."""
    if sys.platform == "win32" or not find_spec("readline"):
        yield
        return
    import readline

    def complete(typed: str, index: int) -> str | None:
        known = words(readline.get_line_buffer()[: readline.get_begidx()])
        found = sorted({word for word in known if word.lower().startswith(typed.lower())})
        return f"{found[index]} " if index < len(found) else None

    history = store.home() / "history"
    readline.set_completer(complete)
    readline.set_completer_delims(" ,;")
    if "libedit" in (readline.__doc__ or ""):  # as on macOS
        readline.parse_and_bind("bind ^I rl_complete")
    else:
        readline.parse_and_bind("tab: complete")
        readline.parse_and_bind("set completion-ignore-case on")
    readline.set_history_length(_HISTORY_LINES)
    with suppress(OSError):
        readline.read_history_file(history)
    try:
        yield
    finally:
        with suppress(OSError):
            readline.write_history_file(history)
