"""Whatever is in a log, a command gives a result or a refusal.

For a longer campaign: GAMEAI_FUZZ_ROUNDS=2000 GAMEAI_FUZZ_SEED=2 pytest tests/events/test_fuzz.py
"""

import copy
import json
import os
import random
import re
import traceback

import click
import pytest

from gameai.events import chain, store
from gameai.events.refusal import Refusal
from tests import logs
from tests.support import FIXTURES, attempt, run

ROUNDS = int(os.environ.get("GAMEAI_FUZZ_ROUNDS", "12"))
SEED = int(os.environ.get("GAMEAI_FUZZ_SEED", "1"))
RECORDED = sorted((FIXTURES / "games").rglob("*.jsonl"))

READING = ("status", "log --undone", "replay", "review", "why", "audit", "games", "stats")
COMMANDS = (*READING, "score", "next", "undo", "redo", "answer 1", "fork", "games rescue fuzzed")
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
HOSTILE = ("\x1b]0;title\x07\x1b[2J", "a\rb\x08", "\x7f", "\x9b2J", "\u202eup")
ODD = (None, True, False, 0, -1, 1, 7, 99_999, 2**63, 10**400, "", "x", "{0}", [], [0], [[]], {})

SCRIPT = (
    *("next", "move D1 E2", "next", "undo 2", "redo", "odds", "fix togawa power 7", "next"),
    *("overrule none", "next", "undo", "next"),
)


@pytest.fixture(autouse=True)
def _escapes_reach_the_output(monkeypatch):
    """Off a terminal click drops escape sequences, which would hide them from these tests."""
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(click.utils, "strip_ansi", lambda text: text)


def sample(kind):
    if kind == "amended":
        run("new scythe --me polania --automa togawa --seed 3")
        for line in SCRIPT:
            run(line)
    elif kind == "asking":
        run("new scythe --me polania --automa albion --own-deck --no-map")
        for line in ("next", "answer 13", "undo --answer", "answer 5", "next", "fork", "next"):
            run(line)
    else:
        run("demo scythe --automa togawa --automa albion --json --seed", SEED)
    lines = logs.records(store.find(None))
    lines[0]["demo"] = False  # so that `stats` counts it
    return lines


def only_game():
    for path in store.stored():
        path.unlink()
    path = store.folder() / "fuzzed.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    store.choose(path)
    return path


def faults(path, rng):
    """What goes wrong when each command meets this log, in text or in JSON."""
    data = path.read_bytes()
    for command in COMMANDS:
        line = command + rng.choice(("", " --json"))
        only_game().write_bytes(data)
        try:
            outcome = attempt(line)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            yield f"{type(error).__name__} at {place.filename}:{place.lineno}", line
            continue
        if outcome.status not in (0, 1, 3) or (outcome.status == 1 and not outcome.text):
            yield f"status {outcome.status}", line
        if CONTROL.search(outcome.out + outcome.err):
            yield f"a control character from {line}", line
        if (outcome.status == 1 or command in READING) and path.read_bytes() != data:
            yield f"the log was changed by {line}", line
        if command in ("games", "stats") and outcome.status:
            yield "one game broke the list", line
        if "--json" in line and outcome.out:
            json.loads(outcome.out)


def slots(value):
    """Every container within a record, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        if key not in ("seq", "hash"):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from slots(value[key])


def mutate(lines, rng):
    """Change one event, of a type picked evenly. Returns its index and what was done."""
    kind = rng.choice(sorted({str(line.get("type")) for line in lines}))
    at = rng.choice([index for index, line in enumerate(lines) if str(line.get("type")) == kind])
    other = rng.randrange(len(lines))
    holder, key = rng.choice(list(slots(lines[at])))
    how = rng.choice(("alike",) * 5 + ("odd", "hostile", "drop", "key", "swap", "remove", "copy"))
    was = holder[key]
    if how == "swap":
        lines[at], lines[other] = lines[other], lines[at]
    elif how == "remove":
        del lines[at]
    elif how == "copy":
        lines.insert(at, copy.deepcopy(lines[other]))
    elif how == "drop":
        del holder[key]
    elif how == "key" and isinstance(holder, dict):
        holder[rng.choice(("rusviet", "B1", "x", *HOSTILE))] = holder.pop(key)
    else:
        holder[key] = copy.deepcopy(rng.choice(replacements(how, key, was, lines)))
        how += f" {holder[key]!r:.60}"
    return at, f"line {at + 1}, {kind}.{key}: {how}"


def replacements(how, key, was, lines):
    if how == "hostile":
        return HOSTILE
    if how != "alike":
        return ODD
    # Values that pass for the right type get past the decoder, to the rules and the wording.
    seen = [(k, holder[k]) for line in lines for holder, k in slots(line)]
    same_key = [value for k, value in seen if k == key and value != was]
    odd = [value for value in (*ODD, "rusviet", "board", "mat", "I1") if type(value) is type(was)]
    return [*same_key[:: len(same_key) // 6 + 1], *odd]


def campaign(lines, rounds, rng):
    found = {}
    for _ in range(rounds):
        changed = copy.deepcopy(lines)
        places, what = zip(
            *(mutate(changed, rng) for _ in range(rng.choice((1, 1, 2)))), strict=True
        )
        at = max(places)
        if rng.random() < 0.8:  # make it the last command, which `undo` and `why` look into
            ends = [i for i, line in enumerate(changed) if i >= at and "end" in line]
            changed = changed[: ends[0] + 1] if ends else changed
        path = only_game()
        logs.write(path, changed)
        for fault, line in faults(path, rng):
            found.setdefault(fault, f"`{line}` on {len(changed)} lines, {what}")
    assert not found, "\n".join(f"{fault}: {how}" for fault, how in found.items())


@pytest.mark.parametrize("kind", ["amended", "asking", "finished"])
def test_forged_events(kind):
    campaign(sample(kind), ROUNDS, random.Random(f"{SEED}/{kind}"))


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_forged_events_in_recorded_games(path):
    rounds = max(2, ROUNDS // len(RECORDED))
    campaign(logs.records(path), rounds, random.Random(f"{SEED}/{path.stem}"))


@pytest.mark.parametrize("text", ["".join(HOSTILE), "\x7f"], ids=["mixed", "ascii"])
def test_control_characters_in_every_free_text(text):
    lines = sample("amended")
    for line in lines:
        for holder, key in slots(line):
            if key in ("text", "at", "what", "was"):
                holder[key] = text
    path = only_game()
    for flag in ("", " --json"):
        logs.write(path, lines)
        run("status" + flag)
        for command in (*READING, "undo"):
            outcome = attempt(command + flag)
            assert not CONTROL.search(outcome.out + outcome.err), command + flag


def scramble(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 8))):
        at = rng.randrange(len(data) + 1)
        junk = rng.choice((rng.randbytes(rng.randrange(4)), bytes([rng.choice(b'\n\r"{}[\\-.\0')])))
        data[at : at + rng.choice((0, 1, 1, 40))] = junk
    return bytes(data)


def test_scrambled_bytes_never_yield_an_event_that_was_not_written(log):
    rng = random.Random(SEED)
    data, written = log.read_bytes(), logs.records(log)
    for _ in range(ROUNDS * 100):
        try:
            read = chain.read(scramble(data, rng))
        except Refusal:
            continue
        assert read.records == written[: len(read.records)]
        assert read.records == written or read.damage or read.unfinished


def test_random_bytes(log):
    rng = random.Random(SEED)
    data = log.read_bytes()
    for _ in range(ROUNDS):
        start = rng.choice((b"", b"\xff\xfe", b"\xef\xbb\xbf", b'{"type":"', data))
        path = only_game()
        path.write_bytes(
            rng.choice((start + rng.randbytes(rng.randrange(99)), scramble(data, rng)))
        )
        assert list(faults(path, rng)) == []
