"""The first promise: a script gets what it got from the last release."""

import copy

import pytest

from tests.promises import recording
from tests.support import FIXTURES

WALKS = list(recording.load(FIXTURES / "release-1c9f9c5/walks.jsonl.xz"))


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: f"walk-{walk['seed']}")
def test_the_same_commands_give_the_same_results(walk):
    assert [str(difference) for difference in recording.check(walk)] == []


def test_a_changed_result_is_noticed():
    walk = copy.deepcopy(WALKS[0])
    states = (step.get("printed", {}).get("json", {}).get("state") for step in walk["steps"])
    next(filter(None, states))["over"] = "perhaps"
    assert recording.check(walk)[0].field == ".json.state.over"
