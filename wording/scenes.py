"""One step can hold more than the opponent's turn. Each part of it is told under its own title."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gameai.app.game import part
from gameai.events import Events
from gameai.rules.match import Match


class Scene(NamedTuple):
    start: int  # among the step's events
    end: int
    title: str = ""  # if not the step's own, which goes with its reasons
    human: str = ""  # whose turn it is, if a human's
    subjects: tuple[str, ...] = ()  # of any reasons that belong here instead


def whole(events: Events) -> list[Scene]:
    return [Scene(0, len(events))]


def scenes_of(game: str, events: Events) -> list[Scene]:
    cut: Callable[[Events], list[Scene]] = part(game, "wording.scenes", "scenes", whole)
    return cut(events)


def humans_in(match: Match[Any], entry: Events) -> list[str]:
    """Whose turns an entry holds."""
    seats = [scene.human for scene in scenes_of(match.history.started.game, entry) if scene.human]
    first = next(filter(None, (getattr(event, "seat", None) for event in entry)), None)
    return seats or [
        human for human in match.rules.amending().humans(match.state) if human == first
    ]
