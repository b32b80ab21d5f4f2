"""What lines mean inside `play`. tests/cli/test_terminal.py has what needs a terminal."""

from unittest import mock

import pytest

from gameai.cli.play import view
from gameai.cli.shell import current
from gameai.events import logfile
from tests.games.theocratia.support import play_on
from tests.support import FIXTURES, attempt, data, run

NEW = "new scythe --me polania --automa togawa --seed 4"


def play(*lines, game=None):
    return attempt(f"play --game {game}" if game else "play", input="\n".join(lines) + "\n")


def turns():
    return {game["name"]: game["turn"] for game in data("games")["games"]}


@pytest.fixture
def two_games():
    run(NEW, "--name", "a")
    run(NEW, "--name", "b")


def test_r_is_redo_when_there_is_something_to_redo_and_else_an_answer():
    run(NEW, "--no-map")
    assert "Back in force" in play("", "yes", "ua", "r").out
    assert "Back in force" not in play("u", "", "r").out


@pytest.mark.parametrize(
    ("line", "expected", "notice"),
    [
        ("games rename a c", {"c": 1, "b": 0}, "It is now called c"),
        ("games rename b c", {"a": 1, "c": 0}, "It is now called c"),
        ("games switch b", {"a": 0, "b": 1}, "The current game is now b"),
        ("fork --name c", {"a": 0, "b": 0, "c": 1}, "Forked after turn 0"),
        (f"{NEW} --name c", {"a": 0, "b": 0, "c": 1}, "Started c"),
    ],
)
def test_it_follows_only_a_command_that_leads_to_another_game(two_games, line, expected, notice):
    assert notice in play(line, "", game="a").text
    assert turns() == expected


@pytest.mark.parametrize("line", ["wzz", "next --game a", "undo --bogus"])
def test_piped_lines_stop_at_the_first_refusal(two_games, line):
    assert play("", line, "", "").status == 1
    assert turns() == {"a": 0, "b": 1}


@pytest.mark.parametrize("line", ["h", "help u", "--help"])
def test_help_knows_its_own_words(two_games, line):
    assert "play the opponent" in play(line).out


@pytest.mark.parametrize("columns", [40, 60])
def test_a_narrow_terminal(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    for name in ("theocratia-hard-map", "scythe-three-automas"):
        run("games import", FIXTURES / "games" / f"{name}.jsonl")
        shown = play("h", "games", "stats", "score", "why").out.replace("> ", "\n")
        assert [line for line in shown.splitlines()[:-1] if len(line) > columns] == []


@pytest.mark.parametrize("line", ["", "cse", "u", "?", "log", "fix power 3"])
def test_a_line_reads_the_log_once(line):
    def reads(*lines):
        run(NEW)
        run("next")
        with (
            mock.patch.object(logfile, "read_bytes", wraps=logfile.read_bytes) as looking,
            mock.patch.object(logfile, "appending", wraps=logfile.appending) as appending,
        ):
            assert play(*lines, "q").status == 0
        return looking.call_count + appending.call_count

    assert reads(line) == reads() + 1


def test_piped_lines_play_on_past_a_warning_and_u_is_a_plain_undo():
    run(NEW, "--name", "a")
    assert "Warning" in play("wd1h1", "").out
    assert turns() == {"a": 1}
    before = data("new theocratia --style nox --deck practice --seed 4")["state"]
    play_on()
    play("u")
    assert data("status")["state"] == before


def test_keys_work_on_the_russian_layout():
    run(NEW, "--name", "a")
    assert play("", "", "г").status == 0
    assert turns() == {"a": 1}


@pytest.mark.parametrize("length", [19, 20, 21, 22, 23, 43])
def test_a_page_never_ends_inside_a_question(monkeypatch, length):
    run("new theocratia --style nox --deck practice --seed 4")
    run("next")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    saved = current.open_game(None)
    question = view.waiting_for(saved)
    pages = view.pages(saved, ["said"] * length)
    assert pages[-1][-len(question) :] == question
    assert sum(page.count("said") for page in pages) == length
    assert max(map(len, pages)) < 24
