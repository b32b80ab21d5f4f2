"""Putting the reasons for a decision into words."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gameai.rules.choice import Reason
from gameai.wording.narrator import Explainer, Narrator, Voice
from gameai.wording.text import Text, say_as, say_counted

_LISTED = 24  # more candidates than this are only counted


class ExplainedTest(NamedTuple):
    text: Text
    outcome: str
    kept: tuple[str, ...]  # the candidates that it left, as the rules name them


class Explained(NamedTuple):
    subject: Text
    inner: bool  # it stands under the subject before it
    tests: list[ExplainedTest]


def explain(
    narrator: Narrator[Any], state: Any, reasons: Iterable[Reason], voice: Voice = "order"
) -> list[Explained]:
    """Each choice, with the tests that narrowed it."""
    explainer = narrator.explainer()
    return [
        Explained(*explainer.subject(state, reason, voice), _tests(explainer, reason))
        for reason in reasons
    ]


def _tests(explainer: Explainer[Any], reason: Reason) -> list[ExplainedTest]:
    left, tests = reason.candidates, []
    if reason.tests and len(left) <= _LISTED:
        tests.append(
            ExplainedTest(say_as("why", "candidates"), _names(explainer, reason, left), left)
        )
    for test in reason.tests:
        same = test.kept == left
        outcome = say_as("why", "no change") if same else _names(explainer, reason, test.kept)
        tests.append(ExplainedTest(explainer.test(reason, test), outcome, test.kept))
        left = test.kept
    return tests


def _names(explainer: Explainer[Any], reason: Reason, candidates: Sequence[str]) -> str:
    if len(candidates) > _LISTED:
        return say_counted("{count} is left", "{count} are left", count=len(candidates))
    names = [explainer.candidate(reason, name) for name in candidates]
    separator = ", " if any(" " in name for name in names) else " "
    return separator.join(names) or say_as("an empty list", "none")
