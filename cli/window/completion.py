"""The menu that Tab opens."""

from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from gameai.cli.terminal import screen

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
            yield Completion(f"{word} ", -len(begun), word, screen.encodable(meaning))
