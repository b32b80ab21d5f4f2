"""A line that gameai suggests is in the player's language, and means what the rules suggested."""

import re

import pytest

from gameai.app import requests
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import NextStep
from gameai.games.theocratia.rules.corrections import EXAMPLES
from gameai.wording import language
from gameai.wording.commands import command_line
from gameai.wording.refusals import to_type
from gameai.wording.typed import reader
from tests.games.theocratia.support import play_on
from tests.support import attempt, run


def outcome_of(words):
    meanings, refusal = reader.understand(SavedGame.find().read(), requests.Fix(" ".join(words)))
    return refusal.code if refusal else [meaning.outcome.state for meaning in meanings]


@pytest.mark.parametrize("code", ["de", "ru"])
def test_each_example_of_a_correction_does_what_its_english_does(code):
    run("new theocratia --style zevron --deck practice --map practice --seed 1")
    play_on(dice="m1 t2 v2 p3 m5 v6")
    for thing, example in EXAMPLES.items():
        step = NextStep("fix", (thing, *example.split()))
        language.speak("en")
        meant = outcome_of(step.arguments)
        language.speak(code)
        suggested = to_type(step, "theocratia").arguments
        assert outcome_of(suggested) == meant, suggested
        assert code == "de" or not re.search("[a-z]{2}", " ".join(suggested))  # but for hexes


def test_a_refusal_suggests_a_line_in_the_players_language(monkeypatch):
    run("new theocratia --style zevron --deck practice --seed 1")
    monkeypatch.setenv("GAMEAI_LANG", "ru")
    assert "`gameai fix жрец фиолетовая 6`" in " ".join(attempt("fix priest").text.split())


@pytest.mark.parametrize(
    ("game", "step", "russian"),
    [
        ("scythe", ("amend_add", ("3", "deploy E2")), 'amend 3 --add "выпустить E2"'),
        (
            "theocratia",
            ("amend_answer", ("1", "dice:1", "m1", "t2")),
            "amend 1 --answer dice:1 п1 б2",
        ),
        ("scythe", ("boards_forget", ("mech",)), "boards forget mech"),
    ],
)
def test_only_the_line_is_translated_and_no_name_or_option(game, step, russian):
    language.speak("ru")
    assert command_line(to_type(NextStep(*step), game)) == russian
