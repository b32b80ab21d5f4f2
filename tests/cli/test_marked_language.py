"""Every text for people is a message: in the marked language, no English word is left."""

import re

import click
import pytest

from gameai.app.game import game_names
from gameai.cli.terminal import screen
from gameai.wording import language
from scripts.commands_page import contexts
from tests.cli import marked_language, screens
from tests.support import FIXTURES, attempt, data, run

# What is the same in every language: commands to type, flags, ids of hexes and rules, file names.
SYNTAX = re.compile(r"`[^`]*`|gameai.*|--?[a-z][\w-]*|\S+\|\S+|\S*\d\S*|\S*[/.]\w\S*")
WORD = re.compile(r"[A-Za-z]{3,}")
GAMES = sorted((FIXTURES / "games").glob("*.jsonl"))
SCYTHE = "new scythe --me polania --automa togawa --seed 4 --name 1"
THEOCRATIA = "new theocratia --style nox --deck practice --map practice --seed 4 --name 1"


@pytest.fixture(autouse=True)
def marked(monkeypatch):
    real, is_real = language.load, language.is_available
    code = marked_language.CODE
    monkeypatch.setattr(
        language, "load", lambda c: marked_language.Marked() if c == code else real(c)
    )
    monkeypatch.setattr(language, "is_available", lambda c: c == code or is_real(c))
    monkeypatch.setenv("GAMEAI_LANG", code)
    language.speak(code)


def unmarked(*texts, but=()):
    """Each English word, with the first line that has it."""
    found = {}
    for text in texts:
        for line in click.unstyle(text).splitlines():
            for word in WORD.findall(SYNTAX.sub("", line)):
                if word not in but:
                    found.setdefault(word, line.strip())
    return [f"{word}: {line}" for word, line in found.items()]


def typed_in(log):
    """The player's own lines are quoted as they were typed, and so is a board's name."""
    events = data("log --undone --game", log)["events"]
    lines = [event.get("text", "") for event in events]
    lines += [line for event in events for line in event.get("lines", ())]
    lines += [" ".join(pair) for event in events for pair in event.get("rulings", {}).items()]
    lines.append(events[0]["options"].get("position", {}).get("layout", {}).get("name", ""))
    return {word for line in lines for word in WORD.findall(line)}


def test_an_english_word_is_found():
    assert unmarked(f"{marked_language.mark('Move')} worker `gameai undo` E4")[0].startswith(
        "worker:"
    )


@pytest.mark.parametrize("log", GAMES, ids=lambda path: path.stem)
def test_a_recorded_game(log):
    run("games import --name 1", log)
    turns = data("games")["games"][0]["turn"]
    lines = ["replay", "log --undone", "log --kind answer", "audit", "score", "status", "games"]
    shown = [run(line).out for line in (*lines, "review", "review --all", "stats --all", "deck")]
    shown = [re.sub(r'\w+ seat=".*', "", text) for text in shown]  # the audit quotes events
    # A turn that was kept has no reasons, and `why` says so in a refusal.
    shown += [attempt(f"why --turn {turn}").text for turn in range(1, turns + 1, 2)]
    assert unmarked(*shown, *screens.texts(log), but=typed_in(log)) == []


@pytest.mark.parametrize("game", game_names())
def test_a_whole_game_logs_the_same_events(game, monkeypatch):
    def events():
        return [e | {"hash": None, "end": None} for e in data(f"demo {game} --seed 2")["events"]]

    in_marked = events()
    assert unmarked(run(f"demo {game} --seed 2").out, run("undo 9").out, run("check").out) == []
    monkeypatch.setenv("GAMEAI_LANG", "en")
    assert events() == in_marked


def test_every_help_page():
    pages = {ctx: ctx.get_help() for ctx in contexts()}
    assert unmarked(*pages.values(), but={ctx.command.name for ctx in pages}) == []


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        (SCYTHE, ["odds", "move wd1h1", "next", "amend 1 d1e2", "amend 1 d1e2 --dry-run", "undo"]),
        (THEOCRATIA, ["map", "next", "check"]),
    ],
)
def test_other_commands(start, lines):
    shown = [run(line).out for line in (start, "readings", "rematch --name 2", *lines)]
    assert unmarked(*shown, run("play", input="h\n.\n?\n").out, but={"Tab"}) == []


@pytest.mark.parametrize("start", [SCYTHE, THEOCRATIA])
def test_refusals(start):
    run(start)
    lines = ["undo", "redo", "answer 3", "move zz", "move e9 e1", "move m", "move t3", "fix zz"]
    lines += ["fix power zz", "overrule zz", "why --turn 9", "log --kind zz", "log --turn zz"]
    lines += [
        "amend 3 zz",
        "undo 0",
        "undo --zz",
        "undo 1 2",
        "move",
        "status --game",
        "score --coins zz",
    ]
    lines += ["new zz", "new scythe --me zz --automa zz", "games switch zz", "replay --html zz"]
    lines += [
        "config reminders zz",
        "solve zz zz",
        "deck set 99 zz",
        "completion zz",
        "fork --seed zz",
    ]
    outcomes = [attempt(line) for line in lines]
    assert all(outcome.status in (1, 2) for outcome in outcomes)
    assert (
        unmarked(*(outcome.err for outcome in outcomes), but={"power", "bash", "zsh", "fish"}) == []
    )


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("new", ["no", "1", "2", *[""] * 30]),
        ("new", ["no", "2", *[""] * 30]),
        ("amend", ["-", "4", "pass", "", "", ""]),
        ("amend 1 pass", ["pass", "yes"]),
        ("score", ["99", "u", "q"]),
    ],
)
def test_prompts(line, typed, monkeypatch):
    run(SCYTHE)
    for entry in ("cse", "c e", "c E2 E1"):
        run("move", entry)
        run("next")
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")  # so that the prompts read the piped lines
    outcome = attempt(line, input="\n".join(typed) + "\n")
    assert "> " in outcome.out
    assert unmarked(outcome.out, outcome.err, but={"cse"}) == []
