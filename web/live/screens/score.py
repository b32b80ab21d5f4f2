"""The score, at the end or at any time before."""

from gameai.app import scoring
from gameai.web.live import asking, markup
from gameai.web.live.controls import Finished
from gameai.web.live.drafts import Begun
from gameai.web.live.screens import play
from gameai.web.live.sheets import sheets
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording import story
from gameai.wording.live import buttons
from gameai.wording.text import say


class Figures(Begun, frozen=True):
    given: dict[str, str] = {}


def show(visit: Visit) -> Screen:
    """An estimate, which asks for the figures that only the table has, and records nothing."""
    saved, answers = visit.saved, (visit.begun(Figures) or Figures()).given
    if visit.state.over:
        visit.trail = ()
        return play.show(visit)
    asked = scoring.estimate(saved, answers=list(answers.values()))
    result = asked.result or scoring.estimate(saved, answers).result
    assert result
    verdict = (
        [tag("p", story.verdict(visit.narrator, result), class_="verdict")]
        if result.winners
        else []
    )
    question = asked.question

    def finish(finished: Finished) -> Figures:
        assert question
        figure = f"{question.seat or ''} {question.id}".strip()
        return Figures(answers | {figure: finished.line})

    return Screen(
        title=buttons.COMMANDS["score"](),
        story=[markup.section(say("If the game ended here"), *verdict, sheets(visit, result))],
        control=asking.control(visit, asked.state, question) if question else None,
        finish=finish,
    )
