"""How a command's help is written. Its key is the command's words, such as "games switch"."""

from collections.abc import Mapping
from typing import NamedTuple

from gameai.wording.text import Message


class TypedExample(NamedTuple):
    """An example that ends in a line of a game's notation, which is shown in the player's words."""

    command: str
    game: str
    line: str


class Page(NamedTuple):
    summary: Message  # one line of at most 64 letters, since lists of commands show it
    details: tuple[Message, ...] = ()  # a paragraph each
    examples: tuple[str | TypedExample, ...] = ()  # at least one, without the program's name
    options: Mapping[str, Message] = {}  # by flag, as in "--turn"; the shared ones need none


class More(NamedTuple):
    """What one game adds to the help of a shared command."""

    examples: tuple[str | TypedExample, ...]
    detail: Message | None = None


class GameHelp(NamedTuple):
    pages: Mapping[str, Page]  # of its own commands, and "new GAME"
    figures: Mapping[str, Message]  # its options of `score`, by flag
    more: Mapping[str, More] = {}  # by command
