"""Playing the later steps again. Nothing is guessed in silence, and nothing typed is lost."""

from contextlib import suppress
from typing import Generic

from msgspec.structs import replace

from gameai.events import (
    RECALLED,
    Amended,
    Answered,
    Asked,
    CorrectionEntered,
    Event,
    Input,
    LeadUpPlayed,
    MoveEntered,
    ScoreRequested,
    TurnKept,
    TurnOverruled,
    TurnRequested,
)
from gameai.events.refusal import Caution, InputPlace, Refusal
from gameai.events.step import Step
from gameai.projections import MISFITS, S
from gameai.rules.amending.answers import Answers, Given, replies_of
from gameai.rules.amending.branch import Branch, Trial
from gameai.rules.amending.plan import FIX, Plan, Planned, Planner, as_input
from gameai.rules.amending.report import Amendment, Cause, InputKind, Reread, SetAside, Stop
from gameai.rules.match import Match, check_allowed

THEN, NOW = "then", "now"


def amend(match: Match[S], amended: Amended, version: int | None = None) -> Amendment:
    """What the amendment comes to. The match stays as it is."""
    version = version or match.rules.version
    planner = Planner(match, amended)
    if amended.what in ("add", "entries") and planner.late_corrections:
        # A correction may have stood in for the very line that is now added, and must give way.
        with suppress(Refusal):
            early = _Replay(match, amended, planner.plan(before_corrections=True), version).run()
            if amended.turn in dict(early.needless):
                return early
    return _Replay(match, amended, planner.plan(), version).run()


class _Replay(Generic[S]):
    def __init__(self, match: Match[S], amended: Amended, plan: Plan, version: int) -> None:
        self.match, self.amended, self.plan, self.version = match, amended, plan, version
        self.game = match.rules.amending()
        self.answers = Answers(match, plan.base, amended.answers)
        for given in self.answers.unused:
            if given.seq in plan.answers:
                given.text, given.typed_now = plan.answers[given.seq], True
        self.branch = Branch(match, plan.base, self.answers, version)
        self.report = Amendment(match.history.started.game, amended.turn, match.state.result)

    def run(self) -> Amendment:
        waiting = list(self.plan.steps)
        reached: int | None = None
        while waiting:
            step = waiting.pop(0)
            if (trial := self._play(step)) and trial.unfinished:
                if trial.stops_at_card:  # what lies beyond is unknown, and not set aside
                    self.report.unseen_card_in = step.turn
                elif not waiting and self._may_stay_open(step, trial):
                    break
                elif trial.question:
                    self._stop(step, trial.question, waiting)
                reached = _reached([step, *waiting], trial)
                break
        self._leave_out_answers(reached)
        self.report.set_aside.sort(key=lambda item: (item.turn, item.seq))
        self.report.events = self.branch.events
        return self.report

    def _play(self, step: Planned) -> Trial | None:
        old = step.old
        if not old:
            return self._typed_now(step, step.input)
        leads_up = old.lead_up or isinstance(step.input, LeadUpPlayed)
        if old.is_turn and not leads_up:
            return self._turn(step, old)
        pick = self.amended.picks.get(str(old.first_seq))
        if pick not in (None, THEN, NOW):
            return self._typed_now(step._replace(old=None), as_input(pick)) if pick else None
        if isinstance(old.input, MoveEntered):
            return self._entry(step, old, old.input.text, pick)
        corrects = isinstance(old.input, CorrectionEntered)
        if corrects and self.game.is_made(self.branch.state(), old.events):
            self.report.needless.append((step.turn, _described(old.input)[1]))
            return None
        trial = self._attempt(LeadUpPlayed() if leads_up else old.input, step)
        if isinstance(trial, Refusal):
            self._set_aside(step, "refused", refusal=trial)
            return None
        return self._take(trial, step)

    def _attempt(self, given: Input, step: Planned) -> Trial | Refusal:
        return self.branch.attempt(given, step.turn, step.old)

    def _take(self, trial: Trial, step: Planned) -> Trial:
        self.branch.take(trial, step.old)
        for given, refusal in trial.refused.items():
            self._set_answer_aside(given, "refused", refusal)
        if not step.old or any(given.typed_now for given in trial.used):
            self.report.warnings += trial.cautions
        else:
            hexes = self.game.overwritten(step.old.events, trial.events)
            self.report.overwritten += [(step.turn, hex) for hex in hexes]
            self.report.warnings += self._new_slips(step.old, trial)
        return trial

    def _new_slips(self, old: Step, trial: Trial) -> list[Caution]:
        """An old entry that has only now come to look like one. Either line may be wrong."""
        if not trial.cautions:
            return []
        known = table.cautions if (table := self.match.try_rerun(old)) else []
        new = [slip for slip in trial.cautions if slip not in known]
        for slip in new:
            slip.places = [InputPlace("turn", str(old.turn))]
        return new

    def _typed_now(self, step: Planned, given: Input) -> Trial:
        """Its refusal is the player's to hear, so nothing is set aside."""
        if isinstance(trial := self._attempt(given, step), Refusal):
            raise trial
        return self._take(trial, step)

    def _entry(self, step: Planned, old: Step, text: str, pick: str | None) -> Trial | None:
        """An entry has two meanings: what it meant then, and what its text means now."""
        meant = self.game.spelled_out(self.match.state, old.events)
        if self.amended.by_human:
            text = self._for_the_same_humans(old, text)
        now = self._attempt(MoveEntered(text), step)
        if isinstance(now, Refusal):
            if isinstance(then := self._attempt(MoveEntered(meant), step), Trial):
                return self._take(then, step)
            self._set_aside(step, "refused", refusal=now)
            return None
        means = self.game.spelled_out(self.match.state, now.events)
        cut_short = (old.question and means.startswith(meant)) or (
            now.unfinished and meant.startswith(means)
        )
        if means == meant or cut_short:
            return self._take(now, step)
        then = self._attempt(MoveEntered(meant), step)
        if isinstance(then, Refusal) or pick == NOW:
            self.report.reread.append(Reread(step.turn, text, meant, means))
        elif pick == THEN:
            return self._take(then, step)
        elif then.events[1:] != now.events[1:]:
            self._set_aside(step, "two_readings", meanings=(meant, means))
            return None
        return self._take(now, step)

    def _for_the_same_humans(self, old: Step, text: str) -> str:
        """A line that names nobody must not pass to another human, now that a line has gone."""
        then = self.game.by_human(self.match.state_after(old.base), text)
        with suppress(Refusal):
            if self.game.by_human(self.branch.state(), text).keys() == then.keys():
                return text
        return " ".join(then.values())

    def _turn(self, step: Planned, old: Step) -> Trial | None:
        if step.input is not old.input:  # it is ruled on now
            self.report.changed.append(step.turn)
            return self._typed_now(step, step.input)
        trial = None
        if isinstance(old.input, TurnOverruled):
            trial = self._attempt(replace(old.input, answers=()), step)
            if isinstance(trial, Refusal):
                self._set_aside(step, "refused", refusal=trial, kind="ruling")
        if not isinstance(trial, Trial):
            trial = self._attempt(TurnRequested(), step)
        if isinstance(trial, Refusal):
            self._set_aside(step, "refused", refusal=trial)
            return None
        did, does = self.game.doings(old.events), self.game.doings(trial.events)
        if did == does or (old.question and does[: len(did)] == did):
            return self._take(trial, step)
        was_kept = isinstance(old.input, TurnKept)
        keeps = (self.amended.keep or was_kept) and not old.question
        if keeps and (kept := self._keep(step, old)):
            if not was_kept:
                self.report.changed.append(step.turn)
                self.report.kept.append(step.turn)
            return kept
        if not (trial.stops_at_card and did[: len(does)] == does):
            self.report.changed.append(step.turn)
        return self._take(trial, step)

    def _keep(self, step: Planned, old: Step) -> Trial | None:
        """The lead-up by the rules, then the opponent's action as it was, if it can still stand."""
        table = None if isinstance(old.input, TurnKept) else self.match.try_rerun(old)
        lead_up = table.lead_up if table else 0
        since = old.seq_of(lead_up) if lead_up else old.first_seq
        replies = [given for given in replies_of(old) if given.seq > since]
        if any(given.seq in self.plan.answers or given.corrects for given in replies):
            return None
        before = self._attempt(LeadUpPlayed(), step) if lead_up else None
        if isinstance(before, Refusal) or (before and before.unfinished):
            return None
        state = before.state if before else self.branch.state()
        action = [event for seq, event in old.numbered if seq > since]
        if (events := self._as_played(state, action)) is None:
            return None
        if before:
            self._take(before, step)
        seqs = {given.seq for given in replies}
        used = [given for given in self.answers.unused if given.seq in seqs]
        kept = TurnKept(tuple(given.text for given in replies))
        return self._take(Trial([kept, *events], state, used), step)

    def _as_played(self, state: S, action: list[Event]) -> list[Event] | None:
        events = []
        try:
            check_allowed(state, TurnRequested())
            for event in action:
                if isinstance(event, Answered):
                    continue
                if not (fitted := self.game.as_played(state, event)):
                    if self._is_borrowed(event):
                        continue
                    return None
                self.match.rules.projection.apply(state, fitted)
                events.append(fitted)
        except (*MISFITS, Refusal):
            return None
        return events if self.game.can_stand(state) else None

    def _is_borrowed(self, event: Event) -> bool:
        """Only what the player has answered anew can have drawn a card that was not drawn then."""
        is_new = bool(self.amended.answers)
        return is_new and self.game.is_borrowed(event, self.branch.events, self.version)

    def _may_stay_open(self, last: Planned, trial: Trial) -> bool:
        """A step that was never finished, at the same question or with no answer left to follow."""
        was_open = last.old.question if last.old else None
        return was_open is not None and (was_open == trial.question or not self.answers.unused)

    def _stop(self, step: Planned, question: Asked, waiting: list[Planned]) -> None:
        self.report.stop = Stop(step.turn, question, self.branch.state())
        for later in waiting:
            self._set_aside(later, "not_reached")

    def _leave_out_answers(self, reached: int | None) -> None:
        for given in self.answers.unused:
            is_true = given.corrects and self.game.is_made(self.branch.state(), given.made)
            if is_true or given in self.answers.needless:
                self.report.needless.append((given.turn, given.text))
                continue
            for_the_box = given.question.id in self.game.timeless and not given.corrects
            spare = given.text.startswith(RECALLED) or given.seq in self.plan.superseded
            later = reached is not None and given.seq > reached
            if not (for_the_box or spare or (later and self.report.unseen_card_in)):
                self._set_answer_aside(given, "not_reached" if later else "not_asked")

    def _set_answer_aside(self, given: Given, cause: Cause, refusal: Refusal | None = None) -> None:
        kind: InputKind = "correction" if given.corrects else "answer"
        state = None
        if cause == "not_asked":
            step = next(old for old in self.match.history.head.path() if old.last_seq >= given.seq)
            state = self.match.state_at(step, given.seq)
        item = SetAside(self.report.game, given.seq, given.turn, kind, given.text, cause, state)
        self.report.set_aside.append(replace(item, refusal=refusal, question=given.question))

    def _set_aside(self, step: Planned, cause: Cause, **more: object) -> None:
        """`more` are further fields of `SetAside`."""
        seq = step.old.first_seq if step.old else 0
        state = None if cause == "not_reached" else self.branch.state()
        item = SetAside(self.report.game, seq, step.turn, *_described(step.input), cause, state)
        self.report.set_aside.append(replace(item, **more))


def _reached(unfinished: list[Planned], stopped: Trial) -> int | None:
    """The old event at which a new question stopped the replay."""
    old = next((step.old for step in unfinished if step.old), None)
    return max([old.first_seq, *(given.seq for given in stopped.used)]) if old else None


def _described(given: Input) -> tuple[InputKind, str]:
    match given:
        case MoveEntered(text):
            return "entry", text
        case CorrectionEntered(text):
            return "correction", text
        case ScoreRequested(figures):
            return "score", ", ".join(f"{name} {figure}" for name, figure in figures.items())
        case TurnOverruled(rulings):
            said = [f"{choice} {ruling}" for choice, ruling in rulings.items()]
            said += [f"{FIX}{correction.text}" for correction in given.carried_corrections]
            return "turn", ", ".join(said)
    return "turn", ""
