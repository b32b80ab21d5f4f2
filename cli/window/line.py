"""The line being typed: what it may hold, what it remembers, and a prompt with no window."""

import os
from collections import deque
from collections.abc import Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Point
from prompt_toolkit.document import Document
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from gameai.cli.terminal import layout, screen
from gameai.cli.window import colours
from gameai.events import store
from gameai.events.refusal import printable
from gameai.rules.words import MAX_LINE

_REMEMBERED = 500
_MOST_ROWS = 3
_pasted: deque[str] = deque()  # lines that wait for their turn at a prompt with no window


def keep_harmless(line: Buffer) -> None:
    """One character past the limit stays, so that the line is refused and not entered in part."""
    text = printable(" ".join(line.text.split("\t")).replace("\xa0", " "))[: MAX_LINE + 1]
    if text != line.text:
        line.document = Document(text, min(line.cursor_position, len(text)))


def clear(line: Buffer) -> None:
    """Up brings it back, so that nothing half typed is lost."""
    line.reset(append_to_history=len(line.text.strip()) > 1)


def rows(line: Buffer, prompt: str | None, columns: int) -> tuple[list[str], Point]:
    """The line after its prompt, wrapped, with the cursor's place. A long one shows in part."""
    if prompt is None:
        return [], Point(0, 0)
    start, end = (len(prompt) + at for at in line.document.selection_range())
    wrapped, used, cursor = [""], 0, Point(0, 0)
    for index, character in enumerate(f"{prompt}{line.text} "):
        cells = layout.width(character)
        if used + cells > columns:
            wrapped.append("")
            used = 0
        if index == len(prompt) + line.cursor_position:
            cursor = Point(used, len(wrapped) - 1)
        wrapped[-1] += colours.highlighted(character) if start <= index < end else character
        used += cells
    first = max(0, cursor.y - _MOST_ROWS + 1)
    return wrapped[first : first + _MOST_ROWS], Point(cursor.x, cursor.y - first)


def lines_of(pasted: str) -> list[str]:
    return [line for line in pasted.splitlines() if line.strip()] or [""]


class LinesTyped(History):
    """Kept in a file from one evening to the next, if it can be."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            path = store.home() / "history"
            lines = path.read_text("utf-8", "replace").splitlines()
            if len(lines) > 2 * _REMEMBERED:
                path.write_text("".join(f"{line}\n" for line in lines[-_REMEMBERED:]), "utf-8")
            return reversed(lines[-_REMEMBERED:])
        return ()

    def store_string(self, string: str) -> None:
        with suppress(OSError), (store.home() / "history").open("a", encoding="utf-8") as file:
            file.write(f"{string}\n")


def read(prompt: str, text: str) -> str:
    """Among the shell's own lines. Each line of a paste comes up in turn, and needs its Enter."""
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"  # or it waits for terminals that never report back
    keys = KeyBindings()

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        first, *rest = lines_of(event.data)
        event.current_buffer.insert_text(first)
        _pasted.extend(rest)

    session: PromptSession[str] = PromptSession(screen.encodable(prompt), key_bindings=keys)
    session.default_buffer.on_text_changed += keep_harmless
    try:
        return session.prompt(default=_pasted.popleft() if _pasted else text)
    except (KeyboardInterrupt, EOFError):
        _pasted.clear()
        raise
