"""The window's own colours, and painted text as prompt_toolkit's cells."""

import re
from functools import cache, lru_cache

from prompt_toolkit.formatted_text import ANSI, to_formatted_text
from prompt_toolkit.layout.screen import Char
from prompt_toolkit.styles import Style

from gameai.cli.terminal import screen

# Reverse video needs no colour, and suits a light terminal as well as a dark one.
STYLE = Style.from_dict(
    {
        "prompt": "bold",
        "completion-menu": "bg:#dadada #000000",
        "completion-menu.meta.completion": "bg:#dadada #444444",
        "completion-menu.completion.current": "bg:#ffffff #000000 reverse",
        "completion-menu.meta.completion.current": "bg:#ffffff #000000 reverse",
    }
)

_PAINTED = re.compile(r"((?:\x1b\[[0-9;]*m)*)([^\x1b]*)")
_RESET = "\x1b[0m"


@lru_cache(maxsize=1024)
def cells(line: str) -> dict[int, Char]:
    """By their columns. Most lines outlast a key, so this is what makes a redraw quick."""
    row: dict[int, Char] = {}
    column, codes, last = 0, "", 0
    for more, text in _PAINTED.findall(screen.encodable(line)):
        codes = (codes + more).rpartition(_RESET)[2]
        for cell in _run(text, codes):
            if cell.width:
                row[last := column] = cell
                column += cell.width
            elif row:  # a combining mark
                row[last] = Char(row[last].char + cell.char, cell.style)
    return row


@lru_cache(maxsize=4096)
def _run(text: str, codes: str) -> list[Char]:
    return [_cell(character, codes) for character in text]


@cache
def _cell(character: str, codes: str) -> Char:
    return Char(character, to_formatted_text(ANSI(f"{codes}x"))[0][0])
