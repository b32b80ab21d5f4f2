"""The replay's steps. Most are a step of the game, and a long one is cut into its scenes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gameai.app import looking_back
from gameai.app.looking_back import Frame
from gameai.app.saved_game import SavedGame
from gameai.events import Events
from gameai.events.step import Step
from gameai.rules.choice import Reason
from gameai.wording.scenes import Scene, scenes_of, whole


class Slide(NamedTuple):
    step: Step
    state: Any  # after these events
    events: Events
    title: str  # empty for the step's own heading
    reasons: Sequence[Reason] | None  # None if the rules would not have played it so
    closes: bool  # it is the last of its step
    last_seq: int
    anchor: str = ""  # its name in a link


def slides(saved: SavedGame) -> list[Slide]:
    frames = looking_back.frames(saved)
    row: list[Slide] = []
    for frame in frames:
        scenes = scenes_of(saved.name, frame.step.events) if row else whole(frame.step.events)
        row += _cut(saved, frame, scenes)
    return list(_named(row))


def _cut(saved: SavedGame, frame: Frame, scenes: Sequence[Scene]) -> list[Slide]:
    step = frame.step
    reasons = looking_back.reasons_for(saved.match, step)
    own = next((scene for scene in scenes if not scene.title), scenes[-1])
    homes = {subject: scene for scene in scenes for subject in scene.subjects}
    cut = []
    for scene in scenes:
        events, closes = step.events[scene.start : scene.end], scene is scenes[-1]
        state = frame.state if closes else saved.match.state_at(step, step.numbered[scene.end][0])
        here = [reason for reason in reasons or () if homes.get(reason.subject, own) is scene]
        disputed = reasons is None and scene is own and step.is_turn
        last_seq = step.numbered[scene.end - 1][0]
        told = None if disputed else here
        cut.append(Slide(step, state, events, scene.title, told, closes, last_seq))
    return cut


def _named(row: Sequence[Slide]) -> Iterator[Slide]:
    """The opponent's tenth turn is "turn-10", and what goes with it "turn-10-step-1" and so on."""
    seen: Counter[int] = Counter()
    taken = set()
    for index, slide in enumerate(row):
        turn = slide.step.turn
        seen[turn] += 1
        if turn not in taken and (index == 0 or (slide.step.is_turn and not slide.title)):
            taken.add(turn)
            yield slide._replace(anchor=f"turn-{turn}")
        else:
            yield slide._replace(anchor=f"turn-{turn}-step-{seen[turn]}")
