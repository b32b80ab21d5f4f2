"""Positions whose right move was worked out apart from our code."""

import json

import pytest

from tests.games.scythe.support import position_file
from tests.support import FIXTURES, data


def load(name):
    return [json.loads(line) for line in (FIXTURES / "scythe" / name).read_text().splitlines()]


def solve(case):
    return data("solve", position_file(case["position"]), case["action"])


def deciding_test(why):
    last = why[-1]
    if last["chosen"] is None:
        return "no unit" if last["subject"] == "unit" else "no destination"
    preferences = ("most", "nearest", "fewest", "factory", "armed", "reading")
    name = last["tests"][-1]["test"].removesuffix(" unit")
    name = name if name.startswith(preferences) else "only one"
    return f"re-arm, {name}" if last["subject"] == "re-arm" else name


@pytest.mark.parametrize("case", load("cases.jsonl"), ids=lambda c: c["action"])
def test_case_gives_the_move_for_the_reason_stated(case):
    solved = solve(case)
    assert solved["move"] == case["move"]
    assert deciding_test(solved["why"]) == case["decided_by"]


@pytest.mark.parametrize("case", load("examples.jsonl"), ids=lambda c: c["example"])
def test_example_move(case):
    assert solve(case)["move"] == case["move"]


@pytest.mark.parametrize("case", load("examples-played.jsonl"), ids=lambda c: c["example"])
def test_example_played(case):
    data("new scythe --own-deck --position", position_file(case["position"]))
    events = iter([event for command in case["commands"] for event in data(command)["events"]])
    for expected in case["events"]:
        found = next((event for event in events if expected.items() <= event.items()), None)
        assert found, expected
    for seat, points in case.get("score", {}).items():
        sheet = next(sheet for sheet in found["sheets"] if sheet["seat"] == seat)
        assert [item["points"] for item in sheet["items"]] == points
