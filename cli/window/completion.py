"""The menu that Tab opens."""

from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from gameai.cli.terminal import layout, screen
from gameai.cli.window import colours
from gameai.events.refusal import printable

# Given the line up to the cursor: each word that fits in place of its last, with its meaning.
Complete = Callable[[str], Iterable[tuple[str, str]]]


class Words(Completer):
    def __init__(self) -> None:
        self.complete: Complete | None = None

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = typed.rpartition(" ")[2]
        for word, meaning in self.complete(typed) if self.complete else ():
            yield Completion(f"{word} ", -len(begun), printable(word), printable(meaning))


def menu(state: CompletionState | None, columns: int, room: int) -> list[str]:
    """A word to a line, with its meaning. The last line counts those that are out of view."""
    if not state or not state.completions or room < 2:
        return []
    found, at = state.completions, state.complete_index
    count = len(found) if len(found) <= room else room - 1
    first = max(0, min((at or 0) - count // 2, len(found) - count))
    widest = max(layout.width(each.display_text) for each in found)
    rows = []
    for index, each in enumerate(found[first : first + count], first):
        word = f"  {layout.pad(each.display_text, widest)}  "
        meaning = each.display_meta_text[: max(0, columns - widest - 4)]
        rows.append(
            colours.highlighted(word + meaning) if index == at else word + screen.faint(meaning)
        )
    hidden = [screen.faint(f"  ↑↓ {first + count}/{len(found)}")] * (count < len(found))
    return [*rows, *hidden]
