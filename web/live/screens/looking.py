"""Screens that change nothing: why, and what should be on the table."""

from collections.abc import Collection

from markupsafe import Markup

from gameai.app import looking_back
from gameai.web.live import markup, steps, story_lines
from gameai.web.live.controls import Control
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import story
from gameai.wording import why as reasons
from gameai.wording.live import buttons
from gameai.wording.text import say


def why(visit: Visit) -> Screen:
    saved, narrator = visit.saved, visit.narrator
    step, state, found = looking_back.why(saved, visit.place.turn or None)
    hexes = set(visit.picture.hexes(state))
    choices = [_choice(choice, hexes) for choice in reasons.explain(narrator, state, found)]
    if any("data-light" in choice for choice in choices):
        choices.insert(0, markup.note(say("Tap a test to see what it left on the board.")))
    told = markup.section(story.heading(narrator, state, step), *choices)
    may_overrule = step.is_turn and step.seq == saved.match.history.head.seq
    return Screen(
        title=buttons.COMMANDS["why"](),
        story=[told if found else markup.note(say("The opponent has made no choice yet."))],
        scene=BoardScene(state, step.events),
        control=Control(
            beside=[steps.key("overrule")] if may_overrule else [], main=steps.key("status")
        ),
    )


def _choice(choice: reasons.Explained, hexes: Collection[str]) -> Markup:
    tests = [
        story_lines.item(tag("span", test.text), tag("b", test.outcome), lights=test.among(hexes))
        for test in choice.tests
    ]
    listed = tag("ul", *tests, class_="tests") if tests else ""
    return tag(
        "div", tag("h3", choice.subject), listed, class_="inner" if choice.inner else "outer"
    )


def check(visit: Visit) -> Screen:
    state = visit.state
    sides = visit.narrator.holdings(state, visit.saved.game.holdings(state, everyone=True))
    return Screen(
        title=buttons.COMMANDS["check"](),
        story=[markup.section(title, markup.lines(lines)) for title, lines in sides],
        scene=BoardScene(state),
        control=Control(beside=[steps.key("fix"), steps.key("amend")], main=steps.key("status")),
    )
