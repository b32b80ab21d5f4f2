"""Theocratia's own controls and screens, tap by tap."""

from gameai.app.saved_game import SavedGame
from gameai.events.theocratia import Card
from gameai.games.theocratia.set_up import memory
from tests.games.theocratia.support import play_out
from tests.support import run
from tests.web.hands import Finger

NEW = "new theocratia --style nox --questions few --seed 3"
ROLL = ("m1", "t2", "v2", "p3", "t4", "m5", "v6")


def finger_after(*commands):
    for command in commands:
        run(command)
    return Finger()


def match():
    return SavedGame.find().read().match


def pressed(finger):
    return finger.view.html.count('aria-pressed="true"')


def at_the_first_card(more=""):
    return finger_after(f"{NEW} {more}", f"move {' '.join(ROLL)}", "answer 20")


def test_one_wrong_die_of_a_roll_is_changed_by_itself():
    finger = finger_after(NEW)
    finger.press(*ROLL, "place:3", "p2", "main")
    assert match().state.position.dice == ["m1", "t2", "p2", "p3", "t4", "m5", "v6"]


def test_a_new_cards_number_and_face_are_one_answer_and_a_known_card_is_one_tap():
    run("deck set 9 r3fe --styles ori")
    finger = at_the_first_card()
    finger.press(8, "0:left", "1:4", "number", 7, "2:war", "3:2", "main", 9)
    assert match().history.head.answers[1:] == ["7 left 4 war 2", "9"]


def test_a_wrong_face_is_mended_by_a_tap_on_its_picture():
    finger = at_the_first_card()
    finger.press(7, "0:left", "1:4", "2:war", "3:2", "main")
    finger.touch("card:7")
    assert (pressed(finger), "main" in finger.buttons) == (4, False)
    finger.press("1:5", "main")
    assert match().state.faces[7] == memory.load().faces[7] == Card(7, "left", 5, "war", 2)


def test_the_ais_turn_the_objection_and_the_blank_card_are_one_tap_each():
    finger = at_the_first_card("--deck practice")
    finger.press("p3", "cannot")
    assert match().state.position.aside == [4]
    run("fix turns 6")
    finger.send()
    finger.press("pink")
    assert match().question.id == "dice"


def test_after_a_hard_war_the_button_that_it_names_is_there():
    finger = at_the_first_card("--level hard")
    for line in ("answer 7 l2w0", "answer 8 l2w0", "move p3", "next", "answer 9 l2w0"):
        run(line)
    finger.send()
    assert finger.view.html.count("A power card for the AI") >= 2  # in the sentence, and on it
    finger.press("power")
    assert match().state.position.priests["turquoise"] == 1
    assert "power" not in finger.buttons


def test_an_earlier_roll_opens_with_its_dice():
    finger = at_the_first_card("--deck practice")
    finger.press("p3", "menu", "amend", "turn:1", "change:4")
    assert [id for id in finger.buttons if id.startswith("place:")][-1] == "place:7"


def test_faces_are_checked_at_the_set_up_and_a_mended_one_is_offered_to_the_game():
    run(NEW)
    play_out(deck_size="14")
    finger = finger_after("rematch")
    assert not memory.load().checked
    finger.press("check", 2, "2:war", "main")
    assert match().state.faces[2].action == "house"
    finger.press("use", "right", "close")
    assert match().state.faces[2].action == "war"
    assert len(memory.load().checked) == 14
    assert "check" not in finger.buttons


def test_forgetting_a_card_is_confirmed_and_can_be_taken_back():
    finger = finger_after("deck set 7 l4w2 --styles zevron,nox")
    finger.press("theocratia", "theocratia:deck", 7, "forget")
    assert 7 in memory.load().faces
    finger.press("confirm")
    assert 7 not in memory.load().faces
    finger.press("restore")
    assert memory.load().styles_with(7) == ("zevron", "nox")


def test_a_notice_about_a_learnt_face_names_the_page_and_no_command():
    finger = at_the_first_card()
    run("answer 7 r2h1")
    run("answer 3 l4fa2")
    run("undo")
    finger.send()
    assert "If a face was mistyped, correct it with “Prepare”." in finger.view.html
    assert "gameai deck" not in finger.view.html
