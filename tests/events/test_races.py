"""Commands at once take turns, and an answer counts only for the question that was shown."""

import pytest

from gameai.app.playing import play
from gameai.app.requests import Answer
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.cli.terminal import prompts, screen
from gameai.events import logfile, store
from tests import logs
from tests.events.processes import finish, posix, start
from tests.support import attempt, data, of_type, run

NEW = "new scythe --me polania --automa togawa --seed 3 --json"

# All start together and dawdle between looking and writing, so without a lock they would clash.
TOGETHER = """
import time
import gameai.app.playing, gameai.games.scythe.game, gameai.app.starting
from gameai.events import logfile, store

def slowly(write):
    return lambda *arguments: time.sleep(0.03) or write(*arguments)

logfile.LogFile.append = slowly(logfile.LogFile.append)
store.write_whole = slowly(store.write_whole)
print(file=sys.stderr, flush=True)
sys.stdin.readline()
"""


def race(lines):
    processes = [start(line, TOGETHER) for line in lines]
    for process in processes:
        process.stderr.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    return [finish(process) for process in processes]


def test_eight_turns_at_once_are_eight_turns_in_a_row():
    calm = "new scythe --me nordic --automa togawa:autometta --seed 3 --name "
    run(calm + "alone")
    for _ in range(8):
        alone = data("next")
    run(calm + "raced")
    path = store.find(None)
    before = len(logs.records(path))
    outcomes = race(["next --json"] * 8)
    assert [(outcome.status, outcome.err) for outcome in outcomes] == [(0, "")] * 8
    printed = [event for outcome in outcomes for event in outcome.json["events"]]
    assert sorted(printed, key=lambda event: event["seq"]) == logs.records(path)[before:]
    assert data("status")["state"] == alone["state"]
    assert data("audit")["commands"] == 9


def test_of_eight_new_games_with_one_name_one_gets_it():
    names = ["friday", "Friday"] * 4
    outcomes = race(f"{NEW} --name {name} --seed {seed}" for seed, name in enumerate(names))
    (winner,) = [outcome for outcome in outcomes if outcome.status == 0]
    assert sum("already a game" in outcome.err for outcome in outcomes) == 7
    (path,) = store.folder().iterdir()
    assert logs.records(path) == winner.json["events"]


def test_eight_new_games_with_no_name_are_all_kept():
    race(f"{NEW} --seed {seed}" for seed in range(8))
    assert sorted(logs.records(path)[0]["seed"] for path in store.stored()) == list(range(8))


@posix
def test_a_write_keeps_readers_out(log):
    import fcntl

    with log.open("rb") as other, logfile.appending(log), pytest.raises(BlockingIOError):
        fcntl.flock(other, fcntl.LOCK_SH | fcntl.LOCK_NB)


@posix
def test_a_reader_asks_for_the_lock(log, monkeypatch):
    import fcntl

    flock = fcntl.flock
    with logfile.appending(log):
        monkeypatch.setattr(fcntl, "flock", lambda file, how: flock(file, how | fcntl.LOCK_NB))
        assert attempt("status").status == 1  # it would have waited


@pytest.fixture
def asking():
    run(f"{NEW} --own-deck")
    assert data("next")["question"]["id"] == "card"
    return SavedGame.find().read()


@pytest.mark.parametrize("meanwhile", ["answer 5,next", "undo", "undo,next", "undo,redo"])
def test_an_answer_is_refused_once_the_game_has_moved_on(asking, meanwhile):
    for line in meanwhile.split(","):
        run(line)
    before = asking.path.read_bytes()
    with pytest.raises(MovedOn) as refused:
        play(asking, Answer("13"), asking.seen)
    assert (refused.value.code, asking.path.read_bytes()) == ("moved_on", before)


def test_an_answer_stands_if_others_only_looked(asking):
    for line in ("status", "next", "audit"):
        run(line)
    play(asking, Answer("13"), asking.seen)
    assert of_type(logs.records(asking.path), "card_revealed")[0]["card"] == 13


def test_the_lock_is_free_while_a_prompt_waits(asking, monkeypatch):
    def prompt(*_, **__):
        assert finish(start("answer 5 --json")).status == 0
        return "13"

    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setattr(prompts, "read_line", prompt)
    outcome = attempt("next")
    assert (outcome.status, "moved on" in outcome.text) == (1, True)
    assert [event["text"] for event in of_type(logs.records(asking.path), "answered")] == ["5"]
