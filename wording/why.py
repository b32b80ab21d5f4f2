"""Putting the reasons for a decision into words."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from gameai.app.game import part
from gameai.projections import S
from gameai.rules.choice import Narrowing, Reason
from gameai.wording import Text, joined, say_as, say_counted
from gameai.wording.narrator import Narrator, Voice, spelt_out

_LISTED = 24  # more candidates than this are only counted


class Subject(NamedTuple):
    """What a reason is about, and what was chosen."""

    text: Text
    inner: bool = False  # it stands under the subject before it


class Explainer(Generic[S]):
    """The wording of `why`. Left as it is, it shows the names that the rules gave."""

    def subject(self, state: S, reason: Reason, voice: Voice) -> Subject:
        chosen = self.candidate(reason, reason.chosen or "")
        return Subject(joined((spelt_out(reason.subject), chosen), ": "))

    def test(self, reason: Reason, narrowing: Narrowing) -> Text:
        return spelt_out(narrowing.test)

    def candidate(self, reason: Reason, name: str) -> str:
        return spelt_out(name)


class ExplainedTest(NamedTuple):
    text: Text
    outcome: str
    kept: tuple[str, ...]  # the candidates that it left, as the rules name them

    def among(self, hexes: Container[str]) -> list[str]:
        """A candidate may be a unit with its hex."""
        return [word for candidate in self.kept for word in candidate.split() if word in hexes]


class Explained(NamedTuple):
    subject: Text
    inner: bool  # it stands under the subject before it
    tests: list[ExplainedTest]


def explain(
    narrator: Narrator[Any], state: Any, reasons: Iterable[Reason], voice: Voice = "order"
) -> list[Explained]:
    """Each choice, with the tests that narrowed it."""
    explainer: Explainer[Any] = part(narrator.name, "wording.reasons", "EXPLAINER", Explainer())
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
