"""log, replay, the past turns of status, why and score, fork, games and stats."""

import shutil

import pytest

from gameai.events import store
from tests.support import attempt, data, of_type, refused, run

NEW = "new scythe --me polania --automa togawa --seed 4 --name first"


def cards(turns):
    return [of_type(data("next")["events"], "card_revealed")[0]["card"] for _ in range(turns)]


@pytest.fixture
def states():
    """The state after each of three turns, with a fourth played and undone."""
    found = [data(NEW)["state"]]
    for line in ("D1 E2", "cse", "produce"):
        run("move", line)
        found.append(data("next")["state"])
    run("next")
    run("undo")
    return found


def test_views_as_of_a_turn(states):
    stored = store.find(None).read_bytes()
    assert [data(f"status --turn {turn}")["state"] for turn in range(4)] == states
    assert "Togawa, turn 1 · card 15" in run("why --turn 1").out
    assert data("why")["turn"] == 3
    assert data("why --turn 0")["why"] == []
    assert data("score --turn 0")["score"]["sheets"][1]["total"] == 5 + 2 * 3
    assert refused("status --turn 4").code == "no_such_turn"
    assert store.find(None).read_bytes() == stored


def test_log_filters(states):
    assert {step["turn"] for step in data("log --turn 2-3")["steps"]} == {2, 3}
    moved = data("log --kind move --turn 1")
    assert [event["to"] for event in moved["events"]] == ["E2", "G6"]
    assert "E2" in moved["steps"][0]["sentences"][0]
    assert "turn 4" not in run("log").out
    assert [step["turn"] for step in data("log --undone")["steps"] if step["undone"]] == [4, 4]
    assert refused("log --kind combet").code == "no_such_kind"
    assert refused("log --turn 9").code == "no_such_turn"
    assert refused("log --turn last").code == "not_a_span_of_turns"


def test_piped_replay_prints_every_step_with_its_board(states):
    assert run("replay").out.count("E4 FACT.") == 7
    frames = data("replay --turn 2")["frames"]
    assert [frame["state"] for frame in frames[1::2]] == states[2:]


def test_a_fork_shuffles_anew_unless_asked_not_to():
    run(NEW)
    original = cards(8)
    at_two = data("status --turn 2")["state"]
    run("fork --turn 2 --same-cards")
    assert data("status")["state"] == at_two
    assert cards(6) == original[2:]
    run("fork --game first --turn 2 --seed 99")
    assert data("status")["state"] == at_two
    shuffled = cards(6)
    assert shuffled != original[2:]
    assert not set(shuffled) & set(original[:2])
    report = data("audit")
    assert (report["passed"], report["findings"][0]["detail"]) == (True, "first")
    run("fork --turn 2 --same-cards")  # a fork of a fork keeps the fork's cards
    assert cards(6) == shuffled
    assert data("status --game first")["state"] != at_two


def test_games_can_be_switched_renamed_and_imported(tmp_path):
    run(NEW)
    shutil.copy(store.find(None), tmp_path / "from a friend.jsonl")
    run("games rename first Second")
    assert (
        refused("games import --name second", tmp_path / "from a friend.jsonl").code == "name_taken"
    )
    run("games import", tmp_path / "from a friend.jsonl")
    run("games switch SECOND")
    listed = {game["name"]: game["current"] for game in data("games")["games"]}
    assert listed == {"Second": True, "from-a-friend": False}
    assert "Did you mean Second?" in refused("games switch secnod").text
    assert refused("games switch", tmp_path / "from a friend.jsonl").code == "not_stored"


@pytest.mark.parametrize(("group", "command"), [("games", "switch first"), ("deck", "list")])
def test_json_counts_before_a_subcommand_too(group, command):
    run(NEW)
    assert run(f"{group} --json {command}").json == data(f"{group} {command}")


def finish(options, coins):
    run(f"new scythe {options}")
    run("move end")
    run(f"score --coins {coins} --popularity 0 --resources 0")


def test_stats_count_scored_games_only():
    finish("--me polania --automa togawa", 10)
    finish("--me polania --automa albion:automaszyna", 21)
    finish("--me saxony --automa albion", 0)
    run("undo")
    run("fix albion coins 50")
    run("score --coins 0 --popularity 0 --resources 0")
    finish("--me saxony --automa albion", 0)
    run("undo")
    run("demo scythe")
    run(NEW)
    (store.folder() / "broken.jsonl").write_text("no log\n")
    stats = data("stats")
    rows = {(row["by"], row["value"]): row for row in stats["stats"]}
    # Six stars and two territories are 22 points at the lowest rate.
    assert [rows["game", "all"][key] for key in ("played", "won", "lost", "best")] == [3, 2, 1, 43]
    assert rows["played_as", "polania"]["mean"] == 37.5
    assert (rows["opponent", "albion"]["played"], rows["level", "automaszyna"]["won"]) == (2, 1)
    left_out = {reason: count for reason, count in stats["left_out"].items() if count}
    assert left_out == {"demo": 1, "unfinished": 1, "unscored": 1, "damaged": 1}
    assert "damaged" in run("games").out


def test_audit_all_goes_on_past_a_bad_file():
    run("demo scythe --name a")
    run("demo theocratia --name c")
    assert attempt("audit --all").status == 0
    (store.folder() / "b.jsonl").write_text("{}\n{}\n")
    outcome = attempt("audit --all --json")
    assert outcome.status == 1
    assert [game["passed"] for game in outcome.json["games"]] == [True, False, True]
    assert "[3/3] c: passed" in attempt("audit --all").out


def test_a_replay_is_written_over_an_earlier_one_but_over_no_other_page(tmp_path):
    run("new scythe --me polania --automa togawa --seed 1")
    page = tmp_path / "index.html"
    run("replay --html", page)
    earlier = page.read_bytes()
    run("next")
    run("replay --html", page)
    assert page.read_bytes() != earlier
    page.write_text("<p>My own page</p>")
    assert refused("replay --html", page).code == "page_is_no_replay"
    assert page.read_text() == "<p>My own page</p>"
