"""What to type, inside a sentence. Each front end has its own way to name a command."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import local

from gameai.app.game import part
from gameai.events.refusal import NextStep, printable
from gameai.wording import language

Spelling = Callable[[NextStep], str]

_FLAGS = {
    "undo_answer": "undo --answer",
    "undo_action": "undo --action",
    "undo_to": "undo --to",
    "move_power": "move",
    "amend_add": "amend {} --add",
    "amend_answer": "amend {} --answer",
}


def command_line(step: NextStep) -> str:
    """The step as it is typed after the program's name."""
    words = _FLAGS.get(step.action, step.action.replace("_", " "))
    arguments = [f'"{word}"' if " " in word else word for word in step.arguments]
    if "{}" in words:
        words = words.format(arguments.pop(0))
    return printable(" ".join((words, *arguments)))


def in_the_shell(step: NextStep) -> str:
    return f"`gameai {command_line(step)}`"


_thread = local()  # the page answers each request in a thread of its own


@contextmanager
def spelled(spelling: Spelling) -> Iterator[None]:
    before, _thread.spelling = _spelling(), spelling
    try:
        yield
    finally:
        _thread.spelling = before


def _spelling() -> Spelling:
    return getattr(_thread, "spelling", in_the_shell)


def spell(step: NextStep) -> str:
    return _spelling()(step)


def command(action: str, *arguments: object) -> str:
    """For a sentence such as "{undo} takes it back.", which must read well with any spelling."""
    return spell(NextStep(action, tuple(map(str, arguments))))


def command_with_line(action: str, game: str, english: str) -> str:
    """`command`, followed by a line of that game's notation as the player would type it."""
    return command(action, *line_to_type(game, english).split())


def line_to_type(game: str, english: str) -> str:
    """A line of the notation in the language spoken, by any `typed/examples.py` of its game."""
    spoken = language.spoken()
    return english if spoken == language.ENGLISH else _translated(game, english, spoken)


@lru_cache(maxsize=256)  # each screen has its example
def _translated(game: str, english: str, spoken: str) -> str:
    from gameai.wording.typed import vocabulary  # kept off an English turn's path

    def word_for_word(line: str) -> str:
        return re.sub(r"\w+", lambda word: vocabulary.to_type(word[0], game), line)

    shown: str = part(game, "typed.examples", "to_type", word_for_word)(english)
    return shown
