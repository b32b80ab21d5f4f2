"""Asking the person at the terminal. Ctrl-C and the end of input raise `click.Abort`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import click

from gameai.cli.terminal import editing, layout, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Refusal, Unreadable, printable
from gameai.rules import words
from gameai.wording.text import Line
from gameai.wording.typed import vocabulary

T = TypeVar("T")


def read_line(prompt: str = "> ", text: str = "") -> str:
    try:
        return editing.read_line(prompt, text)
    except KeyboardInterrupt as interruption:
        screen.say("")
        raise click.Abort from interruption
    except EOFError as end:
        raise click.Abort from end


def edit_line(text: str) -> str:
    """The line as the player changes it. Where it can't be put at the prompt, it is shown."""
    if text and not editing.can_prefill():
        screen.say(*layout.paragraph(text, "  "))
    return read_line(text=text).strip()


def ask_until(read: Callable[[str], T], default: str = "") -> T:
    """A line as `read` understands it. After a refusal it asks again. Enter gives the default."""
    while True:
        line = read_line(f"[{printable(default)}] > " if default else "> ").strip() or default
        try:
            return read(line)
        except Refusal as refusal:
            complain(refusal)


def ask_line(question: str, read: Callable[[str], T], default: str = "") -> T:
    screen.say(*layout.title(question))
    return ask_until(read, default)


def choose(question: str, choices: Mapping[str, Line], default: str | None = None) -> str:
    """One of the keys, by its number in the list, or by the first letters of its label or word."""
    screen.say(*layout.title(question), *listed(choices))
    shown = choices[default].label if default else ""

    def read(typed: str) -> str:
        agrees = "yes" not in choices and vocabulary.spelt(typed, ("yes",))
        return default if default and agrees else picked(typed, choices)

    return ask_until(read, shown)


def choose_by_number(question: str, choices: Sequence[Line]) -> int:
    """The index of one of some choices that have no word of their own."""
    rows = [(f"{number} {label}", text) for number, (label, text, *_) in enumerate(choices, 1)]
    screen.say(*layout.title(question), *layout.glossary(rows, "  "))
    return ask_until(lambda typed: words.number(typed, 1, len(choices))) - 1


def listed(choices: Mapping[str, Line]) -> list[str]:
    numbers = [f"{number} " for number in range(1, len(choices) + 1)]
    if any(key.isdigit() for key in choices):
        numbers = [""] * len(choices)
    rows = [
        (f"{n}{label}", text)
        for n, (label, text, *_) in zip(numbers, choices.values(), strict=True)
    ]
    if any(text for _, text, *_ in rows):
        return layout.glossary(rows, "  ")
    return [f"  {line.strip()}" for line in layout.dotted([term for term, _ in rows], margin=2)]


def picked(typed: str, choices: Mapping[str, Line]) -> str:
    keys = tuple(choices)
    by_number = {str(number): key for number, key in enumerate(keys, 1)}
    if typed in by_number and not any(key.isdigit() for key in keys):
        return by_number[typed]
    labels = {key: line.label.casefold() for key, line in choices.items()}
    begun = [key for key in keys if typed and labels[key].startswith(typed.casefold())]
    spelt = [key for key in begun if labels[key] == typed.casefold()]
    meant = [key for key in keys if typed and choices[key].text.casefold() == typed.casefold()]
    if len(found := spelt or meant or begun) == 1:
        return found[0]
    try:
        return words.one_of(vocabulary.to_english(typed, keys), keys)
    except Unreadable as refusal:  # it names the choices as the list does
        refusal.facts["options"] = [line.label for line in choices.values()]
        raise


def confirm(question: str, *, default: bool = True) -> bool:
    answers = {word: Line(vocabulary.to_type(word), "") for word in ("yes", "no")}
    screen.say(*layout.title(question))
    shown = answers["yes" if default else "no"].label
    return ask_until(lambda typed: picked(typed, answers), shown) == "yes"
