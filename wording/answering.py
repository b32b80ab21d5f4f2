"""How to type the answer to a question."""

from typing import Any

from gameai.events import Asked
from gameai.wording import one_of, say
from gameai.wording.commands import command, line_to_type
from gameai.wording.narrator import narrator_of
from gameai.wording.typed import vocabulary

_MOST_CHOICES = 7


def hint(game: str, state: Any, asked: Asked, *, at_prompt: bool, usual: str | None = None) -> str:
    sentences: list[str | None] = [narrator_of(game).how_to_answer(state, asked)]
    if asked.choices or not usual or usual != asked.example:
        sentences.append(_what_fits(game, asked, at_prompt))
    if usual:
        sentences.append(say("Enter answers: {answer}", answer=line_to_type(game, usual)))
    return " ".join(filter(None, sentences))


def _what_fits(game: str, asked: Asked, at_prompt: bool) -> str:
    if 0 < len(asked.choices) <= _MOST_CHOICES:
        options = one_of(vocabulary.to_type(choice, game) for choice in asked.choices)
        if at_prompt:
            return say("Type {options}.", options=options)
        return say("Type {answer} and {options}.", answer=command("answer"), options=options)
    example = line_to_type(game, asked.example)
    typed = f"`{example}`" if at_prompt else command("answer", *example.split())
    return say("For example: {example}.", example=typed)
