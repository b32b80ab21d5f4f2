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


class NextStep(Struct, frozen=True):
    """Something that the player can ask for, such as "undo", "undo_answer" or "games_rescue"."""

    action: str
    arguments: tuple[str, ...] = ()


class InputPlace(Struct, frozen=True):
    """Where in the input it arose: a "file", "line", "row", "hex", "field" or "turn"."""

    kind: str
    name: str


Sentence = str | tuple[str, str]  # two of them are for a `count` of one, and of several


class Problem(NamedTuple):
    """A code with its sentences, to share between several refusals or to hand to a reader."""

    code: str
    cause: Sentence
    hint: Sentence = ""  # what to do instead


class Complaint:
    """What refusals and cautions have in common."""

    game = ""  # whose names its facts take, where its code does not begin with that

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
        self.code = code
        self.problem = Problem(code, cause, hint)
        self.step = NextStep(step) if isinstance(step, str) else step
        self.facts = facts
        self.places: list[InputPlace] = []  # the outermost first


class Refusal(Complaint, Exception):
    """Nothing is appended."""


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


class Caution(Complaint):
    """The input stands. Scripts see it as a warning."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Caution) and (self.code, self.facts) == (other.code, other.facts)


class Slip(Caution):
    """Part of a human's turn that the rules don't seem to allow."""

    def __init__(self, code: str, cause: Sentence, /, **facts: object) -> None:
        super().__init__(
            code, cause, "If that was a slip, {step} takes it back.", step="undo", **facts
        )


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
