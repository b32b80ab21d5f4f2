"""Commands that ask at a terminal. tests/cli/test_play_window.py has `play`."""

import pytest

from gameai.cli.commands import command_names
from gameai.events import store
from gameai.wording import language
from tests.support import FIXTURES, data, run
from tests.terminal import CTRL_C, DOWN, LEFT, RIGHT, Terminal

NEW = "new scythe --me polania --automa togawa --seed 4"


def take_the_defaults(terminal, until):
    while until not in terminal.text:
        terminal.expect("] > ")
        terminal.press("\r")


def test_first_use_needs_only_enter_and_the_next_game_only_one():
    with Terminal("next") as terminal:
        take_the_defaults(terminal, until="Started")
        assert terminal.status() == 0
    assert list(data("status")["state"]["position"]["factions"]) == ["polania", "togawa"]
    run("new scythe --me saxony --automa albion:automaszyna")
    with Terminal("new") as terminal:
        terminal.expect("Saxony", "Albion", "The same again?", "] > ")
        terminal.press("\r")
        assert terminal.status() == 0
    assert data("status")["state"]["position"]["factions"]["albion"]["level"] == "automaszyna"
    assert len(data("games")["games"]) == 3


def test_the_first_run_offers_the_systems_language():
    run(NEW)
    with Terminal("play", LANGUAGE="de") as terminal:
        terminal.expect("1 English", "[Deutsch] > ")
        terminal.enter("e", "h help")
    with Terminal("play", LANGUAGE="de") as terminal:
        assert "Deutsch" not in terminal.expect("h help")


def test_a_question_is_a_prompt_that_can_be_left():
    run(NEW, "--own-deck")
    with Terminal("next") as terminal:
        terminal.expect("What is its number?", "\n> ")
        terminal.enter("25", "from 1 to 19")
        terminal.press(CTRL_C)
        assert terminal.status() == 3
    with Terminal("next") as terminal:
        terminal.expect("What is its number?", "\n> ")
        terminal.press("13\r")
        terminal.expect("card 13", "trap face down on G6")
        assert terminal.status() == 0


def test_no_lock_is_held_at_a_prompt_and_a_stale_answer_is_refused():
    run(NEW, "--own-deck")
    with Terminal("next") as terminal:
        terminal.expect("\n> ")
        run("answer 3")
        run("next")
        stored = store.find(None).read_bytes()
        terminal.press("13\r")
        terminal.expect("moved on")
        assert terminal.status() == 1
    assert store.find(None).read_bytes() == stored


def test_score_before_the_end_prompts_and_stores_nothing():
    run(NEW)
    stored = store.find(None).read_bytes()
    with Terminal("score", "--stars", "0", "--resources", "0") as terminal:
        for shown, typed in (
            ("popularity?", "30"),
            ("to 18", "13"),
            ("coins", "u"),
            ("popularity?", "3"),
        ):
            terminal.expect(shown, "\n> ")
            terminal.press(f"{typed}\r")
        terminal.expect("coins", "\n> ")
        terminal.press("40\r")
        terminal.expect("If the game ended here: Polania wins.")
        assert terminal.status() == 0
    assert store.find(None).read_bytes() == stored


def test_replay_steps_with_single_keys():
    run("demo scythe --seed 4")
    with Terminal("replay") as terminal:
        terminal.expect("Set-up", "q back")
        for key, shown in (
            (RIGHT, "Polania, turn 1"),
            (" ", "Togawa, turn 1"),
            ("?", "Option 1"),
            (LEFT, "Polania, turn 1"),
            (RIGHT, "Togawa, turn 1"),
            ("G", "Final score"),
        ):
            terminal.press(key)
            terminal.expect(shown, "q back")
        terminal.press("q")
        assert terminal.status() == 0


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color(no_color, coloured):
    run(NEW)
    with Terminal("status", NO_COLOR=no_color) as terminal:
        assert terminal.status() == 0
        assert ("\x1b[" in terminal.glass.raw) is coloured


@pytest.mark.parametrize("command", ["next", "play"])
def test_fix_at_a_question(command):
    run(NEW, "--own-deck")
    run("next")
    with Terminal(command) as terminal:
        terminal.expect("What is its number?", "\n> ")
        terminal.enter("fix power 7", "now 7", "What is its number?")
    assert data("status")["state"]["position"]["factions"]["togawa"]["power"] == 7


def test_a_long_log_is_paged_and_a_short_one_printed():
    run("games import", FIXTURES / "games" / "scythe-against-togawa.jsonl")
    with Terminal("log", LINES="24") as terminal:
        assert terminal.rows[0] == "Set-up"
        terminal.press(DOWN)
        assert terminal.rows[0] != "Set-up"
        terminal.enter("", "47/")
        terminal.press("q")
        assert terminal.status() == 0
    with Terminal("log", "--turn", "1", LINES="24") as terminal:
        assert terminal.status() == 0
        terminal.expect("Togawa, turn 1")


def test_each_line_of_a_paste_waits_for_its_own_enter():
    run(NEW, "--own-deck")
    with Terminal("next") as terminal:
        terminal.paste("25\n13\n")
        terminal.enter("", "from 1 to 19")
        assert terminal.typed == "13"
        assert data("status")["question"]
        terminal.enter("", "card 13")


@pytest.mark.parametrize("code", language.available())
def test_the_programs_help_names_every_command_on_one_screen(code):
    with Terminal("--help", LINES="24", GAMEAI_LANG=code) as terminal:
        assert terminal.status() == 0
        assert len(terminal.rows) <= 24
        terminal.expect(*command_names())


def test_a_long_help_is_read_from_its_start_and_stays_in_the_shell():
    with Terminal("new", "scythe", "--help", LINES="24") as terminal:
        assert terminal.rows[0].startswith("Usage")
        terminal.press("q")
        assert terminal.status() == 0
        terminal.expect("--me FACTION", "--seed")


def test_map_draws_the_whole_of_scythes_board():
    run(NEW)
    assert "I1" in run("map").out
