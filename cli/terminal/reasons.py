"""The reasons for a decision, for people and for scripts."""

from collections.abc import Sequence
from typing import Any

from gameai.cli.terminal import layout
from gameai.rules.choice import Reason
from gameai.wording import say
from gameai.wording.narrator import Narrator, Voice
from gameai.wording.why import explain


def text(
    narrator: Narrator[Any], state: Any, reasons: Sequence[Reason], voice: Voice = "order"
) -> list[str]:
    shown = []
    for subject, inner, tests in explain(narrator, state, reasons, voice):
        indent = "    " if inner else "  "
        shown += layout.paragraph(subject, indent)
        for test in tests:
            shown += layout.paragraph(
                f"{test.text}: {test.outcome}", f"{indent}    ", f"{indent}  - "
            )
    return shown or layout.paragraph(say("The opponent has decided nothing yet."))


def as_data(
    narrator: Narrator[Any], state: Any, reasons: Sequence[Reason]
) -> list[dict[str, object]]:
    return [
        {
            "subject": reason.subject,
            "text": explained.subject,
            "about": reason.about,
            "candidates": reason.candidates,
            "tests": reason.tests,
            "chosen": reason.chosen,
        }
        for reason, explained in zip(reasons, explain(narrator, state, reasons), strict=True)
    ]
