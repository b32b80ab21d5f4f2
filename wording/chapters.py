"""The log in words, with what the game's own story leaves out: questions, undos, amendments."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gameai.app.looking_back import Chapter
from gameai.events import Amended, Answered, Asked, CardsSeen, Event, MoveEntered, Redone, Undone
from gameai.rules.match import Match
from gameai.wording import Heading, Line, all_of, amendments, say, say_as, say_counted, story
from gameai.wording.narrator import Narrator, narrator_of
from gameai.wording.scenes import Scene, humans_in, scenes_of, whole


class Section(NamedTuple):
    heading: Heading
    lines: list[Line]
    seqs: list[int]


def tell(match: Match[Any], chapter: Chapter, *, with_answers: bool) -> Iterator[Section]:
    """Each scene of the chapter, under its own heading."""
    narrator, state = narrator_of(match.history.started.game), match.state_after(chapter.step)
    for heading, seqs in _headed(narrator, match, state, chapter):
        events = [chapter.events[seq] for seq in seqs]
        if not with_answers:
            events = [e for e in events if not isinstance(e, Asked | Answered)]
        lines = [line for event in events for line in _lines(narrator, state, chapter, event)]
        undone = (say_as("of a turn", "undone"),) if chapter.undone and _is_play(events) else ()
        yield Section(Heading(heading.title, (*heading.details, *undone)), lines, seqs)


def _is_play(events: list[Event]) -> bool:
    return not any(isinstance(event, Undone | Redone) for event in events)


def _headed(
    narrator: Narrator[Any], match: Match[Any], state: Any, chapter: Chapter
) -> Iterator[tuple[Heading, list[int]]]:
    step = chapter.step
    if chapter.aside:
        yield Heading(say("In turn {turn}", turn=chapter.turn)), list(chapter.events)
        return
    is_cut = step.is_turn or step.lead_up
    scenes = scenes_of(narrator.name, step.events) if is_cut else whole(step.events)
    own = next((scene for scene in scenes if not scene.title), scenes[0])
    for scene in scenes:
        seqs = [seq for seq, _ in step.numbered[max(scene.start, 1) : scene.end]]
        seqs = [step.first_seq, *seqs] if scene is own else seqs
        if seqs := [seq for seq in seqs if seq in chapter.events]:
            yield _heading(narrator, match, state, chapter, scene), seqs


def _heading(
    narrator: Narrator[Any], match: Match[Any], state: Any, chapter: Chapter, scene: Scene
) -> Heading:
    step = chapter.step
    heading = story.heading(narrator, state, step)
    if scene.human:
        humans, heading = [scene.human], Heading(say("Your move, turn {turn}", turn=step.turn))
    elif scene.title:
        return Heading(scene.title)
    else:
        humans = humans_in(match, step.events) if isinstance(step.input, MoveEntered) else []
    if humans and match.rules.amending().humans(state)[1:]:
        side = all_of(map(narrator.seat, humans))
        return Heading(say("{Side}, turn {turn}", side=side, turn=step.turn), heading.details)
    return heading


def _lines(narrator: Narrator[Any], state: Any, chapter: Chapter, event: Event) -> Iterator[Line]:
    match event:
        case Undone(seqs):
            told = say_counted(
                "{count} step was undone.", "{count} steps were undone.", count=len(seqs)
            )
            yield Line(say_as("label", "Undo"), told)
        case Redone(seqs):
            told = say_counted(
                "{count} step was redone.", "{count} steps were redone.", count=len(seqs)
            )
            yield Line(say_as("label", "Redo"), told)
        case Amended():
            told = amendments.what_changed(narrator, event, chapter.replaced)
            yield Line(say_as("label", "Amended"), told)
        case CardsSeen():
            yield Line(say_as("label", "Card"), say("Cards came to light that were not played."))
        case Asked():
            yield Line(say_as("label", "Question"), str(narrator.question(state, event)))
        case Answered(text):
            yield Line(say_as("label", "Answer"), narrator.echo(text))
        case _:
            yield from story.lines(narrator, state, [event], "report")
