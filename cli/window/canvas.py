"""The whole window: lines of text, the line being typed among them, Tab's menu, and the bar.

Our text is laid out and painted already. prompt_toolkit would take it apart and write it cell by
cell, which is slower than playing a turn. So it is given only the cursor, and each line that has
changed is written whole.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import BufferControl, Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import Output

from gameai.cli.terminal import screen
from gameai.cli.terminal.hexmap import MapLine
from gameai.cli.window import bar, completion, line

_WHEEL = {MouseEventType.SCROLL_UP: "wheel up", MouseEventType.SCROLL_DOWN: "wheel down"}


class Screenful(NamedTuple):
    above: Sequence[str]  # the line being typed. If they are too many, the first are lost.
    below: Sequence[str] = ()
    keys: bar.Hints = ()


# Given what is typed, and the lines that there is room for.
Drawer = Callable[[str, int], Screenful]


class Canvas(Container):
    def __init__(self, typed: Buffer, on_wheel: Callable[[str], None]) -> None:
        self.draw: Drawer = lambda typed, room: Screenful(())
        self.prompt: str | None = None  # with none, nothing can be typed
        self._typed, self._on_wheel = typed, on_wheel
        self._focus = Window(BufferControl(typed))  # so that keys edit that line
        self._rows: list[str] = []
        self._painted: list[str] = []
        self._cursor = Point(0, 0)
        self._size: screen.Size | None = None

    def write_to_screen(
        self,
        cells: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        app, size = get_app(), screen.Size(write_position.width, write_position.height)
        if size != self._size or app.renderer.last_rendered_screen is None:
            # The library is about to clear the screen, so our lines have to come after that.
            self._size = screen.window_size = size
            self._painted, self._cursor = [], Point(0, 0)
            app.invalidate()
        elif not app.is_done:
            was = self._cursor
            self._compose(size.columns, size.lines)
            self._paint(app.output, was)
            cells.show_cursor = self.prompt is not None
        self._typed.load_history_if_not_yet_loaded()
        cells.set_cursor_position(self._focus, self._cursor)
        # One handler for all. The library's way is to set it for each cell.
        mouse_handlers.mouse_handlers = defaultdict(lambda: defaultdict(lambda: self._on_mouse))

    def _compose(self, columns: int, lines: int) -> None:
        typing, cursor = line.rows(self._typed, self.prompt, columns)
        menu = completion.menu(self._typed.complete_state, columns, lines // 5)
        room = max(0, lines - len(typing) - len(menu) - 1)
        above, below, keys = self.draw(self._typed.text, room)
        if menu and (state := self._typed.complete_state):
            keys = completion.keys(state)
        below = below[:room]
        above = above[max(0, len(above) + len(below) - room) :]
        rows = [*above, *typing, *menu, *below, *[""] * lines]
        self._rows = [*rows[: lines - 1], bar.line(keys, columns)]
        self._cursor = Point(cursor.x, min(len(above) + cursor.y, lines - 1))

    def _paint(self, output: Output, cursor: Point) -> None:
        """It leaves the cursor where it was, since the library moves it on from there."""
        output.hide_cursor()
        rows = enumerate(zip_longest(self._rows, self._painted), 1)
        changed = [f"\x1b[{y};1H\x1b[K{row}" for y, (row, painted) in rows if row != painted]
        output.write_raw(screen.encodable("".join(changed)))
        self._painted = self._rows
        output.cursor_goto(cursor.y + 1, cursor.x + 1)

    def _on_mouse(self, event: MouseEvent) -> object:
        x, y = event.position
        row = self._painted[y] if y < len(self._painted) else None
        if event.event_type in _WHEEL:
            self._on_wheel(_WHEEL[event.event_type])
        elif (
            event.event_type == MouseEventType.MOUSE_UP and isinstance(row, MapLine) and self.prompt
        ):
            for name in (name for columns, name in row.hexes.items() if x in columns):
                before = self._typed.document.char_before_cursor
                self._typed.exit_selection()
                self._typed.insert_text(f"{' ' * bool(before.strip())}{name} ")
        else:
            return NotImplemented  # so that nothing is drawn anew
        return None

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension()

    def get_children(self) -> list[Container]:
        return [self._focus]

    def reset(self) -> None:
        self._painted = []
