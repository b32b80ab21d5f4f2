"""Every log in fixtures/games is audited, and its play is under snapshot, without any wording."""

import json

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.support import FIXTURES, data, run

PLAYED_DIFFERENTLY_TODAY = ("scythe-against-fenris", "scythe-against-vesna")  # more stars (V21)

every_log = pytest.mark.parametrize(
    "log", sorted((FIXTURES / "games").glob("*.jsonl")), ids=lambda path: path.stem
)


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@every_log
def test_audit(log):
    report = data("audit --game", log)
    assert report["passed"]
    # A new version of the rules must name each recorded game that it would play differently.
    assert bool(report["under_older_rules"]) == (log.stem in PLAYED_DIFFERENTLY_TODAY)
    assert report["events"] == len(log.read_bytes().splitlines())


@every_log
def test_play(log, snapshot):
    """Each step's kinds of event, then what it changed in the state."""
    steps = []
    before = {}
    for frame in data("replay --game", log)["frames"]:
        state = dict(flatten(frame["state"]))
        changed = [f"  = {key} {value}" for key, value in state.items() if before.get(key) != value]
        changed += [f"  = {key} gone" for key in before if key not in state]
        kinds = " ".join(event["type"] for event in frame["events"])
        steps.append("\n".join([f"turn {frame['turn']}: {kinds}", *changed]))
        before = state
    assert "\n".join(steps) == snapshot(extension_class=TextFile)


def flatten(value, path=()):
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from flatten(item, (*path, key))
    else:
        yield ".".join(path).removeprefix("position.").removeprefix("factions."), json.dumps(value)


def test_a_log_of_format_1_opens_whole_and_can_be_played_on():
    """These files are never regenerated: they stand for what players have stored."""
    for game in ("scythe", "theocratia"):
        log = FIXTURES / "format-1" / f"{game}.jsonl"
        stored = json.loads(log.with_suffix(".state.json").read_text("utf-8"))
        run("games import", log)
        assert dict(flatten(stored)).items() <= dict(flatten(data("status")["state"])).items()
        assert data("audit")["passed"]
        run("undo")
        assert data("next")["events"]
