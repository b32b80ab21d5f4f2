"""`review` and `stats`: one screen, single keys, and what leaves the program."""

import csv
import io
import json
import shutil
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from gameai.cli.main import gameai
from gameai.events import store
from tests.support import FIXTURES, attempt, data, refused, run
from tests.terminal import DOWN, UP, Terminal

RECORDED = sorted((FIXTURES / "games").glob("*.jsonl"))
TOGAWA = FIXTURES / "games" / "scythe-against-togawa.jsonl"


def assert_one_screen(text):
    lines = text.splitlines()
    assert len(lines) < 24, text
    assert max(map(len, lines)) <= 80, text


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_every_review_and_the_stats_of_both_games_fit_a_screen(language, monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", language)
    for log in RECORDED:
        run("games import", log)
        assert_one_screen(run("review").out)
    assert_one_screen(run("stats").out)


def test_a_crowded_game_keeps_to_a_screen_and_all_has_the_rest():
    others = [f"--automa={name}" for name in ("nordic", "rusviet", "togawa", "albion", "crimea")]
    run("demo scythe --seed 1 --me polania --me saxony", *others)
    assert_one_screen(run("review").out)
    whole = run("review --all").text
    assert all(moment["text"].partition(": ")[2] in whole for moment in data("review")["moments"])


def test_an_empty_game_and_a_damaged_one_get_a_clear_message():
    run("new theocratia --style zevron --deck practice --name empty")
    assert "nothing to review" in run("review").out
    assert data("review")["moments"] == []
    (store.folder() / "bad.jsonl").write_bytes(TOGAWA.read_bytes().replace(b"E4", b"E5", 1))
    assert refused("review --game bad").code == "damaged"


@pytest.mark.parametrize("folder", ["format-1", "release-0.1.0", "release-1c9f9c5"])
def test_the_logs_of_earlier_releases_are_reviewed(folder):
    logs = sorted((FIXTURES / folder).rglob("*.jsonl"))
    assert logs
    for log in logs:
        assert attempt("review --game", log).status == attempt("status --game", log).status % 3


def test_recording_the_score_offers_the_review():
    run("new scythe --me polania --automa togawa")
    run("move end")
    assert "`gameai review`" in run("score --coins 1 --popularity 0 --resources 0").text


def test_one_key_opens_the_replay_at_a_moment_and_the_replay_jumps_between_them():
    with Terminal("review", "--game", str(TOGAWA), LINES=24) as terminal:
        terminal.expect("Territories", "► 10 Attack F5")
        terminal.press(DOWN)
        terminal.enter("", "Polania loses 2:12", "Polania, turn 14")
        terminal.press(DOWN)
        terminal.expect("Polania loses 3:6", "Togawa, turn 15")
        terminal.press(UP)
        terminal.expect("turn 14")
        terminal.press("q")
        terminal.expect("► 14 Attack E5")
        terminal.press("a")
        terminal.expect("places star")
        terminal.press("q")
        assert terminal.status() == 0
    assert store.stored() == []


@pytest.mark.parametrize(("command", "keys"), [("review", DOWN), ("replay", DOWN * 3)])
def test_one_key_forks_the_game_just_before_a_moment(command, keys):
    with Terminal(command, "--game", str(TOGAWA)) as terminal:
        terminal.press(keys)
        terminal.press("f")
        terminal.expect("Forked after turn 13")
    assert data("status")["state"] == data("status --turn 13 --game", TOGAWA)["state"]


def play_of(*arguments):
    link = run("review --bgstats", *arguments).out.splitlines()[0]
    address, _, encoded = link.partition("=")
    assert address == "https://app.bgstatsapp.com/createPlay.html?data"
    assert not set(encoded) & set(" +&#=")
    return json.loads(unquote(encoded))


def test_the_link_for_board_game_stats():
    play, records = play_of("--game", TOGAWA), TOGAWA.read_text().splitlines()
    first = next(record["end"]["at"] for record in map(json.loads, records) if "end" in record)
    assert (play["sourceName"], play["playDate"]) == ("gameai", first.replace("T", " ")[:-1])
    assert isinstance(play["durationMin"], int)
    assert play["game"] == {
        "name": "Scythe",
        "sourceGameId": "scythe",
        "highestWins": True,
        "noPoints": False,
        "bggId": 169786,
    }
    assert [list(player.values()) for player in play["players"]] == [
        ["Player", "human-1", 29, 2, "Polania", False, True],
        ["Automa", "scythe-1", 89, 1, "Togawa", True, False],
    ]
    assert "not been tried" in run("review --bgstats --game", TOGAWA).text


def test_a_copy_is_the_same_play_and_a_fork_is_another():
    run("games import", TOGAWA, "--name", "copy")
    assert play_of()["sourcePlayId"] == play_of("--game", TOGAWA)["sourcePlayId"]
    run("fork")
    assert refused("review --bgstats").code == "no_result_to_log"
    run("score --coins 1 --popularity 0 --resources 0 --stars 4 --bonus row")
    assert play_of()["sourcePlayId"] != play_of("--game", TOGAWA)["sourcePlayId"]


def test_several_humans_are_told_apart_and_theocratia_has_no_number():
    play = play_of("--game", FIXTURES / "games" / "theocratia-three-humans.jsonl")
    assert "bggId" not in play["game"]
    assert len({player["sourcePlayerId"] for player in play["players"]}) == 4
    assert len({player["name"] for player in play["players"]}) == 4


def finish(coins, automa="togawa"):
    """Six stars and two territories are 22 points, against the Automa's 11."""
    run("new scythe --me polania --automa", automa, "--name", f"game-{len(store.stored())}")
    run("move end")
    run(f"score --coins {coins} --popularity 0 --resources 0")


def test_stats_say_where_the_points_go_and_when_it_is_too_early_to_tell():
    finish(1)
    finish(2, "albion:automaszyna")
    means = {row["item"]: (row["mean"], row["opponent_mean"]) for row in data("stats")["points"]}
    assert list(means.items()) == [("coins", (1.5, 5)), ("territories", (4, 6)), ("stars", (18, 0))]
    text = run("stats").text
    assert "Too few games" in text
    assert "tried: Autometta, Ultimaszyna, Nordic, Rusviet, Crimea, Saxony, Polania." in text


@pytest.mark.parametrize(
    ("coins", "verdict"),
    [((0, 1, 2, 20, 21, 22), "You are gaining"), ((0, 30, 2, 20, 1, 22), "That may be chance")],
)
def test_a_trend_is_told_from_chance(coins, verdict):
    for each in coins:
        finish(each)
    assert verdict in run("stats").text


def test_combats_won_are_set_against_the_sum_of_their_chances():
    run("games import", TOGAWA)
    combats = data("review")["combats"]
    (row,) = data("stats")["combats"]
    assert (row["fought"], row["won"]) == (5, sum(c["winner"] == "polania" for c in combats))
    assert row["expected"] == pytest.approx(sum(combat["chance"] for combat in combats))
    assert "Automa 0/1, Togawa 0/1." in run("stats").text


def test_csv_keeps_cyrillic_whole_and_a_formula_as_text():
    store.folder().mkdir(parents=True, exist_ok=True)
    names = ["пятница, вечер", "=1+1", "@SUM(A1)", "-2"]
    for name, log in zip(names, RECORDED, strict=False):
        shutil.copy(log, store.folder() / f"{name}.jsonl")
    raw = CliRunner(charset="latin-1").invoke(gameai, ["stats", "--csv"]).stdout_bytes
    assert raw.startswith(b"\xef\xbb\xbfname,")
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"пятница, вечер", "'=1+1", "'@SUM(A1)", "'-2"}
    for row in rows:
        points = [int(cell) for column, cell in row.items() if column.startswith("your_")]
        assert sum(points) == int(row["score"])
