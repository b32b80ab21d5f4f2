"""One step of the replay in words: what happened, and why."""

from collections.abc import Container, Iterator
from typing import Any

from markupsafe import Markup

from gameai.events import GameScored, TurnKept
from gameai.web.replay.slides import Slide
from gameai.web.review import sheets
from gameai.web.svg import join, tag
from gameai.wording import Heading, say, say_as, story, why
from gameai.wording.narrator import Narrator


def article(narrator: Narrator[Any], slide: Slide, index: int, hexes: Container[str]) -> Markup:
    step, state = slide.step, slide.state
    heading = Heading(slide.title, (say("turn {turn}", turn=step.turn),))
    if not slide.title:
        heading = story.heading(narrator, state, step, "report")
    lines = story.lines(narrator, state, slide.events, "report")
    items = (tag("li", tag("b", line.label), " ", tag("span", line.text)) for line in lines)
    link = say("Link to turn {turn}", turn=step.turn)
    told = [
        tag("h2", heading.title, " ", tag("small", " · ".join(heading.details))),
        tag("a", link, href=f"#{slide.anchor}", class_="link"),
        tag("ul", *items, class_="lines"),
    ]
    told += [sheets(narrator, event) for event in slide.events if isinstance(event, GameScored)]
    if slide.closes and step.question:
        told.append(tag("p", say("The game stands here, waiting for an answer."), class_="warning"))
    if slide.reasons is None:
        note = (
            say("This turn was kept as it was played when an earlier one was amended.")
            if isinstance(step.input, TurnKept)
            else say(
                "Today's rules would not play this turn as the log has it, so it has no reasons."
            )
        )
        told.append(tag("p", note, class_="warning"))
    parts = [tag("div", *told, id=slide.anchor, class_="told")]
    if slide.reasons:
        reasons = _reasons(why.explain(narrator, state, slide.reasons, "report"), hexes)
        parts.append(tag("div", tag("h3", say_as("heading", "Why")), *reasons, class_="why"))
    return tag("article", *parts, data_at=index)


def _reasons(reasons: list[why.Explained], hexes: Container[str]) -> Iterator[Markup]:
    for subject, inner, tests in reasons:
        parts = [tag("p", subject)]
        if tests:
            parts.append(tag("ol", *(_test(test, hexes) for test in tests)))
        yield tag("div", *parts, class_="reason inner" if inner else "reason")


def _test(test: why.ExplainedTest, hexes: Container[str]) -> Markup:
    """One test, as a button if the board can show the hexes that passed it."""
    told = join([test.text, ": ", tag("b", test.outcome)])
    named = test.among(hexes)
    return tag("li", tag("button", told, data_spots=named) if named else told)
