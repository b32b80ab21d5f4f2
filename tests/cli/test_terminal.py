"""The prompts, `play` and `replay`, through a real pseudo-terminal."""

import pytest

from gameai.events import store
from tests.games.theocratia.support import play_on
from tests.support import FIXTURES, data, run
from tests.terminal import Terminal

NEW = "new scythe --me polania --automa togawa --seed 4"
UP, LEFT, RIGHT, CTRL_D, CTRL_U = "\x1b[A", "\x1b[D", "\x1b[C", "\x04", "\x15"


def turn():
    return data("games")["games"][0]["turn"]


@pytest.fixture
def play():
    run(NEW)
    with Terminal("play") as terminal:
        terminal.expect("E4 FACT", "`h` shows how", "\n> ")
        yield terminal


def take_the_defaults(terminal, until):
    while not terminal.expect_either("] > ", until).endswith(until):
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
        terminal.enter("e", "`h` shows how")
    with Terminal("play", LANGUAGE="de") as terminal:
        assert "Deutsch" not in terminal.expect("`h` shows how")


def test_a_question_is_a_prompt_that_can_be_left():
    run(NEW, "--own-deck")
    with Terminal("next") as terminal:
        terminal.expect("What is its number?", "\n> ")
        terminal.enter("25", "from 1 to 19")
        terminal.interrupt()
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


def test_play_runs_turns_undo_and_why_with_the_board_in_view(play):
    play.enter("cse", "E4 FACT", "to E1", "Enter plays")
    play.enter("", "T:c!]", "Togawa, turn 1")
    play.enter("?", "Option 1")
    play.enter("mech ne", "You have no mech")
    play.enter("", "Your move was not entered")
    play.enter("u", "E4 FACT", "Undone", "G6")
    play.enter("r", "Back in force")
    play.enter("fix power 7", "now 7")
    play.enter("undo --bogus", "No such option")
    play.enter("h", "mech ne, mne")
    play.press("q\r")
    assert play.status() == 0
    assert data("status")["state"]["position"]["factions"]["togawa"]["power"] == 7


def test_play_to_the_score(play):
    play.enter("end", "The game is over")
    play.enter("", "popularity?")
    play.enter("17", "coins")
    play.enter("u", "popularity?")
    play.enter("7", "coins")
    play.enter("10", "resources")
    play.enter("0", "total", "Polania wins.")


def test_play_has_completion_and_history(play):
    play.enter("chara\tse", "to E1")
    play.enter("u", "Undone")
    play.enter(UP + UP, "to E1")
    play.enter("worker D1 vil\t", "to E2")
    play.enter("games sw\t\t", "The current game is now scythe-")


def test_history_outlasts_a_closed_terminal(play):
    play.enter("character se", "to E1")
    play.enter("u", "Undone")
    play.enter("", "Togawa, turn")
    play.hang_up()
    run("undo --to 0")
    with Terminal("play") as again:
        again.expect("\n> ")
        again.enter(UP + UP, "to E1")


@pytest.mark.parametrize("leave", ["ctrl-c", "ctrl-d", "hang up"])
def test_leaving_play_loses_nothing(play, leave):
    play.enter("", "Togawa, turn 1")
    if leave == "ctrl-c":
        play.press("half a li")
        play.expect("half a li")
        play.interrupt()
        play.expect("Interrupted", "\n> ")
    if leave == "hang up":
        play.hang_up()
    else:
        play.key(CTRL_D)
    assert play.status() in (0, -1)  # -1 is the hang-up signal
    assert turn() == 1
    assert data("audit")["passed"]


def test_play_notices_another_terminal(play):
    run("next")
    play.enter("", "Togawa, turn 1", "moved on", "not entered")
    assert turn() == 1
    play.enter("", "Togawa, turn 2")


def test_play_follows_a_new_game(play):
    play.enter("new scythe --me saxony --automa albion --name other", "Started other", "Your turn")
    play.enter("", "Albion, turn 1")


def test_replay_steps_with_single_keys():
    run("demo scythe --seed 4")
    with Terminal("replay") as terminal:
        terminal.expect("Set-up", "q quit")
        for key, shown in (
            (RIGHT, "Polania, turn 1"),
            (" ", "Togawa, turn 1"),
            ("?", "Option 1"),
            (LEFT, "Polania, turn 1"),
            (RIGHT * 3, "Togawa, turn 2"),
            ("G", "Final score"),
        ):
            terminal.key(key)
            terminal.expect(shown, "q quit")
        terminal.key("q")
        assert terminal.status() == 0


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color(no_color, coloured):
    run(NEW)
    with Terminal("status", NO_COLOR=no_color) as terminal:
        assert terminal.status() == 0
        assert (b"\x1b[" in terminal.raw) is coloured


def test_play_sets_up_theocratia_and_asks_again_for_a_map_that_is_not_there():
    with Terminal("play") as terminal:
        for default, typed in (
            *(("Scythe", "t"), ("Zevron", "o"), ("standard", "undo"), ("Zevron", "n")),
            *(("standard", ""), ("1", ""), ("real", ""), ("none", "gone.txt"), ("none", "p")),
        ):
            terminal.expect(f"[{default}] > ")
            terminal.press(f"{typed}\r")
        take_the_defaults(terminal, until="`h` shows how")
        terminal.enter("", "Roll")
        terminal.enter("m1t2v3p3m5t6", "colour")
        terminal.enter("blue", "Enter answers: none")
        terminal.enter("", "What is its number?")
        terminal.enter("4", "Card 4")
        terminal.enter("r 3 house 2", "house")
    state = data("status")["state"]
    assert (state["style"], state["cards"][0]["arrow"]) == ("nox", "right")


def test_in_theocratia_the_ai_plays_as_soon_as_the_die_is_taken():
    run("new theocratia --style nox --deck practice --map practice --players blue --seed 1")
    die = play_on()["state"]["position"]["dice"][0]
    with Terminal("play") as terminal:
        terminal.expect("\n> ")
        terminal.enter(f"{die}+hc3xa5", "C3 is now blue", "A5 is now", "Nox, turn 2")


def test_play_survives_the_loss_of_its_log(play):
    run(NEW, "--name", "other")
    next(store.folder().glob("scythe-*")).unlink()
    play.enter("", "can't be played")
    play.enter("games switch other", "The current game is now other")
    play.enter("", "Togawa, turn 1")


def test_play_notices_a_log_replaced_by_another_of_the_same_length(play):
    path = store.find(None)
    run(NEW.replace("--seed 4", "--seed 5"), "--name", "other")
    replacement = store.find("other").read_bytes()
    assert len(replacement) == path.stat().st_size
    path.write_bytes(replacement)
    play.enter("", "moved on", "not entered")
    assert path.read_bytes() == replacement


def test_a_warning_stays_in_view_before_the_opponent_plays(play):
    play.enter("wd1h1", "Warning", "`u`")
    play.enter("", "Mind the warning")
    play.enter("", "Togawa, turn 1")


def test_u_takes_back_only_the_action_and_undo_the_whole_turn():
    run("new theocratia --style nox --deck practice --seed 4")
    play_on()
    with Terminal("play") as terminal:
        terminal.expect("\n> ")
        terminal.enter("u", "only its own action")
        assert data("status")["state"]["position"]["dice"]
        terminal.enter("undo", "Undone")
        assert not data("status")["state"]["position"]["dice"]


@pytest.mark.parametrize("command", ["next", "play"])
def test_fix_at_a_question(command):
    run(NEW, "--own-deck")
    run("next")
    with Terminal(command) as terminal:
        terminal.expect("What is its number?", "\n> ")
        terminal.enter("fix power 7", "now 7", "What is its number?")
    assert data("status")["state"]["position"]["factions"]["togawa"]["power"] == 7


def test_a_long_text_comes_in_pages():
    run("new theocratia --style nox --seed 4")
    with Terminal("play", LINES="24") as terminal:
        terminal.expect("Set-up", "Enter shows the rest.", "\n> ")
        terminal.enter("", "`h` shows how")
    assert turn() == 0


def test_a_line_with_two_readings_is_asked_about():
    run(NEW)
    run("fix character E2")
    with Terminal("play", GAMEAI_LANG="de") as play:
        play.expect("\n> ")
        play.enter("c see", "  1 ", "  2 ")
        assert data("status")["state"]["position"]["factions"]["polania"]["character"] == "E2"
        assert "reading_" not in play.enter("3")
        play.enter("2", "[")
    assert data("log --kind move")["events"][-1]["to"] == "E3"


def test_on_coming_back_to_a_scored_game_enter_starts_the_next():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("play") as play:
        play.expect("Rusviet wins.", "Enter or `new` starts another game", "\n> ")
        play.enter("", "Set-up")
    assert len(data("games")["games"]) == 2


def test_a_score_takes_one_page_and_a_habitual_enter_starts_nothing():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("play", LINES="24") as play:
        play.expect("\n> ")
        play.press("amend 20 --answer coins 25\r")
        play.expect("[yes] > ")
        assert "Enter shows the rest" not in play.enter("", "Turn 20 is amended", "Rusviet wins.")
        play.enter("", "`rematch` or `new`")
    assert len(data("games")["games"]) == 1


def test_an_example_is_left_out_where_enter_gives_the_same():
    run("new theocratia --style nox --deck practice --map practice --players blue --seed 4")
    run("next")
    run("answer m1 t2 v2 p3 t4 m5 v6")
    with Terminal("play") as play:
        assert "For example" not in play.expect("change on the map", "answers: none")
