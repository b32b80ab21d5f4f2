"""The whole window: lines of text, the line being typed among them, and the bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.layout import BufferControl, Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.processors import BeforeInput, HighlightSelectionProcessor
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from gameai.cli.terminal import layout, screen
from gameai.cli.terminal.hexmap import Row
from gameai.cli.window import bar, colours

_MOST_LINES_TYPED = 3
_WHEEL = {MouseEventType.SCROLL_UP: "wheel up", MouseEventType.SCROLL_DOWN: "wheel down"}


class Frame(NamedTuple):
    above: Sequence[str]  # the line being typed. If they are too many, the first are lost.
    below: Sequence[str] = ()
    keys: bar.Keys = ()


Draw = Callable[[str, int], Frame]  # given what is typed, and the lines that there is room for


class Canvas(Container):
    """Our text is laid out and painted already, so it goes straight into the screen's cells."""

    def __init__(self, typed: Buffer, on_wheel: Callable[[str], None]) -> None:
        self.draw: Draw = lambda typed, room: Frame(())
        self.prompt: str | None = None  # with none, nothing can be typed
        self.rows: list[str] = []
        self._typed, self._on_wheel = typed, on_wheel
        prompt = BeforeInput(lambda: screen.encodable(self.prompt or ""), "class:prompt")
        control = BufferControl(typed, [HighlightSelectionProcessor(), prompt], False)
        self._line = Window(control, wrap_lines=True)

    def write_to_screen(
        self,
        cells: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        columns, lines = write_position.width, write_position.height
        screen.window_size = screen.Size(columns, lines)
        typing = self._lines_typed(columns)
        room = max(0, lines - typing - 1)
        above, below, keys = self.draw(self._typed.text, room)
        below = below[:room]
        above = above[max(0, len(above) + len(below) - room) :]
        self.rows = [*above, *[""] * typing, *below]
        for y, row in [*enumerate(self.rows), (lines - 1, bar.line(keys, columns))]:
            cells.data_buffer[y].update(colours.cells(row))
        cells.height = lines
        mouse_handlers.set_mouse_handler_for_range(0, columns, 0, lines, self._on_mouse)
        if typing:
            place = WritePosition(0, len(above), columns, typing)
            self._line.write_to_screen(cells, mouse_handlers, place, "", erase_bg, z_index)

    def _lines_typed(self, columns: int) -> int:
        if self.prompt is None:
            return 0
        return min(1 + layout.width(self.prompt + self._typed.text) // columns, _MOST_LINES_TYPED)

    def _on_mouse(self, event: MouseEvent) -> object:
        x, y = event.position
        row = self.rows[y] if y < len(self.rows) else None
        if event.event_type in _WHEEL:
            self._on_wheel(_WHEEL[event.event_type])
        elif event.event_type == MouseEventType.MOUSE_UP and isinstance(row, Row) and self.prompt:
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
        return [self._line]

    def reset(self) -> None:
        self._line.reset()
