"""Screens that change nothing: why, what should be on the table, and the last turns."""

from collections.abc import Collection
from itertools import islice

from markupsafe import Markup

from gameai.app import looking_back
from gameai.web.live import commands, markup, news, story_lines
from gameai.web.live.controls import Control
from gameai.web.live.taps import BACK
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import Term, say, story
from gameai.wording import why as reasons

LAST_TURNS = Term("button", "Last turns")
_RECENT_STEPS = 12


def why(visit: Visit) -> Screen:
    saved, narrator = visit.saved, visit.narrator
    step, state, found = looking_back.why(saved, visit.place.turn or None)
    hexes = set(visit.picture.hexes(state))
    choices = [_choice(choice, hexes) for choice in reasons.explain(narrator, state, found)]
    if any("data-light" in choice for choice in choices):
        choices.insert(0, markup.note(say("Tap a test to see what it left on the board.")))
    told = markup.section(story.heading(narrator, state, step), *choices)
    may_overrule = step.is_turn and step.seq == saved.match.history.head.seq
    overrule = [commands.key("overrule")] if may_overrule else []
    return Screen(
        story=[told if found else markup.note(say("The opponent has made no choice yet."))],
        scene=BoardScene(state, step.events),
        control=Control(beside=overrule, main=commands.key("status")),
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
    told = [markup.section(title, markup.lines(lines)) for title, lines in sides]
    fix, amend, back = map(commands.key, ("fix", "amend", "status"))
    control = Control(beside=[fix, amend], main=back)
    return Screen(story=told, scene=BoardScene(state), control=control)


def recent(visit: Visit) -> Screen:
    """To read again as they were told."""
    match, narrator, picture = visit.saved.match, visit.narrator, visit.picture
    told = []
    for step in islice(match.history.head.backwards(), _RECENT_STEPS):
        state = match.state_after(step)
        lines = list(story.lines(narrator, state, step.events))
        done = story_lines.lines(picture, (line for line in lines if not line.fact))
        heading = news.heading_of(visit, state, step)
        told.append(markup.section(heading, done, story_lines.facts(picture, lines)))
    back = commands.key("status")._replace(then=BACK)
    control = Control(beside=[commands.key("amend")], main=back)
    return Screen(story=told, scene=BoardScene(visit.state, map_only=True), control=control)
