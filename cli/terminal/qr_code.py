"""A QR code that is dark on light, as scanners want it, whatever the terminal's own colours."""

from itertools import zip_longest

import click
import segno

from gameai.cli.terminal import screen

_BLACK, _WHITE = 16, 231  # themes change only the first 16 colours
_HALVES = " ▄▀█"
_INVERTED = str.maketrans(_HALVES, _HALVES[::-1])


def draw(text: str) -> list[str]:
    """No lines, where the output has neither colours nor blocks."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    lines = ["".join(_HALVES[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    if screen.in_colour():
        return [click.style(line, fg=_BLACK, bg=_WHITE) for line in lines]
    if screen.encodable(_HALVES) == _HALVES:
        # One of the two is right on a light background, and the other on a dark one.
        return [f"{line}  {line.translate(_INVERTED)}" for line in lines]
    if screen.at_terminal():
        return [
            "".join(click.style("  ", bg=_BLACK if dark else _WHITE) for dark in row)
            for row in rows
        ]
    return []
