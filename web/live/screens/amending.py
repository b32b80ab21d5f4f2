"""The amending dialogue on the page."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from gameai.app.amending import Decision, Dialogue, Preview, Unclear, Wanted
from gameai.app.playing import Outcome
from gameai.events import Asked
from gameai.events.refusal import Impossible, Refusal
from gameai.rules.amending.plan import FIX
from gameai.rules.amending.report import SetAside
from gameai.web.live import asking, commands, markup, story_lines
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Then
from gameai.web.live.drafts import AmendmentDraft, Draft
from gameai.web.live.taps import PLAY, PagePlace
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.wording import amending as words
from gameai.wording import amendments, say, say_as, story
from gameai.wording.live import buttons
from gameai.wording.refusals import phrase


def show(visit: Visit) -> Screen:
    if not (begun := visit.begun(AmendmentDraft)):
        raise Impossible("no_amendment_begun", "No amendment is under way.")
    return _Stages(visit, begun).screen()


def moment(visit: Visit) -> tuple[Any, Asked | None]:
    """The state and the open question that a detour is about: an amendment's, if it left one."""
    if (begun := visit.begun(AmendmentDraft)) and begun.place in visit.trail:
        stage = Dialogue(visit.saved, begun.said[-1]).stage
        if isinstance(stage, Wanted):
            return stage.state, stage.question
    return visit.state, visit.saved.match.question


class _Stages:
    """A screen for each stage of the dialogue."""

    def __init__(self, visit: Visit, begun: AmendmentDraft) -> None:
        self.visit, self.begun = visit, begun
        self.dialogue = Dialogue(visit.saved, begun.said[-1])
        self.title = words.title(self.dialogue.request.turn)

    def screen(self) -> Screen:
        match self.dialogue.stage:
            case Decision(ways):
                screen = self._decision(ways)
            case Unclear() as unclear:
                screen = self._unclear(unclear)
            case Wanted(because=SetAside()) as wanted if not self.begun.anew:
                screen = self._misfit(wanted)
            case Wanted() as wanted:
                screen = self._line(wanted)
        screen.tools = [commands.menu()]
        return screen

    def _line(self, wanted: Wanted) -> Screen:
        visit, state = self.visit, wanted.state
        corrects = (self.begun.fix and not wanted.because) or wanted.was.startswith(FIX)
        prefix, why = FIX if corrects else "", words.why_wanted(wanted)
        told = why or say("The board shows that moment. Enter what really happened.")
        was, lead = "" if wanted.because else wanted.was, Markup()
        if wanted.question:
            control = asking.control(visit, state, wanted.question, was=was, lead_is_shown=True)
            lead = story_lines.lead_up(visit.narrator.question(state, wanted.question))
        elif prefix:
            control = self._correction(wanted)
        else:
            with suppress(Refusal):  # a line that today's rules refuse opens an empty control
                visit.draft_from(visit.controls.entry_as_draft(state, was) if was else Draft())
            control = visit.controls.entry(state, visit.draft, amending=True)
        if was and (prefix or visit.opening == Draft()):  # the control doesn't show all of it
            told = self._as_it_was(wanted)
        is_unchanged = was and not visit.begun(Draft)
        if is_unchanged and control.main and isinstance(control.main.then, Finished):
            control.main = control.main._replace(then=None)
        control.beside = control.beside or self._ways_out()
        so_far = words.lead_up(visit.narrator, wanted.so_far) if wanted.so_far else []
        return Screen(
            title=self.title,
            story=[markup.note(told), lead, story_lines.lines(visit.picture, so_far)],
            scene=BoardScene(state, wanted.so_far.outcome.head.events if wanted.so_far else ()),
            control=control,
            finish=lambda finished: self._reply(prefix + finished.line),
        )

    def _correction(self, wanted: Wanted) -> Control:
        """It opens at the thing that was corrected: with the value given, or its hexes ringed."""
        controls = self.visit.controls
        corrected, events = self.dialogue.as_it_was(wanted)
        opening = controls.correction_as_draft(corrected, events)
        draft = self.visit.draft_from(opening)
        control = controls.fix(wanted.state, draft)
        if opening.about and draft.about == opening.about and not control.spots:
            control = controls.fix(corrected, draft)
        told = story.lines(self.visit.narrator, corrected, events, "report")
        places = [place for line in told for place in line.places]
        named = set(map(str.lower, places or wanted.was.split()))
        hexes = self.visit.picture.hexes(wanted.state)
        control.chosen = control.chosen or [hex for hex in hexes if hex.lower() in named]
        return control

    def _as_it_was(self, wanted: Wanted) -> str:
        narrator, asked, was = self.visit.narrator, wanted.question, wanted.was
        corrected, events = self.dialogue.as_it_was(wanted)
        if told := [line.text for line in story.lines(narrator, corrected, events, "report")]:
            return say("This was your correction. {sentences}", sentences=" ".join(told))
        line = narrator.choice(wanted.state, asked, was) if asked and was in asked.choices else ""
        return say("It was: {line}", line=line or narrator.echo(was))

    def _misfit(self, wanted: Wanted) -> Screen:
        keys = [
            Key("anew", say_as("button", "Enter it anew"), replace(self.begun, anew=True)),
            Key("leave_out", say_as("button", "Leave it out"), Finished("")),
        ]
        return self._choice(words.why_wanted(wanted), wanted.state, keys)

    def _unclear(self, unclear: Unclear) -> Screen:
        keys = [
            Key(when, line.label, Finished(when), note=line.text)
            for when, line in words.meanings(self.visit.narrator, unclear).items()
        ]
        return self._choice(amendments.left_out(unclear.entry), unclear.entry.state, keys)

    def _choice(self, why: str, state: object, keys: list[Key]) -> Screen:
        return Screen(
            title=self.title,
            story=[markup.note(why)],
            scene=BoardScene(state, map_only=True),
            control=Control(rows=[KeyRow(keys, style="answers")], beside=self._ways_out()),
            finish=lambda finished: self._reply(finished.line),
        )

    def _decision(self, ways: Sequence[Preview]) -> Screen:
        way = ways[min(self.begun.way, len(ways) - 1)]
        told = words.tell(self.visit.narrator, way)
        lines = partial(story_lines.lines, self.visit.picture)
        warnings = [markup.note(phrase(warning).cause) for warning in way.outcome.warnings]
        heading = words.heading(way, one_of_two=len(ways) > 1)
        sections = [markup.section(heading, *warnings, lines(told.follows, "to-do"))]
        if told.to_do:
            sections.append(markup.section(say("What to move"), lines(told.to_do)))
        if told.turns:
            sections.append(markup.section(say("What would happen"), lines(told.turns)))
        is_last = not self.dialogue.left_open(way.report)
        label = say_as("button", "Amend") if is_last else buttons.CONTINUE()
        return Screen(
            title=self.title,
            story=sections,
            to_read=f"{self.visit.saved.seen} {len(self.begun.said)} {self.begun.way}",
            scene=BoardScene(way.outcome.state),
            control=Control(
                rows=[self._both_ways(keeps=way.request.keep)] if ways[1:] else [],
                beside=self._ways_out(),
                main=Key("main", label, partial(self._agree, way)),
                chosen=told.places,
            ),
        )

    def _both_ways(self, *, keeps: bool) -> KeyRow:
        replay = say_as("button", "Replay its turns")
        keep = say_as("button", "Keep its turns as played")
        keys = [
            Key("keep=False", replay, replace(self.begun, way=0), pressed=not keeps),
            Key("keep=True", keep, replace(self.begun, way=1), pressed=keeps),
        ]
        return KeyRow(keys, style="answers")

    def _ways_out(self) -> list[Key]:
        back = Key("stage_back", say_as("button", "Back"), self._go_back)
        cancel = Key("cancel", buttons.CANCEL(), self._leave)
        return [cancel, back] if self.begun.anew or self.begun.said[1:] else [cancel]

    def _reply(self, text: str) -> Then:
        return self._go_on(self.dialogue.reply(text))

    def _agree(self, way: Preview) -> Then:
        after = self.dialogue.agree(way)
        if not isinstance(after, Outcome):
            return self._go_on(after)
        self.visit.drop(AmendmentDraft)
        self.visit.alerts += commands.remarks(after)
        return PLAY

    def _go_on(self, dialogue: Dialogue) -> AmendmentDraft:
        return AmendmentDraft((*self.begun.said, dialogue.progress), self.begun.fix)

    def _go_back(self) -> AmendmentDraft:
        self.visit.drop(Draft)
        said = self.begun.said
        return AmendmentDraft(said if self.begun.anew else said[:-1], self.begun.fix)

    def _leave(self) -> PagePlace:
        self.visit.drop(AmendmentDraft)
        self.visit.drop(Draft)
        return PLAY
