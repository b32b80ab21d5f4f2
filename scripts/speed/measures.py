"""What the benchmark measures, on which games, and the aim for each figure."""

import sys
from pathlib import Path
from statistics import median

import msgspec

from gameai.app.saved_game import open_match
from gameai.events import MoveEntered, chain, log
from gameai.rules.match import Match
from gameai.wording import language
from speed.timing import GAMEAI, Job, and_back, page, prompt, ratio, seconds

RECORDED = Path(__file__).resolve().parents[2] / "fixtures" / "games"
FLOOR = Job([sys.executable, "-c", "import click, msgspec, platformdirs"])
# The recorded games whose first halves are "the middle of a game".
SAMPLES = {"scythe": "scythe-against-togawa", "theocratia": "theocratia-hard-map"}
# Entries that can be repeated without end, and change nothing that later turns depend on.
FILLERS = {"scythe": "pass", "theocratia": "power t"}
# Lines that fit in the middle of those games, typed a key at a time.
ENTRIES = {"scythe": "character to the Factory", "theocratia": "power t"}


class Measures:
    def __init__(self, scratch: Path, runs: int) -> None:
        self.scratch, self.runs = scratch, runs
        self.logs = {path.stem: path.read_bytes() for path in sorted(RECORDED.glob("*.jsonl"))}
        self.home = self.new_home("alone", 0)
        self.missed = False

    def row(self, label: str, value: float, at_most: float) -> None:
        self.missed |= value > at_most
        verdict = ": MISSED" if value > at_most else ""
        print(f"  {label:<44} {value:>7.3f}  at most {at_most:g}{verdict}", flush=True)

    def compare(self, label: str, job: Job, base: Job, at_most: float, runs: int = 0) -> None:
        self.row(label, ratio(job.seconds, base.seconds, runs or self.runs), at_most)

    def of_one_game(self, *, long_logs: bool) -> None:
        print(f"The floor takes {1000 * median(FLOOR.seconds() for _ in range(9)):.0f} ms.")
        for game, sample in SAMPLES.items():
            whole = self.logs[sample]
            usual = midgame(whole)
            print(f"{game}: {len(usual.splitlines())} events of {len(whole.splitlines())}")
            self.commands(usual, midgame(whole, FILLERS[game]) if long_logs else None)
            self.at_the_table(usual, ENTRIES[game])
            status = Job([GAMEAI, "status"], self.home, whole)
            amend = status._replace(command=[GAMEAI, "amend", "1", "--add", FILLERS[game]])
            self.compare("amend turn 1 of the whole game / status", amend, status, 2)
            review = status._replace(command=[GAMEAI, "review"])
            self.compare("review of the whole game / status", review, status, 3)
            self.row("fold / decode", fold_against_decode(whole), 4)

    def commands(self, usual: bytes, long: bytes | None) -> None:
        jobs = {word: Job([GAMEAI, word], self.home, usual) for word in ("next", "undo", "status")}
        runs = 5 * self.runs  # these lie so near their limits that noise would decide
        for word, job in jobs.items():
            self.compare(f"{word} / floor", job, FLOOR, 1.3, runs)
            if long:
                self.compare(f"{word}, long log / usual", job._replace(log=long), job, 1.5)
        for code in language.available()[1:]:
            translated = jobs["next"]._replace(language=code)
            self.compare(f"next in {code} / floor", translated, FLOOR, 1.4, runs)
        self.row("peak MB, the most of the three", max(j.megabytes() for j in jobs.values()), 40)

    def at_the_table(self, usual: bytes, entry: str) -> None:
        if sys.platform != "win32":
            with prompt(Job([GAMEAI, "play"], self.home, usual)) as press:

                def line() -> float:
                    forth = seconds(lambda: press("\r"))
                    press("undo")
                    return max(forth, seconds(lambda: press("\r")))

                self.row("a line inside play / floor", ratio(line, FLOOR.seconds, self.runs), 0.06)
                press(entry[:-1])
                key = and_back(lambda: press(entry[-1]), lambda: press("\x7f"))
                self.row(
                    "the preview after a key / floor", ratio(key, FLOOR.seconds, self.runs), 0.06
                )
        with page(Job([GAMEAI, "serve", "--port", "0", "--no-open"], self.home, usual)) as tap:
            button = and_back(lambda: tap("next"), lambda: tap("undo"))
            self.row("a tap on the page / floor", ratio(button, FLOOR.seconds, self.runs), 0.25)

    def of_many_games(self, count: int, *, audits: bool) -> None:
        many = self.new_home("many", count)
        print(f"with {count} stored games")
        job = Job([GAMEAI, "next"], many, midgame(self.logs[SAMPLES["scythe"]]))
        self.compare("next / with one", job, job._replace(home=self.home), 1.1)
        for word in ("games", "stats"):
            self.compare(
                f"{word} / floor", Job([GAMEAI, word], many), FLOOR, 10, self.runs // 4 + 1
            )
        if audits:
            tenth = self.new_home("tenth", count // 10)
            of_many, of_tenth = (Job([GAMEAI, "audit", "--all"], home) for home in (many, tenth))
            self.compare("audit --all / with a tenth of them", of_many, of_tenth, 11, 3)
            self.row("its peak MB / with a tenth", of_many.megabytes() / of_tenth.megabytes(), 1.1)

    def new_home(self, name: str, count: int) -> Path:
        home = self.scratch / name / "gameai"
        (home / "games").mkdir(parents=True)
        (home / "current").write_text("current")
        logs = list(self.logs.values())
        for number in range(count):
            content = played_again(logs[number % len(logs)], number)
            (home / "games" / f"game-{number}.jsonl").write_bytes(content)
        return home


def played_again(whole: bytes, number: int) -> bytes:
    """The same game begun at another time, so that it is no copy."""
    records, previous = chain.read(whole).records, ""
    set_up = next(record for record in records if "end" in record)
    set_up["end"]["at"] = f"{1000 + number}-01-01T20:00:00Z"
    for record in records:
        del record["hash"]
        record["hash"] = previous = chain.link(previous, record)
    return chain.encode(records)


def midgame(whole: bytes, filler: str = "") -> bytes:
    """A game just before the opponent's middle turn. A filler makes it ten whole games long."""
    read = chain.read(whole)
    turns = [step for step in open_match(read)[1].history.head.path() if step.is_turn]
    # Time a turn that is played through, if there is one, rather than one that stops to ask.
    step = min(turns[len(turns) // 2 :], key=lambda step: len(step.answers))
    read.cut_before(step.commands[0].lines[0])
    match = open_match(read)[1]
    match.keep_states()
    while filler and match.history.next_seq < 10 * len(whole.splitlines()):
        match.play(MoveEntered(filler), step.commands[0].end.at)
    return chain.encode(log.to_records(match.history.commands))


def fold_against_decode(whole: bytes) -> float:
    game, match = open_match(chain.read(whole))
    commands, decoder = match.history.commands, msgspec.json.Decoder()
    return ratio(
        lambda: seconds(lambda: Match(game.rules, commands).state),
        lambda: seconds(lambda: decoder.decode_lines(whole)),
        200,
    )
