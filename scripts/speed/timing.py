"""The benchmark's stopwatches: for a whole process, a line inside `play`, and a tap on the page."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

GAMEAI = str(Path(sys.executable).with_name("gameai"))
# A child inherits its parent's peak memory, so a small go-between starts the one measured.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)

CURSOR_SHOWN = b"\x1b[?25h"  # the last thing that is sent of a screen

Stopwatch = Callable[[], float]


class Job(NamedTuple):
    command: list[str]
    home: Path | None = None
    log: bytes | None = None  # the current game, laid anew before each run
    language: str = "en"

    def prepare(self) -> dict[str, str]:
        if self.home and self.log:
            with (self.home / "games" / "current.jsonl").open("wb", buffering=0) as file:
                file.write(self.log)
                os.fsync(file.fileno())  # or the command's own fsync would pay for it
        environment = os.environ | {"GAMEAI_HOME": str(self.home), "GAMEAI_LANG": ""}
        if self.home:  # the usual way, which reads the settings and has to import platformdirs
            (self.home / "settings.json").write_text(f'{{"language": "{self.language}"}}')
            if sys.platform == "linux":
                environment |= {"GAMEAI_HOME": "", "XDG_DATA_HOME": str(self.home.parent)}
        return environment

    def seconds(self) -> float:
        environment = self.prepare()
        start = time.perf_counter()
        done = subprocess.run(
            self.command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        )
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


def ratio(job: Stopwatch, base: Stopwatch, runs: int) -> float:
    """The median over pairs of runs, so that a slow moment affects both sides alike."""
    return median(job() / base() for _ in range(runs))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def and_back(forth: Callable[[], object], back: Callable[[], object]) -> Stopwatch:
    """Times the slower of a turn and its undo, which leave the game where it was."""
    return lambda: max(seconds(forth), seconds(back))


@contextmanager
def prompt(job: Job) -> Iterator[Callable[[str], None]]:
    """`play` in a terminal of 80x24, in colour. Keys return once the screen is drawn anew."""
    if sys.platform == "win32":
        raise NotImplementedError("Windows has no pseudo-terminal to run it in")
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = job.prepare() | {"TERM": "xterm-256color"}
    process = subprocess.Popen(
        job.command, env=environment, stdin=theirs, stdout=theirs, stderr=theirs
    )
    os.close(theirs)

    def wait() -> None:
        shown = b""
        while not shown.endswith(CURSOR_SHOWN):
            shown += os.read(ours, 1 << 16)

    def press(keys: str) -> None:
        termios.tcflush(ours, termios.TCIFLUSH)
        os.write(ours, keys.encode())
        wait()

    try:
        wait()
        yield press
    finally:
        process.kill()
        process.wait()
        os.close(ours)


@contextmanager
def page(job: Job) -> Iterator[Callable[[str], None]]:
    """`serve`, and one connection to it. A tap returns when the whole new screen has arrived."""
    with subprocess.Popen(job.command, env=job.prepare(), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            words = process.stdout.readline().decode().split()
            address = urlsplit(next(word for word in words if word.startswith("http")))
            connection = HTTPConnection(address.netloc)
            headers = {"Content-Type": "application/json", "Origin": f"http://{address.netloc}"}

            def post(body: object) -> dict[str, str]:
                connection.request("POST", f"{address.path}tap", json.dumps(body), headers)
                view: dict[str, str] = json.load(connection.getresponse())
                return view

            view = post({})

            def tap(command: str) -> None:
                nonlocal view
                button = "main" if command == "next" else command
                before, view = view, post({"view": view["id"], "pressed": button})
                assert view["seen"] != before["seen"], f"{command} was refused"

            yield tap
        finally:
            process.kill()
