"""Record what a release tells scripts over random walks, and hold other code against that.

    RELEASE/bin/python tests/promises/recording.py record FILE [--walks N] [--steps N] [--first N]
    .venv/bin/python tests/promises/recording.py check FILE

`record` uses the gameai that is installed in its Python. FILE is JSON lines, compressed with xz.
"""

import argparse
import json
import lzma
import re
import shlex
import sys
from pathlib import Path
from typing import NamedTuple

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2]))  # last, so that an installed gameai is used

from tests.promises.shell import fresh_shell
from tests.promises.walk import Walk

# Text for people, hashes, the rules' version and temporary folders. The clock is a made-up one.
MAY_DIFFER = re.compile(r"\.(text|heading|sentences|standing|cause|hash|end\.rules|path)$")
PLAIN_DATA = (["deck", "export"], ["map", "practice", "--text"])


class Difference(NamedTuple):
    seed: int
    words: list[str]
    field: str
    old: object
    new: object

    def __str__(self):
        old, new = (json.dumps(value)[:300] for value in (self.old, self.new))
        return f"walk {self.seed}, `{shlex.join(self.words)[:99]}`: {self.field}: {old} -> {new}"


def printed(words, reply):
    """What a script can rely on."""
    if "--json" in words:
        return {"status": reply.status, "json": reply.json}
    return {"status": reply.status} | ({"out": reply.out} if words in PLAIN_DATA else {})


class Recorder:
    def __init__(self, shell):
        self.shell = shell
        self.steps = []

    def run(self, words, typed=None):
        reply = self.shell.run(words, typed)
        self.steps.append({"words": words, "typed": typed, "printed": printed(words, reply)})
        return reply

    def write(self, name, text):
        self.shell.write(name, text)
        self.steps.append({"file": name, "text": text})


def record(seed, steps):
    with fresh_shell() as shell:
        recorder = Recorder(shell)
        Walk(recorder, seed).go(steps)
    return {"seed": seed, "steps": recorder.steps}


def load(path):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def unlike(old, new, field=""):
    """Each field that the release printed and that now differs. Only events may gain none."""
    if MAY_DIFFER.search(field):
        if bool(old) != bool(new) and not field.endswith("sentences"):
            yield field, old, new
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new} if ".events[]" in field else old:
            yield from unlike(old.get(key, "absent"), new.get(key, "absent"), f"{field}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from unlike(*pair, f"{field}[]")
    elif old != new or type(old) is not type(new):
        yield field, old, new


def check(walk):
    """How the first command that gives another result differs. The rest would only follow suit."""
    with fresh_shell() as shell:
        for step in walk["steps"]:
            if "file" in step:
                shell.write(step["file"], step["text"])
                continue
            words = step["words"]
            new = printed(words, shell.run(words, step["typed"]))
            if found := list(unlike(step["printed"], new)):
                return [Difference(walk["seed"], words, *difference) for difference in found]
    return []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("record", "check"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--walks", type=int, default=16)
    parser.add_argument("--steps", type=int, default=80)
    parser.add_argument("--first", type=int, default=0, help="the first walk's seed")
    options = parser.parse_args()
    if options.action == "record":
        with lzma.open(options.file.resolve(), "wt", encoding="utf-8") as file:
            for seed in range(options.first, options.first + options.walks):
                print(json.dumps(record(seed, options.steps), separators=(",", ":")), file=file)
        return 0
    found = [difference for walk in load(options.file.resolve()) for difference in check(walk)]
    for difference in found:
        print(difference)
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
