"""What a line typed inside `play` stands for."""

import shlex
from functools import cache
from typing import NamedTuple

from gameai.app import requests
from gameai.app.playing import Next, Request, Typed
from gameai.app.saved_game import SavedGame
from gameai.app.undoing import Redo, Undo, UndoAnswer
from gameai.cli.commands import command_names
from gameai.cli.shell import first_word, help_pages, telling
from gameai.events import CANNOT
from gameai.rules.words import tidy
from gameai.wording.prompt import OWN_WORDS

_LONG_FORMS = {"u": "undo", "r": "redo", "a": "amend", "?": "why", ".": "board", "h": "help"}
_LONG_FORMS |= {"--help": "help", "x": CANNOT}
_LEAVING = ("q", "quit", "exit")
_REWINDING = {"undo": Undo(1), "ua": UndoAnswer()}
_REWINDING |= dict.fromkeys(("r", "redo"), Redo(1))


class Call(NamedTuple):
    """A command, or one of the prompt's own words."""

    name: str
    arguments: list[str]


@cache
def commands() -> tuple[str, ...]:
    return tuple(dict.fromkeys((*command_names(), *OWN_WORDS)))


def leaves(line: str, saved: SavedGame) -> bool:
    return first_word.split(line, _LEAVING, saved.match)[0] in _LEAVING


def interpret(line: str, saved: SavedGame, *, offering: bool) -> Request | Call:
    match = saved.match
    if not line.strip():
        return _enter_key(saved)
    tidy(line)  # refuses what no line may be, whatever it begins with
    name, rest = first_word.split(line, (*commands(), "--help", "exit"), match, offering=offering)
    if name is None:
        return typed_request(None, rest, saved)
    if name == "u" and not rest:
        return first_word.smallest_undo(match)
    if name in _REWINDING and not rest:  # as requests, so that they have a preview
        return _REWINDING[name]
    if name == "ua":
        return Call("undo", ["--answer", *rest.split()])
    if name in first_word.TYPED:  # an apostrophe in these opens no quotation
        return Call(name, rest.split())
    return Call(_LONG_FORMS.get(name, name), _arguments(rest))


def typed_request(command: str | None, text: str, saved: SavedGame) -> Typed:
    """Words after a command that takes the notation, or after none."""
    unsaid = requests.Answer if saved.match.question else requests.Move
    return first_word.TYPED.get(command or "", unsaid)(text)


def as_typed(meant: Request | Call) -> Typed | None:
    if isinstance(meant, Call) and meant.name in first_word.TYPED and meant.arguments:
        return first_word.TYPED[meant.name](" ".join(meant.arguments))
    return meant if isinstance(meant, Typed) else None


def summary(name: str) -> str:
    name = "quit" if name in _LEAVING else name
    return OWN_WORDS[name]() if name in OWN_WORDS else help_pages.page(name).summary()


def _enter_key(saved: SavedGame) -> Request | Call:
    match = saved.match
    if match.question and (usual := telling.usual_answer(saved, match.state, match.question)):
        return requests.Answer(usual)
    return Call("score", []) if match.state.over else Next()


def _arguments(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # Windows paths
    try:
        return list(lexer)
    except ValueError:  # an unclosed quote
        return text.split()
