"""The requests that take back and bring back. `events/history.py` shows where they lead."""

from typing import Any

from msgspec.structs import replace

from gameai.app.playing import Request
from gameai.events import RECALLED, Answered, CorrectionEntered, Redone, Undone
from gameai.events.refusal import Impossible, NextStep
from gameai.events.step import Step
from gameai.rules.match import Match


class Undo(Request, frozen=True):
    count: int = 1

    def as_input(self, match: Match[Any]) -> Undone:
        seqs: list[int] = []
        step = match.history.head
        while len(seqs) < self.count:
            if _ends_in_a_correction(match, step):
                seqs.append(step.commands[-1].seq)
                step = replace(step, commands=step.commands[:-1])
            elif step.earlier:
                seqs.append(step.seq)
                step = step.earlier
            else:
                break
        if not seqs:
            raise Impossible(
                "nothing_to_undo", "There is nothing to undo.", "{step} starts afresh.", step="new"
            )
        if self.count > len(seqs):
            raise Impossible(
                "too_few_to_undo",
                ("There is only {count} step to undo.", "There are only {count} steps to undo."),
                "{step} is the most.",
                step=NextStep("undo", (str(len(seqs)),)),
                count=len(seqs),
            )
        return Undone(tuple(seqs))


def _ends_in_a_correction(match: Match[Any], step: Step) -> bool:
    """One made at a question is a step of undo by itself, unless an amendment replayed it."""
    last = step.commands[-1]
    interjected = len(step.commands) > 1 and isinstance(last.input, CorrectionEntered)
    return interjected and any(last is stored for stored in reversed(match.history.commands))


class UndoAnswer(Request, frozen=True):
    """The last reply that the player typed, with any recalled answers after it."""

    def as_input(self, match: Match[Any]) -> Undone:
        seqs = []
        for command in match.history.head.commands[:0:-1]:
            seqs.append(command.seq)
            if not (
                isinstance(command.input, Answered) and command.input.text.startswith(RECALLED)
            ):
                return Undone(tuple(seqs))
        raise Impossible(
            "no_answer_to_undo",
            "The last step has no answer to take back.",
            "{step} takes back all of it.",
            step="undo",
        )


class UndoAction(Request, frozen=True):
    """Only what the opponent did, where its turn began with more. Otherwise as `Undo`."""

    def as_input(self, match: Match[Any]) -> Undone:
        head, whole = match.history.head, Undo().as_input(match)
        if head.lead_up and head.answers and not head.amendment:
            return UndoAnswer().as_input(match)
        if whole.seqs == (head.seq,) and (upto := match.before_action(head)):
            return Undone(whole.seqs, upto=upto)
        return whole


class UndoTo(Request, frozen=True):
    turn: int

    def as_input(self, match: Match[Any]) -> Undone | None:
        """None if the game is there already."""
        target = match.history.as_of(self.turn)
        seqs: list[int] = []
        step = match.history.head
        while step is not target:
            if not step.earlier:  # plain undo leads past it, into the branch before an amendment
                return Undone((match.history.head.seq,), to=target.first_seq)
            seqs.append(step.seq)
            step = step.earlier
        return Undone(tuple(seqs)) if seqs else None


class Redo(Request, frozen=True):
    count: int = 1

    def as_input(self, match: Match[Any]) -> Redone:
        there = len(match.history.redoable)
        if not there:
            raise Impossible(
                "nothing_to_redo",
                "There is nothing to redo.",
                "Redo follows an undo, and new play clears it.",
            )
        if self.count > there:
            raise Impossible(
                "too_few_to_redo",
                ("There is only {count} step to redo.", "There are only {count} steps to redo."),
                "{step} is the most.",
                step=NextStep("redo", (str(there),)),
                count=there,
            )
        return Redone(tuple(seq for seq, _ in match.history.redoable[::-1][: self.count]))
