"""Only what the player types, or takes back, now changes what is remembered."""

import shutil
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.app import amending, playing
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.app.undoing import UndoTo
from gameai.events import store
from gameai.games.theocratia.set_up import memory
from tests.games.theocratia.support import answer
from tests.support import FIXTURES, attempt, data, run

NEW = "new theocratia --style zevron --house violet --seed 1"
ROLL = "m1 t2 v2 p3 t4 m5 v6"
TURN = (ROLL, "7", "r2h1", "3", "l4fa2", "p3", "11", "l5w2", "red", "yes", "18")


def faces():
    return {card["number"]: card["action"] for card in data("deck")["cards"]}


def learn_seven():
    run(NEW)
    run("next")
    answer(*TURN[:3])


@pytest.mark.parametrize("undoing", [["undo 2"], ["undo", "undo"], ["undo --to 0"]])
def test_a_turn_undone_together_with_a_correction_keeps_what_it_taught(undoing):
    run(NEW)
    run("fix priest violet 1")
    run("next")
    answer(*TURN)
    learnt = data("deck")
    for line in undoing:
        run(line)
    assert data("deck") == learnt
    assert (len(learnt["cards"]), learnt["track"]) == (3, 18)


def test_a_mistyped_face_is_taken_back_with_its_answer():
    learn_seven()
    assert data("undo --answer")["question"]["id"] == "face"
    assert faces() == {}
    answer("l5w0")
    assert faces() == {7: "war"}


@pytest.mark.parametrize("lines", [["undo", "redo"], ["undo --answer"], ["undo --answer", "redo"]])
@pytest.mark.parametrize("face", ["left 5 war 0", "right 2 house 1"])
def test_the_owners_later_word_on_a_card_stands(lines, face):
    learn_seven()
    corrected = data(f"deck set 7 {face}")
    for line in lines:
        run(line)
    assert data("deck") == corrected


@pytest.mark.parametrize(
    ("typed", "undoing"),
    [
        ([], ["undo --answer"] * 9),
        ([], ["undo --answer", "undo"]),
        (["fix card 7 l5w2", "fix card 7 l1p2", "fix track 30"], ["undo"] * 4),
        (["amend 1 --answer face:1 l1h1"], ["undo"]),
        (["amend 1 --answer card 8"], ["undo"]),
        (["next", "fix card 7 l5w2", "answer m1"], ["undo --action", "undo"]),
    ],
)
def test_redo_brings_back_the_typing_that_undo_took(typed, undoing):
    learn_seven()
    answer(*TURN[3:])
    for line in typed:
        run(line)
    learnt = data("deck")
    for line in undoing:
        run(line)
    run("redo", str(len(undoing)))
    assert data("deck") == learnt


def test_redo_gives_way_to_what_another_game_has_taught_since():
    learn_seven()
    first = store.current()
    run("undo --answer")
    run(NEW)
    run("fix card 7 l1p2")
    run("redo --game", first)
    assert faces() == {7: "pyramid"}


def test_undoing_past_a_recalled_face_asks_for_the_number_and_forgets_nothing():
    learn_seven()
    run("undo")
    run("next")
    answer(ROLL, "7")
    assert data("undo --answer")["question"]["id"] == "card"
    assert data("deck")["styles"]["zevron"]["cards"] == [7]


def test_a_copy_of_a_game_was_not_typed_here(tmp_path):
    learn_seven()
    run("games import", shutil.copy(store.current(), tmp_path / "copy.jsonl"))
    run("undo --answer --game copy")
    assert faces() == {7: "house"}


def test_a_renamed_game_is_still_the_one_that_was_typed():
    learn_seven()
    run("games rename", store.current().stem, "friday")
    run("undo --answer")
    assert faces() == {}


def test_of_two_corrections_undone_out_of_order_neither_stays():
    learn_seven()
    answer(*TURN[3:])
    first = store.current()
    run("fix card 7 l5w2")
    run(NEW)
    run("fix card 7 l1p2")
    run("undo --game", first)
    assert faces()[7] == "pyramid"
    run("undo")
    assert faces()[7] == "house"


def test_an_amendment_teaches_only_its_own_line_and_undo_takes_that_back():
    learn_seven()
    answer(*TURN[3:])
    run("deck set 3 l1p2")
    run("amend 1 --answer face:3 l5b2")
    assert faces() == {3: "pyramid", 7: "house", 11: "barracks"}
    run("undo")
    assert faces() == {3: "pyramid", 7: "house", 11: "war"}


def test_a_face_typed_under_a_wrong_number_goes_when_the_number_is_amended():
    learn_seven()
    assert data("amend 1 --answer card 8")["question"]["id"] == "face"
    assert faces() == {}
    run("undo")
    assert data("deck")["styles"]["zevron"]["cards"] == [7]


def test_a_face_given_to_see_an_amendment_through_is_learnt():
    learn_seven()
    answer(*TURN[3:])
    saved, request = SavedGame(store.current()).read(), Amend(1, "answer", ("12",), "card", 3)
    stop = playing.try_out(saved, request).amendment.stop
    playing.play(saved, amending.settled(request, stop, "l2b1"))
    assert faces() == {3: "factory", 7: "house", 12: "barracks"}


def test_a_game_goes_on_from_the_first_releases_memory(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-1" / "remembered.json", memory.path())
    before = data("deck")
    learn_seven()
    run("undo --answer")
    assert data("deck") == before


FACES = ("r2h1", "l4fa2", "l5w2", "r6fe", "l1fi1")
TYPING = ["go"] * 8 + ["fix card {card} {face}", "fix track {track}", "deck set {card} {face}"]
NOT_TYPING = ["undo --action", "fork", "overrule card left", "amend 1 --add power t", "rematch"]
_homes = count()


def play(lines, chance):
    for line in lines:
        face, card = chance.draw(st.sampled_from(FACES)), chance.draw(st.integers(1, 4))
        if line != "go":
            attempt(line.format(card=card, face=face, track=20 + card))
        elif question := data("status")["question"]:
            answer(face if question["id"] == "face" else question["example"])
        else:
            run("next")


def begin(tmp_path, monkeypatch, chance):
    home = tmp_path / f"home{next(_homes)}"
    monkeypatch.setenv("GAMEAI_HOME", str(home))
    run(NEW)
    play(
        ["go"] * 4 + chance.draw(st.lists(st.sampled_from(TYPING), min_size=10, max_size=22)),
        chance,
    )
    return home


@settings(max_examples=6)
@given(chance=st.data())
def test_any_way_of_undoing_to_a_point_leaves_the_same_memory(tmp_path, monkeypatch, chance):
    home = begin(tmp_path, monkeypatch, chance)
    log, files = store.current(), {p: p.read_bytes() for p in home.rglob("*") if p.is_file()}

    def after(*lines):
        for path, content in files.items():
            path.write_bytes(content)  # in place, so the log stays the same file
        return [data(line, "--game", log)["state"] for line in lines][-1], data("deck")

    steps = next(n for n in count() if attempt("undo").status == 1)
    some = chance.draw(st.integers(1, steps))
    assert after(f"undo {some}") == after(*["undo"] * some) == after(f"undo {some}", "redo", "undo")
    assert after(f"undo {steps}") == after("undo --to 0") == after(*["undo"] * steps)


@settings(max_examples=6)
@given(chance=st.data())
def test_nothing_but_the_players_own_typing_changes_the_memory(tmp_path, monkeypatch, chance):
    home = begin(tmp_path, monkeypatch, chance)
    copy = shutil.copy(store.current(), home / "copy.jsonl")
    run("deck set 1 l6p9")
    before = data("deck")
    if attempt("undo 2").status != 1:
        run("redo 2")
    for line in ("redo", "log", "audit", "why", "status --turn 0", "fork", "undo --answer"):
        attempt(line)
        assert data("deck") == before, line
    run("games import", copy)
    run("games switch copy")
    lines = st.sampled_from(["undo", "undo --answer", "undo --to 0", "redo", *NOT_TYPING])
    for line in chance.draw(st.lists(lines, min_size=6, max_size=10)):
        attempt(line)
        assert data("deck") == before, line


def test_an_undo_says_when_it_brings_back_a_face_that_is_no_longer_in_view():
    run(NEW)
    run("next")
    answer(*TURN)
    run("fix card 7 r2w1")
    (notice,) = playing.play(SavedGame.find(None), UndoTo(0)).notices
    assert (notice.code, notice.facts["card"]) == ("theocratia.face_is_as_before", 7)
    assert faces()[7] == "house"


def test_a_mended_card_number_moves_no_real_card():
    run("deck set 9 r2h1 --styles zevron")
    run(NEW)
    run("next")
    answer(*TURN)
    told = run("amend 1 --answer card 9").text
    assert "deck" not in told.partition("is amended")[2].partition("Round 1")[0]
