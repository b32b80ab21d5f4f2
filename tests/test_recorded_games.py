"""Every log in fixtures/games is audited, and replayed against a snapshot."""

import json

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.support import FIXTURES, data, run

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
    assert report["events"] == len(log.read_bytes().splitlines())


@every_log
def test_replay(log, snapshot):
    """Each step in words, then the state that it leaves."""
    steps = []
    before = {}
    for frame in data("replay --game", log)["frames"]:
        state = dict(flatten(frame["state"]))
        changed = [f"  = {key} {value}" for key, value in state.items() if before.get(key) != value]
        changed += [f"  = {key} gone" for key in before if key not in state]
        steps.append(
            "\n".join([frame["heading"], *(f"  {s}" for s in frame["sentences"]), *changed])
        )
        before = state
    assert "\n\n".join([*steps, run("status --game", log).out.replace(log.stem, "")]) == snapshot(
        extension_class=TextFile
    )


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
