"""The last turns, to read again as they were told."""

from itertools import islice

from gameai.web.live import markup, news, steps, story_lines
from gameai.web.live.controls import Control
from gameai.web.live.taps import BACK
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.wording import story
from gameai.wording.text import Term

TITLE = Term("button", "Last turns")
_STEPS = 12


def show(visit: Visit) -> Screen:
    match, narrator, picture = visit.saved.match, visit.narrator, visit.picture
    told = []
    for step in islice(match.history.head.backwards(), _STEPS):
        state = match.state_after(step)
        lines = list(story.lines(narrator, state, step.events))
        done = story_lines.lines(picture, (line for line in lines if not line.fact))
        heading = news.heading_of(visit, state, step)
        told.append(markup.section(heading, done, story_lines.facts(picture, lines)))
    return Screen(
        title=TITLE(),
        story=told,
        scene=BoardScene(visit.state, map_only=True),
        control=Control(beside=[steps.key("amend")], main=steps.key("status")._replace(then=BACK)),
    )
