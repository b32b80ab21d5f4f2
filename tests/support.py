"""Running gameai in tests, as a script would."""

import json
import shlex
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from click.testing import CliRunner

from gameai.cli.main import gameai
from gameai.cli.terminal import complaints
from gameai.events import store
from gameai.events.refusal import NextStep, Refusal

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        """Both streams with the line wrapping taken out."""
        return " ".join(f"{self.out} {self.err}".split())


def attempt(line, *more, input=None):
    """Run a command line, with any further arguments verbatim. A traceback fails the test."""
    arguments = [*shlex.split(line), *map(str, more)]
    result = CliRunner().invoke(gameai, arguments, input=input, catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr)


def run(line, *more, input=None):
    """Run a command that must be accepted. It may stop at a question."""
    outcome = attempt(line, *more, input=input)
    assert outcome.status in (0, 3), outcome.err
    return outcome


def data(line, *more):
    return run(line, *more, "--json").json


class Refused(NamedTuple):
    code: str
    facts: dict
    step: NextStep | None
    text: str


@contextmanager
def complaints_made():
    """Yields a function that lists the refusals and notices which have been printed meanwhile."""
    with mock.patch.object(complaints, "phrase", wraps=complaints.phrase) as phrase:
        yield lambda: [call.args[0] for call in phrase.call_args_list]


def refused(line, *more, status=1):
    """Run a command that must be refused with nothing stored."""
    before = {path: path.read_bytes() for path in store.stored()}
    with complaints_made() as made:
        outcome = attempt(line, *more)
    assert (outcome.status, outcome.out) == (status, ""), outcome
    assert {path: path.read_bytes() for path in store.stored()} == before
    refusal = next(each for each in made() if isinstance(each, Refusal))
    return Refused(refusal.code, refusal.facts, refusal.step, outcome.text)


def complaints_of(line, *more, input=None):
    """The codes of all refusals and notices that a command prints, whether or not it goes on."""
    with complaints_made() as made:
        attempt(line, *more, input=input)
    return [each.code for each in made()]


def of_type(events, name):
    return [event for event in events if event["type"] == name]
