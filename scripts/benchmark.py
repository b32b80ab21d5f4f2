"""Measure gameai's speed on an installed copy, as ratios within one run.

    python scripts/benchmark.py [--runs N] [--games N]

It installs this checkout into a temporary environment, with bytecode, and runs again in there.
docs/speed.md has the method and the figures. Peak memory is measured on POSIX only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FLOOR = [sys.executable, "-c", "import click, msgspec, platformdirs"]
GAMEAI = str(Path(sys.executable).with_name("gameai"))
# The recorded games whose first halves are "the middle of a game".
SAMPLES = {"scythe": "scythe-against-togawa", "theocratia": "theocratia-hard-map"}
# Entries that can be repeated without end. They stay in force, so each one is folded.
FILLERS = {"scythe": "pass", "theocratia": "power t"}
# A child inherits its parent's peak memory, so a small go-between starts the one measured.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Job(NamedTuple):
    command: list[str]
    home: Path | None = None
    log: bytes | None = None  # the current game, laid anew before each run

    def prepare(self) -> dict[str, str]:
        if self.home and self.log:
            with (self.home / "games" / "current.jsonl").open("wb", buffering=0) as file:
                file.write(self.log)
                os.fsync(file.fileno())  # or the command's own fsync would pay for it
        if self.home and sys.platform == "linux":  # the usual way, which has to import platformdirs
            return os.environ | {"GAMEAI_HOME": "", "XDG_DATA_HOME": str(self.home.parent)}
        return os.environ | {"GAMEAI_HOME": str(self.home)}

    def seconds(self) -> float:
        environment = self.prepare()
        start = time.perf_counter()
        done = subprocess.run(self.command, env=environment, stdout=subprocess.DEVNULL)
        took = time.perf_counter() - start
        assert done.returncode in (0, 3), self.command
        return took

    def megabytes(self) -> float:
        if os.name == "nt":
            return float("nan")
        peak = subprocess.check_output(
            [sys.executable, "-c", PEAK, *self.command], env=self.prepare()
        )
        return int(peak) / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def ratio(job: Job, base: Job, runs: int) -> float:
    """The median over pairs of runs, so that a slow moment affects both sides alike."""
    return median(job.seconds() / base.seconds() for _ in range(runs))


def row(label: str, value: float, target: str = "") -> None:
    print(f"{label:<58} {value:>6.2f}  {target}".rstrip(), flush=True)


def new_home(folder: Path, logs: list[bytes], count: int) -> Path:
    folder /= "gameai"
    (folder / "games").mkdir(parents=True)
    (folder / "current").write_text("current")
    for number in range(count):
        (folder / "games" / f"game-{number}.jsonl").write_bytes(logs[number % len(logs)])
    return folder


def midgame(whole: bytes, filler: str = "") -> bytes:
    """A game just before the opponent's middle turn. A filler makes it ten whole games long."""
    from gameai.cli.sitting import open_match
    from gameai.events import chain, common, log

    read = chain.read(whole)
    path = open_match(read)[1].history.head.path()
    turns = [step for step in path if step.is_turn]
    # Time a turn that is played through, if there is one, rather than one that stops to ask.
    step = min(turns[len(turns) // 2 :], key=lambda step: len(step.answers))
    read.cut_before(step.commands[0].lines[0])
    match = open_match(read)[1]
    match.keep_states()
    while filler and match.history.next_seq < 10 * len(whole.splitlines()):
        match.play(common.MoveEntered(filler), step.commands[0].end.at)
    return chain.encode(log.to_records(match.history.commands))


def fold_against_decode(whole: bytes) -> float:
    import msgspec

    from gameai.cli.sitting import open_match
    from gameai.events import chain
    from gameai.rules.match import Match

    game, match = open_match(chain.read(whole))
    commands, decoder = match.history.commands, msgspec.json.Decoder()

    def seconds(work: Callable[[], Any]) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(
        seconds(lambda: Match(game.rules, commands).state)
        / seconds(lambda: decoder.decode_lines(whole))
        for _ in range(200)
    )


def measure(scratch: Path, runs: int, games: int) -> None:
    floor = Job(FLOOR)
    logs = {path.stem: path.read_bytes() for path in sorted(ROOT.glob("fixtures/games/*.jsonl"))}
    alone = new_home(scratch / "alone", [], 0)
    row("the floor, in ms", 1000 * median(floor.seconds() for _ in range(runs)))
    for game, sample in SAMPLES.items():
        usual, long = midgame(logs[sample]), midgame(logs[sample], FILLERS[game])
        print(f"{game}: {len(usual.splitlines())} events, or {len(long.splitlines())} when long")
        for word in ("next", "undo", "status"):
            job = Job([GAMEAI, word], alone, usual)
            row(f"  {word} / floor", ratio(job, floor, runs), "at most 1.35")
            row(
                f"  {word}, long log / usual",
                ratio(job._replace(log=long), job, runs),
                "at most 1.5",
            )
            row(f"  {word}, peak MB", job.megabytes(), "under 40")
        row("  fold / decode", fold_against_decode(logs[sample]), "at most 4")
    many = new_home(scratch / "many", list(logs.values()), games)
    tenth = new_home(scratch / "tenth", list(logs.values()), games // 10)
    print(f"with {games} stored games")
    audit_many, audit_tenth = (Job([GAMEAI, "audit", "--all"], home) for home in (many, tenth))
    row("  audit --all / with a tenth of them", ratio(audit_many, audit_tenth, 3), "about 10")
    row(
        "  audit --all, peak MB / with a tenth",
        audit_many.megabytes() / audit_tenth.megabytes(),
        "about 1",
    )
    job = Job([GAMEAI, "next"], many, midgame(logs[SAMPLES["scythe"]]))
    row("  next / with one", ratio(job, job._replace(home=alone), runs), "about 1")
    for word in ("games", "stats"):
        row(f"  {word} / floor", ratio(Job([GAMEAI, word], many), floor, 9), "at most 10")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--installed", action="store_true", help="use this Python's own gameai")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if options.installed:
            measure(scratch, options.runs, options.games)
            return
        ignored = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
        source = shutil.copytree(ROOT, scratch / "source", symlinks=True, ignore=ignored)
        venv.create(scratch / "venv", with_pip=True, symlinks=os.name != "nt")
        python = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--compile", source], check=True)
        subprocess.run([python, __file__, "--installed", *sys.argv[1:]], check=True)


if __name__ == "__main__":
    main()
