"""A game's set-up as a form: its questions, with the answers so far and defaults for the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from gameai.events.refusal import Refusal
from gameai.web.live.drafts import Begun
from gameai.web.live.visit import Visit
from gameai.wording.set_up import SetUpQuestion, interview


class SetUpDraft(Begun, frozen=True):
    lasting = True

    by_game: dict[str, dict[str, str]] = {}


class SetUpForm(NamedTuple):
    answered: list[tuple[SetUpQuestion, str]]
    outcome: Struct | Refusal  # the choices, or what is wrong with the last answer


def answered(visit: Visit, game: str, answers: Mapping[str, str]) -> SetUpDraft:
    """The draft with these answers too."""
    by_game = (visit.begun(SetUpDraft) or SetUpDraft()).by_game
    return SetUpDraft(by_game | {game: {**by_game.get(game, {}), **answers}})


def form(visit: Visit, game: str) -> SetUpForm:
    """An answer counts only while its question is asked and it is offered."""
    given, so_far = (visit.begun(SetUpDraft) or SetUpDraft()).by_game.get(game, {}), []

    def answer(question: SetUpQuestion) -> str:
        found = given.get(question.id, question.default)
        if not question.choices.keys() >= set(question.picked(found)):
            found = question.default
        so_far.append((question, found))
        return found

    try:
        return SetUpForm(so_far, interview(game, answer))
    except Refusal as refusal:
        if not so_far:
            raise
        return SetUpForm(so_far, refusal)
