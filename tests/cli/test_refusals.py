"""Slips that a player is likely to make. Each is refused for its own reason, and stores nothing."""

import ast
import re
import sys
from unittest import mock

import pytest

from gameai.app.game import game_names
from gameai.cli.main import gameai
from gameai.cli.terminal import screen
from gameai.events import store
from gameai.web.live import acting
from gameai.web.live.taps import PagePlace
from scripts import catalogues
from tests.support import ROOT, complaints_made, complaints_of, refused, run
from tests.terminal import Terminal
from tests.web.hands import Finger

SCYTHE = "new scythe --me polania --automa togawa --seed 1"
AS_TOGAWA = "new scythe --me togawa --automa polania --seed 1"
NO_MAP = f"{SCYTHE} --no-map"
THEOCRATIA = "new theocratia --style zevron --house violet --seed 1 --deck practice"
ROLL = "move m1 t2 v2 p3 t4 m5 v6"

# By the commands that lead up to them.
SLIPS = {
    (): {
        f"{THEOCRATIA} --reading luck=good": "no_such_reading",
        f"{THEOCRATIA} --colour 7": "not_a_colour",
        "map practice --remember": "practice_map_is_apart",
        "deck forget 7": "card_is_unknown",
    },
    (SCYTHE,): {
        "games switch nowhere": "no_such_game",
        "amend 1 --add pass": "nothing_to_amend",
        "overrule none": "last_step_is_no_turn",
        "replay --html notes.txt": "no_name_for_a_page",
        "replay --html nowhere/game.html": "no_folder_for_a_page",
        "move mech ne": "no_unit_out",
        "move produce 2 workers": "no_village",
        "move build mine on lake": "nothing_on_terrain",
        "fix saxony stars 1": "not_playing",
        "fix level auto": "several_words_fit",
        "move " + "mech ne " * 99: "line_too_long",
        "move mech \x07": "line_is_unprintable",
    },
    (AS_TOGAWA,): {
        "move rearm": "nothing_to_rearm",
        "move trap": "token_on_a_base",
    },
    (NO_MAP,): {
        "check": "no_map_to_check",
        "move attack attack": "one_attack_a_line",
    },
    (THEOCRATIA,): {
        "odds": "only_for_scythe",
        "map": "game_has_no_map",
        "fix round 2": "not_begun",
        "fix hex blue c4": "no_map_to_correct",
        "fix deck_size 20": "deck_size_is_fixed",
        "fix track 0": "not_a_count",
        "fix gone 1 1": "card_named_twice",
        "fix gone 26": "not_in_deck",
        "move " + "m1 " * 61: "too_many_dice",
    },
    (THEOCRATIA, ROLL): {
        "fix round 9": "not_a_round",
        "fix pyramid_tokens violet 4": "not_a_token",
        "fix first_player 5": "not_a_seat",
        "fix card 4 left": "not_a_face",
        "fix priest violet": "misshapen_fix",
    },
}
MISUSES = {
    "help": "help_is_an_option",
    "juggle": "no_such_command",
    "new": "name_the_game",
    "new chess": "no_such_game_to_start",
    "new theocratia": "style_is_needed",
    f"{THEOCRATIA} --players red": "players_need_a_map",
    f"{SCYTHE} --base polania=nordic --base polania=saxony": "seated_twice",
    "position take-down": "survey_needs_terminal",
    "map --enter --json": "enter_needs_prompts",
    "fork --same-cards --seed 2": "same_cards_and_seed",
    "score --points 5": "figure_of_another_game",
    "amend 1": "amendment_lacks_line",
    "amend 1 --answer card:last 5": "not_a_question_id",
    "undo --answer --action": "only_one_of",
    "undo 0": "below_the_lowest",
    "odds --power 17": "outside_the_range",
    f"{SCYTHE} --reading O2": "reading_lacks_choice",
    "boards edit mine": "edit_needs_lines",
}


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        pytest.param(before, line, code, id=code)
        for before, slips in SLIPS.items()
        for line, code in slips.items()
    ],
)
def test_a_slip_is_refused_for_what_it_is(before, line, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in before:
        run(command)
    assert refused(line).code.rpartition(".")[2] == code


@pytest.mark.parametrize(("line", "code"), MISUSES.items(), ids=MISUSES.values())
def test_a_misused_command_says_how_and_exits_with_2(line, code):
    for command in (SCYTHE, "move pass", "next"):
        run(command)
    assert refused(line, status=2).code.rpartition(".")[2] == code


@pytest.mark.parametrize(
    ("line", "code"),
    [("games remove mine", "game_is_open_here"), ("next --game mine", "one_game_at_a_prompt")],
)
def test_the_prompt_keeps_to_its_game(line, code):
    run(SCYTHE, "--name", "mine")
    assert complaints_of("play", input=f"{line}\n") == [code]


def test_the_prompt_says_why_a_game_cannot_be_played():
    run(SCYTHE)
    with Terminal("play") as terminal, complaints_made() as made:
        store.find(None).write_text("bread, milk\n")
        terminal.enter("", "can't be played", "games")
    assert [each.code for each in made()] == ["cannot_be_played"]


def test_the_prompt_needs_its_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with complaints_made() as made, pytest.raises(SystemExit):
        gameai(["play"])
    assert [each.code for each in made()] == ["play_needs_streams"]


@pytest.mark.parametrize(
    ("name", "code"), [("amend", "no_amendment_begun"), ("nowhere", "unknown_tap")]
)
def test_a_page_that_was_left_open_may_ask_for_a_screen_that_is_not_there(name, code):
    run(SCYTHE)
    finger = Finger()
    with mock.patch.object(acting, "refused", wraps=acting.refused) as refuse:
        finger.go(PagePlace(name))
    assert (refuse.call_args.args[1].code, finger.view.screen) == (code, "play")


def test_an_interview_asks_again_for_a_file_that_is_not_there(monkeypatch):
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    run("config language en")
    answers = ["theocratia", "few", "zevron", "standard", "1", "nowhere.csv"]
    assert complaints_of("new", input="\n".join(answers) + "\n")[:1] == ["no_file_or_choice"]


def codes_of(package):
    for path in (ROOT / package).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and catalogues.sentences(call):
                texts = (each.value for each in call.args if isinstance(each, ast.Constant))
                yield from (text for text in texts if re.fullmatch(r"[a-z][\w.]+", str(text)))


def test_every_refusal_and_warning_is_named_in_a_test():
    """A game's code may go without its prefix, except among the other game's tests."""
    named = set()
    for path in (ROOT / "tests").rglob("*.py"):
        words = set(re.findall(r'"([\w.]+)"', path.read_text("utf-8")))
        games = {*path.parts} & {*game_names()} or game_names()
        named |= words | {f"{game}.{word}" for game in games for word in words}
    codes = {code for package in catalogues.PACKAGES for code in codes_of(package)}
    assert sorted(codes - named) == []
