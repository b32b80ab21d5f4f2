"""The events that every game uses. Their names and fields are the log's format: only add."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

FORMAT = 1
MAX_SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exact

# Begins an answer that nobody typed: the program gave it, from what another game had learnt.
RECALLED = "remembered: "

# The ruling by which a player says that the opponent's action can't be done on the table.
CANNOT = "cannot"

Seed = Annotated[int, Meta(ge=-MAX_SEED, le=MAX_SEED)]
Stage = Literal["playing", "over", "scored"]


_WORD_BREAKS = {ord(capital): f"_{capital.lower()}" for capital in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}


def _snake_case(name: str) -> str:
    return name.translate(_WORD_BREAKS)[1:]


class Event(Struct, frozen=True, tag_field="type", tag=_snake_case):
    """A fact. One that concerns a single player has a `seat`."""


Events = Sequence[Event]


class Input(Event, frozen=True):
    """What the player gave. Each command is one input, then the rules' consequences."""


class GameStarted(Input, frozen=True):
    format: int
    game: str
    seed: Seed
    options: dict[str, Any]
    demo: bool = False


class TurnRequested(Input, frozen=True):
    """`next`."""


class MoveEntered(Input, frozen=True):
    text: str


class CorrectionEntered(Input, frozen=True):
    text: str


class CarriedCorrection(Struct, frozen=True):
    """One that was made inside a turn, and is made again when that turn is overruled."""

    text: str
    after: int  # so many of the turn's events


class TurnOverruled(Input, frozen=True):
    """Replaces the turn before it with the same turn under the player's rulings."""

    rulings: dict[str, str]  # by the name of the choice
    answers: tuple[str, ...] = ()  # those of the replaced turn that still apply
    occasions: dict[str, int] = {}  # which time that a choice comes up is meant, if not the first
    corrections: tuple[CarriedCorrection, ...] | UnsetType = UNSET

    @property
    def carried_corrections(self) -> tuple[CarriedCorrection, ...]:
        return () if self.corrections is UNSET else self.corrections


class ScoreRequested(Input, frozen=True):
    figures: dict[str, str] = {}  # by question id, or by "SEAT ID"
    partial: bool = False  # leave out what is not given instead of asking; never stored


class Answered(Input, frozen=True):
    text: str
    seat: str | None = None


class Undone(Input, frozen=True, omit_defaults=True):
    seqs: tuple[int, ...]  # the input of each step or single answer taken back, latest first
    to: int | None = None  # the step that this leads to, if it lies inside an amendment
    upto: int | None = None  # the last event that stays, if only the opponent's action goes


class Redone(Input, frozen=True):
    seqs: tuple[int, ...]


class NewAnswer(Struct, frozen=True):
    """To a question that an amendment's branch is the first to ask."""

    turn: int
    id: str
    text: str


class Amended(Input, frozen=True, omit_defaults=True):
    """Changes an earlier turn. Its consequences are the whole new branch, inputs and all."""

    turn: int
    what: Literal["entries", "add", "answer", "line"]
    lines: tuple[str, ...]  # moves, or corrections that begin with "fix "; or the one answer
    question: str = ""  # with "answer": the question's id,
    occasion: int = 1  # and which time it was asked in that turn
    replaces: int = 0  # with "line": the seq of the entry or correction
    keep: bool = False  # the opponent's later turns stand as they were played
    picks: dict[str, str] = {}  # for what was set aside, by its seq: "then", "now", a line, or ""
    answers: tuple[NewAnswer, ...] = ()
    by_human: bool = False  # of several humans, each keeps the entries that the lines aren't about


class Branched(Event, frozen=True):
    after: int  # the last step that an amendment leaves as it is


class Replayed(Event, frozen=True):
    """Comes before each step of a new branch."""

    step: int | None  # the old step whose seed and version of the rules it has; None for a new one


class LeadUpPlayed(Input, frozen=True):
    """In a new branch: a turn as far as the opponent's own action."""


class TurnKept(Input, frozen=True):
    """In a new branch: the opponent's action as it was played, not as the rules would have it."""

    answers: tuple[str, ...] = ()  # to the questions among its consequences


class Note(Input, frozen=True):
    """Recorded for the audit, but no step of undo."""


class GameForked(Note, frozen=True, omit_defaults=True):
    parent: str
    seed: Seed  # for every turn from here on
    at: int | None = None  # the step that play goes on from, if it is not the last in force


class OddsAsked(Note, frozen=True):
    pass


class Draw(Struct, frozen=True):
    """All that decides which card comes."""

    seed: Seed
    deck: str
    number: int  # of the draws from that deck before it
    cards: Annotated[tuple[str, ...], Meta(min_length=1)]


class CardsSeen(Note, frozen=True):
    """Cards came to light, though what drew them was not stored."""

    draws: tuple[Draw, ...]  # none for a real deck, from which the player is about to draw


class Asked(Event, frozen=True):
    """The rules stopped for a fact that only the table has."""

    id: str
    example: str  # would be accepted as the answer
    seat: str | None = None
    choices: tuple[str, ...] = ()
    about: dict[str, str] = {}  # the facts that the question's wording needs


class GameEnded(Event, frozen=True):
    seat: str | None = None  # who ended it


class Item(Struct, frozen=True):
    """One row of a score. None stands for a figure that was not given."""

    name: str
    count: int | None
    points: int | None


class Sheet(Struct, frozen=True):
    seat: str
    human: bool
    items: tuple[Item, ...]

    @property
    def total(self) -> int:
        return sum(item.points or 0 for item in self.items)

    @property
    def complete(self) -> bool:
        return all(item.points is not None for item in self.items)


class GameScored(Event, frozen=True):
    sheets: tuple[Sheet, ...]
    winners: tuple[str, ...]  # several share a win; none while figures are missing
    decided_by: str | None = None  # what decided, if not the totals


class End(Struct, frozen=True, omit_defaults=True):
    """Marks a command's last event. `turn` and `stage` let a list of games skip the rest."""

    at: str
    rules: int
    turn: int
    stage: Stage
    score: int | None = None  # the seq of the score in force, if it is not the last one written


def stored_types(module: dict[str, Any]) -> tuple[type[Event], ...]:
    """The events that a module defines, given its globals, without those that only group others."""
    kinds = (kind for kind in module.values() if isinstance(kind, type) and issubclass(kind, Event))
    return tuple(k for k in kinds if k.__module__ == module["__name__"] and not k.__subclasses__())


COMMON_EVENTS = stored_types(globals())


def type_name(event: Event | type[Event]) -> str:
    return str(event.__struct_config__.tag)


def source(event: Event) -> str:
    return "player" if isinstance(event, Input) else "rules"
