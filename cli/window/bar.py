"""The bottom line, which names the keys that matter now."""

from collections.abc import Sequence

from gameai.cli.terminal import layout
from gameai.cli.window import colours

Hints = Sequence[tuple[str, str]]  # each with what it does


def line(keys: Hints, columns: int) -> str:
    """Where they don't all fit, those at the end give way, but never the very last."""
    shown = [(key, f" {meaning}".rstrip()) for key, meaning in keys]
    while len(shown) > 1 and _width(shown) > columns:
        del shown[-2]
    parts = (colours.key(f" {key}") + colours.highlighted(f"{meaning} ") for key, meaning in shown)
    return "".join(parts) + colours.highlighted(" " * (columns - _width(shown))) if shown else ""


def _width(keys: Hints) -> int:
    return sum(layout.width(key + meaning) + 2 for key, meaning in keys)
