"""`play` at a terminal. tests/cli/test_play.py has what its lines mean anywhere."""

import random

import pytest

from gameai.events import store
from gameai.rules.words import MAX_LINE
from tests.cli.test_terminal import take_the_defaults
from tests.games.scythe.support import automa, human, pick_up, position_file
from tests.games.theocratia.support import play_on
from tests.support import FIXTURES, data, of_type, run
from tests.terminal import (
    CTRL_C,
    CTRL_D,
    CTRL_U,
    DOWN,
    ESCAPE,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    TAB,
    UP,
    Terminal,
)

NEW = "new scythe --me polania --automa togawa --seed 4"


def turn():
    """How many the opponent has played."""
    return len(of_type(data("log")["events"], "turn_requested"))


def stored():
    return store.find(None).read_bytes()


@pytest.fixture
def play():
    run(NEW)
    with Terminal("play", LINES="24") as terminal:
        yield terminal


def test_turns_undo_and_why_with_the_board_in_view(play):
    play.enter("cse", "[E1 YOU", "to E1", "Enter plays")
    play.enter("", "[G6 TOGAWA]", "Togawa, turn 1", "► Trap")
    play.enter("?", "Option 1")
    play.enter("", "► Trap")
    play.enter("u", "G6 mount.", "Undone", "r redo")
    play.enter("r", "Back in force")
    play.enter("fix power 7", "now 7")
    play.enter("undo --bogus", "No such option")
    play.enter("h", "mech ne, mne")
    play.enter("q", "now 7")
    play.enter("q", "The game is saved.")
    assert play.status() == 0
    assert data("status")["state"]["position"]["factions"]["togawa"]["power"] == 7


def test_the_board_shows_a_move_while_it_is_typed_and_nothing_is_stored(play):
    before = stored()
    play.press("worker")
    assert "[" not in "".join(play.rows[:8])
    assert play.rows[-2].strip()
    play.press(" D1 D2")
    play.expect("→ D2", "[D2 YOU", "\n= ")
    play.escape()
    play.expect("D2 mount.")
    assert (play.typed, stored()) == ("", before)


def test_a_warning_shows_before_enter(play):
    play.press("wd1h1")
    play.expect("\n! ")


def test_a_key_or_a_command_says_what_it_would_do(play):
    play.enter("")
    play.press("u")
    play.expect("Undone: Togawa, turn 1")
    play.escape()
    play.press("check")
    play.expect("List what should be on the table")


def test_no_unseen_card_has_an_effect_on_what_typing_shows():
    sides = {"togawa": automa(mechs=["E5"], power=9), "polania": human(character="E4")}
    before_enter, after_enter = set(), set()
    for seed in range(4):
        run("new scythe --seed", seed, "--position", position_file({"factions": sides}))
        assert run("move c e").status == 3
        with Terminal("play") as play:
            play.press("3")
            before_enter.add(play.expect("\n= "))
            after_enter.add(play.enter(""))
    assert len(before_enter) == 1 < len(after_enter)


def test_tab_completes_a_word_or_lists_those_that_fit_with_their_meanings(play):
    play.press(f"cse,work{TAB}")
    assert play.typed == "cse,worker"
    play.press(TAB)
    play.expect("ne north-east", "D1 forest")
    play.press(CTRL_C)
    play.press(f"games sw{TAB}")
    assert play.typed == "games switch"
    play.escape()
    play.press(f"s{TAB}{TAB}")
    play.expect("star", "serve", "Play in a browser")
    play.press(DOWN)
    chosen = play.typed
    play.press("\r")
    assert play.typed == chosen
    assert "Play in a browser" not in play.text


def test_a_click_on_a_hex_types_its_name(play):
    play.press("worker")
    play.click("D1")
    play.click("D2")
    assert play.typed == "worker D1 D2"
    play.click("Set-up")
    play.enter("", "to D2")


def test_a_refused_line_stays_to_be_mended_or_typed_over(play):
    play.enter("worker D1 D9", "Not entered")
    play.press("\x7f2")
    play.enter("", "to D2")
    play.enter("mech ne", "You have no mech")
    play.enter("", "You have no mech")
    play.enter("u", "Undone")
    assert turn() == 0


def test_enter_after_a_refused_move_asks_once_more(play):
    play.enter("mech ne")
    play.escape()
    play.enter("", "Your move was not entered")
    play.enter("", "Togawa, turn 1")


def test_lines_are_remembered_for_another_evening(play):
    play.enter("character se")
    play.enter("u")
    play.press(CTRL_D)
    with Terminal("play") as again:
        again.press(UP)
        assert again.typed == "character se"


def test_the_arrows_look_back_at_earlier_turns_and_play_nothing(play):
    for line in ("cse", "", "c E1 E2", ""):
        play.enter(line)
    before = stored()
    play.press(LEFT)
    play.expect("c E1 E2", "[E2 YOU", "earlier turn")
    play.press(LEFT)
    play.expect("Togawa, turn 1", "[G6 TOGAWA]")
    play.press(RIGHT)
    play.enter("", "Togawa, turn 2")
    assert stored() == before


def test_a_past_turn_is_picked_with_the_arrows_under_its_players_name(play):
    for line in ("cse", "", "worker D1 E2", ""):
        play.enter(line)
    play.enter("a")
    assert "E2" in next(row for row in play.rows if row.startswith("► Polania"))
    play.press(UP + UP)
    play.enter("", "Amending turn 1")
    play.press(CTRL_C)
    play.expect("Togawa, turn 2")


def test_a_row_is_picked_by_typing_its_label_and_a_wrong_one_takes_nothing(play):
    play.enter("cse")
    play.enter("a")
    play.enter("xyz", "What should be amended?")
    play.enter("pol", "Amending turn 1")


def test_long_output_is_scrolled_and_enter_at_its_end_plays_nothing(play):
    play.enter("map", "B1", "≈")
    assert "I1" not in play.text
    play.enter("", "I1")
    play.enter("", "Set-up")
    assert turn() == 0


@pytest.mark.parametrize(("columns", "lines"), [(80, 9), (40, 12), (24, 8)])
def test_no_line_is_taken_until_every_thing_to_do_was_on_the_screen(columns, lines):
    run(NEW)
    with Terminal("play", COLUMNS=str(columns), LINES=str(lines)) as play:
        seen = play.text
        play.press("cse")
        while "Enter more" in play.text:
            seen += play.enter("")
            assert (play.typed, data("log --kind move")["events"]) == ("cse", [])
        for word in ("encounters", "ordinary", "Automa", "traps", "whatever"):
            assert word in seen
        play.press(PAGE_UP)
        play.expect("Set-up", "Enter more")


def test_a_page_ends_between_things_to_do_and_the_last_says_how_to_see_them_all():
    run(NEW)
    with Terminal("play", COLUMNS="40", LINES="14") as play:
        while "Enter more" in play.text:
            play.enter("")
            assert next(row for row in play.rows if row.startswith(("►", "  "))).startswith("►")
        play.expect(". from the top")
        play.enter(".", "Set-up", "Enter more")


def test_a_double_tap_on_enter_turns_no_page():
    run(NEW)
    with Terminal("play", LINES="9", glance=3600) as play:
        play.enter("", "Set-up", "Enter more")


def test_enter_at_a_question_does_not_tell_again_what_has_been_done():
    run("new theocratia --style zevron --deck practice --map practice --seed 3")
    with Terminal("play") as play:
        play.enter("", "► Note")
        play.enter("m1 t2 v3 p3 m5 t6", "Which colour")
        assert "►" not in play.enter("", "This question needs an answer.", "Which colour")


def test_on_coming_back_after_an_undo_the_table_is_put_back_and_no_turn_is_done_twice():
    for command in (NEW, "next", "next", "undo"):
        run(command)
    with Terminal("play") as play:
        assert "Togawa, turn 1 · card" not in play.expect("Undone")


@pytest.mark.parametrize("key", [CTRL_C, ESCAPE])
def test_a_line_that_was_cleared_can_be_brought_back(play, key):
    play.press("worker to the vill")
    play.escape() if key == ESCAPE else play.press(key)
    assert play.typed == ""
    play.press(UP)
    assert play.typed == "worker to the vill"


def test_a_line_outlasts_the_question_about_it(play):
    play.enter("cse, end", "That ends the game")
    play.enter("", "Nothing was entered.")
    assert play.typed == "cse, end"


def test_undo_and_redo_show_their_board_before_enter(play):
    play.enter("cse")
    play.press("undo")
    assert "char+wkr" not in play.expect("Enter gives")
    play.enter("")
    play.press("r")
    play.expect("Enter gives", "char+wkr")


def test_a_hex_of_the_whole_map_can_be_clicked(play):
    play.enter("map")
    play.press("worker to")
    play.click("B2")
    assert play.typed == "worker to B2"


def test_a_long_earlier_turn_can_be_scrolled(play):
    play.enter("")
    play.resize(40, 16)
    play.press(LEFT)
    assert "whatever" not in play.expect("Set-up", "↑↓ scroll")
    play.press(PAGE_DOWN)
    play.expect("whatever", "Change nothing")


def test_things_to_do_outlast_a_hasty_enter():
    pick_up(togawa=automa(), polania=human(mechs=["D1", "D1", "D1"], workers=["E1"]))
    with Terminal("play", glance=3600) as play:
        play.enter("deploy E1")
        play.enter("", "Place your star for 4 mechs", "Togawa, turn")


def test_enters_that_came_with_a_line_play_nothing(play):
    play.press("cse\r\r\r")
    play.expect("to E1")
    assert turn() == 0


@pytest.mark.parametrize("marked", [True, False])
def test_a_paste_of_many_lines_enters_nothing(play, marked):
    before, lines = stored(), "cse\r\rend\r" + "yes\r" * 200
    play.paste(lines) if marked else play.press(lines)
    play.expect("only the first was taken")
    assert (play.typed, stored()) == ("cse", before)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cse" + " " * 2 * MAX_LINE + "end", "over the limit"),
        ("c\x1b]0;x\x07se\x9b", "Not entered"),
    ],
    ids=["too long", "control characters"],
)
def test_a_bad_line_is_refused_and_harms_no_screen(play, text, cause):
    before = stored()
    play.paste(text)
    play.enter("", cause)
    assert stored() == before
    assert not {"\x07", "\x9b"} & set(play.glass.raw)


def test_keys_past_the_limit_are_dropped_with_their_enter(play):
    before = stored()
    play.press("cse" + " " * 4 * MAX_LINE + "\r")
    play.expect("over the limit")
    assert stored() == before


def test_it_follows_the_size_of_the_window_and_plays_nothing_in_a_tiny_one(play):
    play.enter("")
    play.resize(40, 30)
    play.expect("[G6 TOGAWA", "without looking at it.")
    play.resize(100, 50)
    play.expect("B1", "≈ river")
    for tiny in ((12, 30), (80, 3), (1, 1)):
        play.resize(*tiny)
        play.enter("")
    play.resize(80, 24)
    play.expect("Togawa, turn 1")


def test_ctrl_c_clears_the_line_and_ctrl_d_leaves(play):
    play.enter("")
    play.press("half a li")
    play.press(CTRL_C)
    play.expect("Interrupted")
    play.press(CTRL_D)
    assert (play.status(), turn()) == (0, 1)


def test_a_command_asks_and_a_replay_runs_inside_it(play):
    play.enter("")
    play.enter("score", "popularity?")
    play.press(CTRL_C)
    play.expect("Nothing was entered", "Togawa, turn 1")
    play.escape()
    play.enter("replay", "Set-up")
    play.press("q")
    play.expect("Togawa, turn 1", "u undo")


def test_x_says_that_an_action_cannot_be_done():
    run("new theocratia --style nox --deck practice --questions few --seed 3")
    with Terminal("play") as play:
        for line in ("", "m1 t2 v2 p3 t4 m5 v6", "20", "p3"):
            play.enter(line)
        play.expect("x can't be done")
        play.enter("x")
    assert "turn_overruled" in [event["type"] for event in data("log")["events"]]


def test_a_game_to_the_score(play):
    play.enter("end", "That ends the game")
    play.enter("yes", "The game is over")
    play.enter("", "popularity?")
    play.enter("17", "coins")
    play.enter("u", "popularity?")
    play.enter("7", "coins")
    play.enter("10", "resources")
    play.enter("0", "total", "Polania wins.")


def test_it_notices_another_terminal(play):
    run("next")
    play.enter("", "Togawa, turn 1", "moved on", "not entered")
    assert turn() == 1
    play.enter("", "Togawa, turn 2")


def test_it_follows_a_new_game(play):
    play.enter("new scythe --me saxony --automa albion --name other", "Started other", "Your turn")
    play.enter("", "Albion, turn 1")


def test_it_sets_up_theocratia_and_asks_again_for_a_map_that_is_not_there():
    with Terminal("play") as terminal:
        for default, typed in (
            *(
                ("Scythe", "t"),
                ("few", "all"),
                ("Zevron", "o"),
                ("standard", "undo"),
                ("Zevron", "n"),
            ),
            *(("standard", ""), ("1", ""), ("real", ""), ("none", "gone.txt"), ("none", "p")),
        ):
            terminal.expect(f"[{default}] > ")
            terminal.press(f"{typed}\r")
        take_the_defaults(terminal, until="h help")
        terminal.enter("", "Roll")
        terminal.enter("m1t2v3p3m5t6", "colour")
        terminal.enter("blue", "Enter answers: none")
        terminal.enter("", "What is its number")
        terminal.enter("4", "Card 4")
        terminal.enter("r 3 house 2", "house")
    state = data("status")["state"]
    assert (state["style"], state["cards"][0]["arrow"]) == ("nox", "right")


def test_in_theocratia_the_ai_plays_as_soon_as_the_die_is_taken():
    run("new theocratia --style nox --deck practice --map practice --players blue --seed 1")
    die = play_on()["state"]["position"]["dice"][0]
    with Terminal("play") as terminal:
        terminal.enter(f"{die}+hc3xa5", "C3 is now blue", "A5 is now", "Nox, turn 2")


def test_it_survives_the_loss_of_its_log(play):
    run(NEW, "--name", "other")
    next(store.folder().glob("scythe-*")).unlink()
    play.enter("", "can't be played")
    play.enter("games switch other", "The current game is now other")
    play.enter("", "Togawa, turn 1")


def test_it_notices_a_log_replaced_by_another_of_the_same_length(play):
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
        terminal.enter("u", "only its own action")
        assert data("status")["state"]["position"]["dice"]
        terminal.enter("undo", "Undone")
        assert not data("status")["state"]["position"]["dice"]


def test_a_line_with_two_readings_is_asked_about():
    run(NEW)
    run("fix mechs D1")
    with Terminal("play", GAMEAI_LANG="de") as play:
        play.enter("stelle Mech auf E1", "  1 ", "  2 ")
        assert data("status")["state"]["position"]["factions"]["polania"]["mechs"] == ["D1"]
        assert "reading_" not in play.enter("3")
        play.enter("1", "[")
    assert data("status")["state"]["position"]["factions"]["polania"]["mechs"] == ["E1"]


def test_on_coming_back_to_a_scored_game_enter_starts_the_next():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("play") as play:
        play.expect("Rusviet wins.", "Enter or `new` starts another", "\n> ")
        play.enter("", "Set-up")
    assert len(data("games")["games"]) == 2


def test_a_score_takes_one_page_and_a_habitual_enter_starts_nothing():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("play", LINES="24") as play:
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


def test_a_score_names_each_side_on_a_phone():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("play", COLUMNS="40", GAMEAI_LANG="de") as play:
        assert sum(row.startswith(("Rusviet  ", "Sachsen  ")) for row in play.rows) == 2


@pytest.mark.parametrize(
    "start", [NEW, "new theocratia --style nox --deck practice --map practice --seed 4"]
)
def test_random_keys_at_random_sizes_leave_a_sound_game(start):
    keys = [*"\r" * 6, UP, DOWN, LEFT, RIGHT, TAB, PAGE_UP, CTRL_C, CTRL_U, "\x7f", "\x12", "中"]
    keys += [f"{CTRL_U}{line}\r" for line in ("u", "r", "a", "?", ".", "map", "log", "c e", "3")]
    chance = random.Random(1)
    run(start)
    with Terminal("play") as play:
        for _ in range(80):
            if chance.random() < 0.1:
                play.resize(chance.choice([20, 40, 80]), chance.choice([3, 10, 24]))
            play.press(chance.choice(keys))
        assert play.glass.in_window
    assert data("audit")["passed"]


def test_one_esc_cancels_an_amendment_whose_line_stands_at_the_prompt(play):
    play.enter("cse", "Enter plays")
    play.enter("", "Togawa, turn 1")
    before = stored()
    play.enter("a", "What should be amended?")
    play.enter("", "Type the right line")
    play.escape()
    assert "Type the right line" not in play.enter("status")
    assert stored() == before


def test_a_turn_to_amend_is_found_by_its_side_though_its_sentence_begins_otherwise():
    run("new theocratia --style zevron --house violet --deck practice --questions few --seed 1")
    for line in ("move m1 t2 v2 p3 t4 m5 v6", "answer 20", "move v6"):
        run(line)
    with Terminal("play") as play:
        play.enter("a", "What should be amended?")
        play.enter("player", "Type the right line")


def test_the_preview_of_a_ruling_tells_what_it_changes():
    run("new theocratia --style zevron --house violet --deck practice --questions few --seed 1")
    for line in ("move m1 t2 v2 p3 t4 m5 v6", "answer 20", "next", "answer v6"):
        run(line)
    with Terminal("play") as play:
        play.press("overrule die p3")
        play.expect("= The AI takes the pink 3")


@pytest.mark.parametrize(("code", "line"), [("en", "amend turn 1 ce"), ("de", "amend Zug 1 pass")])
def test_the_word_for_a_turn_may_stand_before_its_number(code, line):
    run(NEW)
    run("move cse")
    run("next")
    with Terminal("play", GAMEAI_LANG=code) as play:
        play.enter(line)
        play.enter("")
    assert of_type(data("log")["events"], "amended")
