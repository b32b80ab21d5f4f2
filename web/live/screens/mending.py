"""Putting the present right: correcting what is tracked, and overruling the last turn."""

from gameai.app import looking_back, requests
from gameai.events import CorrectionEntered
from gameai.events.refusal import Impossible
from gameai.rules.match import LAST_STEP_IS_NO_TURN
from gameai.web.live import commands, markup, news, story_lines
from gameai.web.live.controls import Finished, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.taps import PLAY, PagePlace
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.wording import story


def fix(visit: Visit) -> Screen:
    state, last = visit.state, visit.saved.match.history.commands[-1]
    latest = news.latest(visit) if isinstance(last.input, CorrectionEntered) else None
    told = latest.blocks[0].lines if latest else []
    picture = visit.picture
    control = visit.controls.fix(state, visit.draft)
    if visit.draft == Draft():
        control.main = commands.key("status")

    def correct(finished: Finished) -> Then:
        """The screen stays, since corrections seldom come alone."""
        request = requests.Fix(finished.line)

        def play() -> PagePlace:
            commands.play(visit, request)
            return PLAY if visit.state.over else visit.place

        return commands.ending(visit, request, play)

    return Screen(
        story=[story_lines.to_do(picture, told), story_lines.facts(picture, told, folded=False)],
        scene=BoardScene(state),
        control=control,
        finish=correct,
        to_read=latest.id if latest else "",
    )


def overrule(visit: Visit) -> Screen:
    match = visit.saved.match
    head = match.history.head
    if not head.is_turn:
        raise Impossible(*LAST_STEP_IS_NO_TURN, step="undo")
    before, why = match.state_after(head.base), looking_back.reasons_for(match, head) or []
    lead_up = match.before_action(head) or 0
    heading = story.heading(visit.narrator, match.state, head)
    action = [event for seq, event in head.numbered if seq > lead_up]
    told = story_lines.lines(visit.picture, story.lines(visit.narrator, match.state, action))
    return Screen(
        story=[markup.section(heading, told, style="past")],
        scene=BoardScene(before, head.events, map_only=True),
        control=visit.controls.overrule(before, head.events, why, visit.draft),
        finish=lambda finished: commands.play(visit, requests.Overrule(finished.line)),
    )
