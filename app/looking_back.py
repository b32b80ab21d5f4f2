"""A game so far: as frames to step through, as chapters to read, and with its reasons."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gameai.app.past_turns import lines_replaced
from gameai.app.saved_game import SavedGame
from gameai.events import (
    Amended,
    Answered,
    Asked,
    Event,
    GameEnded,
    GameScored,
    Note,
    Redone,
    TurnKept,
    TurnOverruled,
    Undone,
)
from gameai.events.history import History
from gameai.events.refusal import Impossible, Refusal
from gameai.events.step import Step
from gameai.rules.choice import Reason
from gameai.rules.match import Match

_COMMON_KINDS: dict[str, tuple[type[Event], ...]] = {
    "answer": (Asked, Answered),
    "undo": (Undone, Redone, Amended),
    "overrule": (TurnOverruled,),
    "end": (GameEnded, GameScored),
}


class Frame(NamedTuple):
    step: Step
    state: Any  # after the step


class Chapter(NamedTuple):
    """Events that follow each other in the log and belong together."""

    step: Step
    events: dict[int, Event]  # by seq
    aside: bool  # an undo, a redo, a note or an amendment, which belongs to no step
    undone: bool
    replaced: Sequence[str] = ()  # by an amendment: the lines as they were

    @property
    def turn(self) -> int:
        first = next(iter(self.events.values()))
        return first.turn if isinstance(first, Amended) else self.step.turn


class Why(NamedTuple):
    step: Step
    state: Any  # after the step
    reasons: list[Reason]


def frames(saved: SavedGame) -> list[Frame]:
    """One for each step in force."""
    match = saved.match.copy()
    match.keep_states()
    return [Frame(step, match.state_after(step)) for step in match.history.head.path()]


def index_of(saved: SavedGame, seq: int) -> int:
    """Of the frame that holds this event."""
    return sum(step.last_seq < seq for step in saved.match.history.head.backwards())


def reasons_for(match: Match[Any], step: Step) -> list[Reason] | None:
    """A step's reasons, or None if the rules would not have played it that way."""
    if isinstance(step.input, TurnKept):
        return None
    try:
        table = match.rerun(step)
    except Refusal:
        return None
    return table.reasons if table.segments == step.segments else None


def why(saved: SavedGame, turn: int | None = None) -> Why:
    """The opponent's last decision as of a turn. There are no reasons before its first."""
    match = saved.match
    last = match.history.as_of(turn)
    for step in last.backwards():
        reasons = reasons_for(match, step)
        if isinstance(step.input, TurnKept):
            raise Impossible(
                "turn_was_kept",
                "Turn {turn} was kept as it was played, when an earlier turn was amended.",
                "The rules would have played it differently, so it has no reasons.",
                turn=step.turn,
            )
        if reasons is None and step.is_turn:
            raise Impossible(
                "turn_has_no_reasons",
                "The rules would not play turn {turn} as the log has it.",
                "{step} shows the difference.",
                step="audit",
                turn=step.turn,
            )
        if reasons:
            return Why(step, match.state_after(step), reasons)
    return Why(last, match.state_after(last), [])


def kinds(saved: SavedGame) -> dict[str, tuple[type[Event], ...]]:
    """The kinds of event that the chapters can be narrowed to, by their names."""
    return {**saved.game.kinds, **_COMMON_KINDS}


def chapters(
    saved: SavedGame, *, turns: range | None = None, only: Sequence[str] = (), undone: bool = False
) -> Iterator[Chapter]:
    """The game in its order, or with `undone` the log in its own. `only` names `kinds` of event."""
    history = saved.match.history
    if turns and turns[0] > max(command.end.turn for command in history.commands):
        history.as_of(turns[0])  # refuses, and says which turns there are
    wanted = tuple(kind for name in only for kind in kinds(saved)[name]) or (Event,)
    found, undone = _chapters(history), undone or "undo" in only
    if not undone and any(isinstance(c.input, Amended) for c in history.commands):
        found.sort(key=_place_in_the_game)
    for chapter in found:
        events = {seq: event for seq, event in chapter.events.items() if isinstance(event, wanted)}
        hidden = chapter.undone and not undone
        if events and not hidden and (turns is None or chapter.turn in turns):
            yield chapter._replace(events=events)


def _place_in_the_game(chapter: Chapter) -> tuple[int, int, int, bool]:
    """An amendment writes later turns anew, after the notes that were made in them."""
    step = chapter.step
    if any(isinstance(event, Amended) for event in chapter.events.values()):
        return chapter.turn, -1, 0, True
    steps_before = sum(earlier.turn == step.turn for earlier in step.backwards())
    if step.turns == step.turn:  # count from the opponent's turn, however many entries it has now
        steps_before = sum(earlier.turns == step.turn for earlier in step.backwards())
    return step.turn, step.turns, steps_before, chapter.aside


def _chapters(history: History) -> list[Chapter]:
    found: list[Chapter] = []
    for piece in _pieces(history):
        events = found.pop().events if found and _continues(found[-1], piece) else {}
        found.append(piece._replace(events=events | piece.events))
    return found


def _continues(chapter: Chapter, piece: Chapter) -> bool:
    same_step = piece.step.first_seq == chapter.step.first_seq
    return same_step and not (chapter.aside or piece.aside) and piece.undone == chapter.undone


def _pieces(history: History) -> Iterator[Chapter]:
    in_force = {seq for step in history.head.backwards() for seq, _ in step.numbered}
    start, standing = history.heads[0], history.standing()
    yield Chapter(start, dict(start.numbered), aside=False, undone=False)
    moves = zip(history.commands[1:], history.heads, history.heads[1:], strict=False)
    for command, before, after in moves:
        alone: dict[int, Event] = {command.seq: command.input}
        match command.input:
            case Undone():
                yield Chapter(before, alone, aside=True, undone=True)
            case Redone():
                yield Chapter(after, alone, aside=True, undone=True)
            case Note():
                yield Chapter(after, alone, aside=True, undone=False)
            case Amended():
                undone, old = command.seq not in standing, lines_replaced(command, before, after)
                yield Chapter(after, alone, aside=True, undone=undone, replaced=old)
                for step in after.path():
                    if step.first_seq > command.seq:
                        yield from _by_force(step, step.numbered, in_force)
            case _:
                yield from _by_force(after, list(enumerate(command.events, command.seq)), in_force)


def _by_force(step: Step, events: list[tuple[int, Event]], in_force: set[int]) -> Iterator[Chapter]:
    """The events that still stand, then those that were taken back."""
    for undone in (False, True):
        if some := {seq: event for seq, event in events if (seq not in in_force) == undone}:
            yield Chapter(step, some, aside=False, undone=undone)
