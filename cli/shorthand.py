"""What a line typed inside `play` stands for."""

import shlex
from typing import Any

from gameai.cli.main import COMMANDS
from gameai.rules.match import Match

KEYS = {"u": "undo", "ua": "undo --answer", "r": "redo", "?": "why", ".": "board", "q": "quit"}
KEYS |= {"h": "help", "--help": "help", "exit": "quit"}
OWN_WORDS = ("board", "map", "help", "quit")
# These take arguments that a shell would have to quote.
VERBATIM = ("move", "answer", "fix", "overrule")


def interpret(line: str, match: Match[Any]) -> list[str]:
    """The command and its arguments."""
    line = line.strip().removeprefix("gameai ").strip()
    if not line:
        return ["score" if match.state.over else "next"]
    word, _, rest = line.partition(" ")
    word = word.lower()
    if word in KEYS and not _begins_an_answer(word, rest, match):
        word, _, rest = f"{KEYS[word]} {rest}".strip().partition(" ")
    if word in VERBATIM:
        return [word, *rest.split()]
    if word in COMMANDS or word in OWN_WORDS:
        lexer = shlex.shlex(rest, posix=True)
        lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # Windows paths
        try:
            return [word, *lexer]
        except ValueError:
            return [word, *rest.split()]
    return ["answer" if match.question else "move", "--", line]


def _begins_an_answer(key: str, rest: str, match: Match[Any]) -> bool:
    """As `r` does in `r 3 house 2`, or by itself for `right` when there is nothing to redo."""
    if not match.question or len(key) > 1 or (key == "r" and not rest and match.history.can_redo):
        return False
    return bool(rest) or any(choice.lower().startswith(key) for choice in match.question.choices)
