"""The habits of a good command-line tool."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from gameai import __version__
from gameai.cli.commands import find_command
from gameai.cli.main import gameai
from gameai.cli.main import run as run_gameai
from gameai.events import store
from scripts.commands_page import contexts
from tests.support import data, run

NEW = "new scythe --me polania --automa togawa --seed 4"


def process(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment
    )


def test_every_help_has_an_example_of_its_command():
    for ctx in contexts():
        example = ctx.get_help().partition("Example:")[2]
        assert ctx.command_path in example


def test_version_and_groups():
    assert __version__ in run("--version").out
    assert "Put right:\n  undo" in run("--help").out


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("ov", "overrule"), ("new scythe --me to", "togawa"), ("status --game fri", "friday")],
)
def test_shell_completion(typed, expected):
    run(NEW, "--name", "friday")
    assert "_GAMEAI_COMPLETE=bash_complete" in run("completion bash").out
    words = {"COMP_WORDS": f"gameai {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = process("-m", "gameai", _GAMEAI_COMPLETE="bash_complete", **words)
    assert done.stdout.decode().split() == [f"plain,{expected}"]


def test_a_terminal_without_utf8():
    run(NEW, "--name", "žluťoučký")
    done = process("-m", "gameai", "status", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "power 0 | coins 5" in done.stdout.decode("ascii")


def test_a_closed_pipe_is_no_error_and_the_turn_stands():
    run(NEW)
    reader, writer = os.pipe()
    os.close(reader)
    done = process("-m", "gameai", "next", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert data("games")["games"][0]["turn"] == 1


def test_a_turn_loads_only_its_own_command_and_game():
    run(NEW)
    probe = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    loaded = process("-c", f"{probe}from gameai.cli.main import run; run()", "next").stderr.decode()
    assert "gameai.games.scythe.rules.moves" in loaded
    for unwanted in (
        "theocratia",
        "cli.play",
        "rules.audit",
        "wording.help",
        "refusals",
        "difflib",
    ):
        assert unwanted not in loaded
    # Each costs about 0.002 of the floor, and docs/speed.md shows how little there is to spare.
    assert sum(name.startswith("gameai") for name in loaded.split()) <= 66


def test_a_bug_is_reported_without_a_traceback(monkeypatch, capsys):
    monkeypatch.setattr(gameai, "main", lambda **_: 1 / 0)
    monkeypatch.delenv("GAMEAI_DEBUG", raising=False)
    with pytest.raises(SystemExit):
        run_gameai()
    assert "Your game is safe" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
@pytest.mark.parametrize("line", ["status", "games", "audit --all", "fork", "play", "demo scythe"])
def test_an_escape_code_in_a_games_name_never_reaches_the_terminal(line):
    run(NEW)
    name = "a\x1b]0;title\x07\x1b[31mb"
    store.choose(store.find(None).rename(store.folder() / f"{name}.jsonl"))
    # With color=True click passes escape codes on, as it does to a terminal.
    shown = CliRunner().invoke(gameai, line, "log\n", {"NO_COLOR": "1"}, color=True)
    assert shown.exit_code == 0
    assert not {"\x1b", "\x07"} & set(shown.output)


def test_two_games_cannot_claim_one_command(monkeypatch):
    assert find_command("odds")
    monkeypatch.setattr("gameai.games.theocratia.terminal.console.COMMANDS", ("odds",))
    with pytest.raises(ValueError, match="odds"):
        find_command("odds")


def test_no_command_has_one_option_twice():
    for ctx in contexts():
        flags = [flag for param in ctx.command.params for flag in param.opts]
        assert len(flags) == len(set(flags)), ctx.command_path
