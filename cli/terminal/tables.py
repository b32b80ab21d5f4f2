"""Text in columns. As in `layout.py`, it is made harmless and comes back as lines that fit."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from textwrap import wrap

from click import unstyle

from gameai.cli.terminal import screen
from gameai.cli.terminal.layout import INDENT, pad, paragraph, title, width
from gameai.events.refusal import printable

_GAP = 4


def table(rows: Sequence[Sequence[object]], left: int = 1) -> list[str]:
    """Columns under a header row. The first `left` are aligned left, as text."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    if not (widths := _column_widths(cells, left)):
        return _stacked(cells)
    head, *body = [
        "  ".join(
            pad(cell, room, right=index >= left)
            for index, (cell, room) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for row in cells
        for line in zip_longest(*map(_wrapped, row, widths), fillvalue="")
    ]
    return [screen.paint(head, bold=True), *body]


def _column_widths(cells: list[list[str]], left: int) -> list[int] | None:
    """Text columns give way, the widest first, so that one long cell doesn't break the table."""
    columns = list(zip(*cells, strict=True))
    widths = [max(map(width, column)) for column in columns]
    least = [
        max(width(column[0]), *(_longest_part(cell) for cell in column))
        for column in columns[:left]
    ]
    while sum(widths) + 2 * (len(widths) - 1) > screen.size().columns:
        if not (loose := [index for index, room in enumerate(least) if widths[index] > room]):
            return None
        widths[max(loose, key=widths.__getitem__)] -= 1
    return widths


def _longest_part(cell: str) -> int:
    """The least room that it can be wrapped into."""
    return min(width(cell), len(_hanging(cell)) + max(map(width, cell.split()), default=0))


def _hanging(cell: str) -> str:
    """The indent of a wrapped cell's further lines."""
    return " " * (len(cell) - len(cell.lstrip())) + INDENT


def _wrapped(cell: str, room: int) -> list[str]:
    if width(cell) <= room:
        return [cell]
    return wrap(cell, room, subsequent_indent=_hanging(cell), break_on_hyphens=False)


def _stacked(cells: list[list[str]]) -> list[str]:
    """A table that is too wide: each row's first cell, with the others below it."""
    labels = cells[0][1:] if len(cells[0]) > 2 else [""]
    shown = []
    for name, *rest in cells[1:]:
        parts = [
            f"{label} {cell}".strip() for label, cell in zip(labels, rest, strict=True) if cell
        ]
        shown += [*title(name.rstrip()), *(paragraph(" · ".join(parts), "    ") if parts else ())]
    return shown


def side_by_side(blocks: Sequence[Sequence[str]]) -> list[str]:
    """As many blocks in a row as there is room for. These may be painted already."""
    room = _GAP + max(width(unstyle(line)) for block in blocks for line in block)
    abreast = max(1, (screen.size().columns + _GAP) // room)
    shown = []
    for start in range(0, len(blocks), abreast):
        shown.append("")
        for parts in zip_longest(*blocks[start : start + abreast], fillvalue=""):
            padded = (part + " " * (room - width(unstyle(part))) for part in parts)
            shown.append("".join(padded).rstrip())
    return shown[1:]


def glossary(rows: Iterable[tuple[str, str]], indent: str = "") -> list[str]:
    """Terms in a column, each with its meaning wrapped beside it."""
    pairs = [(printable(term), meaning) for term, meaning in rows]
    widest = screen.size().columns // 3
    column = max((width(term) for term, _ in pairs if width(term) <= widest), default=0) + 2
    hanging = indent + " " * column
    shown = []
    for term, meaning in pairs:
        if width(term) + 2 > column:
            shown += [*paragraph(term, indent), *(paragraph(meaning, hanging) if meaning else ())]
        else:
            shown += paragraph(meaning, hanging, indent + pad(term, column))
    return [line.rstrip() for line in shown]
