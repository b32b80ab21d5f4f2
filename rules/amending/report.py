"""What an amendment comes to."""

from typing import Any, Literal

from msgspec import Struct

from gameai.events import Asked, Event, GameScored
from gameai.events.refusal import Caution, Refusal
from gameai.rules.amending.answers import CARD

InputKind = Literal["entry", "correction", "answer", "ruling", "turn", "score"]
Cause = Literal["refused", "two_readings", "not_asked", "not_reached"]


class SetAside(Struct, frozen=True):
    """Something typed that has no place in the new branch, so far."""

    game: str  # whose notation its lines are in
    seq: int  # names it in `picks`
    turn: int
    kind: InputKind
    text: str
    cause: Cause
    state: Any  # where a step was set aside in the new branch, or an old question was put
    refusal: Refusal | None = None
    question: Asked | None = None  # that an answer was for
    meanings: tuple[str, str] | None = None  # of an entry: what it meant then, and means now


class Reread(Struct, frozen=True):
    turn: int
    text: str
    then: str
    now: str


class Stop(Struct, frozen=True):
    """A question that the old branch never asked, with later steps waiting behind it."""

    turn: int
    question: Asked
    state: Any


class Amendment(Struct):
    game: str
    turn: int
    old_score: GameScored | None
    events: list[Event] = []  # the consequences of its input
    changed: list[int] = []  # the opponent's turns that the rules now play differently
    kept: list[int] = []  # those of them that stand as they were played
    reread: list[Reread] = []
    overwritten: list[tuple[int, str]] = []  # a turn, and a hex that its entry finds changed
    needless: list[tuple[int, str]] = []  # a turn, and a correction that is now true anyway
    set_aside: list[SetAside] = []
    stop: Stop | None = None
    unseen_card_in: int | None = None  # the turn in which a preview stops before such a card
    warnings: list[Caution] = []

    @property
    def replayed(self) -> list[int]:
        """The changed turns that are not kept."""
        return [turn for turn in self.changed if turn not in self.kept]

    @property
    def misfits(self) -> list[SetAside]:
        """The entries and corrections that were reached, and for which another could stand."""
        return [
            item
            for item in self.set_aside
            if item.kind in ("entry", "correction") and not item.question
            if item.cause != "not_reached"
        ]

    @property
    def stops_at_a_real_card(self) -> bool:
        return self.stop is not None and self.stop.question.id == CARD

    def as_data(self) -> dict[str, object]:
        """The JSON of docs/scripting.md."""
        set_aside = [
            {"turn": item.turn, "kind": item.kind, "text": item.text, "cause": item.cause}
            | {"question": item.question.id if item.question else None, "readings": item.meanings}
            for item in self.set_aside
        ]
        return {
            "turn": self.turn,
            "changed": self.changed,
            "kept": self.kept,
            "reread": sorted({each.turn for each in self.reread} | dict(self.overwritten).keys()),
            "set_aside": set_aside,
        } | ({"unseen_card_in": self.unseen_card_in} if self.unseen_card_in else {})
