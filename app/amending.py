"""The amending dialogue, as values. The terminal and the page only draw its stages.

    Wanted: the line -> Decision: replay or keep -> Wanted or Unclear: what that leaves open
    -> Decision: amend

A stage is left out where there is nothing to ask. The amendment is stored only at the end.
"""

from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gameai.app import playing
from gameai.app.past_turns import past_turn
from gameai.app.playing import Outcome
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.events import Asked, Event, NewAnswer
from gameai.events.refusal import Misuse, NextStep, Refusal
from gameai.rules.amending.plan import FIX, as_input, check_turn
from gameai.rules.amending.report import Amendment, SetAside, Stop


class Progress(Struct, frozen=True):
    """All that the player has said so far."""

    request: Amend  # with no lines, until one is given
    chosen: bool = False  # whether to replay or to keep
    draws_on: bool = False  # they have agreed to draw from a real deck, and the log says so


class Preview(NamedTuple):
    outcome: Outcome
    report: Amendment
    request: Amend
    would_keep: bool = False  # so the turns that go differently are those that can't be kept


class Wanted(NamedTuple):
    """A line or an answer is needed."""

    turn: int
    state: Any  # the table at that moment
    was: str = ""  # what stands there now
    question: Asked | None = None
    because: SetAside | Stop | None = None  # None for the amendment's own line
    so_far: Preview | None = None  # that leads up to a new question


class Unclear(NamedTuple):
    """A later entry fits both as it was meant then and as it reads now."""

    entry: SetAside


class Decision(NamedTuple):
    ways: list[Preview]  # to replay, then to keep; or the only one


DialogueStage = Wanted | Unclear | Decision


def request_of(step: NextStep) -> Amend:
    """The amendment that a refusal or a warning offers. It may still lack its line."""
    turn, *words = step.arguments
    answer = words.pop(0) if step.action == "amend_answer" else None
    return request_for(int(turn), " ".join(words), add=step.action == "amend_add", answer=answer)


def request_for(turn: int, line: str, *, add: bool = False, answer: str | None = None) -> Amend:
    """`answer` is a question's id, perhaps with `:K` for the Kth time that it was asked."""
    given = (line,) if line else ()
    if answer is None:
        return Amend(turn, "add" if add else "entries", given)
    id, colon, occasion = answer.partition(":")
    if not id or (colon and not (occasion.isascii() and occasion.isdigit() and len(occasion) < 9)):
        raise Misuse(
            "not_a_question_id",
            "{typed} does not name a question.",
            "Type its id, as in card, or card:2 for the second time that it was asked.",
            typed=answer,
        )
    return Amend(turn, "answer", given, id.lower(), int(occasion or 1))


def settled(request: Amend, offer: SetAside | Stop, text: str) -> Amend:
    if isinstance(offer, Stop):
        answer = NewAnswer(offer.turn, offer.question.id, text)
        return replace(request, answers=(*request.answers, answer))
    return replace(request, picks=request.picks | {offer.seq: text})


def preview(saved: SavedGame, request: Amend) -> Preview:
    outcome = playing.try_out(saved, request)
    assert outcome.amendment
    return Preview(outcome, outcome.amendment, request, request.keep)


class Dialogue:
    """One moment of it. If the rules refuse what was said, there is none: that is raised."""

    def __init__(self, saved: SavedGame, progress: Progress) -> None:
        self.saved, self.progress, self.request = saved, progress, progress.request
        self._seen = saved.seen
        self.stage = self._stage() if self.request.lines else self._own_line()

    def reply(self, text: str) -> "Dialogue":
        """To `Wanted`, a line, or "" to leave out what was set aside. To `Unclear`, THEN or NOW."""
        match self.stage:
            case Wanted(because=SetAside() | Stop() as offer) | Unclear(offer):
                request = settled(self.request, offer, text)
            case _:
                request = replace(self.request, lines=(text,))
        return Dialogue(self.saved, replace(self.progress, request=request))

    def as_it_was(self, wanted: Wanted) -> tuple[Any, list[Event]]:
        """The state and the events that the wanted line gave, where that was a correction."""
        match = self.saved.match
        if wanted.was.startswith(FIX):
            with suppress(Refusal):  # today's rules may refuse what older ones took
                given = as_input(wanted.was)
                table = match.rules.run(deepcopy(wanted.state), given, match.history.seed)
                return table.state, table.events
        return wanted.state, []

    def agree(self, way: Preview) -> "Dialogue | Outcome":
        """To a `Decision`. It stores the amendment, unless that way leaves something to ask."""
        progress = replace(self.progress, request=way.request, chosen=True)
        if not self.left_open(way.report):
            outcome = playing.play(
                self.saved, way.request, self._seen, unless=partial(_loses_more, way)
            )
            if outcome.records:
                return outcome
            # That showed only beyond an unseen card, which the log now counts as seen.
            progress = replace(progress, draws_on=True)
        return Dialogue(self.saved, progress)

    def _own_line(self) -> Wanted:
        match, request = self.saved.match, self.request
        check_turn(match.history, request.turn)
        turn = past_turn(match.history.head, request.turn)
        if replaced := turn.replaced_by(request):
            first = replaced[0]
            was = ", ".join(line.text for line in replaced)
            return Wanted(turn.number, match.state_at(first.step, first.seq), was, first.question)
        if request.what in ("answer", "line"):  # there is no such line, and the rules say why
            playing.try_out(self.saved, replace(request, lines=("?",)))
        last = turn.opponent.base if turn.opponent else turn.steps[-1]
        return Wanted(turn.number, match.state_after(last))

    def _stage(self) -> DialogueStage:
        way = preview(self.saved, self.request)
        offer = self.left_open(way.report)
        kept = None
        if not self.progress.chosen and not self.request.keep:
            kept = self._keeping(way.report)
            way = way._replace(would_keep=not kept)
        # An entry that comes before every turn in question is the same either way.
        if kept and not (isinstance(offer, SetAside) and offer.turn <= kept.report.kept[0]):
            return Decision([way, kept])
        if isinstance(offer, Stop):
            return Wanted(offer.turn, offer.state, "", offer.question, offer, way)
        if offer and offer.meanings:
            return Unclear(offer)
        if offer:
            was = FIX + offer.text if offer.kind == "correction" else offer.text
            return Wanted(offer.turn, offer.state, was, None, offer)
        return Decision([way])

    def _keeping(self, replayed: Amendment) -> Preview | None:
        if replayed.changed or replayed.unseen_card_in:
            with suppress(Refusal):
                if (way := preview(self.saved, replace(self.request, keep=True))).report.kept:
                    return way
        return None

    def left_open(self, report: Amendment) -> SetAside | Stop | None:
        """The earliest thing that only the player can settle."""
        if misfits := report.misfits:
            return misfits[0]
        return report.stop if self.progress.draws_on or not report.stops_at_a_real_card else None


def _loses_more(shown: Preview, outcome: Outcome) -> bool:
    """A question with nothing waiting behind it loses nothing, and is simply left open."""
    assert outcome.amendment
    lost = outcome.amendment.set_aside
    waits = any(item.cause == "not_reached" for item in lost)
    return waits or len(lost) > len(shown.report.set_aside)
