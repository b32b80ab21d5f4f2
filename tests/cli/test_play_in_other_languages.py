"""The prompt gives a player's own words back, never their English reading."""

import pytest

from gameai.wording import language
from gameai.wording.commands import line_to_type
from tests.support import attempt, run

SCYTHE = "new scythe --me polania --automa togawa --seed 4"
THEOCRATIA = "new theocratia --style ori --deck practice --map practice --players blue --seed 1"
ROLL = "m3t3v5p1m6t2"


def refusal(monkeypatch, code, *typed):
    monkeypatch.setenv("GAMEAI_LANG", code)
    outcome = attempt("play", input="\n".join(typed) + "\n")
    assert outcome.status == 1
    return outcome.err


@pytest.mark.parametrize(
    ("code", "typed", "quote"),
    [
        ("ru", ["п3б3ф9р1п6б2"], "«ф9»"),
        ("ru", ["п3 б3 Ф9 р1 п6 б2"], "«Ф9»"),
        ("ru", [ROLL, "нет", "ф9"], "«ф9»"),
        ("ru", [ROLL, "б3 дс5"], "«б3»"),
        ("en", [ROLL, "нет", "ф9"], "'ф9'"),
        ("en", [ROLL, "none", "v9"], "'v9'"),
    ],
)
def test_a_refusal_quotes_what_was_typed(monkeypatch, code, typed, quote):
    run(THEOCRATIA)
    assert quote in refusal(monkeypatch, code, "", *typed)


def test_an_answer_that_is_unclear_is_quoted_whole(monkeypatch):
    run(SCYTHE)
    run("fix togawa character E2")
    said = refusal(monkeypatch, "de", "Anführer nach E2", "Kampfrad 4 und 2 Karten")
    assert "„Kampfrad 4 und 2 Karten“" in said


@pytest.mark.parametrize(
    ("code", "line", "step"),
    [
        ("de", "korrigieren", "`h korrigieren`"),
        ("de", "Verlauf 3", "`h Verlauf`"),
        ("ru", "исправить", "`h исправить`"),
        ("en", "undo --bogus", "`h undo`"),
    ],
)
def test_a_misused_command_points_to_its_help(monkeypatch, code, line, step):
    run(SCYTHE)
    assert step in refusal(monkeypatch, code, line)
    assert "--json" in run("play", input=step.strip("`") + "\n").out


@pytest.mark.parametrize(
    ("code", "game", "logged", "shown"),
    [
        ("ru", "theocratia", "fix priest violet 6", "исправить жрец фиолетовая 6"),
        ("ru", "theocratia", "fix crystals a1 k2", "исправить кристаллы и1 ч2"),
        ("de", "theocratia", "fix priest violet 6", "korrigieren Priester violett 6"),
        ("de", "scythe", "fix power 3", "korrigieren Stärke 3"),
        ("de", "scythe", "mech to d2 with 2 workers", "Mech D2 +2"),
    ],
)
def test_a_logged_line_is_shown_as_it_can_be_typed(code, game, logged, shown):
    language.speak(code)
    assert line_to_type(game, logged) == shown
