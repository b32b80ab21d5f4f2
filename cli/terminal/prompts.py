"""Talking with the person at the terminal. Ctrl-C and the end of input raise `click.Abort`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

import click

from gameai.cli.terminal import layout, screen, tables
from gameai.cli.terminal.complaints import complain
from gameai.cli.terminal.screen import Size
from gameai.events.refusal import Refusal, Unreadable, printable
from gameai.rules import words
from gameai.wording import Line, say
from gameai.wording.typed import vocabulary

T = TypeVar("T")

# The window is imported inside functions, so that only who is asked waits for it to load.


def read_line(prompt: str = "> ", text: str = "") -> str:
    """`text` stands at the prompt to be edited, where a line can be."""
    try:
        if not screen.has_cursor():
            return read_plainly(prompt, text)
        from gameai.cli.window import dialogs

        return dialogs.ask(prompt, text)
    except (KeyboardInterrupt, EOFError) as end:
        raise click.Abort from end


def read_plainly(prompt: str, text: str = "") -> str:
    if text:
        screen.say(*layout.paragraph(text, "  "))
    try:
        return input(screen.encodable(prompt))
    except (KeyboardInterrupt, EOFError):
        screen.say("")
        raise


def tell(*paragraphs: str) -> None:
    screen.say(*(line for text in paragraphs for line in layout.paragraph(text)))


def page(lines: Sequence[str]) -> None:
    """Print them, or let the player scroll through them if they are more than a screenful."""
    if screen.window_size or not screen.has_cursor() or len(lines) <= screen.size(1).lines:
        screen.say(*lines)  # an open window scrolls what is printed
        return
    from gameai.cli.window import dialogs

    with suppress(KeyboardInterrupt, EOFError):
        dialogs.page(lines)


def pick(
    title: str,
    rows: Sequence[Line],
    default: int = 0,
    *,
    headings: Collection[int] = (),
    picture: Callable[[int, Size], list[str]] | None = None,
) -> int | None:
    """The index of a row, by the arrow keys or else by number. None if the player cancels.

    The rows at `headings` can't be picked. `picture` draws what belongs above the row at hand.
    """
    if screen.has_cursor():
        from gameai.cli.window import dialogs

        with suppress(KeyboardInterrupt, EOFError):
            return dialogs.pick(title, rows, default, headings, picture)
        return None
    choices = [index for index in range(len(rows)) if index not in headings]
    screen.say(*layout.title(title))
    for index, row in enumerate(rows):
        number = "" if index in headings else f"{choices.index(index) + 1:>3}  "
        screen.say(*layout.paragraph(f"{row.label}  {row.text}".strip(), " " * 7, number))
    tell(say("Type a number, or just Enter to cancel."))
    return ask_until(
        lambda typed: choices[words.number(typed, 1, len(choices)) - 1] if typed else None
    )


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
    rows = [(f"{number} {line.label}", line.text) for number, line in enumerate(choices, 1)]
    screen.say(*layout.title(question), *tables.glossary(rows, "  "))
    return ask_until(lambda typed: words.number(typed, 1, len(choices))) - 1


def listed(choices: Mapping[str, Line]) -> list[str]:
    numbers = {key: f"{number} " for number, key in _by_number(choices).items()}
    rows = [(numbers.get(key, "") + line.label, line.text) for key, line in choices.items()]
    if any(text for _, text in rows):
        return tables.glossary(rows, "  ")
    return [f"  {line.strip()}" for line in layout.dotted([term for term, _ in rows], margin=2)]


def _by_number(keys: Collection[str]) -> dict[str, str]:
    """Choices that are numbers themselves get no others."""
    return {} if any(map(str.isdigit, keys)) else {str(n): key for n, key in enumerate(keys, 1)}


def picked(typed: str, choices: Mapping[str, Line]) -> str:
    keys = tuple(choices)
    if numbered := _by_number(keys).get(typed):
        return numbered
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
