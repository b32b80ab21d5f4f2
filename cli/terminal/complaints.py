"""Showing refusals and warnings. A command just raises a refusal, and it is brought here."""

from collections.abc import Sequence

from gameai.cli.terminal import layout, screen
from gameai.events.refusal import Caution, Refusal
from gameai.wording import Line, say_as
from gameai.wording.refusals import phrase


def complain(refusal: Refusal | Caution, lead: str = "") -> None:
    cause, hint = phrase(refusal)
    parts = [part for part in (f"{lead} {cause}".strip(), hint) if part]
    if screen.at_terminal():
        parts = [line for part in parts for line in layout.paragraph(part)]
    screen.warn("\n".join(parts))


def warning_lines(warnings: Sequence[Caution]) -> list[Line]:
    """A hint that several share comes once, after the last."""
    phrased = [phrase(warning) for warning in warnings]
    lines = []
    for index, warning in enumerate(phrased):
        repeated = any(later.hint == warning.hint for later in phrased[index + 1 :])
        lines.append(warning_line(warning.cause if repeated else str(warning)))
    return lines


def warning_line(text: str) -> Line:
    return Line(say_as("label", "Warning"), text)
