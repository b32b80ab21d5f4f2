"""Going back to a turn, taking back only the opponent's action, and correcting at a question."""

import pytest

from gameai.app.playing import Next, last_outcome, play
from gameai.app.requests import Move, NoteOdds
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.app.undoing import Undo
from gameai.events import store
from tests.games.scythe.support import automa, human, pick_up, pieces
from tests.games.theocratia.support import play_on
from tests.support import data, of_type, refused, run

SCYTHE = "new scythe --me polania --automa togawa --seed 4"
THEOCRATIA = "new theocratia --style zevron --deck practice --house violet --seed 1"
ROLL = "m1 t2 v2 p3 t4 m5 v6"


@pytest.mark.parametrize("last", ["next", "overrule none", "amend 1 c se"])
@pytest.mark.parametrize("turn", [0, 1, 2])
def test_undo_to_a_turn_gives_the_game_as_status_shows_it(last, turn):
    for line in (SCYTHE, "move c e", "next", "move w D1 E2", "next", "next", last):
        run(line)
    then = data(f"status --turn {turn}")["state"]
    assert data(f"undo --to {turn}")["state"] == then
    assert data(f"undo --to {turn}")["events"] == []
    assert refused(f"undo --to {turn + 1}").code == "no_such_turn"
    run("next")
    assert data("audit")["passed"]


def test_the_smaller_undo_leaves_the_roll_the_cards_and_the_humans_die():
    start = data(THEOCRATIA)["state"]
    whole = play_on(dice=ROLL, take="p3")["state"]
    state = data("undo --action")["state"]
    assert (state["to_move"], state["position"]["dice"]) == ("ai", ROLL.replace("p3 ", "").split())
    assert state["position"]["gone"] == []
    assert data("redo")["state"] == whole
    run("undo --action")
    assert play_on()["state"] == whole
    assert data("why")["turn"] == 1
    assert data("amend 1 m5")["state"]["position"]["rows"]["magenta"][0] == 5
    run("undo 2")
    assert data("undo --action")["question"]["id"] == "take"
    assert data("undo")["state"] == start
    assert data("audit")["passed"]


def test_a_correction_at_a_question_counts_for_that_question():
    run(THEOCRATIA)
    run("next")
    before = data(f"answer {ROLL}")
    assert refused("answer t5")
    fixed = data("fix dice", ROLL.replace("t4", "t5"))
    assert "t5" in fixed["question"]["choices"]
    undone = data("undo")
    assert (undone["state"], undone["question"]) == (before["state"], before["question"])
    run("redo")
    assert of_type(data("answer t5")["events"], "die_taken")[0]["value"] == 5
    assert data("amend 1 --answer dice", ROLL.replace("m1", "m2"))["amendment"]["set_aside"] == []
    assert [finding["kind"] for finding in data("audit")["findings"]] == ["correction", "amended"]


def test_a_correction_in_the_middle_of_a_combat_counts_for_it():
    pick_up(rusviet=automa(character="E4", power=9, combat_cards=0), polania=human(character="D3"))
    run("move c E4")
    assert data("fix rusviet power 0")["question"]["id"] == "commit"
    run("answer 1")
    assert of_type(data("answer 1")["events"], "combat_won")[0]["totals"] == [1, 0]
    assert pieces("polania")["character"] == "E4"
    assert data("audit")["passed"]


def test_a_request_is_refused_if_the_game_has_moved_on_since_the_hash():
    run(SCYTHE)
    saved = SavedGame.find().read()
    seen = saved.seen
    play(SavedGame.find(), NoteOdds())
    play(saved, Next(), seen)
    before = saved.path.read_bytes()
    with pytest.raises(MovedOn):
        play(saved, Next(), seen)
    assert saved.path.read_bytes() == before


def test_another_log_of_the_same_length_is_noticed():
    logs = []
    for line in ("c e", "c se"):
        run(SCYTHE)
        run("move", line)
        logs.append(store.find(None))
    saved = SavedGame(logs[0]).read()
    logs[0].write_bytes(logs[1].read_bytes())
    with pytest.raises(MovedOn):
        play(saved, Next(), saved.seen)


def test_the_last_outcome_can_be_told_from_the_log_alone():
    run(SCYTHE)
    for request in (Move("w D1 H1"), Next(), Undo(2)):
        outcome = play(SavedGame.find(), request)
        again = last_outcome(SavedGame.find().read())
        assert (again.change, again.warnings) == (outcome.change, outcome.warnings)
