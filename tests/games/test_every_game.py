"""What every game gets by being there: the real ones, and the example that has only the least."""

import shlex
import shutil
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from gameai import games
from gameai.app.game import game_named, game_names
from gameai.rules import plain
from gameai.web.live.taps import PagePlace
from tests.support import ROOT, attempt, data, of_type, refused, run
from tests.web.hands import Finger


class Sample(NamedTuple):
    set_up: str
    lines: tuple[str, str]  # two that the human could enter first, with different results


SAMPLES = {
    "scythe": Sample("--me polania --automa togawa", ("worker E1 E2", "character E1")),
    "theocratia": Sample("--style zevron --deck practice", ("m1", "m2")),
    "orchard": Sample("", ("pear 2", "plum")),
}


@pytest.fixture(params=[*game_names(), "orchard"])
def game(request, monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(ROOT / "examples")])
    return request.param


def start(game, command="new"):
    return data(f"{command} {game} --seed 1 {SAMPLES[game].set_up}")


def press_on(reply):
    """The one command that is always accepted."""
    if reply["question"]:
        return ["answer", reply["question"]["example"]]
    return ["score" if reply["state"]["over"] else "next"]


def play_until(done):
    reply = data("status")
    for _ in range(600):
        if done(reply):
            return reply
        reply = data("", *press_on(reply))
    pytest.fail("The game does not get there.")


def finish():
    return play_until(lambda reply: reply.get("score") and not reply["question"])


def open_with(game, line):
    """The human's line, then the opponent's turn."""
    start(game)
    if game == "theocratia":  # its first turn asks for the roll, and then for the human's die
        run("next")
        run("answer m1m2t3v4p5t6")
        run("answer", line)
    else:
        run("move", line)
        run("next")
    return play_until(lambda reply: not reply["question"])


def test_the_example_is_not_offered_to_players():
    assert "orchard" not in game_names()
    assert attempt("new orchard").status == 2


@pytest.mark.parametrize("game", ["orchard"], indirect=True)
@pytest.mark.parametrize(
    ("line", "code"), [("move pear", "takes_no_entries"), ("fix pear 2", "takes_no_corrections")]
)
def test_an_input_that_a_game_has_no_rule_for_is_refused(game, line, code, monkeypatch):
    start(game)
    monkeypatch.setattr(game_named(game), "rules", replace(game_named(game).rules, play=plain.play))
    assert refused(line).code == code


def test_a_copy_of_the_example_plays_under_another_name(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples" / "orchard", tmp_path / "games" / "grove")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path / "games")])
    run("new grove --seed 1")
    for _ in range(3):
        run("move pear 2")
    assert "The pear tree has 0 fruit left." in attempt("move pear").err
    run("next")
    for command in ("why", "log", "status"):
        assert "apple" in run(command).out, command


def test_it_plays_to_the_score_and_audits(game):
    start(game)
    assert finish()["score"]["winners"]
    report = data("audit")
    assert (report["passed"], report["findings"]) == (True, [])


def test_each_step_can_be_undone_and_redone(game):
    before = start(game)
    for _ in range(12):
        after = data("", *press_on(before))
        back = data("undo --answer" if before["question"] else "undo")
        assert (back["state"], back["question"]) == (before["state"], before["question"])
        assert data("redo")["state"] == after["state"]
        before = after
        if before["state"]["over"]:
            break


def test_an_undone_turn_draws_the_same_card_and_the_audit_lists_it(game):
    open_with(game, SAMPLES[game].lines[0])
    first = of_type(data("log")["events"], "card_revealed")
    assert "Undone" in run("undo --to 0").out
    assert data("audit")["findings"]
    open_with(game, SAMPLES[game].lines[0])
    again = of_type(data("log")["events"], "card_revealed")
    assert [event["card"] for event in again] == [event["card"] for event in first] != []


def test_an_amended_game_is_the_one_entered_rightly(game):
    wrong, right = SAMPLES[game].lines
    rightly = open_with(game, right)["state"]
    assert open_with(game, wrong)["state"] != rightly
    run("amend 1", right)
    assert play_until(lambda reply: not reply["question"])["state"] == rightly
    assert data("audit")["passed"]


def test_piped_play_plays_as_the_commands_do(game):
    reply, lines = start(game), []
    for _ in range(5):
        words = press_on(reply)
        lines.append(shlex.join(words).replace("'", ""))
        reply = data("", *words)
    start(game)
    run("play", input="".join(f"{line}\n" for line in lines))
    assert data("status")["state"] == reply["state"]


def test_its_demo_can_be_looked_back_on(game, tmp_path):
    final = start(game, "demo")["state"]
    assert data("replay")["frames"][-1]["state"] == final
    for command in ("status", "log", "why --turn 2", "check", "score", "games", "replay"):
        assert run(command).out.strip(), command
    assert data("why --turn 2")["why"]
    run("replay --html", tmp_path / "game.html")
    assert data("log")["steps"][-1]["heading"] in (tmp_path / "game.html").read_text("utf-8")
    assert not data("rematch")["state"]["over"]


def test_its_demo_ends_with_the_result_in_view(game):
    screenful = run(f"demo {game} --seed 1 {SAMPLES[game].set_up}").out.splitlines()[-12:]
    assert any(line.split()[:1] == ["Result"] for line in screenful)


def test_it_has_help(game):
    assert "rematch" in run("--help").out
    assert game in run("new --help").out
    for command in ("new", "demo"):
        assert f"gameai {command} {game}" in run(f"{command} {game} --help").out


def test_the_page_undoes_and_plays_again(game):
    open_with(game, SAMPLES[game].lines[0])
    cards = [event["card"] for event in of_type(data("log")["events"], "card_revealed")]
    finger = Finger()
    for screen in ("why", "check", "menu", "turns", "score", "review", "play"):
        finger.go(PagePlace(screen))
        assert finger.view.screen == screen
    finger.press("undo")
    assert not of_type(data("log")["events"], "card_revealed")[len(cards) - 1 :]
    finger.press("main")
    assert [event["card"] for event in of_type(data("log")["events"], "card_revealed")] == cards


def test_the_example_is_played_to_the_score_by_taps(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(ROOT / "examples")])
    start("orchard")
    finger = Finger()
    finger.send("line", "pear 2")
    finger.press("main")
    for _ in range(60):
        if "score" in (reply := data("status")):
            break
        finger.press(reply["question"]["example"] if reply["question"] else "main")
    assert [sheet["total"] for sheet in reply["score"]["sheets"]] == [2, 16]
