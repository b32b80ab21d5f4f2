"""What the audit lists.

The rule: in plain play you enter your turns and answers, let the opponent play, and take back only
what showed no card. Every other input is listed, also where an amendment holds it. And a card that
is drawn from the seed shows nowhere before the log has it (rules/unseen.py).
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gameai.events import (
    Amended,
    Answered,
    CardsSeen,
    CorrectionEntered,
    Event,
    GameForked,
    GameStarted,
    MoveEntered,
    Note,
    OddsAsked,
    Redone,
    Replayed,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    TurnRequested,
    Undone,
    type_name,
)
from gameai.events.history import History
from gameai.events.log import Command
from gameai.events.step import Step
from gameai.rules import chance
from gameai.rules.amending.plan import PASS, as_input
from gameai.rules.amending.replay import NOW, THEN

FindingKind = Literal[
    "undo_after_card", "correction", "overruled", "odds", "fork", "amended", "kept", "cards_seen"
]

_PLAIN = (
    GameStarted,
    TurnRequested,
    MoveEntered,
    Answered,
    ScoreRequested,
    Redone,  # what it brings back was listed the first time
)


class Finding(Struct, frozen=True):
    kind: FindingKind
    line: int
    turn: int
    detail: str = ""
    question: str | None = None  # whose answer was amended
    undone: bool = False


def findings(history: History) -> Iterator[Finding]:
    standing = history.standing()
    moves = zip(history.commands[1:], history.heads, history.heads[1:], strict=False)
    for command, before, after in moves:
        can_be_undone = not isinstance(command.input, Note | Undone)
        for finding in _of_command(command, before, after):
            yield replace(finding, undone=can_be_undone and command.seq not in standing)


def _of_command(command: Command, before: Step, after: Step) -> Iterator[Finding]:
    line = command.lines[0]
    match command.input:
        case Undone():
            if cards := _cards(before.events_since(after)):
                yield Finding("undo_after_card", line, before.turn, ", ".join(cards))
        case CorrectionEntered(text):
            yield Finding("correction", line, after.turn, text)
        case TurnOverruled(rulings):
            detail = ", ".join(f"{choice} {ruling}" for choice, ruling in rulings.items())
            yield Finding("overruled", line, after.turn, detail)
        case Amended(turn, lines=lines, question=question) as amended:
            yield Finding("amended", line, turn, "; ".join(lines), question or None)
            yield from _picked(amended, line, before)
            yield from _kept(command, before, after)
        case OddsAsked():
            yield Finding("odds", line, after.turn)
        case GameForked(parent):
            yield Finding("fork", line, after.turn, parent)
        case CardsSeen(draws):
            cards = [chance.pick(draw.seed, draw.deck, draw.number, draw.cards) for draw in draws]
            yield Finding("cards_seen", line, after.turn, ", ".join(cards))
        case other:
            assert isinstance(other, _PLAIN), f"the audit has no rule for {type_name(other)}"


def _picked(amended: Amended, line: int, before: Step) -> Iterator[Finding]:
    """What the player put in the place of later lines."""
    for step in before.path():
        pick = amended.picks.get(str(step.first_seq))
        if pick is None or pick == THEN:
            continue
        if pick == NOW:  # the same words, for another move
            pick = getattr(step.input, "text", pick)
        given = as_input(pick or PASS)
        corrects = isinstance(given, CorrectionEntered)
        yield Finding("correction" if corrects else "amended", line, step.turn, given.text)


def _kept(amendment: Command, before: Step, after: Step) -> Iterator[Finding]:
    """But for those that an earlier amendment had kept already."""
    listed = [
        Replayed(step.first_seq) for step in before.path() if isinstance(step.input, TurnKept)
    ]
    for step in after.path():
        index = step.first_seq - amendment.seq
        is_kept = index > 0 and isinstance(step.input, TurnKept)
        if is_kept and amendment.events[index - 1] not in listed:
            yield Finding("kept", amendment.lines[index], step.turn)


def _cards(events: list[Event]) -> list[str]:
    # Every game calls it `card_revealed`: the name is part of the interface.
    return [str(getattr(e, "card", "")) for e in events if type_name(e) == "card_revealed"]
