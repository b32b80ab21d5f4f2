"""What the play screen tells: all that the last request brought, worked out from the log alone.

Nothing earlier can still be waiting to be done. The page takes no request while a thing to do is
unread, and the opponent plays straight after an entry only if that left nothing to do.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gameai.app import playing
from gameai.app.playing import Outcome
from gameai.events import (
    Amended,
    Asked,
    CorrectionEntered,
    Events,
    MoveEntered,
    Redone,
    TurnOverruled,
    Undone,
)
from gameai.events.step import Step
from gameai.web.live.visit import Visit
from gameai.wording import Heading, Line, story
from gameai.wording.scenes import Scene, scenes_of
from gameai.wording.story import Block

_REWINDS = (Undone, Redone, Amended, TurnOverruled)


class News(NamedTuple):
    id: str  # the same for as long as the news is
    blocks: list[Block]
    earlier: list[Block]  # what came just before in this turn, the latest first
    marked: Events  # for the board
    places: tuple[str, ...] = ()  # to rearrange
    done: Sequence[Line] = ()  # told before the last answer
    is_an_entry: bool = False  # so its facts are what the player did


def latest(visit: Visit) -> News:
    saved, narrator, state = visit.saved, visit.narrator, visit.state
    history = saved.match.history
    head = history.head
    last = next(c for c in reversed(history.commands) if playing.was_requested(c.input))
    id = saved.records[last.last_seq - 1]["hash"]
    if isinstance(last.input, _REWINDS):
        change = story.of_outcome(narrator, playing.last_outcome(saved))
        blocks = [Block(Heading(block.heading.title), block.lines) for block in change]
        places = [place for block in blocks for line in block.lines for place in line.places]
        return News(id, blocks, [], (), tuple(places))
    since = _before_the_news(visit, head)
    first = sum(seq <= since for seq, _ in head.numbered)
    is_played = head.is_turn or isinstance(head.input, MoveEntered)
    scenes = scenes_of(saved.name, head.events) if is_played else []
    heading = _scene_heading(scenes, first) or heading_of(visit, state, head)
    new = story.step_lines(narrator, state, head, head.events[first:])
    earlier = [
        _own_turn(visit, head.events[max(s.start, first) : s.end], s)
        for s in scenes
        if s.human and head.is_turn
    ]
    own = [line for block in earlier for line in block.lines]
    done = list(story.lines(narrator, state, head.events[:first]))
    corrects = isinstance(head.input, CorrectionEntered)
    if head.base and head.base.base and (head.base.turn == head.turn or corrects):
        told = list(story.lines(narrator, state, head.base.events))
        earlier.append(Block(heading_of(visit, state, head.base), told))
    now = Block(heading, [line for line in new if line not in own])
    return News(
        id,
        [now],
        [block for block in earlier if block.lines],
        head.events,
        done=done,
        is_an_entry=isinstance(last.input, MoveEntered),
    )


def _scene_heading(scenes: Sequence[Scene], first: int) -> Heading | None:
    """Such as a round's end, as long as the opponent has not begun to play."""
    if not all(scene.title for scene in scenes):
        return None
    return next((Heading(s.title) for s in scenes if s.end > first and not s.human), None)


def _own_turn(visit: Visit, events: Events, scene: Scene) -> Block:
    """What a player entered as an answer inside an opponent's step, told back to them."""
    told = story.lines(visit.narrator, visit.state, events)
    return Block(Heading(scene.title), [line for line in told if line.fact])


def heading_of(visit: Visit, state: Any, step: Step) -> Heading:
    """Without the line in its typed form, since what it did is told in words."""
    heading = story.heading(visit.narrator, state, step)
    is_typed = isinstance(step.input, MoveEntered | CorrectionEntered)
    return Heading(heading.title) if is_typed else heading


def leaves_nothing_to_do(visit: Visit, outcome: Outcome) -> bool:
    """Whether the opponent may play before the player has seen this outcome."""
    if outcome.question or outcome.warnings or outcome.stops_at_card or outcome.state.over:
        return False
    gained = outcome.head.events_since(outcome.before)
    return all(line.fact for line in story.lines(visit.narrator, outcome.state, gained))


def _before_the_news(visit: Visit, head: Step) -> int:
    """The log's length then. An answer that was recalled, or is about the box, only interrupts."""
    about_the_box = visit.saved.game.rules.amending().timeless
    for before, command in reversed(list(zip(head.commands, head.commands[1:], strict=False))):
        asked = before.events[-1]
        interrupts = isinstance(asked, Asked) and asked.id in about_the_box
        if playing.was_requested(command.input) and not interrupts:
            return command.seq - 1
    return head.first_seq - 1
