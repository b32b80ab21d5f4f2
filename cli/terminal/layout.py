"""The shapes that all text for people takes: paragraphs and instructions.

Each takes plain text, makes it harmless, and returns lines that fit. Paint them afterwards.
"""

from collections.abc import Iterable, Iterator, Sequence

from click import unstyle

from gameai.cli.terminal import screen
from gameai.events.refusal import printable
from gameai.wording import Heading, Line, Question

TO_DO, FOLDED = "►", "…"
_ROOM_FOR_LABELS = 60
_NARROWEST_LABEL, _WIDEST_LABEL = 5, 14
INDENT = "  "
# Latin-1, Cyrillic and our signs, which all take one cell.
_NARROW = {*map(chr, (*range(0x100), *range(0x400, 0x460))), *"„“”‚‘’–—…›•►←→↑↓≈★●│─┌┐└┘├┤№"}


def width(text: str) -> int:
    """In a terminal's cells: a combining mark takes none, and a Chinese character two."""
    if text.isascii() or _NARROW.issuperset(text):
        return len(text)
    from wcwidth import wcwidth  # it is slow to load, and gameai's own text never needs it

    return sum(1 if each in _NARROW else max(0, wcwidth(each)) for each in text)


def pad(text: str, cells: int, *, right: bool = False) -> str:
    gap = " " * (cells - width(text))
    return gap + text if right else text + gap


def paragraph(text: str, indent: str = "", first: str | None = None) -> list[str]:
    """`first` stands before the first line, in place of the indent."""
    columns = screen.size().columns
    lead = indent if first is None else first
    if text.isprintable() and width(lead + text) <= columns:
        return [lead + text]
    lines = []
    line, used = "", width(lead)
    for word in _words(text, max(1, columns - len(indent))):
        cells = width(word)
        if used + bool(line) + cells > columns and (line or len(lead) > len(indent)):
            lines.append(lead + line)
            lead, line, used = indent, "", len(indent)
        line, used = (f"{line} {word}", used + 1 + cells) if line else (word, used + cells)
    return [*lines, lead + line]


def folded(line: str, columns: int) -> list[str]:
    """A line that was printed with no regard to the width. It may be painted."""
    plain = unstyle(line)
    return [line] if width(plain) <= columns else paragraph(plain)


def _words(text: str, room: int) -> Iterator[str]:
    """A command in backticks counts as one word, if it fits on a line."""
    held: list[str] = []
    for word in map(printable, text.split()):
        if not held and len(word) <= room and "`" not in word:
            yield word
            continue
        held.append(word)
        if (together := " ".join(held)).count("`") % 2 == 0:
            yield from [together] if width(together) <= room else _cut(held, room)
            held = []
    yield from _cut(held, room)


def _cut(words: list[str], room: int) -> list[str]:
    return [word[start : start + room] for word in words for start in range(0, len(word), room)]


def title(text: str | Heading) -> list[str]:
    lines = dotted([text.title, *text.details]) if isinstance(text, Heading) else paragraph(text)
    return [screen.paint(line, bold=True) for line in lines]


def question(asked: Question) -> list[str]:
    steps = enumerate(asked.steps, 1)
    return [
        *(paragraph(asked.lead) if asked.lead else ()),
        *(line for n, step in steps for line in paragraph(step, " " * 5, f"{n:3}. ")),
        *title(asked.asks),
        *(line for note in asked.notes for line in paragraph(note, " " * 5, INDENT)),
    ]


def instructions(lines: Iterable[Line], warnings: Sequence[Line] = ()) -> list[str]:
    """Each text beside its bold label."""
    lines = list(lines)
    column = _label_column([*lines, *warnings])
    return [
        *(each for line in lines for each in _labelled(line, column, INDENT)),
        *(each for line in warnings for each in _labelled(line, column, INDENT, "yellow")),
    ]


def orders(
    heading: Heading,
    lines: Sequence[Line],
    warnings: Sequence[Line] = (),
    room: int = screen.ENDLESS,
) -> list[str]:
    """Things to do, each with a mark, and then as many facts as there is room for.

    The last fact tells how things stand. It shows unless the room is none, and always if there is
    nothing to do.
    """
    column = _label_column([*lines, *warnings]) if screen.size().columns >= _ROOM_FOR_LABELS else 0
    shown = title(heading)
    bare = len(shown)
    for line in (line for line in lines if not line.fact):
        shown += _labelled(line, column, INDENT if line.news else f"{TO_DO} ")
    for line in warnings:
        shown += _labelled(line, column, "! ", "yellow")
    told = [line for line in lines if line.fact]
    facts = [_labelled(line, column, INDENT, faint=True) for line in told]
    kept, used = set(), len(shown)
    if facts and (room or used == bare):
        kept.add(len(facts) - 1)
        used += len(facts[-1])
    for index in range(len(facts) - 1):
        if used + len(facts[index]) <= room:
            kept.add(index)
            used += len(facts[index])
    if kept and len(kept) < len(facts):  # or a part of the player's own turn would look like all
        first = min(kept)
        facts[first] = _labelled(told[first], column, f"{FOLDED} ", faint=True)
    return [*shown, *(line for index in sorted(kept) for line in facts[index])]


def _label_column(lines: Iterable[Line]) -> int:
    """A label too long for the column pushes only its own text."""
    labels = (width(line.label) for line in lines)
    return max([_NARROWEST_LABEL, *(cells for cells in labels if cells <= _WIDEST_LABEL)])


def _labelled(
    line: Line, column: int, mark: str, colour: str | None = None, *, faint: bool = False
) -> list[str]:
    """With no column for labels, the text runs on from its label."""
    label = printable(line.label)
    lead = mark + (pad(label, column) + "  " if column else f"{label}: " if label else "")
    first, *rest = paragraph(line.text, INDENT + " " * (column and column + 2), lead)
    if faint:
        return [screen.faint(each) for each in (first, *rest)]
    return [screen.paint(lead, colour, bold=True) + first[len(lead) :], *rest]


def block(
    heading: str | Heading, lines: Iterable[Line], warnings: Sequence[Line] = ()
) -> list[str]:
    return [*title(heading), *instructions(lines, warnings)]


def dotted(parts: Sequence[str], margin: int = 0) -> list[str]:
    """Parts with dots between them. Lines break between parts, where they can."""
    columns = screen.size().columns - margin
    lines = [parts[0]]
    for part in parts[1:]:
        if width(lines[-1]) + width(part) + 3 <= columns:
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    first, *rest = lines
    return [*paragraph(first), *(wrapped for line in rest for wrapped in paragraph(line, INDENT))]
