"""The prompts, `play` and `replay`, through a real pseudo-terminal."""

import pytest

from gameai.events import store
from tests.support import data, run
from tests.terminal import Terminal
from tests.theocratia_support import play_on

NEW = "new scythe --me polania --automa togawa --seed 4"
UP, LEFT, RIGHT, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x1b[C", "\x03", "\x04"


def turn():
    return data("games")["games"][0]["turn"]


@pytest.fixture
def play():
    run(NEW)
    with Terminal("play") as terminal:
        terminal.expect("E4 FACT.", "Type h for help", "\n> ")
        yield terminal


def test_first_use_needs_only_enter():
    with Terminal("next") as terminal:
        for default in ("scythe", "polania", "togawa", "normal", "none", "gameai", "yes"):
            terminal.expect(f"[{default}]: ")
            terminal.press("\r")
        terminal.expect("gameai new scythe --me polania --automa togawa", "4 traps")
        assert terminal.status() == 0
    assert list(data("status")["state"]["position"]["factions"]) == ["polania", "togawa"]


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
        terminal.expect("card 13", "face-down trap on G6")
        assert terminal.status() == 0


def test_no_lock_is_held_at_a_prompt_and_a_stale_answer_is_refused():
    run(NEW, "--own-deck")
    with Terminal("next") as terminal:
        terminal.expect("\n> ")
        run("answer 3")
        run("next")
        stored = store.find(None).read_bytes()
        terminal.press("13\r")
        terminal.expect("moved on in another terminal")
        assert terminal.status() == 1
    assert store.find(None).read_bytes() == stored


def test_score_before_the_end_prompts_and_stores_nothing():
    run(NEW)
    stored = store.find(None).read_bytes()
    with Terminal("score", "--stars", "0", "--resources", "0") as terminal:
        for shown, typed in (("popularity?", "30"), ("from 0 to 18", "3")):
            terminal.expect(shown, "(q cancels) > ")
            terminal.press(f"{typed}\r")
        terminal.expect("coins", "(q cancels) > ")
        terminal.press("40\r")
        terminal.expect("If the game ended here: Polania wins.")
        assert terminal.status() == 0
    assert store.find(None).read_bytes() == stored


def test_play_runs_turns_undo_and_why_with_the_board_in_view(play):
    play.enter("cse", "E4 FACT.", "from your base south-east to E1", "press Enter")
    play.enter("", "[T:c!]", "Togawa, turn 1")
    play.enter("?", "in its home region")
    play.enter("mech ne", "You have no mech")
    play.enter("", "Your move was not entered")
    play.enter("u", "E4 FACT.", "Remove the trap on G6")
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
    play.enter("7", "coins")
    play.enter("10", "resources")
    play.enter("0", "total", "Polania wins.")


def test_play_has_completion_and_history(play):
    play.enter("chara\tse", "to E1")
    play.enter("u", "Undone")
    play.enter(UP + UP, "to E1")
    play.enter("worker D1 vil\t", "to E2")
    play.enter("games sw\t\t", "The current game is now scythe-")


@pytest.mark.parametrize("leave", ["ctrl-c", "ctrl-d", "hang up"])
def test_leaving_play_loses_nothing(play, leave):
    play.enter("", "Togawa, turn 1")
    if leave == "ctrl-c":
        play.key("half a li" + CTRL_C)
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
    play.enter("", "Togawa, turn 1", "Another terminal", "not entered")
    assert turn() == 1
    play.enter("", "Togawa, turn 2")


def test_play_follows_a_new_game(play):
    play.enter("new scythe --me saxony --automa albion --name other", "4 flags", "Your turn")
    play.enter("", "Albion, turn 1")


def test_replay_steps_with_single_keys():
    run("demo scythe --seed 4")
    with Terminal("replay") as terminal:
        terminal.expect("Set-up", "q quit")
        for key, shown in (
            (RIGHT, "Your move, turn 1"),
            (" ", "Togawa, turn 1"),
            ("?", "Option 1"),
            (LEFT, "Your move, turn 1"),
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
            *(("scythe", "t"), ("zevron", "n"), ("standard", ""), ("1", ""), ("real", "")),
            *(("none", "gone.txt"), ("none", "p"), ("any", "")),
        ):
            terminal.expect(f"[{default}]: ")
            terminal.press(f"{typed}\r")
        terminal.expect("unofficial map", "Type h for help", "\n> ")
        terminal.enter("", "Roll the dice")
        terminal.enter("m1t2v3p3m5t6", "Which colour")
        terminal.enter("blue", "change the map")
        terminal.enter("n", "What is its number?")
        terminal.enter("4", "Card 4 is new")
        terminal.enter("r 3 house 2", "arrow right, die 3")


def test_in_theocratia_the_ai_plays_as_soon_as_the_die_is_taken():
    run("new theocratia --style nox --deck practice --map practice --players blue --seed 1")
    die = play_on()["state"]["position"]["dice"][0]
    with Terminal("play") as terminal:
        terminal.expect("Your turn", "\n> ")
        terminal.enter(f"{die}+hc3xa5", "C3 is now blue", "A5 is now", "Nox, turn 2")


def test_play_survives_the_loss_of_its_log(play):
    run(NEW, "--name", "other")
    next(store.folder().glob("scythe-*")).unlink()
    assert play.enter("", "can't be played").count("There is no game") == 1
    play.enter("games switch other", "The current game is now other")
    play.enter("", "Togawa, turn 1")
