"""The requests that tell a game something. Each makes an input of itself."""

from typing import Any, Literal

from msgspec.structs import replace

from gameai.app.playing import Outcome, Request, Typed
from gameai.app.saved_game import now
from gameai.events import (
    Amended,
    CorrectionEntered,
    Input,
    MoveEntered,
    NewAnswer,
    OddsAsked,
    ScoreRequested,
)
from gameai.rules.match import Match
from gameai.rules.rulings import overruling
from gameai.rules.words import tidy


class Move(Typed, frozen=True):
    def as_input(self, match: Match[Any]) -> Input:
        return MoveEntered(tidy(self.text))


class Answer(Typed, frozen=True):
    def as_input(self, match: Match[Any]) -> Input:
        return match.answer(self.text)


class Fix(Typed, frozen=True):
    def as_input(self, match: Match[Any]) -> Input:
        return CorrectionEntered(tidy(self.text))


class Overrule(Typed, frozen=True):
    def as_input(self, match: Match[Any]) -> Input:
        return overruling(match, self.text)


class Score(Request, frozen=True):
    """Record the result, after the end. With a question open, nothing is played."""

    figures: dict[str, str] = {}  # by question id, or by "SEAT ID"

    def as_input(self, match: Match[Any]) -> Input | None:
        return None if match.question else ScoreRequested(self.figures)


class NoteOdds(Request, frozen=True):
    def as_input(self, match: Match[Any]) -> Input:
        return OddsAsked()


class Amend(Request, frozen=True):
    """Change an earlier turn, and play everything since again."""

    turn: int
    # "entries": they become `lines`. "add": `lines` go in after them. "answer" and "line": below.
    what: Literal["entries", "add", "answer", "line"]
    lines: tuple[str, ...]  # moves, or corrections that begin with "fix "; or the one answer
    question: str = ""  # with "answer": the question's id,
    occasion: int = 1  # and which time it was asked in that turn
    replaces: int = 0  # with "line": the seq of the one entry or correction that changes
    keep: bool = False  # the opponent's later turns stand as they were played
    # For what was set aside, by its `seq`: "then" or "now", another line, or "" to leave it out.
    picks: dict[int, str] = {}
    answers: tuple[NewAnswer, ...] = ()

    def as_input(self, match: Match[Any]) -> Amended:
        return Amended(
            self.turn,
            self.what,
            tuple(map(tidy, self.lines)),
            self.question.strip().lower(),
            self.occasion,
            self.replaces,
            self.keep,
            {str(seq): tidy(pick) for seq, pick in self.picks.items()},
            tuple(replace(answer, text=tidy(answer.text)) for answer in self.answers),
            by_human=len(match.rules.amending().humans(match.state)) > 1,
        )

    def first_turn(self, match: Match[Any]) -> int:
        return self.turn

    def play_on(self, match: Match[Any]) -> Outcome:
        from gameai.rules.amending import replay  # no other request needs it

        before, given = match.history.head, self.as_input(match)
        amendment = replay.amend(match, given)
        match.append(given, amendment.events, now())
        return Outcome(match, before, given, warnings=amendment.warnings, amendment=amendment)
