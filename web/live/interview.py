"""A game's set-up as a form: its questions, with the answers so far and defaults for the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from gameai.events.refusal import Refusal
from gameai.web.live.drafts import Begun
from gameai.web.live.visit import Visit
from gameai.wording.set_up import SetUpQuestion, interview


class Answers(Begun, frozen=True):
    lasting = True

    by_game: dict[str, dict[str, str]] = {}


class Form(NamedTuple):
    answered: list[tuple[SetUpQuestion, str]]
    outcome: Struct | Refusal  # the choices, or what is wrong with the last answer


def answered(visit: Visit, game: str, answers: Mapping[str, str]) -> Answers:
    """The draft with these answers too."""
    by_game = (visit.begun(Answers) or Answers()).by_game
    return Answers(by_game | {game: {**by_game.get(game, {}), **answers}})


def form(visit: Visit, game: str) -> Form:
    """An answer counts only while its question is asked and it is offered."""
    given, so_far = (visit.begun(Answers) or Answers()).by_game.get(game, {}), []

    def answer(question: SetUpQuestion) -> str:
        found = given.get(question.id, question.default)
        if not question.choices.keys() >= set(question.picked(found)):
            found = question.default
        so_far.append((question, found))
        return found

    try:
        return Form(so_far, interview(game, answer))
    except Refusal as refusal:
        if not so_far:
            raise
        return Form(so_far, refusal)
