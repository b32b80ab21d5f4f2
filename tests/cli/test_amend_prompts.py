"""Amending at a terminal: the recent turns, the preview, the choice, and what was set aside."""

import re

import pytest

from tests.games.theocratia.support import play_on
from tests.support import FIXTURES, data, run
from tests.terminal import CTRL_U, DOWN, UP, Terminal

NEW = "new scythe --me polania --automa togawa --seed 4"


def game(*entries):
    run(NEW)
    for entry in entries:
        run("move", entry)
        state = data("next")["state"]
    return state


def own_deck(*cards):
    run(NEW, "--own-deck")
    for card in cards:
        run("next")
        state = data("answer", card)["state"]
    return state


def test_a_line_is_picked_from_the_recent_turns_and_edited():
    expected = game("worker D1 E2", "pass")
    game("worker D1 D2", "pass")
    with Terminal("play") as play:
        play.enter("a", "Turn 1 Togawa moves", "Polania moves a worker from D1 to D2")
        play.press(UP)
        play.press(UP)
        play.enter("", "Amending turn 1")
        assert play.typed == "worker D1 D2"
        play.press("\b\bE2\r")
        play.expect("Nothing else changes", "[yes] > ")
        play.enter("", "Turn 1 is amended", "from D2", "to E2")
    assert data("status")["state"] == expected


@pytest.mark.parametrize("choice", ["replay", "keep", "cancel"])
def test_the_player_chooses_what_becomes_of_turns_that_go_differently(choice):
    before = own_deck(13, 2, 9, 17)
    amended = {"cancel": before}
    for way, flags in (("replay", ()), ("keep", ("--keep",))):
        amended[way] = data("amend 1 --answer card 16", *flags)["state"]
        run("undo")
    assert amended["replay"] != amended["keep"]
    with Terminal("amend", "1", "--answer", "card", "16") as terminal:
        terminal.expect("turns are replayed", "differently")
        for _ in range(["replay", "keep", "cancel"].index(choice)):
            terminal.press(DOWN)
        terminal.press("\r")
        assert terminal.status() == 0
    assert data("status")["state"] == amended[choice]


def test_what_no_longer_fits_is_offered_again():
    expected = game("pass", "cse")
    game("cse", "c E1 E2")
    with Terminal("amend", "1", "pass") as terminal:
        shown = terminal.expect("to leave it out", "> c E1 E2")
        assert shown.count("no longer fits") == 1
        terminal.enter(f"{CTRL_U}cse", "If turn 1 is amended")
        terminal.press("\r")
        assert terminal.status() == 0
    assert data("status")["state"] == expected


def test_one_key_takes_up_the_amendment_that_a_refusal_offers():
    run("new theocratia --style nox --deck practice --seed 4")
    dice = play_on(dice="m1 t2 v2 p3 t4 m5 v6")["state"]["position"]["dice"]
    assert "t5" not in dice
    with Terminal("play") as play:
        play.expect("\n> ")
        play.enter("t5", "Not entered", "`a`")
        play.enter("a", "Amending turn 1")
        play.press(f"{CTRL_U}m1 t2 v2 p3 t4 t5 v6\r")
        play.expect("If turn 1 is amended", "] > ")
        play.enter("", "Turn 1 is amended")
        play.expect("t5")  # the refused line is back at the prompt
    assert "t5" in data("status")["state"]["position"]["dice"]


def test_a_question_that_only_the_amended_game_asks_is_put_to_the_player():
    run("new theocratia --style zevron --house violet --seed 1")
    run("next")
    for answer in ("m1 t2 v2 p3 t4 m5 v6", "7", "r2h1", "3", "l4fa2", "p3"):
        run("answer", answer)
    play_on()
    play_on()
    with Terminal("amend", "1", "--answer", "card", "8") as terminal:
        terminal.expect("new question", "Card 8", "\n> ")
        terminal.enter("nonsense", "nonsense")
        terminal.press("вправо 2 дом 1\r")
        terminal.expect("new question", "free AI hex", "\n> ")
        terminal.press("yes\r")
        terminal.enter("", "Do what the table")
    faces = {face["number"]: face for face in data("status")["state"]["cards"]}
    assert (faces[8]["arrow"], faces[8]["action"]) == ("right", "house")


def test_check_lists_the_pieces_as_they_stood_at_the_line_being_edited():
    game("cse", "c E1 E2", "c E2 F2")
    with Terminal("amend", "2", "--add") as terminal:
        terminal.expect("Amending turn 2", "\n> ")
        assert re.search(r"E2 +Character", terminal.enter("check", "Togawa"))
    with Terminal("amend", "1", "pass") as terminal:
        terminal.expect("to leave it out", "> c E1 E2")
        assert re.search(r"base +Character", terminal.enter(f"{CTRL_U}check", "Togawa"))


def test_a_turn_that_cannot_be_kept_is_shown_before_anything_is_stored():
    run("fork --turn 8 --game", FIXTURES / "games" / "scythe-amended.jsonl")
    run("amend 6 deploy D5")
    before = data("status")["state"]
    with Terminal("amend", "7", "--add", "md5f3") as terminal:
        terminal.expect("turns 7 and 8 go differently")
        terminal.press(DOWN)
        terminal.expect("turn 7 goes differently", "turn 8 stands", "can't be kept")
        terminal.escape()
        assert terminal.status() == 0
    assert data("status")["state"] == before


def test_the_preview_tells_when_a_figure_changes_the_winner():
    run("games import", FIXTURES / "games" / "theocratia-amended.jsonl")
    shown = run("amend 12 --answer points 14 --dry-run").out
    assert "Player 14 · AI 38" in shown
    assert "AI wins." in shown
    assert "Nothing else changes" not in shown


def test_the_list_of_turns_puts_the_score_last():
    run("games import", FIXTURES / "games" / "scythe-amended.jsonl")
    with Terminal("amend") as terminal:
        shown = terminal.expect("6+4 · What do you commit?")
        assert shown.rindex("was forgotten") < shown.index("your popularity")


def test_u_takes_back_an_amendment_of_a_scored_game_whole():
    game("cse")
    for line in ("move end", "score", "answer 7", "answer 12", "answer 4"):
        run(line)
    scored = data("status")
    run("amend 1 ce")
    with Terminal("play") as play:
        play.expect("> ")
        play.enter("u", "Undone: the amendment")
    assert data("status") == scored


def test_an_empty_line_never_drops_what_was_set_aside():
    before = game("cse we1e2", "p de2")
    with Terminal("play") as play:
        play.expect("\n> ")
        play.press("amend 1 cse\r")
        play.expect("no longer fits", "> p de2")
        play.press(CTRL_U + "\r")
        play.expect("Nothing was amended")
    assert data("status")["state"] == before


def test_a_line_with_two_meanings_is_asked_about_where_an_entry_was_set_aside():
    game("cse", "c E1 E2")
    with Terminal("amend", "1", "pass") as terminal:
        terminal.expect("to leave it out", "> c E1 E2")
        terminal.enter(f"{CTRL_U}fix Arbeiter D1 E2", "Which does that line mean?")
        terminal.enter("2", "If turn 1 is amended")


def test_a_line_with_two_meanings_is_asked_about_where_the_amended_game_stops():
    run("new theocratia --style zevron --house violet --seed 1")
    run("next")
    for answer in ("m1 t2 v2 p3 t4 m5 v6", "7", "r2h1", "3", "l4fa2", "p3"):
        run("answer", answer)
    with Terminal("amend", "1", "--answer", "card", "8") as terminal:
        terminal.expect("new question", "Card 8", "\n> ")
        terminal.enter("rechts 2 k 1", "Which does that line mean?", "barracks", "war")
        terminal.enter("2", "If turn 1 is amended")
        terminal.enter("yes")
    faces = {face["number"]: face for face in data("status")["state"]["cards"]}
    assert faces[8]["action"] == "war"
