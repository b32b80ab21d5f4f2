"""How a command's help is written. Its key is the command's words, such as "games switch"."""

from collections.abc import Sequence
from typing import NamedTuple

from gameai.wording import Message


class TypedExample(NamedTuple):
    """An example that ends in a line of a game's notation, which is shown in the player's words."""

    command: str
    game: str
    line: str


class Page:
    """Its paragraphs are English, and translated once they are shown.

    The first is one line of at most 64 letters, since lists of commands show it. Every command has
    an example, without the program's name.
    """

    def __init__(self, *paragraphs: str, examples: Sequence[str | TypedExample] = ()) -> None:
        self.paragraphs, self.examples = [Message(text) for text in paragraphs], examples

    @property
    def summary(self) -> Message:
        return self.paragraphs[0]
