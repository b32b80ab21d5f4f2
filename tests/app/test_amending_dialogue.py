"""The amending dialogue, stage by stage, and what the audit and the log then say."""

import pytest

from gameai.app import playing
from gameai.app.amending import Decision, Dialogue, Progress, Wanted
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.events import NewAnswer
from gameai.events.refusal import Refusal
from tests.support import data, of_type, refused, run

SCYTHE = "new scythe --me polania --automa togawa --seed 1"
TWO_HUMANS = "new scythe --me saxony --me nordic --automa togawa --seed 1"
THEOCRATIA = "new theocratia --style nox --deck practice --seed 3"
ROLL = "m1 t2 v2 p3 t4 m5 v6"
EIGHT_TURNS = (SCYTHE, *["next"] * 8)
ATTACK = Amend(7, "add", ("c G5",))  # Togawa's character stands there


def enter(*commands):
    for command in commands:
        run(command)
    return data("status")["state"]


def begin(request, *replies):
    dialogue = Dialogue(SavedGame.find().read(), Progress(request))
    for reply in replies:
        dialogue = dialogue.reply(reply)
    return dialogue


def found():
    report = data("audit")
    assert report["passed"]
    return [(each["kind"], each["turn"], each["detail"]) for each in report["findings"]]


def test_it_opens_with_the_line_that_is_there():
    enter(SCYTHE, "move c e", "next")
    assert begin(Amend(1, "entries", ())).stage.was == "c e"


def test_a_new_combat_is_fought_first_and_then_both_ways_are_offered():
    before = enter(*EIGHT_TURNS)
    assert begin(ATTACK).stage.question.id == "commit"
    dialogue = begin(ATTACK, "7", "2")
    replay, keep = dialogue.stage.ways
    assert (replay.report.unseen_card_in, keep.report.kept) == (8, [7, 8])
    assert data("status")["state"] == before
    dialogue.agree(keep)
    now, then = (state["position"]["factions"] for state in (data("status")["state"], before))
    assert (now["polania"]["character"], now["polania"]["stars"]) == ("G5", 1)
    assert now["togawa"]["mechs"] == then["togawa"]["mechs"]
    assert found() == [("amended", 7, "c G5"), ("kept", 7, ""), ("kept", 8, "")]


def test_the_cards_to_come_are_the_same_after_turns_were_kept_past_a_new_combat():
    enter(*EIGHT_TURNS)
    coming = of_type(data("next")["events"], "card_revealed")[0]["card"]
    run("undo")
    dialogue = begin(ATTACK, "7", "2")
    dialogue.agree(dialogue.stage.ways[1])
    assert of_type(data("next")["events"], "card_revealed")[0]["card"] == coming


def test_a_dry_run_stops_before_the_first_unseen_card():
    enter("new scythe --me polania --automa togawa --automa albion --seed 1", "next")
    line = 'amend 1 --add "fix to_move togawa" --dry-run'
    assert data(line)["amendment"]["unseen_card_in"] == 1
    assert "have not seen" in run(line).text
    assert "Togawa moves" not in run(line).text
    assert found() == []


def test_a_card_that_was_seen_and_undone_stops_no_preview():
    enter(*EIGHT_TURNS, "next", "undo")
    assert not begin(ATTACK, "7", "2").stage.ways[0].report.unseen_card_in


def test_what_goes_wrong_beyond_an_unseen_card_is_asked_once_the_log_has_that_card():
    enter(*EIGHT_TURNS, "move c base D1")
    dialogue = begin(ATTACK, "7", "2")
    log = len(SavedGame.find().read().records)
    dialogue = dialogue.agree(dialogue.stage.ways[0])
    assert len(SavedGame.find().read().records) == log + 1
    assert not isinstance(dialogue.stage, Decision)
    assert [kind for kind, *_ in found()] == ["cards_seen"]
    assert "came to light" in run("log").text


def test_a_real_card_is_drawn_only_after_the_player_agrees_and_the_log_says_so():
    enter(*EIGHT_TURNS)
    cards = [event["card"] for event in of_type(data("log")["events"], "card_revealed")]
    enter(f"{SCYTHE} --own-deck", *(line for card in cards for line in ("next", f"answer {card}")))
    run("move w D1 E2")
    dialogue = begin(ATTACK, "7", "2")
    assert dialogue.stage.ways[1].report.kept == [7, 8]
    assert found() == []
    assert dialogue.agree(dialogue.stage.ways[0]).stage.question.id == "card"
    assert found() == [("cards_seen", 9, "")]


def test_a_refusal_that_depends_on_an_unseen_card_is_listed():
    enter(*EIGHT_TURNS)
    entry = data("move c D1")["events"][0]["seq"]
    answers = (NewAnswer(7, "commit", "7"), NewAnswer(7, "combat_cards", "2"))
    request = Amend(7, "add", ("c G5",), answers=answers, picks={entry: "nonsense"})
    assert playing.try_out(SavedGame.find().read(), request).stops_at_card
    with pytest.raises(Refusal):
        playing.play(SavedGame.find(), request)
    [(kind, _, card)] = found()
    assert (kind, int(card)) == (
        "cards_seen",
        of_type(data("next")["events"], "card_revealed")[0]["card"],
    )


@pytest.mark.parametrize(
    ("reply", "listed"),
    [
        ("fix togawa coins 0", ("correction", 2, "togawa coins 0")),
        ("c e", ("amended", 2, "c e")),
        ("", ("amended", 2, "pass")),
    ],
)
def test_what_takes_the_place_of_a_later_entry_is_listed(reply, listed):
    enter(SCYTHE, "move c se", "next", "move c E1 E2", "next")
    assert isinstance(begin(Amend(1, "entries", ("pass",))).stage, Wanted)
    dialogue = begin(Amend(1, "entries", ("pass",)), reply)
    dialogue.agree(dialogue.stage.ways[0])
    assert found() == [("amended", 1, "pass"), listed]


def test_a_kept_turn_is_listed_once_and_as_undone_with_its_amendment():
    enter(*EIGHT_TURNS, "amend 8 --add c F6 --keep", "amend 1 --add w D1 E2")
    assert [kind for kind, *_ in found()] == ["amended", "kept", "amended"]
    run("undo 2")
    findings = data("audit")["findings"]
    assert [each.get("undone") for each in findings] == [True, True, True, None]
    assert run("audit").text.count("undone since") == 3
    assert "In turn 8 · undone" in run("log --undone").text
    run("redo")
    assert [each.get("undone") for each in data("audit")["findings"]] == [None, None, True, None]


@pytest.mark.parametrize("peek", ["fork --same-cards", "rematch --seed 1"])
def test_another_game_that_drew_its_cards_ahead_is_named(peek):
    enter(f"{SCYTHE} --name real", "next", f"{peek} --name peek")
    assert "same_cards" not in data("audit --game real")
    enter("next", "next")
    assert data("audit --game real")["same_cards"] == ["peek"]
    run("games remove peek")
    assert "beforehand in: peek" in run("audit --game real").text


def test_a_fork_with_a_new_shuffle_shows_no_card_of_its_parent():
    enter(f"{SCYTHE} --name real", "next", "fork", "next", "next")
    assert "same_cards" not in data("audit --game real")


def test_the_log_keeps_a_note_in_its_turn_and_shows_the_line_that_was_amended():
    enter(SCYTHE, "move c e", "move w D1 E2", "next", "next", "next", "odds", "next")
    line = Amend(1, "line", ("c se",), replaces=2)
    playing.play(SavedGame.find(), line)
    steps = data("log")["steps"]
    turns = [step["turn"] for step in steps]
    assert turns == sorted(turns)
    assert steps[1]["sentences"] == ["In turn 1, 'c e' became 'c se'."]
    odds = next(at for at, step in enumerate(steps) if "odds" in " ".join(step["sentences"]))
    assert steps[odds - 1]["heading"].startswith("Togawa, turn 3")


def test_the_log_puts_a_die_that_was_asked_for_under_the_humans_heading():
    enter(f"{THEOCRATIA} --questions few", "next", f"answer {ROLL}", "answer 20", "answer p3")
    steps = data("log --turn 1")["steps"]
    assert [step["heading"].split(" · ")[0] for step in steps] == [
        "Round 1 begins",
        "Your move, turn 1",
        "Nox, turn 1",
    ]
    assert steps[1]["sentences"] == ["The player takes the pink 3."]


def test_an_earlier_action_can_be_declared_impossible():
    first = (f"{THEOCRATIA} --questions few", "next", f"answer {ROLL}", "answer 20", "answer p3")
    right = enter(*first, "cannot", "move t4", "next")
    enter(*first, "move t4", "next")
    assert data("amend 1 cannot")["state"] == right
    assert found() == [("amended", 1, "cannot")]
    enter(SCYTHE, "next")
    assert refused("amend 1 cannot").code == "turn_took_nothing_as_done"


@pytest.mark.parametrize(
    ("line", "entries"),
    [
        ("saxony c ne", ["saxony c ne", "nordic c se"]),
        ("c ne", ["saxony c ne", "nordic c se"]),
        ("nordic c sw", ["saxony c e", "nordic c sw"]),
        ("saxony pass", ["nordic c se"]),
        ("pass nordic", ["saxony c e"]),
    ],
)
@pytest.mark.parametrize("typed", [("saxony c e", "nordic c se"), ("c e", "c se")])
def test_an_amendment_about_one_human_leaves_the_others_entries_alone(typed, line, entries):
    right = enter(TWO_HUMANS, *(f"move {entry}" for entry in entries), "next")
    enter(TWO_HUMANS, *(f"move {entry}" for entry in typed), "next")
    output = data(f"amend 1 {line}")
    assert (output["state"], output["amendment"]["set_aside"]) == (right, [])
    assert data("audit")["passed"]


@pytest.mark.parametrize(
    ("language", "line"), [("en", "pass nordic"), ("ru", "пас Север"), ("de", "passen Nordisch")]
)
def test_a_faction_after_pass_is_the_one_that_passes(language, line, monkeypatch):
    right = enter(TWO_HUMANS, "move saxony c e", "next")
    enter(TWO_HUMANS, "move saxony c e", "move nordic c se", "next")
    monkeypatch.setenv("GAMEAI_LANG", language)
    assert "B5" in run(f"amend 1 {line} --dry-run").out
    assert data(f"amend 1 {line}")["state"] == right


@pytest.mark.parametrize(("name", "faction"), [("nordic", "nordic"), ("sax", "saxony")])
def test_a_faction_after_an_idle_action_is_no_base_to_walk_to(name, faction):
    before = enter(TWO_HUMANS, "fix saxony workers none", "fix nordic workers B4")
    assert f"what '{name}' means" in refused("move trade", name).text
    played = data("move pass", name)
    assert played["events"][0]["text"] == f"{faction} pass"
    assert played["state"]["position"]["factions"] == before["position"]["factions"]


def test_a_human_who_had_no_entry_gains_one():
    right = enter(TWO_HUMANS, "move saxony c e", "move nordic c se", "next")
    enter(TWO_HUMANS, "move nordic c se", "next")
    assert data("amend 1 saxony c e")["state"] == right


def test_pass_needs_a_faction_where_several_have_entries():
    enter(TWO_HUMANS, "move saxony c e", "move nordic c se", "next")
    assert refused("amend 1 pass").code == "pass_for_whom"
    assert "Nordic, turn 1" in run("log").text


@pytest.mark.parametrize("dice", [["move m1", "move t2"], ["move m1 t2"], ["next", "answer m1 t2"]])
def test_one_humans_die_is_amended_and_the_others_stays(dice):
    start = (f"{THEOCRATIA} --humans 2 --questions few", f"move {ROLL}", "answer 20")
    enter(*start, *dice)
    assert data("amend 1 v6")["amendment"]["set_aside"] == []
    taken = [(die["by"], die["value"]) for die in of_type(data("log")["events"], "die_taken")]
    assert taken[:2] == [("player_1", 6), ("player_2", 2)]


def test_with_no_terminal_the_turns_are_listed():
    enter(SCYTHE, "move c e", "next")
    assert "Polania moves its character" in run("amend").text
    line = {"kind": "entry", "text": "c e", "question": None}
    assert data("amend") == {"turns": [{"turn": 1, "lines": [line]}]}
