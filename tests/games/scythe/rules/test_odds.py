"""The odds, against games really played from many seeds."""

import random
from collections import Counter
from fractions import Fraction

import msgspec
import pytest

from gameai.events import Answered, Asked, GameStarted, MoveEntered, TurnRequested, store
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.games.scythe.app.odds import Assumptions, forecast
from gameai.games.scythe.rules import position_file
from gameai.games.scythe.rules.rulebook import RULES
from gameai.rules.match import Match
from tests import logs
from tests.games.scythe.support import facing, human, late, pick_up, position, question
from tests.support import data, refused, run

TRIALS = 1500
# Four standard errors at worst. The trials are seeded, so this can't fail by chance.
TOLERANCE = 4 * 0.5 / TRIALS**0.5


@pytest.fixture(autouse=True)
def _table():
    rusviet = late(character="E5", power=9, combat_cards=2, discards=[1, 2, 3, 4, 5, 6, 7, 8])
    pick_up(rusviet=rusviet, polania=human(character="E4", workers=["D5", "F6", "D1"]))


def games():
    options = msgspec.to_builtins(ev.Options(position_file.from_data(position())))
    for seed in range(TRIALS):
        yield Match.start(RULES, GameStarted(1, "scythe", seed, options), "")


def chance(figure):
    return float(Fraction(figure["exact"]))


@pytest.mark.parametrize("correction", ["power 9", "power 0", "level autometta"])
def test_attacks_match_simulation(correction):
    run("fix", correction)
    (odds,) = data("odds --resources F6=2")["odds"]
    attacked = Counter()
    for match in games():
        match.play(TurnRequested(), "")
        if match.question and match.question.id == "resources":
            match.play(Answered("F6"), "")
        attacked.update(e.to for e in match.history.head.events if isinstance(e, ev.UnitMoved))
    expected = {attack["hex"]: chance(attack["chance"]) for attack in odds["attacks"]}
    assert max(expected.values()) > 2 * TOLERANCE
    for hex in ("E4", "D5", "F6", "D1"):
        assert attacked[hex] / TRIALS == pytest.approx(expected.get(hex, 0), abs=TOLERANCE)


def test_combat_matches_simulation():
    (odds,) = data("odds --seen 5,5,5,5,5,4")["odds"]
    deck, rng, totals = [2] * 16 + [3] * 12 + [4] * 7 + [5], random.Random(1), []
    for match in games():
        match.play(MoveEntered("c e5"), "")
        match.play(Answered("0"), "")
        if match.question:
            hand = rng.sample(deck, int(match.question.about["count"]))
            match.play(Answered(" ".join(map(str, hand))), "")
        totals += [e.total for e in match.history.head.events if isinstance(e, ev.TotalRevealed)][
            1:
        ]
    for row in odds["combat"]:
        for role, wins in (("attacking", row["total"].__ge__), ("defending", row["total"].__gt__)):
            simulated = sum(map(wins, totals)) / TRIALS
            assert simulated == pytest.approx(chance(row[role]), abs=TOLERANCE)


def test_a_case_worked_out_on_paper():
    """Card 14 spends 1 power and a card, so a 3 beats only the sixteen 2s among 42."""
    run("fix discards", *(number for number in range(1, 20) if number != 14))
    assert question("move c e5")["id"] == "commit"
    (odds,) = data("odds")["odds"]
    assert (odds["role"], odds["combat"][3]["attacking"]["exact"]) == ("attacking", "8/21")


def test_another_power_can_be_supposed_without_correcting_it():
    supposed = data("odds --power 1")["odds"][0]["combat"]
    assert supposed != data("odds")["odds"][0]["combat"]
    run("fix power 1")
    assert supposed == data("odds")["odds"][0]["combat"]


def test_the_seed_plays_no_part():
    figures = []
    for seed in (1, 2):
        run(f"new scythe --me polania --automa rusviet --seed {seed}")
        figures.append(data("odds")["odds"])
    assert figures[0] == figures[1]


def test_asking_is_recorded_but_is_no_step_of_undo():
    before = position()
    run("move d1 e1")
    run("undo")
    run("odds")
    run("redo")
    run("odds")
    run("undo")
    assert position() == before
    assert [finding["kind"] for finding in data("audit")["findings"]] == ["odds", "odds"]
    assert refused("odds --seen 5555555").code == "scythe.not_in_deck"


def test_a_question_about_a_combat_that_never_began_is_refused():
    """As a log with a line taken out can have it."""
    with pytest.raises(Refusal) as refusal:
        forecast(next(games()).state, Asked("commit", "4+3", "polania"), Assumptions())
    assert refusal.value.code == "question_is_open"


def test_a_log_that_lacks_a_question_is_refused():
    facing()
    question("move c e", "3")
    logs.rewrite(store.find(None), without_the_commitments_question)
    assert refused("odds").code == "damaged"


def without_the_commitments_question(records):
    asked = next(record for record in records if record.get("id") == "commit")
    records[records.index(asked) - 1]["end"] = asked["end"]
    records.remove(asked)
