"""Naming a command inside a sentence. The shell, the prompt and the page each have a way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import local

from gameai.events.refusal import NextStep, printable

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
