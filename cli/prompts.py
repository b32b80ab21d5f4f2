"""Prompts for the walk through a set-up."""

from collections.abc import Sequence

import click

from gameai.cli import screen, wording
from gameai.events.refusal import Refusal
from gameai.rules.words import one_of


def ask(label: str, choices: Sequence[str], default: str | None = None) -> str:
    """Prompt for one of some words. Its first letters are enough."""

    def read(text: str) -> str:
        try:
            return one_of(text, choices, "one of these")
        except Refusal as refusal:
            raise click.UsageError(str(refusal)) from refusal

    screen.say(*wording.title(label))
    *above, last = wording.paragraph(", ".join(choices), "  ")
    screen.say(*above)
    return str(click.prompt(last, default=default or choices[0], value_proc=read))
