"""What the window does for any command: long text in pages, a list to pick from, a question."""

from collections.abc import Callable, Collection, Sequence

from gameai.cli.terminal import layout, screen
from gameai.cli.terminal.screen import Size
from gameai.cli.window import colours, line, window
from gameai.cli.window.canvas import Screenful
from gameai.cli.window.keys import Pressed
from gameai.wording import Line
from gameai.wording import keys as words

_LINES = {"up": -1, "down": 1, "wheel up": -3, "wheel down": 3}
_PAGES = {"pageup": -1, "pagedown": 1, "home": -screen.ENDLESS, "end": screen.ENDLESS}
SCROLLING = (*_LINES, *_PAGES)
_LEAVING = ("escape", "q", "й")
_FEWEST_ROWS = 5


class Scroll:
    """Some lines, of which a screenful shows."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines, self.top, self.room = lines, 0, 1

    def shown(self, room: int) -> Sequence[str]:
        self.room = max(1, room)
        self.top = max(0, min(self.top, len(self.lines) - self.room))
        return self.lines[self.top : self.top + self.room]

    @property
    def at_end(self) -> bool:
        return self.top + self.room >= len(self.lines)

    def press(self, key: str) -> None:
        self.top += _LINES.get(key, 0) + _PAGES.get(key, 0) * self.room

    def keys(self) -> list[tuple[str, str]]:
        if len(self.lines) <= self.room:
            return [(words.ENTER(), words.BACK())]
        seen = f"{min(self.top + self.room, len(self.lines))}/{len(self.lines)}"
        onward = words.BACK() if self.at_end else words.MORE()
        return [(words.ENTER(), onward), (seen, ""), ("↑↓", words.SCROLL()), ("Esc", words.BACK())]


def page(lines: Sequence[str]) -> None:
    scroll = Scroll(lines)
    with window.opened() as shown:
        while True:
            key = shown.read_key(lambda _, room: Screenful(scroll.shown(room), keys=scroll.keys()))
            if key in _LEAVING or (key == "enter" and scroll.at_end):
                return
            scroll.press({"enter": "pagedown", " ": "pagedown", "b": "pageup"}.get(key, key))


def pick(
    title: str,
    rows: Sequence[Line],
    default: int,
    headings: Collection[int],
    picture: Callable[[int, Size], list[str]] | None,
) -> int | None:
    """Typing picks the row that begins that way, or whose side does. Else Enter takes nothing."""
    texts = ["  ".join(filter(None, (row.label, row.text))) for row in rows]
    choices = [index for index in range(len(rows)) if index not in headings]
    at, begun = choices.index(default) if default in choices else 0, ""

    def beginning(start: str) -> list[int]:
        return [
            n
            for n, row in enumerate(choices)
            if any(name.casefold().startswith(start) for name in (texts[row], rows[row].side))
        ]

    def draw(typed: str, room: int) -> Screenful:
        top = layout.title(title)
        most = max(_FEWEST_ROWS, room // 3) if picture else room - len(top)
        listed = _around(texts, headings, choices[at], most)
        spare = room - len(top) - len(listed)
        above = picture(choices[at], Size(screen.size().columns, spare)) if picture else backdrop
        take = (words.ENTER(), words.TAKE()) if beginning(begun) else (f"{begun}?", "")
        keys = [("↑↓", words.CHOOSE()), take, ("Esc", words.CANCEL())]
        return Screenful([*above, *top, *listed], keys=keys)

    with window.opened() as shown:
        backdrop = _caught_up(shown)
        while (key := shown.read_key(draw)) != "enter" or not beginning(begun):
            if key == "escape" or (key in _LEAVING and not begun and not beginning(key)):
                return None
            begun = begun + key.casefold() if len(key) == 1 and key.isprintable() else ""
            step = _LINES.get(key.removeprefix("wheel "), 0) + _PAGES.get(key, 0) * _FEWEST_ROWS
            at = max(0, min(at + step, len(choices) - 1))
            if begun and (fitting := beginning(begun)) and at not in fitting:
                at = fitting[0]
    return choices[at]


def _around(rows: Sequence[str], headings: Collection[int], picked: int, room: int) -> list[str]:
    """The lines of the list, with the row that is picked in their middle if they are too many."""
    lines, middle = [], 0
    for index, text in enumerate(rows):
        if index in headings:
            lines += layout.title(text)
        elif index == picked:
            marked = layout.paragraph(text, "    ", f"{layout.TO_DO} ")
            middle = len(lines) + len(marked) // 2
            lines += map(colours.highlighted, marked)
        else:
            lines += layout.paragraph(text, "    ", "  ")
    top = max(0, min(middle - room // 2, len(lines) - room))
    return lines[top : top + room]


def ask(prompt: str, text: str) -> str:
    """A line, below what has been printed."""
    if not (shown := window.current):
        return line.read(prompt, text)
    backdrop = _caught_up(shown)
    shown.put(text)
    screenful = Screenful(backdrop, keys=[("Esc", words.CANCEL())])
    typed = shown.read_line(lambda *_: screenful, prompt, wanted=("escape",))
    if isinstance(typed, Pressed):
        line.clear(shown.line)
        raise KeyboardInterrupt
    shown.backdrop += layout.paragraph(prompt + typed)
    return typed


def _caught_up(shown: window.Window) -> list[str]:
    """All that stands above a question. What is new and would not fit is first shown in pages."""
    printed = shown.printed()
    if len(printed) > screen.size(2).lines:
        page(printed)
    shown.backdrop += printed
    return shown.backdrop
