"""What is remembered from one game to the next, and when it is forgotten."""

import shutil

from gameai.events.refusal import NextStep
from gameai.games.theocratia.set_up import memory
from tests.games.theocratia.support import play_on
from tests.support import FIXTURES, data, refused, run

NEW = "new theocratia --style nox --seed 1"


def known():
    return {card["number"]: card["action"] for card in data("deck")["cards"]}


def test_undoing_a_whole_turn_keeps_what_it_taught():
    run(NEW)
    first = play_on()["asked"]
    faces = known()
    run("undo")
    assert known() == faces
    assert {"face", "colour", "track"} & {*first} == {"face", "colour", "track"}
    assert not {"face", "colour", "track"} & {*play_on()["asked"]}


def test_a_game_under_way_does_not_overwrite_a_corrected_face():
    run("deck set 1 l3h2 --styles ori")
    run(NEW)
    run("deck set 1 r5w1")
    play_on()
    assert known()[1] == "war"


def test_a_partly_learnt_deck_survives_export_and_import(tmp_path):
    for number in range(1, 15):
        run(f"deck set {number} l3h2 --styles nox")
    for size in (None, 22):
        if size:
            run(f"deck size nox {size}")
        run("deck export --force", tmp_path / "cards.csv")
        nox = data("deck import", tmp_path / "cards.csv")["styles"]["nox"]
        assert (nox["size"], nox["complete"]) == (size, False)


def test_a_card_that_has_not_turned_up_can_be_put_in_the_row():
    run(NEW)
    play_on()
    assert refused("fix row 3 9").step.arguments[:2] == ("card", "9")
    run("fix card 9 r5w1")
    assert data("fix row 3 9")["state"]["position"]["slots"]["right"] == 9


def test_a_practice_game_neither_teaches_nor_needs_the_memory():
    run(NEW, "--deck", "practice")
    assert "track" in play_on()["asked"]
    assert not memory.path().exists()
    memory.path().write_text("{")
    run(NEW, "--deck", "practice")
    assert refused(NEW).step == NextStep("deck_forget", ("all",))
    run("deck forget all")
    run(NEW)


def test_what_the_first_release_remembered_is_still_read(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-1" / "remembered.json", memory.path())
    deck = data("deck")
    assert (known(), deck["track"], deck["tokens"]) == ({4: "house"}, 18, 7)
    assert deck["styles"]["nox"] == {"colour": "red", "cards": [4], "size": 22, "complete": False}
