"""The log in words, with what the game's own story leaves out: questions, undos, amendments."""

from typing import Any

from gameai.app.looking_back import Chapter
from gameai.events import common
from gameai.wording import amendments, story
from gameai.wording.narrator import Narrator
from gameai.wording.outcomes import Block
from gameai.wording.text import Heading, Line, say, say_as, say_counted


def tell(narrator: Narrator[Any], state: Any, chapter: Chapter, *, with_answers: bool) -> Block:
    """`state` is the one after the chapter's step."""
    lines = []
    for event in chapter.events.values():
        match event:
            case common.Undone(seqs):
                told = say_counted(
                    "{count} step was undone.", "{count} steps were undone.", count=len(seqs)
                )
                lines.append(Line(say_as("label", "Undo"), told))
            case common.Redone(seqs):
                told = say_counted(
                    "{count} step was redone.", "{count} steps were redone.", count=len(seqs)
                )
                lines.append(Line(say_as("label", "Redo"), told))
            case common.Amended():
                told = amendments.what_changed(narrator, event)
                lines.append(Line(say_as("label", "Amended"), told))
            case common.Asked() if with_answers:
                lines.append(
                    Line(say_as("label", "Question"), str(narrator.question(state, event)))
                )
            case common.Answered(text) if with_answers:
                lines.append(Line(say_as("label", "Answer"), narrator.echo(text)))
            case _:
                lines += story.lines(narrator, state, [event], "report")
    if chapter.aside:
        return Block(Heading(say("In turn {turn}", turn=chapter.step.turn)), lines)
    title, details = story.heading(narrator, state, chapter.step)
    if chapter.undone:
        details += (say_as("of a turn", "undone"),)
    return Block(Heading(title, details), lines)
