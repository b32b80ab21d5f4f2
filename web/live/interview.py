"""A game's set-up as a form: its questions, with the answers so far and defaults for the rest."""

from typing import NamedTuple

from msgspec import Struct

from gameai.app import starting
from gameai.app.set_up import SetUpQuestion
from gameai.web.live.drafts import Begun


class Answers(Begun, frozen=True):
    lasting = True

    by_game: dict[str, dict[str, str]] = {}


class Form(NamedTuple):
    answered: list[tuple[SetUpQuestion, str]]
    choices: Struct


def run(game: str, answers: dict[str, str]) -> Form:
    answered = []

    def ask(question: SetUpQuestion) -> str:
        given = answers.get(question.id)
        answer = given if given is not None and _is_offered(question, given) else question.default
        answered.append((question, answer))
        return answer

    return Form(answered, starting.interview(game, ask))


def _is_offered(question: SetUpQuestion, answer: str) -> bool:
    """Where a terminal may name a file, the page may not."""
    words = answer.split() if question.kind == "several" else [answer]
    return all(word in question.choices for word in words)
