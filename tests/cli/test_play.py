"""What lines mean inside `play`. tests/cli/test_play_window.py has what needs a terminal."""

import pytest

from gameai.cli.terminal import screen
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


def test_piped_lines_play_on_past_a_warning():
    run(NEW, "--name", "a")
    assert "Warning" in play("wd1h1", "").out
    assert turns() == {"a": 1}


def test_a_piped_u_takes_back_only_the_action_as_at_a_terminal():
    run("new theocratia --style nox --deck practice --seed 4")
    play_on()
    assert "only its own action" in play("u").out
    assert data("status")["state"]["position"]["dice"]


def test_piped_output_is_plain_text():
    run(NEW)
    assert "\x1b" not in play("cse", "", "map", "log", "h").out


def test_keys_work_on_the_russian_layout():
    run(NEW, "--name", "a")
    assert play("", "", "г").status == 0
    assert turns() == {"a": 1}


def test_a_dumb_terminal_gets_plain_text_and_things_to_do_a_page_at_a_time(monkeypatch):
    run(NEW, "--name", "a")
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    for name, value in {"TERM": "dumb", "COLUMNS": "80", "LINES": "10"}.items():
        monkeypatch.setenv(name, value)
    shown = play("", "mech ne", "cse", "q").out
    assert shown.index("Lay out") < shown.index("Enter shows the rest") < shown.index("You start")
    assert "to E1" in shown
    assert "Togawa, turn 1" not in shown


@pytest.mark.parametrize(
    "line",
    [
        "games switch a",
        "games rename b c",
        "fork",
        "rematch",
        NEW,
        "games remove a\nrestore --last",
    ],
)
def test_the_prompt_follows_to_another_game_also_where_a_command_prints_json(two_games, line):
    assert play(f"{line} --json", "next").status == 0
    assert [game["current"] for game in data("games")["games"] if game["turn"]] == [True]
