"""What the rules of a game work on during one step.

Rules are written straight through, and call `ask` wherever they need a fact. With no answer yet,
that stops them. Once there is one, the step is run again from its start with every answer so far.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from gameai.events import (
    Asked,
    CarriedCorrection,
    CorrectionEntered,
    Draw,
    Event,
    Input,
    LeadUpPlayed,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
)
from gameai.events.refusal import Caution, Impossible, Problem, Unreadable
from gameai.events.step import Interjection, Reply
from gameai.projections import MISFITS, Projection, S
from gameai.rules import chance, words

if TYPE_CHECKING:
    from gameai.rules.amending.hooks import AmendingHooks
    from gameai.rules.choice import Reason
    from gameai.rules.questions import Fits

T = TypeVar("T")

# Finds the answer to the question just recorded, once the replies given have run out.
Supply = Callable[["Table[S]", Asked], str | None]

BETWEEN_CORRECTIONS = " & "
CORRECTION_UPSETS_TURN = Problem(
    "correction_upsets_turn",
    "This turn has already settled on something that the correction changes.",
    "{step} takes the turn back. Correct it then, and the same card comes again.",
)


class GameOver(Impossible):
    def __init__(self) -> None:
        super().__init__(
            "game_over", "This game is over.", "{step} works out the result.", step="score"
        )


class _Waiting(Exception):
    """The step has reached a question that has no answer yet, or is to go no further."""


class Table(Generic[S]):
    def __init__(
        self,
        rules: Rules[S],
        state: S,
        given: Input,
        seed: int,
        replies: Iterable[Reply],
        version: int,
    ) -> None:
        self.state = state
        self.input = TurnRequested() if isinstance(given, LeadUpPlayed) else given
        self.version = version  # of the rules that began this step, which also finish it
        self.reasons: list[Reason] = []
        self.cautions: list[Caution] = []  # what looks like a slip. None is stored.
        self.segments: list[list[Event]] = [[]]  # the consequences of the input and of each reply
        self.occasions: Counter[str] = Counter()  # how often each choice has come up
        self.lead_up = 0  # the events before the opponent's own action
        self.lead_up_only = isinstance(given, LeadUpPlayed)
        self.supply: Supply[S] | None = None
        self.draws: list[Draw] = []
        self.stops_at_card = False  # before one that it may not draw
        self.corrections: dict[CarriedCorrection, list[Event]] = {}  # made inside the step
        self._rules = rules
        self._seed = seed
        self._replies = list(replies)
        self._carried = list(given.answers) if isinstance(given, TurnOverruled) else []
        self._due = list(given.carried_corrections) if isinstance(given, TurnOverruled) else []
        self._interjecting = False

    @property
    def events(self) -> list[Event]:
        return [event for segment in self.segments for event in segment]

    def play(self) -> Table[S]:
        """Carry out the input, as far as the replies reach."""
        interrupted = bool(self._due) or any(isinstance(r, Interjection) for r in self._replies)
        try:
            with suppress(_Waiting):
                self._interject()
                self._play(self.input)
                while self._due:  # an amendment has made the turn shorter
                    self._correct(self._due.pop(0).text)
        except (*MISFITS, StopIteration) as error:
            if not interrupted:
                raise
            # The turn had already settled on something that the correction then took away.
            raise Impossible(*CORRECTION_UPSETS_TURN, step="undo") from error
        return self

    def rehearsal(self) -> Table[S]:
        """A copy to try a line on, which answers every question with its example."""
        table = Table(self._rules, deepcopy(self.state), self.input, self._seed, (), self.version)
        table._carried, table._due = [], []
        table.supply = lambda _, question: question.example
        return table

    def record(self, *events: Event) -> None:
        """Let something happen. The state shows it at once."""
        for event in events:
            self._rules.projection.apply(self.state, event)
            self.segments[-1].append(event)
        self._interject()

    def _interject(self) -> None:
        """Make any correction that is due here, so that what the rules ask next allows for it."""
        while self._due and not self._interjecting and self._due[0].after <= len(self.events):
            self._correct(self._due.pop(0).text)
        while self._replies and not self._interjecting:
            reply = self._replies[0]
            if not isinstance(reply, Interjection) or reply.after != len(self.segments[-1]):
                return
            del self._replies[0]
            self._open_segment()
            self._correct(reply.text)

    def _correct(self, text: str) -> None:
        after = len(self.events)
        self._interjecting = True
        self._play(CorrectionEntered(text))
        self._interjecting = False
        self.corrections[CarriedCorrection(text, after)] = self.events[after:]

    def _play(self, given: Input) -> None:
        """A line may hold several corrections, which the rules get one by one."""
        parts = [given]
        if isinstance(given, CorrectionEntered):
            parts = [CorrectionEntered(text) for text in given.text.split(BETWEEN_CORRECTIONS)]
        whole = self.input
        try:
            for part in parts:
                self.input = part
                self._rules.play(self)
        finally:
            self.input = whole

    def _open_segment(self) -> None:
        self.segments.append([])
        self.cautions.clear()  # those have been shown

    def explain(self, reason: Reason) -> Reason:
        self.reasons.append(reason)
        return reason

    def opponent_acts(self) -> None:
        """Where a step leads up to the opponent's own action, undo can stop just before that."""
        self.lead_up = len(self.events)
        if self.lead_up_only:
            raise _Waiting

    def pick(self, deck: str, draws: int, options: Sequence[T]) -> T:
        """The only way to an unseen card."""
        draw = Draw(self._seed, deck, draws, tuple(map(str, options)))
        if not self._rules.may_draw(draw):
            self.stops_at_card = True
            raise _Waiting
        self.draws.append(draw)
        return chance.pick(self._seed, deck, draws, options)

    def ask(self, question: Asked, read: Callable[[str], T]) -> T:
        """The answer, as `read` understands it. To refuse it, `read` raises a Refusal."""
        self.segments[-1].append(question)
        answer = read(self._carried.pop(0) if self._carried else self._answer_to(question))
        self._interject()
        return answer

    def _answer_to(self, question: Asked) -> str:
        if self._replies:
            reply: Reply | None = self._replies.pop(0)
        else:
            reply = self.supply(self, question) if self.supply else None
        if not isinstance(reply, str):
            raise _Waiting
        self._open_segment()
        return reply

    def ask_choice(
        self, id: str, choices: Sequence[words.W], seat: str | None = None, **about: str
    ) -> words.W:
        """One of some words. If there is only one, nobody is asked."""
        if len(choices) == 1:
            return choices[0]
        question = Asked(id, choices[0], seat, tuple(choices), about)
        return self.ask(question, lambda text: words.one_of(text, choices))

    def ask_yes(self, id: str, seat: str | None = None, **about: str) -> bool:
        return self.ask_choice(id, ("yes", "no"), seat, **about) == "yes"

    def ruling(self, choice: str) -> str | None:
        """What the player has ruled for this occasion of a choice, if anything."""
        self.occasions[choice] += 1
        given = self.input
        if (
            isinstance(given, TurnOverruled)
            and given.occasions.get(choice, 1) == self.occasions[choice]
        ):
            return given.rulings.get(choice)
        return None

    def figure(self, question: Asked, read: Callable[[str], T]) -> T | None:
        """A figure for the score: as given in an option, else asked, else None if partial."""
        assert isinstance(self.input, ScoreRequested)
        for key in (f"{question.seat} {question.id}", question.id):
            if key in self.input.figures:
                return read(self.input.figures[key])
        return None if self.input.partial else self.ask(question, read)

    def check_figures(self, seats: Sequence[str], tracked: Sequence[str] = ()) -> None:
        """Refuse a figure that would be ignored: for someone who isn't playing, or one we know."""
        assert isinstance(self.input, ScoreRequested)
        for key in self.input.figures:
            seat = key.rpartition(" ")[0]
            if seat and seat not in seats:
                raise Unreadable(
                    "not_in_this_game",
                    "{typed} is not in this game.",
                    "{suggestion}",
                    typed=seat,
                    options=list(seats),
                )
            if key in tracked:
                raise Impossible(
                    "figure_is_tracked",
                    "gameai knows the figure for {typed}.",
                    "Leave it out. {step} corrects the game.",
                    step="fix",
                    typed=key,
                )


def _plain_amending() -> AmendingHooks[S]:
    from gameai.rules.amending.hooks import AmendingHooks

    return AmendingHooks()


def _plain_fits(state: object, asked: Asked) -> Fits:
    from gameai.rules.questions import Choice, Entry

    return Choice(asked.choices) if asked.choices else Entry()


class Rules(Struct, Generic[S], frozen=True):
    """One game's rules, in today's version and in each that has been released."""

    version: int  # raised whenever the same inputs come to give other events
    projection: Projection[S]
    play: Callable[[Table[S]], None]  # carries out `table.input`
    # What can be overruled, as `Table.ruling` names it. Each may depend on those before it.
    choices: tuple[str, ...] = ()
    fits: Callable[[S, Asked], Fits] = _plain_fits
    amending: Callable[[], AmendingHooks[S]] = _plain_amending
    leads_up: bool = False  # whether they ever call `Table.opponent_acts`
    # If a turn takes an action as done that the table may not allow: the ruling that it doesn't.
    objection: Callable[[Sequence[Event]], str | None] = lambda turn: None
    may_draw: Callable[[Draw], bool] = lambda draw: True  # a try-out sets it (rules/unseen.py)

    def table(
        self,
        state: S,
        given: Input,
        seed: int,
        replies: Iterable[Reply] = (),
        version: int | None = None,
    ) -> Table[S]:
        return Table(self, state, given, seed, replies, min(version or self.version, self.version))

    def run(self, state: S, given: Input, seed: int, replies: Iterable[Reply] = ()) -> Table[S]:
        """Play one step on `state` under today's rules."""
        return self.table(state, given, seed, replies).play()
