"""`gameai amend`, case by case."""

import json

import pytest
from msgspec.structs import replace

from gameai.app import amending
from gameai.app.past_turns import past_turns
from gameai.app.playing import play, try_out
from gameai.app.requests import Amend, Fix
from gameai.app.saved_game import SavedGame
from gameai.events import NewAnswer, store
from gameai.events.refusal import NextStep
from tests.games.scythe.support import automa, human, moves, pick_up, pieces
from tests.logs import rewrite
from tests.support import FIXTURES, attempt, data, of_type, refused, run

SCYTHE = "new scythe --me polania --automa togawa --seed 4"
THEOCRATIA = "new theocratia --style zevron --deck practice --house violet --seed 1"
ROLL = "m1 t2 v2 p3 t4 m5 v6"


def enter(*commands):
    """Run them all, and return the state that they leave."""
    for command in commands:
        run(command)
    return data("status")["state"]


def summary(output):
    amendment = output["amendment"]
    set_aside = [(item["turn"], item["kind"], item["text"]) for item in amendment["set_aside"]]
    return amendment["changed"], amendment["reread"], set_aside


def test_a_forgotten_entry_is_added_and_nothing_else_changes():
    right = enter(SCYTHE, "move w D1 E2", "next", "next", "next")
    wrong = enter(SCYTHE, "next", "next", "next")
    output = data("amend 1 --add w D1 E2")
    assert (output["state"], summary(output)) == (right, ([], [], []))
    assert [finding["kind"] for finding in data("audit")["findings"]] == ["amended"]
    assert data("undo")["state"] == wrong
    assert data("redo")["state"] == right


def test_entries_are_replaced_or_removed_and_corrections_stay():
    right = enter(SCYTHE, "move c se", "fix power 9", "next", "next")
    enter(SCYTHE, "move c e", "fix power 9", "move w D1 E2", "next", "move w E1 E2", "next")
    run("amend 2 pass")
    assert data("amend 1 c se")["state"] == right


def test_the_last_entry_can_be_removed():
    right = enter(SCYTHE, "next")
    wrong = enter("move c se")
    assert data("amend 2 pass")["state"] == right
    assert data("undo")["state"] == wrong
    assert data("audit")["passed"]


def test_a_dry_run_reports_the_same_and_appends_nothing():
    enter(SCYTHE, "next", "move c e", "next")
    before = store.find(None).read_bytes()
    tried = data("amend 1 --add c se --dry-run")
    assert store.find(None).read_bytes() == before
    assert tried["amendment"] == data("amend 1 --add c se")["amendment"]


def test_a_line_that_was_misread_then_is_reread_and_that_is_said():
    right = enter(SCYTHE, "move c se", "next", "move c e", "next")
    enter(SCYTHE, "next", "move c e", "next")
    output = data("amend 1 --add c se")
    assert (output["state"], summary(output)) == (right, ([], [2], []))


def test_a_line_that_is_now_unclear_keeps_its_meaning():
    enter(SCYTHE, "move w D1 E2", "next", "move deploy E2", "next", "move m w", "next")
    output = data("amend 1 w D1 E2, deploy E2")
    assert summary(output) == ([], [], [])
    assert pieces("polania")["mechs"] == ["E1", "E2"]


def test_a_line_with_two_readings_waits_for_the_player_to_pick():
    enter(SCYTHE, "move w D1 E2", "next", "move produce", "next")
    request = Amend(1, "add", ("w E1 E2",))
    saved = SavedGame.find().read()
    offer = try_out(saved, request).amendment.misfits[0]
    assert offer.meanings == ("produce 1 E2", "produce 2 E2")
    for pick, workers in (("then", 3), ("now", 4), ("", 2), ("produce 3", 5)):
        outcome = try_out(saved, amending.settled(request, offer, pick))
        assert len(outcome.state.position.players["polania"].workers) == workers
        assert not outcome.amendment.misfits
    assert summary(data("amend 1 --add w E1 E2")) == ([], [], [(2, "entry", "produce")])


def a_game_in_which_a_move_draws_an_attack():
    """Card 1 attacks a combat unit if it can, with enough power."""
    pick_up(rusviet=automa(character="E5", power=12, combat_cards=0), polania=human(character="D2"))
    card = next(card for card in range(1, 20) if _attacks(card))
    enter("next", f"answer {card}", "move pass", "next", "answer 19")
    return card


def _attacks(card):
    enter("move c D2 E4", "next", f"answer {card}")
    attacked = (data("status")["question"] or {}).get("id") == "commit"
    run("undo 2")
    return attacked


def test_a_new_question_stops_the_replay_and_nothing_typed_is_lost():
    a_game_in_which_a_move_draws_an_attack()
    outcome = attempt("amend 1 --add c D2 E4 --json")
    assert (outcome.status, outcome.json["question"]["id"]) == (3, "commit")
    assert summary(outcome.json) == (
        [1],
        [],
        [(2, "entry", "pass"), (2, "turn", ""), (2, "answer", "19")],
    )


def test_a_real_decks_cards_come_in_their_order_once_the_new_question_is_answered():
    first = a_game_in_which_a_move_draws_an_attack()
    saved = SavedGame.find().read()
    outcome = play(saved, Amend(1, "add", ("c D2 E4",), answers=(NewAnswer(1, "commit", "0"),)))
    cards = [(e["card"], e["purpose"]) for e in of_type(outcome.records, "card_revealed")]
    assert cards == [(first, "turn"), (19, "combat")]
    assert (outcome.head.turn, outcome.question.id) == (2, "card")


def test_keep_leaves_the_opponents_turns_as_they_were_played():
    a_game_in_which_a_move_draws_an_attack()
    before = pieces("rusviet")
    output = data("amend 1 --add c D2 E4 --keep")
    assert (output["amendment"]["changed"][:1], output["question"]) == ([1], None)
    assert (pieces("rusviet"), pieces("polania")["character"]) == (before, "E4")
    assert refused("why --turn 1").code == "turn_was_kept"
    assert summary(data("amend 1 --add star")) == ([], [], [])
    assert pieces("rusviet") == before
    assert data("audit")["passed"]


def test_an_answer_is_never_reused_for_another_hex():
    traps = {"D3": "armed", "E2": "armed"}
    pick_up(togawa=automa(), polania=human(character="D2"), traps=traps, encounters=[])
    enter("move c D3", "answer coins")
    output = data("amend 1 c E2")
    assert (output["question"]["id"], summary(output)[2]) == ("trap", [(1, "answer", "coins")])


@pytest.mark.parametrize("before", [(), ("next",)], ids=["between turns", "at a question"])
def test_a_correction_that_the_amendment_makes_true_does_not_act_twice(before):
    pick_up(rusviet=automa(), polania=human(mechs=["D1", "D1"]))
    enter(*before, "fix mech D1 E2")
    assert summary(data("amend 1 --add mech D1 E2")) == ([], [], [])
    assert pieces("polania")["mechs"] == ["D1", "E2"]


def test_an_overruled_turn_stays_overruled():
    enter(SCYTHE, "next", "overrule worker G5", "next")
    before = pieces("togawa")
    assert summary(data("amend 1 --add c se")) == ([], [], [])
    assert pieces("togawa") == before


def test_an_answer_is_replaced_while_a_later_question_is_open():
    right = enter(THEOCRATIA, "next", f"answer {ROLL.replace('v6', 'p6')}", "answer p3")
    enter(THEOCRATIA, "next", f"answer {ROLL}", "answer p3")
    output = data("amend 1 --answer dice", ROLL.replace("v6", "p6"))
    assert output["state"] == right
    assert output["question"]


def test_a_die_that_was_asked_for_is_the_turns_entry():
    right = enter(THEOCRATIA, "next", f"answer {ROLL}", "answer m5")
    enter(THEOCRATIA, "next", f"answer {ROLL}", "answer p3")
    assert data("amend 1 m5")["state"] == right


@pytest.mark.parametrize(
    ("added", "rightly"),
    [
        ("first", ["answer p3 first"]),
        (
            "fix dice t2 v2 t4 m5 v6",
            ["answer p3", "undo --action", "fix dice t2 v2 t4 m5 v6", "next"],
        ),
    ],
)
def test_a_line_added_to_a_turn_that_asked_for_the_die_follows_that_die(added, rightly):
    enter(THEOCRATIA, "fix colour red", "next", f"answer {ROLL}", *rightly)
    right = data("status")["state"]
    enter(THEOCRATIA, "fix colour red", "next", f"answer {ROLL}", "answer p3")
    assert data("amend 1 --add", added)["state"] == right
    assert refused("amend 1 pass").code == "entry_is_needed"
    assert data("audit")["passed"]


@pytest.mark.parametrize("rolling", [["move"], ["next", "answer"]])
def test_a_roll_replaces_only_the_roll_and_a_die_only_the_die(rolling):
    def played(roll, die):
        *first, command = rolling
        return enter(THEOCRATIA, *first, f"{command} {roll}", f"{command} {die}")

    other = ROLL.replace("v6", "p6")
    right = played(other, "m5")
    played(ROLL, "p3")
    run("amend 1 m5")
    output = data("amend 1", other)
    assert (output["state"], summary(output)[2]) == (right, [])


def test_several_humans_dice_are_replaced_by_one_line():
    enter(f"{THEOCRATIA} --humans 2", "next", f"answer {ROLL}", "answer m1", "answer t2")
    assert summary(data("amend 1 v6 m5"))[2] == []


@pytest.mark.parametrize("log", sorted(FIXTURES.glob("games/*.jsonl")), ids=lambda path: path.stem)
def test_a_finished_game_is_played_again_to_the_same_score(log):
    run("games import", log)
    before = data("status")
    saved = SavedGame.find().read()
    line = next(line for turn in past_turns(saved.match.history.head) for line in turn.lines)
    amendment = play(saved, replace(line.amend, lines=(line.text,))).amendment
    assert (amendment.changed, amendment.reread, amendment.set_aside) == ([], [], [])
    assert data("status") == before
    assert data("audit")["passed"]


def test_the_score_in_force_is_listed_after_an_amendment_to_it_is_undone():
    run("games import", FIXTURES / "games" / "scythe-against-togawa.jsonl")
    before, last = data("stats")["stats"], data("games")["games"][0]["turn"]
    run(f"amend {last} --answer coins 500")
    assert data("stats")["stats"] != before
    run("undo")
    assert data("stats")["stats"] == before
    assert data("audit")["passed"]


def test_looking_back_follows_the_branch_in_force():
    enter(SCYTHE, "move c e", "next", "next", "next", "amend 1 c se")
    assert data("status --turn 1")["state"]["position"]["factions"]["polania"]["character"] == "E1"
    assert moves(data("log --turn 1")["events"])[0] == "character base E1"
    assert moves(data("replay")["frames"][1]["events"]) == ["character base E1"]
    assert "character base D1" in moves(data("log --undone")["events"])
    assert data("why --turn 2")["turn"] == 2
    then = data("status --turn 2")["state"]
    run("fork --turn 2")
    assert (data("status")["state"], data("audit")["passed"]) == (then, True)
    assert refused("redo").code == "nothing_to_redo"
    assert (
        pieces("polania")["character"]
        == data("undo")["state"]["position"]["factions"]["polania"]["character"]
    )


def test_the_audit_finds_an_edit_inside_an_amendment():
    enter(SCYTHE, "next", "next", "amend 1 --add c se")
    rewrite(store.find(None), lambda records: of_type(records, "unit_moved")[-1].update(to="B1"))
    assert json.loads(attempt("audit --json").out)["mismatches"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("amend 3 c se", "no_such_turn"),
        ("amend 0 c se", "no_such_turn"),
        ("amend 1 --answer card 4", "nothing_was_asked"),
        ("amend 1 ''", "amendment_is_empty"),
        ("amend 1 ,", "amendment_is_empty"),
    ],
)
def test_bad_input_is_refused(line, code):
    enter(SCYTHE, "next", "next")
    assert refused(line).code == code


def test_what_was_impossible_at_that_moment_is_refused():
    enter(SCYTHE, "move deploy E1", "next", "next")
    assert refused("amend 1 mech E1 E2").code.startswith("scythe.")
    run("amend 2 mech E1 E2")
    enter(THEOCRATIA, "next", f"answer {ROLL}")
    assert refused("amend 1 --answer dice:2", ROLL).code == "asked_fewer_times"
    assert refused("amend 1 --answer store none").code == "question_was_not_asked"
    assert refused("amend 1 --answer take p3").code == "answer_is_not_given_yet"
    assert refused("amend 1 --answer dice m1").code.startswith("theocratia.")


def test_a_later_entry_that_now_looks_like_a_slip_draws_a_warning():
    enter(SCYTHE, "move cse", "next", "move ce2", "next", "move ce4", "next")
    assert [slip["id"] for slip in data("amend 2 pass")["warnings"]] == ["should_stop"]
    assert data("amend 1 --add w D1 E1")["warnings"] == []  # it was so before


def test_answers_behind_a_new_question_are_waiting_and_not_dropped():
    answers = (ROLL, "7", "r2h1", "3", "l4fa2", "p3", "11", "l5w2", "red", "yes", "18")
    enter("new theocratia --style zevron --house violet --seed 1", "next")
    enter(*(f"answer {text}" for text in answers))
    set_aside = data("amend 1 --answer card 9")["amendment"]["set_aside"]
    assert {item["text"]: item["cause"] for item in set_aside} == dict.fromkeys(
        ("3", "p3", "11", "yes"), "not_reached"
    )


def test_no_amendment_is_offered_that_would_be_refused():
    enter(SCYTHE, "move cse", "next", "fix character e2")
    (doubt,) = play(SavedGame.find(None), Fix("character e4")).warnings
    assert doubt.step == NextStep("amend")


def test_a_corrected_face_that_the_amendment_makes_true_falls_away():
    enter(f"{THEOCRATIA} --colour red", "next", f"answer {ROLL}", "answer p3", "fix card 17 l1fi1")
    assert summary(data("amend 1 --add fix card 17 l1fi1"))[2] == []
