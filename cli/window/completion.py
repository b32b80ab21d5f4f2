"""The menu that Tab opens."""

from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from gameai.cli.terminal import layout, screen
from gameai.cli.window import colours
from gameai.cli.window.bar import Hints
from gameai.events.refusal import printable
from gameai.wording import keys as words

# Given the line up to the cursor: each word that fits in place of its last, with its meaning.
Complete = Callable[[str], Iterable[tuple[str, str]]]


class Words(Completer):
    def __init__(self) -> None:
        self.complete: Complete | None = None

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = typed.rpartition(" ")[2].rpartition(",")[2]
        for word, meaning in self.complete(typed) if self.complete else ():
            yield Completion(f"{word} ", -len(begun), printable(word), printable(meaning))


def menu(state: CompletionState | None, columns: int, room: int) -> list[str]:
    """The words with their meanings, in as many columns as fit: the page with the word at hand."""
    if not state or not state.completions or room < 1:
        return []
    found, at = state.completions, state.complete_index
    widest = _widest(each.display_text for each in found) + 2
    meanings = min(_widest(each.display_meta_text for each in found), max(0, columns - widest - 2))
    abreast = max(1, columns // (2 + widest + meanings))
    depth = min(room, -(-len(found) // abreast))
    first = (at or 0) // (depth * abreast) * (depth * abreast)
    rows = [""] * depth
    for index, each in enumerate(found[first : first + depth * abreast], first):
        word = layout.pad(each.display_text, widest)
        meaning = layout.pad(each.display_meta_text[:meanings], meanings)
        cell = colours.highlighted(word + meaning) if index == at else word + screen.faint(meaning)
        rows[index % depth] += f"  {cell}"
    return rows


def keys(state: CompletionState) -> Hints:
    place = f"{(state.complete_index or 0) + 1}/{len(state.completions)}"
    choose = ("Tab ↑↓", f"{words.CHOOSE()} {place}")
    take = [(words.ENTER(), words.TAKE())] if state.current_completion else []
    return [choose, *take, ("Esc", words.BACK())]


def _widest(texts: Iterable[str]) -> int:
    return max(map(layout.width, texts))
