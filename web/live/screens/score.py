"""The score, at the end or at any time before."""

from gameai.app import scoring
from gameai.web.live import asking, commands, markup
from gameai.web.live.controls import Control, Finished
from gameai.web.live.drafts import Begun
from gameai.web.live.visit import Screen, Visit
from gameai.web.review import sheets
from gameai.web.svg import tag
from gameai.wording import Heading, say, story
from gameai.wording.scores import ranked


class GivenFigures(Begun, frozen=True):
    given: dict[str, str] = {}

    def is_missed(self) -> bool:
        return False


def show(visit: Visit) -> Screen:
    """An estimate, which asks for the figures that only the table has, and records nothing."""
    saved, answers = visit.saved, (visit.begun(GivenFigures) or GivenFigures()).given
    if visit.state.result:
        return result(visit)
    asked = scoring.estimate(saved, answers=list(answers.values()))
    estimate = asked.result or scoring.estimate(saved, answers).result
    assert estimate
    told = [sheets(visit.narrator, estimate)]
    if estimate.winners:
        told.insert(0, tag("p", story.verdict(visit.narrator, estimate), class_="verdict"))
    question = asked.question

    def finish(finished: Finished) -> GivenFigures:
        assert question
        figure = f"{question.seat or ''} {question.id}".strip()
        return GivenFigures(answers | {figure: finished.line})

    return Screen(
        story=[markup.section(say("If the game ended here"), *told)],
        control=asking.control(visit, asked.state, question) if question else None,
        finish=finish,
    )


def result(visit: Visit) -> Screen:
    narrator, scored = visit.narrator, visit.state.result
    verdict = story.verdict(narrator, scored)
    totals = tuple(f"{narrator.seat(sheet.seat)} {sheet.total}" for sheet in ranked(scored))
    heading = tag("div", markup.heading(Heading(verdict, totals)), class_="verdict")
    looking_back = visit.answers(commands.key("review"), commands.key("replay"))
    return Screen(
        title=narrator.title(),
        story=[heading, looking_back, sheets(narrator, scored)],
        control=Control(beside=[commands.key("new")], main=commands.key("rematch")),
        tools=commands.undo_and_redo(visit.saved.match.history),
        news=verdict,
    )
