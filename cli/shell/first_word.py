"""The first word of a line at a prompt: a key, a command, or the start of an entry or answer."""

from collections.abc import Sequence
from typing import Any

from gameai.app import requests
from gameai.app.game import game_names
from gameai.app.playing import Request, Typed
from gameai.app.undoing import UndoAction, UndoAnswer
from gameai.events import ScoreRequested
from gameai.rules.match import Match
from gameai.wording.typed import vocabulary

KEYS = ("u", "ua", "r", "a", "?", ".", "h", "q", "x")
# The commands that take a line of the notation.
TYPED: dict[str, type[Typed]] = {
    "move": requests.Move,
    "answer": requests.Answer,
    "fix": requests.Fix,
    "overrule": requests.Overrule,
}
# These also begin a sentence, in some language.
_ALSO_SAID = ("move", "next", "play", "new", "undo", "redo", "score")


def split(
    line: str, commands: Sequence[str], match: Match[Any], *, offering: bool = False
) -> tuple[str | None, str]:
    """The key or command in English and the rest, or else None and the whole line."""
    line = line.strip().removeprefix("gameai ").strip()
    word, _, rest = line.partition(" ")
    rest, known = rest.strip(), (*KEYS, *commands)
    name = word.lower() if word.lower() in known else vocabulary.spelt(word, known)
    is_translated = name and name != word.lower()
    if is_translated and match.question and vocabulary.spelt(word, match.question.choices):
        return None, line  # in its language, the word for that command is one of the choices too
    if name in _ALSO_SAID and rest and _begins_a_sentence(name, word, rest, match):
        return None, line
    if name in KEYS and not (name == "a" and offering and not rest):
        name = name if _is_key(name, word, rest, commands, match) else None
    return (name, rest) if name else (None, line)


def _begins_a_sentence(command: str, word: str, rest: str, match: Match[Any]) -> bool:
    """As in "Zug Ende", "new mech on E2" and "zurück zur Basis"."""
    from gameai.wording.typed.lexer import is_said

    argument = rest.split()[0]
    is_count = command in ("undo", "redo") and argument.isdigit()
    is_game = command == "new" and vocabulary.to_english(argument, game_names()) in game_names()
    is_argument = argument.startswith("-") or is_count or is_game
    return word.lower() != "move" and not is_argument and is_said(match.history.started.game, word)


def _is_key(key: str, typed: str, rest: str, commands: Sequence[str], match: Match[Any]) -> bool:
    """`r` also begins `r 3 house 2`, and by itself is `right` when there is nothing to redo."""
    question = match.question
    if rest and key == "h":
        return not question and vocabulary.spelt(rest.split()[0], (*KEYS, *commands)) is not None
    if rest:
        return not question and key != "a" and (rest.isdigit() or rest.startswith("--"))
    if not question or key == "ua" or (key == "r" and match.history.redoable):
        return True
    begun = any(choice.lower().startswith(typed.lower()) for choice in question.choices)
    return not begun and vocabulary.to_english(typed, question.choices) not in question.choices


def smallest_undo(match: Match[Any]) -> Request:
    """What `u` does."""
    head = match.history.head
    if isinstance(head.input, ScoreRequested) and head.answers and not head.amendment:
        return UndoAnswer()
    return UndoAction()
