"""The bottom line, which names the keys that matter now."""

from collections.abc import Sequence

from gameai.cli.terminal import layout
from gameai.cli.window import colours

Keys = Sequence[tuple[str, str]]  # each with what it does


def line(keys: Keys, columns: int) -> str:
    """Where they don't all fit, those at the end give way, but never the very last."""
    parts = [f"{key} {meaning}".strip() for key, meaning in keys]
    while len(parts) > 1 and layout.width("  ".join(parts)) >= columns:
        del parts[-2]
    return colours.highlighted(layout.pad(" " + "  ".join(parts), columns)) if parts else ""
