"""The one way to say no: a stable code, its sentences, their facts and a next step.

    raise Impossible("no_such_turn", "This game has no turn {turn}.", "{step} lists them.",
                     step="log", turn=9)

The sentences are English templates that nothing here reads. `wording/refusals.py` translates and
fills them once they are shown.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct


class NextStep(NamedTuple):
    """Something that the player can ask for, such as "undo", "undo_answer" or "games_rescue"."""

    action: str
    arguments: tuple[str, ...] = ()


class InputPlace(NamedTuple):
    """Where in the input a refusal arose: a "file", "line", "row", "hex" or "field"."""

    kind: str
    name: str


Sentence = str | tuple[str, str]  # two of them are for a `count` of one, and of several


class Problem(NamedTuple):
    """A code with its sentences, for a warning, or to share between several refusals."""

    code: str
    cause: Sentence
    hint: Sentence = ""  # what to do instead


class Refusal(Exception):
    """Nothing is appended."""

    def __init__(
        self,
        code: str,
        cause: Sentence,
        hint: Sentence = "",
        /,
        *,
        step: NextStep | str | None = None,
        **facts: object,
    ) -> None:
        super().__init__(code, facts)
        self.code = code
        self.problem = Problem(code, cause, hint)
        self.step = NextStep(step) if isinstance(step, str) else step
        self.facts = facts
        self.places: list[InputPlace] = []  # the outermost first


class Unreadable(Refusal):
    """The input means nothing, whatever the state of the game."""


class Impossible(Refusal):
    """The input is understood, but can't happen in this game now."""


class Ambiguous(Refusal):
    """The input could mean several things."""


class Misuse(Refusal):
    """The choices given don't go together, or one that is needed is missing."""


class Damage(Refusal):
    """A log can't be trusted from this line on."""

    def __init__(
        self, line: int, code: str, cause: Sentence, hint: Sentence = "", /, **facts: object
    ) -> None:
        super().__init__(code, cause, hint, step=None, line=line, **facts)
        self.line = line


class Caution(Struct, frozen=True):
    """Like a refusal, but the input stands. Scripts see it as a warning."""

    problem: Problem
    facts: dict[str, object]
    step: NextStep | None = None
    turn: int | None = None  # if it is about an earlier one
    game: str = ""  # whose names its facts take, where its code does not begin with that

    @property
    def code(self) -> str:
        return self.problem.code


@contextmanager
def within(kind: str, name: object) -> Iterator[None]:
    """Add to any refusal where it arose."""
    try:
        yield
    except Refusal as refusal:
        refusal.places.insert(0, InputPlace(kind, str(name)))
        raise


def printable(text: str) -> str:
    """The text without the control characters that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)
